//! What the inputs of both puzzles have in common.

pub(crate) mod direction;
pub(crate) mod parse;

use std::{
    fmt::{Debug, Display},
    hash::Hash,
};

use crate::ParseError;

/// A valid input of some puzzle.
pub trait Input: Clone + Default + Display + Debug + Eq + Hash + Send + Sync + 'static {
    /// The length of the longest clean input, in bytes.
    const MAX_BYTES: usize;

    /// Replaces this input, reusing its memory. After an error it is the default input.
    fn read(&mut self, text: &[u8]) -> Result<(), ParseError>;

    /// How many steps or rolls it has.
    fn length(&self) -> usize;

    /// The inputs that share most of their work with this one, itself included.
    /// For rooms, they are all the rooms of the same plan.
    fn siblings(&self) -> impl ExactSizeIterator<Item = Self> + use<Self>;

    /// How many inputs have this length, or with `skips_siblings`, how many sets of siblings.
    fn count_of_length(length: usize, skips_siblings: bool) -> u64;

    /// Numbers the inputs of one length, from the simplest. One of each set of siblings comes first.
    fn nth_of_length(length: usize, index: u64) -> Self;
}
