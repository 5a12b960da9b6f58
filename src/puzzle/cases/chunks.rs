//! The stretches of a sequence that a shrinker removes or simplifies.

use std::ops::Range;

/// More would make a round of shrinking quadratic in a long input.
const MOST_OF_ONE_SIZE: usize = 96;
/// Up to this many steps often cancel out, as four equal rolls do, so every such stretch is tried.
const FEW_STEPS: usize = 4;

/// Stretches of `0..len`, longest first, and from the end first.
///
/// Sizes halve, so repeated removal finds an exact length threshold as bisection would. They are
/// powers of two, so that what is left stays in step with a solution that works in blocks.
/// Large stretches overlap by half, so that one of them fits inside any run of twice their size.
pub(crate) fn chunks(len: usize) -> impl Iterator<Item = Range<usize>> {
    let large = (FEW_STEPS.ilog2() + 1..usize::BITS).rev().map(|exponent| 1 << exponent);
    large.chain((1..=FEW_STEPS).rev()).filter(move |&size| size <= len).flat_map(move |size| {
        let spread = len.div_ceil(MOST_OF_ONE_SIZE).next_power_of_two();
        let stride = spread.max(if size > FEW_STEPS { size / 2 } else { 1 });
        let last = len - size;
        let starts = (0..last).step_by(stride).chain([last]).rev();
        starts.map(move |start| start..start + size)
    })
}

/// `items` without `chunk`.
pub(crate) fn without<T: Clone>(items: &[T], chunk: &Range<usize>) -> Vec<T> {
    [&items[..chunk.start], &items[chunk.end..]].concat()
}
