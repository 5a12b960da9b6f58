//! Making a counterexample short, in few runs, since each may be a slow process start.
//!
//! A round tries many smaller candidates in one run, and the first that fails is the new best.

mod candidates;

use std::time::Duration;

use candidates::Passed;

use super::{
    cases::Case,
    error::Error,
    runner::{
        Runner,
        search::{Packing, Stop},
        trial::Counterexample,
    },
    verdict::Verdict,
};
use crate::{Puzzle, puzzle::cases::Cases};

/// Runs that only make a counterexample simpler or surer stop once a program has had this many.
const SPARE_RUNS: u64 = 8;
/// The same for a function, whose runs cost nothing to start.
const SPARE_RUNS_OF_A_FUNCTION: u64 = 200;
/// What a simpler counterexample is taken to cost. The real number of runs depends on the
/// machine's speed, which should not change the result.
const RUNS_PER_SIMPLIFICATION: u64 = 4;
const MOST_REPEATS: usize = 8;
/// A hang is shrunk with this fraction of the timeout, or there would be time for one candidate.
const HASTE: u32 = 10;

/// How far shrinking got.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shrunk {
    /// Every shorter input passes.
    Shortest,
    /// No candidate is left.
    Done,
    OutOfTime,
}

struct Shrinker<'r, 'a, P: Puzzle> {
    runner: &'r mut Runner<'a, P>,
    budget: Duration,
    deadline: Duration,
    earlier_runs: u64,
    has_seen_a_pass: bool,
}

/// Also makes sure that the result fails steadily. If it does not, its verdict is flaky.
pub(super) fn shrink<P: Puzzle>(
    runner: &mut Runner<P>,
    first: Counterexample<P>,
    budget: Duration,
) -> Result<(Counterexample<P>, Shrunk), Error> {
    let (deadline, earlier_runs) = (runner.subject.now().saturating_add(budget), runner.runs);
    let mut shrinker = Shrinker { runner, budget, deadline, earlier_runs, has_seen_a_pass: false };
    if first.fault.verdict == Verdict::Timeout {
        return shrinker.shrink_hang(first);
    }
    // A candidate that is slow shows nothing about this fault.
    shrinker.runner.strict_steps = 0;
    let (best, shrunk) = shrinker.minimise(first)?;
    if shrinker.is_steady(&best)? {
        return Ok((best, shrunk));
    }
    Ok((Counterexample::flaky(&best.cases(), best.fault), Shrunk::Done))
}

impl<P: Puzzle> Shrinker<'_, '_, P> {
    fn shrink_hang(
        &mut self,
        first: Counterexample<P>,
    ) -> Result<(Counterexample<P>, Shrunk), Error> {
        let (startup, timeout) = (self.runner.startup, self.runner.timeout());
        self.runner.strict_steps = usize::MAX;
        self.runner.set_timing(startup, timeout / HASTE);
        let (best, shrunk) =
            self.minimise(Counterexample::new(&first.cases(), first.fault.clone()))?;
        self.runner.set_timing(startup, timeout);
        if best.inputs == first.inputs {
            return Ok((first, shrunk));
        }
        // In haste, what seemed to hang may have been merely slow.
        let (cases, work) = (best.cases(), self.work_of(&best));
        Ok(match self.runner.rerun(&cases, work)?.fault {
            Some(fault) => (Counterexample::new(&cases, fault), shrunk),
            None => (first, Shrunk::Done),
        })
    }

    fn minimise(&mut self, first: Counterexample<P>) -> Result<(Counterexample<P>, Shrunk), Error> {
        let (best, shrunk) = self.descend(first)?;
        // Inputs that collide in a cache stop colliding when one is edited, but short ones may collide too.
        if best.inputs.len() > 1
            && let Stop::Found(other) =
                self.search(candidates::short_sequences(&best), Packing::OneSet)?
            && other.fault.verdict != Verdict::Flaky
        {
            let other = self.descend(*other)?;
            return Ok(std::cmp::min_by_key((best, shrunk), other, |(found, _)| size(found)));
        }
        Ok((best, shrunk))
    }

