//! The stretches of a sequence that a shrinker removes or simplifies.

use std::{iter, ops::Range};

/// More would make a round of shrinking quadratic in a long input.
const MOST_OF_ONE_SIZE: usize = 96;

/// Stretches of `0..len`, longest first, and from the end first.
///
/// Sizes halve, so repeated removal finds an exact length threshold as bisection would.
/// The small sizes are tried at every offset, since a few steps often cancel out.
pub(crate) fn chunks(len: usize) -> impl Iterator<Item = Range<usize>> {
    let halves =
        iter::successors(Some(len / 2), |size| Some(size / 2)).take_while(|&size| size > 4);
    halves.chain([4, 3, 2, 1]).filter(move |&size| size <= len).flat_map(move |size| {
        let stride = if size > 4 { size } else { 1 }.max(len.div_ceil(MOST_OF_ONE_SIZE));
        let last = len - size;
        let starts = (1..=last).rev().step_by(stride).chain([0]);
        starts.map(move |start| start..start + size)
    })
}

/// `items` without `chunk`.
pub(crate) fn without<T: Clone>(items: &[T], chunk: &Range<usize>) -> Vec<T> {
    [&items[..chunk.start], &items[chunk.end..]].concat()
}
