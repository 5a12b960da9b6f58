//! A round tries many smaller candidates, and the first that fails is the new best. The rounds go
//! on until no candidate fails.

use std::time::Duration;

use super::{OnBest, Search, Shrunk, candidates};
use crate::{
    Error, Input, Puzzle, Verdict,
    judge::subject::{Counterexample, Outcome, Stream, Subject},
    puzzle::cases::Cases,
};

pub(super) struct Shrinker<'a, P: Puzzle> {
    subject: &'a mut dyn Subject<P>,
    search: Search<P>,
    /// New inputs are guessed only until then, so that a slow subject has time left for edits.
    halfway: Duration,
    deadline: Duration,
    /// Whether a shorter input was passed over, although it did not pass.
    has_skipped: bool,
    /// The place of the last sequence that helped. Those before it seldom help in the next round.
    resume_at: usize,
}

impl<'a, P: Puzzle> Shrinker<'a, P> {
    pub fn new(
        subject: &'a mut dyn Subject<P>,
        search: Search<P>,
        started: Duration,
        budget: Duration,
    ) -> Self {
        let (halfway, deadline) =
            (started.saturating_add(budget / 2), started.saturating_add(budget));
        Self { subject, search, halfway, deadline, has_skipped: false, resume_at: 0 }
    }

    pub fn minimise(
        &mut self,
        first: Counterexample<P>,
        on_best: OnBest<P>,
    ) -> Result<(Counterexample<P>, Shrunk), Error> {
        if first.inputs.len() == 1 {
            return self.descend(first, self.deadline, on_best);
        }
        // Inputs that collide in a cache stop colliding when one is edited, but short ones may
        // collide too. So the second half of the time goes first to those.
        let (best, shrunk) = self.descend(first, self.halfway, on_best)?;
        if best.inputs.len() > 1
            && let short = &mut candidates::short_sequences(&best)
            && let Outcome::Failed(other) =
                self.subject.first_failure(short, self.deadline, &mut |_| {})?
            && let (other, other_shrunk) = self.descend(other, self.deadline, &mut |_, _| {})?
            && improves_on(&best, &other)
        {
            return Ok((other, other_shrunk));
        }
        if shrunk == Shrunk::Unfinished {
            self.descend(best, self.deadline, on_best)
        } else {
            Ok((best, shrunk))
        }
    }

    /// The loop itself.
    fn descend(
        &mut self,
        mut best: Counterexample<P>,
        deadline: Duration,
        on_best: OnBest<P>,
    ) -> Result<(Counterexample<P>, Shrunk), Error> {
        let (now, halfway) = (self.subject.clock(), self.halfway);
        // Guesses depend only on the length, so they are made once for each.
        let mut guessed_at = 0;
        let mut is_shortest = false;
        self.resume_at = 0;
        loop {
            on_best(self.subject, &best);
            let (steps, is_single) = (best.steps(), best.inputs.len() == 1);
            let is_new_length = is_single && std::mem::replace(&mut guessed_at, steps) != steps;
            let outcome = if is_single {
                let may_guess = || is_new_length && now() < halfway;
                self.first_smaller(&best, &mut candidates::single(&best, &may_guess))?
            } else {
                self.first_smaller_sequence(&best, deadline)?
            };
            if is_new_length {
                let has_tried_all = steps <= P::Input::SHORT_STEPS + 1 && now() < halfway;
                is_shortest = steps == 1 || (has_tried_all && !self.has_skipped);
            }
            match outcome {
                Outcome::Failed(found) => best = Counterexample { family: best.family, ..found },
                _ if is_shortest => return Ok((best, Shrunk::Shortest)),
                Outcome::Passed => return Ok((best, Shrunk::Done)),
                Outcome::OutOfTime => return Ok((best, Shrunk::Unfinished)),
            }
        }
    }

    fn first_smaller(
        &mut self,
        best: &Counterexample<P>,
        candidates: Stream<P>,
    ) -> Result<Outcome<P>, Error> {
        loop {
            match (self.search)(self.subject, candidates, self.deadline)? {
                Outcome::Failed(found) if !improves_on(best, &found) => {
                    self.has_skipped |= found.last().length() < best.steps();
                }
                outcome => return Ok(outcome),
            }
        }
    }

    /// State leaks between candidates too, so each needs an instance of its own.
    fn first_smaller_sequence(
        &mut self,
        best: &Counterexample<P>,
        deadline: Duration,
    ) -> Result<Outcome<P>, Error> {
        let all = || candidates::sequences(best).enumerate();
        for (place, candidate) in all().skip(self.resume_at).chain(all().take(self.resume_at)) {
            if self.subject.clock()() >= deadline {
                return Ok(Outcome::OutOfTime);
            }
            if let Some(found) =
                self.subject.retry(&candidate)?.filter(|found| improves_on(best, found))
            {
                self.resume_at = place;
                return Ok(Outcome::Failed(found));
            }
        }
        Ok(Outcome::Passed)
    }
}

/// A smaller failure of another kind will do, so that "right up to this length" stays true.
/// But one that may be chance or mere slowness never displaces a sure one.
fn improves_on<P: Puzzle>(best: &Counterexample<P>, found: &Counterexample<P>) -> bool {
    let is_weaker = match found.fault.verdict {
        Verdict::Flaky => true,
        Verdict::Timeout => best.fault.verdict != Verdict::Timeout,
        _ => false,
    };
    !is_weaker && size(found) < size(best)
}

/// Fewer inputs come first, then fewer steps, then simpler ones.
fn size<P: Puzzle>(found: &Counterexample<P>) -> impl Ord {
    let (count, total) = (found.inputs.len(), found.inputs.iter().map(P::steps).sum::<usize>());
    let complexity: u128 = found.inputs.iter().map(|input| u128::from(input.complexity())).sum();
    (count, total, complexity)
}
