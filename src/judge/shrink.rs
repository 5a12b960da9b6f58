//! Making a counterexample short, without turning it into a different failure.

use std::{
    iter,
    time::{Duration, Instant},
};

use super::{
    Error, Shard, families,
    lists::inputs_of_length,
    order::{Case, Order},
    search::{Examiner, Goal, Stop},
    subject::Fate,
    trace::Culprit,
};
use crate::{
    Puzzle,
    puzzle::family::{Extent, Scope},
};

const CASES_PER_RUNG: u64 = 8;
/// A fresh search for something shorter gets this many steps in all.
const STEPS_PER_SEARCH: usize = 120_000;
/// Simplifying only helps the reader, so it stops after this many changes.
const MOST_SIMPLIFICATIONS: usize = 60;

pub(super) struct Shrinker<'a, 'b, P: Puzzle> {
    examiner: &'a mut Examiner<'b, P>,
    best: Culprit<P>,
    is_shortest: bool,
    budget: Duration,
    deadline: Instant,
}

/// How a search among candidates ended.
#[derive(PartialEq)]
enum Outcome {
    Improved,
    NoneFailed,
    Unknown,
}

impl<'a, 'b, P: Puzzle> Shrinker<'a, 'b, P> {
    /// Gives the shrunk culprit, and whether every shorter input is known to pass.
    pub fn run(
        examiner: &'a mut Examiner<'b, P>,
        first: Culprit<P>,
        budget: Duration,
    ) -> Result<(Culprit<P>, bool), Error> {
        // Waiting out the timeout for each candidate would leave time for no other.
        let (timeout, is_hang) = (examiner.timeout, first.fault.fate == Fate::Stalled);
        let usual = if is_hang { Duration::ZERO } else { first.elapsed.max(timeout / 16) };
        examiner.timeout = timeout.min(examiner.suspicious_after(usual));

        let deadline = Instant::now() + budget * 4 / 5;
        let best = examiner.shorten_sequence(first.clone(), deadline)?;
        let mut shrinker = Self { examiner, best, is_shortest: false, budget, deadline };
        if shrinker.best.inputs.len() == 1 {
            shrinker.shorten()?;
            shrinker.deadline = Instant::now().min(deadline) + budget / 5;
            shrinker.simplify()?;
        }
        let Self { examiner, best, is_shortest, .. } = shrinker;
        examiner.timeout = timeout;
        // With less patience, what seemed to hang may have been merely slow.
        if is_hang
            && best.inputs != first.inputs
            && examiner.fate_of(&best.inputs)? != Some(Fate::Stalled)
        {
            return Ok((first, false));
        }
        Ok((best, is_shortest))
    }

    fn steps(&self) -> usize {
        P::steps(self.best.last())
    }

    fn shorten(&mut self) -> Result<(), Error> {
        loop {
            // A near miss survives no edit, but its family has shorter ones. They are also cheap to run.
            self.descend_ladder(iter::successors(Some(1), |rung| Some(2 * rung)))?;
            let mut lowest = self.steps() / 2;
            while self.descend_ladder(close_rungs(lowest, self.steps()))? {
                lowest = self.steps() * 3 / 4;
            }
            while self.edit(|new, old| P::steps(new) < P::steps(old))? {}
            if self.steps() <= P::SHORT_STEPS + 1 || !self.search_afresh()? {
                return self.try_every_short_input();
            }
        }
    }

    fn simplify(&mut self) -> Result<(), Error> {
        let is_simpler = |new: &_, old: &_| {
            P::steps(new) == P::steps(old) && P::complexity(new) < P::complexity(old)
        };
        for _ in 0..MOST_SIMPLIFICATIONS {
            if !self.edit(is_simpler)? {
                break;
            }
        }
        Ok(())
    }

