//! A quickcheck generator of valid inputs.

use quickcheck::{Arbitrary, Gen};

use crate::{
    Puzzle,
    dice::{Dice, Rolls},
    puzzle::cases::arbitrary::input,
};

/// A case from the judge's families, traps included, of 1 roll up to the generator's size.
/// It shrinks by the judge's own moves.
impl Arbitrary for Rolls {
    fn arbitrary(g: &mut Gen) -> Self {
        input::<Dice>(g)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(Dice::shrink(self))
    }
}
