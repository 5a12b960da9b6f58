//! Making a counterexample short and then simple, in few rounds, since each may start a process.
//!
//! `rounds` has the loop, and `candidates` has what it tries. This file makes sure of the result.

mod candidates;
mod rounds;

use std::time::Duration;

use self::rounds::Shrinker;
use super::subject::{Counterexample, Found, Outcome, PROBE, Stream, Subject};
use crate::{Error, Puzzle, Verdict, puzzle::cases::Cases};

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

    // The quick search may guess wrongly. If its result does not hold, the sure one starts again.
    for search in [quickly, surely] {
        let mut shrinker = Shrinker::new(subject, search, started, budget);
        let (best, shrunk) = shrinker.minimise(first.clone(), on_best)?;
        if let Some(steady) = repeat(subject, first, best)? {
            return Ok((steady, shrunk));
        }
    }
    Ok((first.clone().into_flaky(), Shrunk::Done))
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
    for _ in (0..REPEATS).take_while(|&done| done == 0 || now() < deadline) {
        let Some(again) = subject.retry(&best.cases())? else { return Ok(None) };
        best = again;
    }
    Ok(Some(best))
}