    fn edit(&mut self, is_better: fn(&P::Input, &P::Input) -> bool) -> Result<bool, Error> {
        let (best, family, deadline) = (self.best.last().clone(), self.best.family, self.deadline);
        // For a long input, even the variations that are passed over take time.
        let variations = P::variations(&best).take_while(|_| Instant::now() < deadline);
        let cases = variations
            .filter(|input| is_better(input, &best))
            .map(|input| Case::new(input, family));
        Ok(self.try_cases(cases, deadline)? == Outcome::Improved)
    }

    fn descend_ladder(&mut self, rungs: impl Iterator<Item = usize>) -> Result<bool, Error> {
        let (steps, family) = (self.steps(), self.best.family);
        let rungs = rungs.take_while(|&rung| rung < steps);
        let cases = rungs.flat_map(|rung| fresh_cases(rung, CASES_PER_RUNG, |name| name == family));
        Ok(self.try_cases(cases, self.share_of_time())? == Outcome::Improved)
    }

    fn search_afresh(&mut self) -> Result<bool, Error> {
        let count = STEPS_PER_SEARCH / (self.steps() + 16);
        let cases = fresh_cases(self.steps() - 1, count as u64, |_| true);
        Ok(self.try_cases(cases, self.share_of_time())? == Outcome::Improved)
    }

    /// Shortest first, so the first failure is as short as any.
    fn try_every_short_input(&mut self) -> Result<(), Error> {
        let (steps, family) = (self.steps(), self.best.family);
        let mut has_gaps = false;
        for length in 1..steps.min(P::SHORT_STEPS + 1) {
            let cases = inputs_of_length::<P>(length).map(|input| Case::new(input, family));
            match self.try_cases(cases, self.deadline)? {
                Outcome::Improved => break,
                Outcome::NoneFailed => {}
                Outcome::Unknown => has_gaps = true,
            }
        }
        self.is_shortest = !has_gaps && self.steps() <= P::SHORT_STEPS + 1;
        Ok(())
    }

    /// A deadline for a gamble, which must leave time for the surer moves.
    fn share_of_time(&self) -> Instant {
        self.deadline.min(Instant::now() + self.budget / 4)
    }

    fn try_cases(
        &mut self,
        cases: impl Iterator<Item = Case<P>>,
        deadline: Instant,
    ) -> Result<Outcome, Error> {
        let mut saw_other_failure = false;
        let wants = &mut |found: &Culprit<P>| {
            let is_alike = found.repeats
                && found.inputs.len() == 1
                && found.fault.fate == self.best.fault.fate;
            saw_other_failure |= !is_alike;
            is_alike
        };
        let stop = self
            .examiner
            .search(cases, Goal { deadline: Some(deadline), wants, judged: &mut |_| {} })?;
        Ok(match stop {
            Stop::Found(culprit) => {
                self.best = *culprit;
                Outcome::Improved
            }
            Stop::Exhausted if !saw_other_failure => Outcome::NoneFailed,
            Stop::Exhausted | Stop::OutOfTime => Outcome::Unknown,
        })
    }
}

/// Lengths from `lowest`, a quarter apart, and closer as they near `top`.
fn close_rungs(lowest: usize, top: usize) -> impl Iterator<Item = usize> {
    let next =
        move |&rung: &usize| Some(rung + (rung / 4).min(top.saturating_sub(rung) / 2).max(1));
    iter::successors(Some(lowest.max(1)), next)
}

/// New cases of just `steps` steps, from the chosen random families.
fn fresh_cases<P: Puzzle, F: Fn(&str) -> bool>(
    steps: usize,
    count: u64,
    is_chosen: F,
) -> impl Iterator<Item = Case<P>> + use<P, F> {
    let mut families = families::<P>();
    families
        .retain(|family| matches!(family.extent, Extent::Endless { .. }) && is_chosen(family.name));
    let scope = Scope { max_steps: steps, with_siblings: false, shrinking: true };
    Order { families, scope, seed: steps as u64, shard: Shard::EVERYTHING, count: Some(count) }
        .cases()
}
