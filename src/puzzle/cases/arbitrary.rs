//! What both puzzles' quickcheck generators share.

use quickcheck::{Arbitrary, Gen};

use super::any_case::any_case;
use crate::{Direction, Puzzle};

/// A case from the puzzle's families, of at most the generator's size.
pub(crate) fn input<P: Puzzle>(g: &mut Gen) -> P::Input {
    // quickcheck's own integers favour a few extremes, which would repeat cases.
    let seed = (0..u64::BITS).fold(0, |bits, _| 2 * bits + u64::from(bool::arbitrary(g)));
    any_case::<P>(seed, g.size().max(1))
}

impl Arbitrary for Direction {
    fn arbitrary(g: &mut Gen) -> Self {
        *g.choose(&Self::ALL).expect("there are four")
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(Self::ALL.into_iter().take(*self as usize))
    }
}
