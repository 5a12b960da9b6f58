//! Generating cases on another thread, while the subject is busy with earlier ones.

use std::{iter, panic, sync::mpsc, thread};

use super::Case;
use crate::Puzzle;

/// Together these hold about one batch.
const CHUNK_WEIGHT: usize = 16_000;
const CHUNKS: usize = 64;

/// The same cases, in the same order.
pub(crate) fn ahead<P: Puzzle>(
    mut cases: impl Iterator<Item = Case<P>> + Send + 'static,
) -> impl Iterator<Item = Case<P>> {
    let (sender, chunks) = mpsc::sync_channel(CHUNKS);
    let next_chunk = move || {
        let (mut chunk, mut weight) = (Vec::new(), 0);
        while weight < CHUNK_WEIGHT
            && let Some(case) = cases.next()
        {
            weight += case.weight();
            chunk.push(case);
        }
        (!chunk.is_empty()).then_some(chunk)
    };
    let generator = thread::spawn(move || {
        iter::from_fn(next_chunk).try_for_each(|chunk| sender.send(chunk).ok())
    });
    // A panic there must not pass for the end of the cases.
    let end =
        iter::once_with(|| generator.join().unwrap_or_else(|panic| panic::resume_unwind(panic)));
    chunks.into_iter().flatten().chain(end.filter_map(|_| None))
}

#[cfg(test)]
mod tests {
    use super::{Case, ahead};
    use crate::Dice;

    #[test]
    #[should_panic(expected = "a broken family")]
    fn a_panic_while_generating_is_not_the_end_of_the_cases() {
        ahead(std::iter::from_fn(|| -> Option<Case<Dice>> { panic!("a broken family") })).count();
    }
}