    fn descend(
        &mut self,
        mut best: Counterexample<P>,
    ) -> Result<(Counterexample<P>, Shrunk), Error> {
        let (mut passed, mut simplifications) = (Passed::default(), 0);
        let shrunk = loop {
            let stop = if let [input] = &best.inputs[..] {
                let seconds = self.deadline.saturating_sub(self.runner.subject.now()).as_secs_f64();
                let share = |steps| self.runner.estimate(steps) / seconds;
                let (cases, tried) = candidates::single::<P>(input, best.family, &passed, &share);
                let stop = self.search(cases, Packing::Many)?;
                passed = match &stop {
                    _ if self.runner.too_slow.is_some() => passed,
                    Stop::Found(found) if found.inputs.len() == 1 => tried.below(found.steps()),
                    Stop::Exhausted => tried,
                    Stop::Found(_) | Stop::OutOfTime => passed,
                };
                stop
            } else {
                // State leaks between candidates too, so each needs a run of its own.
                self.search(candidates::sequence(&best), Packing::OneSet)?
            };
            match stop {
                Stop::Found(found)
                    if found.fault.verdict != Verdict::Flaky && size(&found) < size(&best) =>
                {
                    let is_shorter = size(&found).0 < size(&best).0;
                    best = Counterexample { family: best.family, ..*found };
                    simplifications += u64::from(!is_shorter);
                    if !is_shorter && !self.can_spare(RUNS_PER_SIMPLIFICATION * simplifications) {
                        break Shrunk::Done;
                    }
                }
                Stop::Found(_) | Stop::Exhausted => break Shrunk::Done,
                Stop::OutOfTime => break Shrunk::OutOfTime,
            }
        };
        let is_shortest = best.inputs.len() == 1 && passed.all_up_to + 1 >= best.steps();
        Ok((best, if is_shortest { Shrunk::Shortest } else { shrunk }))
    }

    fn search(
        &mut self,
        cases: impl Iterator<Item = Case<P>>,
        packing: Packing,
    ) -> Result<Stop<P>, Error> {
        let on_pass = &mut |passed: &[Case<P>]| self.has_seen_a_pass |= !passed.is_empty();
        self.runner.search(cases, packing, self.deadline, on_pass)
    }

    /// Otherwise chance did the shrinking, or state that outlives a run.
    fn is_steady(&mut self, best: &Counterexample<P>) -> Result<bool, Error> {
        for _ in 0..MOST_REPEATS {
            if self.runner.rerun(&best.cases(), self.work_of(best))?.fault.is_none() {
                return Ok(false);
            }
            if !self.can_spare(self.runner.runs - self.earlier_runs) {
                break;
            }
        }
        // If nothing has passed since the failure, what passed before must still do so.
        let Some(control) = self.runner.control.take().filter(|_| !self.has_seen_a_pass) else {
            return Ok(true);
        };
        Ok(self.runner.run(&[control])?.fault.is_none())
    }

    fn work_of(&self, found: &Counterexample<P>) -> Duration {
        let earlier = found.inputs.iter().rev().skip(1);
        Duration::from_secs_f64(earlier.map(|input| self.runner.estimate(P::steps(input))).sum())
    }

    fn can_spare(&self, spent: u64) -> bool {
        let (runs, startup) = (self.runner.runs - self.earlier_runs, self.runner.startup);
        let most = if startup.is_zero() { SPARE_RUNS_OF_A_FUNCTION } else { SPARE_RUNS };
        spent < most && startup * runs as u32 <= self.budget / 4
    }
}

/// Fewer inputs come first, then fewer steps, then simpler ones.
fn size<P: Puzzle>(found: &Counterexample<P>) -> ((usize, usize), u128) {
    let steps = found.inputs.iter().map(P::steps).sum();
    let complexity = found.inputs.iter().map(|input| u128::from(P::Input::complexity(input))).sum();
    ((found.inputs.len(), steps), complexity)
}
