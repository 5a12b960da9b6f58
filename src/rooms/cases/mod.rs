//! Rooms inputs that reveal faults, and the edits that shrink them.

#[cfg(feature = "quickcheck")]
mod arbitrary;
mod families;
mod shrink;
#[cfg(feature = "proptest")]
pub mod strategies;

use std::ops::Range;

use super::{Query, Rooms, Step, input::plan::Leaf};
use crate::{Direction, Family, puzzle::cases::Cases};

impl Cases<Rooms> for Query {
    const FAMILIES: &[Family<Rooms>] = families::FAMILIES;
    const SHORT_STEPS: usize = 2;
    const EXHAUSTIVE_STEPS: usize = 4;

    fn simplest(length: usize) -> Self {
        Self::at(vec![Step::of(Direction::North, 1); length], Leaf { node: 0, place: 0 })
    }

    fn complexity(&self) -> u64 {
        shrink::complexity(self)
    }

    fn without(&self, steps: &Range<usize>) -> Self {
        shrink::drop_steps(self, steps)
    }

    fn variations(&self) -> impl Iterator<Item = Self> + use<> {
        shrink::variations(self)
    }
}
