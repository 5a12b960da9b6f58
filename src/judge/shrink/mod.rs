//! Making a counterexample short and then simple, in few rounds, since each may start a process.
//!
//! A round tries many smaller candidates, and the first that fails is the new best. The rounds go
//! on until no candidate fails.

mod candidates;

use std::time::Duration;

use super::subject::{Counterexample, Found, Outcome, PROBE, Stream, Subject};
use crate::{Error, Input, Puzzle, Verdict, puzzle::cases::Cases};

/// The result must fail this many times more, which a failure by chance seldom does.
const REPEATS: usize = 3;
/// A slow subject gets fewer repeats, since none begins after this long.
const TIME_FOR_REPEATS: Duration = Duration::from_secs(1);

/// How far shrinking got.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shrunk {
    /// Every shorter input passes.
    Shortest,
    /// No candidate is left.
    Done,
    Unfinished,
}

type OnBest<'a, P> = &'a mut dyn FnMut(&dyn Subject<P>, &Counterexample<P>);
type Search<P> = fn(&mut dyn Subject<P>, Stream<P>, Duration) -> Result<Outcome<P>, Error>;

/// The result fails steadily, or else its verdict is flaky.
pub(super) fn shrink<P: Puzzle>(
    subject: &mut dyn Subject<P>,
    first: &Counterexample<P>,
    budget: Duration,
    on_best: OnBest<P>,
) -> Result<(Counterexample<P>, Shrunk), Error> {
    let quickly: Search<P> = |subject, cases, deadline| subject.first_suspect(cases, deadline);
    let surely: Search<P> =
        |subject, cases, deadline| subject.first_failure(cases, deadline, &mut |_| {});
    let started = subject.clock()();
    let (halfway, deadline) = (started.saturating_add(budget / 2), started.saturating_add(budget));

    // The quick search may guess wrongly. If its result does not hold, the sure one starts again.
    for search in [quickly, surely] {
        let mut shrinker =
            Shrinker { subject, search, halfway, deadline, has_skipped: false, resume_at: 0 };
        let (best, shrunk) = shrinker.minimise(first.clone(), on_best)?;
        if let Some(steady) = repeat(subject, first, best)? {
            return Ok((steady, shrunk));
        }
    }
    Ok((first.clone().into_flaky(), Shrunk::Done))
}

struct Shrinker<'a, P: Puzzle> {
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

impl<P: Puzzle> Shrinker<'_, P> {
    fn minimise(
        &mut self,
        first: Counterexample<P>,
        on_best: OnBest<P>,
    ) -> Result<(Counterexample<P>, Shrunk), Error> {
        let (best, shrunk) = self.descend(first, on_best)?;
        // Inputs that collide in a cache stop colliding when one is edited, but short ones may collide too.
        if best.inputs.len() > 1
            && let Outcome::Failed(other) = self.subject.first_failure(
                &mut candidates::short_sequences(&best),
                self.deadline,
                &mut |_| {},
            )?
            && let (other, other_shrunk) = self.descend(other, &mut |_, _| {})?
            && improves_on(&best, &other)
        {
            return Ok((other, other_shrunk));
        }
        Ok((best, shrunk))
    }

    fn descend(
        &mut self,
        mut best: Counterexample<P>,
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
                self.first_smaller_sequence(&best)?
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
    fn first_smaller_sequence(&mut self, best: &Counterexample<P>) -> Result<Outcome<P>, Error> {
        let all = || candidates::sequences(best).enumerate();
        for (place, candidate) in all().skip(self.resume_at).chain(all().take(self.resume_at)) {
            if self.subject.clock()() >= self.deadline {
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

/// Gives `best` as it fails in a fresh instance, unless it ever passes.
fn repeat<P: Puzzle>(
    subject: &mut dyn Subject<P>,
    first: &Counterexample<P>,
    mut best: Counterexample<P>,
) -> Found<P> {
    let is_unchanged = best.inputs == first.inputs;
    // The probe saw the simplest input pass, so some state outlives an instance.
    if best.inputs == [P::Input::simplest(1)] && !(is_unchanged && first.family == PROBE) {
        return Ok(None);
    }
    // The subject has already waited twice, and a third wait at the very limit could pass by luck.
    if is_unchanged && best.fault.verdict == Verdict::Timeout {
        return Ok(Some(best));
    }
    let now = subject.clock();
    let deadline = now() + TIME_FOR_REPEATS;
    for _ in (0..REPEATS).take_while(|_| now() < deadline) {
        let Some(again) = subject.retry(&best.cases())? else { return Ok(None) };
        best = again;
    }
    Ok(Some(best))
}
