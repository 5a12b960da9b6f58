//! The families as one random source, for the generators of proptest and quickcheck.

use super::family::{Draw, Scope};
use crate::{Puzzle, puzzle::cases::Cases};

/// How many cases of an endless family can be chosen. It is the most that any `usize` holds.
const ENDLESS: u64 = u32::MAX as u64;

/// A case of at most `max_steps` steps. Each family comes as often as its share says.
pub(crate) fn any_case<P: Puzzle>(seed: u64, max_steps: usize) -> P::Input {
    assert!(max_steps > 0, "an input has at least one step");
    let max_steps = max_steps.min(P::FAST.max_steps);
    let scope = Scope { max_steps, skips_siblings: false, shrinking: false };
    let usable = P::Input::FAMILIES.iter().filter(|family| family.size(scope) != Some(0));
    let turns: Vec<_> = usable.flat_map(|family| (0..family.share).map(move |_| family)).collect();

    let mut choice = Draw::new(seed, "any", 0, scope);
    let family = choice.pick(&turns);
    let size = family.size(scope).unwrap_or(ENDLESS);
    let [one, other] = [(); 2].map(|()| {
        let index = choice.between(0, (size - 1) as usize) as u64;
        (family.case)(&mut Draw::new(seed, family.name, index, scope))
    });
    // The families favour short cases, but a property gets few cases and most traps need length.
    // So the longer of two is taken.
    std::cmp::max_by_key(one, other, P::steps)
}
