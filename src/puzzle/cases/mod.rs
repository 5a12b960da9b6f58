//! What both puzzles use to make cases and to shrink them.

#[cfg(any(feature = "proptest", feature = "quickcheck"))]
mod any_case;
#[cfg(feature = "quickcheck")]
pub(crate) mod arbitrary;
pub(crate) mod chunks;
pub(crate) mod family;
pub(crate) mod relatives;
#[cfg(feature = "proptest")]
pub(crate) mod strategies;

use std::ops::Range;

use crate::{Family, Puzzle};

/// How the inputs of the puzzle `P` are generated and shrunk.
pub trait Cases<P: Puzzle>: Sized {
    /// The families that target this puzzle's own traps, most revealing first.
    const FAMILIES: &'static [Family<P>];
    /// Up to this length there are few enough inputs to try them all while shrinking.
    const SHORT_STEPS: usize;
    /// Up to this length a long hunt tries every input.
    const EXHAUSTIVE_STEPS: usize;

    /// The input of this length that has the least complexity.
    fn simplest(length: usize) -> Self;

    /// Ranks inputs of one length: lower is simpler.
    fn complexity(&self) -> u64;

    /// This input without some of its steps, which must leave at least one.
    fn without(&self, steps: &Range<usize>) -> Self;

    /// Related inputs that may show the same fault: the shorter ones first, and the boldest first.
    fn variations(&self) -> impl Iterator<Item = Self> + use<Self, P>;
}
