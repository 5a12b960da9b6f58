//! From a batch that went wrong to the inputs that are to blame.

use super::{Counterexample, Fault, Found};
use crate::{Error, Puzzle, judge::cases::Case};

/// A counterexample, after the number of cases that passed before it.
pub(crate) type Blame<P> = (usize, Counterexample<P>);

/// The fault was `seen` on case `at` of the batch. `retry` sends cases to a fresh instance.
pub(crate) fn trace<P: Puzzle>(
    batch: &[Case<P>],
    at: usize,
    seen: Fault,
    mut retry: impl FnMut(&[Case<P>]) -> Found<P>,
) -> Result<Blame<P>, Error> {
    if let Some(alone) = retry(&batch[at..=at])? {
        return Ok((at, alone));
    }

    // State has leaked, or the cause lies elsewhere: an extra line shows one case late, and
    // lost output many cases early. The shortest prefix that fails ends at the cause.
    let (mut passing, mut failing, mut prefix) = (0, batch.len() + 1, None);
    let mut guesses = [at + 1, at, batch.len()].into_iter();
    while passing + 1 < failing {
        let guess = guesses.find(|len| (passing + 1..failing).contains(len));
        let len = guess.unwrap_or(passing.midpoint(failing));
        match retry(&batch[..len])? {
            Some(found) => (failing, prefix) = (len, Some(found)),
            None => passing = len,
        }
    }
    let Some(prefix) = prefix else {
        return Ok((at, Counterexample::new(&batch[at..=at], seen).into_flaky()));
    };

    // The cause may fail alone, or need only the related inputs of its own set.
    let last_case = Some(&batch[passing..failing]).filter(|_| passing != at);
    let last_set = batch[..failing].chunk_by(|_, next| next.follows).next_back();
    for suspects in
        last_case.into_iter().chain(last_set.filter(|set| (2..failing).contains(&set.len())))
    {
        if let Some(found) = retry(suspects)? {
            return Ok((passing, found));
        }
    }
    Ok((passing, prefix))
}
