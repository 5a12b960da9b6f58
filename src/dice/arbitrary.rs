//! A quickcheck generator of valid inputs.

use quickcheck::{Arbitrary, Gen};

use super::{Dice, Rolls, rolls_of};
use crate::{Direction, Puzzle, puzzle::arbitrary::below};

/// From 1 roll to the generator's size. Shrinks by the judge's own moves.
impl Arbitrary for Rolls {
    fn arbitrary(g: &mut Gen) -> Self {
        let len = below(g, g.size().clamp(1, Self::MAX)) + 1;
        rolls_of((0..len).map(|_| Direction::arbitrary(g)))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(Dice::shrink(self))
    }
}
