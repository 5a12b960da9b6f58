//! The families that every puzzle has: its samples, and all of its shortest inputs.

use std::ops::RangeInclusive;

use crate::{
    Family, Puzzle,
    puzzle::{
        cases::{
            Cases,
            family::{Draw, Extent, Scope},
        },
        input::Input,
    },
    text::counted,
};

pub(crate) const SAMPLES: &str = "samples";

/// Every family of the puzzle, in the order that a round visits them.
pub fn families<P: Puzzle>() -> Vec<Family<P>> {
    let samples = Family::endless(SAMPLES, "the official samples", 1, |_| {
        unreachable!("the samples come before the order, and are no part of it")
    });
    let short =
        every_input::<P, true>("short", "special cases: every shortest input").with_share(2);
    let exhaustive = every_input::<P, false>(
        "exhaustive",
        "for long hunts: every input of the next few lengths",
    );
    P::Input::FAMILIES.iter().copied().chain([samples, short, exhaustive]).collect()
}

/// The official samples of up to `max_steps`, shortest first.
pub(crate) fn samples<P: Puzzle>(max_steps: usize) -> Vec<P::Input> {
    let inputs = P::samples().map(|(input, _)| P::parse(input).expect("the samples are valid"));
    let mut inputs: Vec<_> = inputs.filter(|input| P::steps(input) <= max_steps).collect();
    inputs.sort_by_key(P::steps);
    inputs
}

pub(crate) fn inputs_of_length<P: Puzzle>(steps: usize) -> impl Iterator<Item = P::Input> {
    (0..P::Input::count_of_length(steps, false))
        .map(move |index| P::Input::nth_of_length(steps, index))
}

fn every_input<P: Puzzle, const SHORT: bool>(
    name: &'static str,
    targets: &'static str,
) -> Family<P> {
    let size = |scope: Scope| {
        lengths::<P, SHORT>(scope)
            .map(|steps| P::Input::count_of_length(steps, scope.skips_siblings))
            .sum()
    };
    let extent = Extent::Listed { size, proves: completed::<P, SHORT> };
    Family { name, targets, share: 1, set_size: 1, extent, case: nth_input::<P, SHORT> }
}

fn lengths<P: Puzzle, const SHORT: bool>(scope: Scope) -> RangeInclusive<usize> {
    let (first, last) = if SHORT {
        (1, P::Input::SHORT_STEPS)
    } else {
        (P::Input::SHORT_STEPS + 1, P::Input::EXHAUSTIVE_STEPS)
    };
    first..=last.min(scope.max_steps)
}

/// The length that case number `index` has, and its number among those of that length.
fn locate<P: Puzzle, const SHORT: bool>(mut index: u64, scope: Scope) -> (usize, u64) {
    let mut steps = *lengths::<P, SHORT>(scope).start();
    while let Some(later) =
        index.checked_sub(P::Input::count_of_length(steps, scope.skips_siblings))
    {
        (steps, index) = (steps + 1, later);
    }
    (steps, index)
}

fn nth_input<P: Puzzle, const SHORT: bool>(draw: &mut Draw) -> P::Input {
    // A prime stride visits each input once, and spreads a few cases over all of them.
    const STRIDE: u64 = 2_654_435_761;
    let (steps, index) = locate::<P, SHORT>(draw.index, draw.scope);
    P::Input::nth_of_length(
        steps,
        index * STRIDE % P::Input::count_of_length(steps, draw.scope.skips_siblings),
    )
}

fn completed<P: Puzzle, const SHORT: bool>(passed: u64, scope: Scope) -> Option<String> {
    let (first, last) =
        (*lengths::<P, SHORT>(scope).start(), locate::<P, SHORT>(passed, scope).0 - 1);
    let from = if first < last { format!("{first} to ") } else { String::new() };
    (first <= last).then(|| format!("every input of {from}{}", counted(last as u64, P::UNIT)))
}
