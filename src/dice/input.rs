//! The puzzle's input, such as `NNESWWS`, and its text form.

use std::{fmt, str::FromStr};

use crate::{
    Direction, ParseError, TooLong,
    puzzle::input::{Input, parse},
};

/// Up to [`Rolls::MAX`] rolls of the die.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Rolls {
    /// Only `N`, `E`, `S` and `W`.
    letters: Vec<u8>,
}

impl Rolls {
    /// The most rolls in one input.
    pub const MAX: usize = 10_000_000;

    /// These rolls, unless there are too many.
    pub fn new(rolls: impl IntoIterator<Item = Direction>) -> Option<Self> {
        let letters: Vec<u8> =
            rolls.into_iter().take(Self::MAX + 1).map(Direction::letter).collect();
        (letters.len() <= Self::MAX).then_some(Self { letters })
    }

    /// How many rolls there are.
    pub fn len(&self) -> usize {
        self.letters.len()
    }

    /// Whether the die stays where it is.
    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    /// The rolls in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Direction> + ExactSizeIterator + Clone {
        self.letters
            .iter()
            .map(|&letter| Direction::from_letter(letter).expect("they were checked"))
    }

    pub(super) fn letters(&self) -> &[u8] {
        &self.letters
    }

    #[inline]
    fn read_strictly(&mut self, text: &[u8]) -> Result<(), ParseError> {
        // With no branch and no early exit, this compiles to vector instructions.
        let is_roll = |byte| b"NESW".iter().fold(0, |sum, &roll| sum + u8::from(byte == roll)) > 0;
        if text.len() > Self::MAX || !text.iter().fold(true, |all, &byte| all & is_roll(byte)) {
            return Err(first_fault(text));
        }
        self.letters.clear();
        self.letters.extend_from_slice(text);
        Ok(())
    }
}

impl Input for Rolls {
    const MAX_BYTES: usize = Self::MAX;

    #[inline]
    fn read(&mut self, text: &[u8]) -> Result<(), ParseError> {
        parse::leniently(text, |text| self.read_strictly(text))
            .inspect_err(|_| *self = Self::default())
    }

    fn length(&self) -> usize {
        self.len()
    }

    fn siblings(&self) -> impl ExactSizeIterator<Item = Self> + use<> {
        std::iter::once(self.clone())
    }

    fn count_of_length(length: usize, _: bool) -> u64 {
        4_u64.pow(length as u32)
    }

    fn nth_of_length(length: usize, index: u64) -> Self {
        rolls_of(nth_word(length, index))
    }
}

pub(super) fn nth_word(len: usize, index: u64) -> impl Iterator<Item = Direction> {
    (0..len).rev().map(move |place| Direction::ALL[(index >> (2 * place)) as usize % 4])
}

pub(super) fn rolls_of(directions: impl IntoIterator<Item = Direction>) -> Rolls {
    Rolls::new(directions).expect("callers keep to the limit")
}

#[cold]
fn first_fault(text: &[u8]) -> ParseError {
    match text
        .iter()
        .take(Rolls::MAX + 1)
        .position(|&letter| Direction::from_letter(letter).is_none())
    {
        Some(offset) => ParseError::expected("N, E, S or W", text, offset),
        None => ParseError::at(Rolls::MAX, TooLong { limit: Rolls::MAX, unit: "rolls" }),
    }
}

impl FromStr for Rolls {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut rolls = Self::default();
        rolls.read(text.as_bytes()).map(|()| rolls)
    }
}

impl fmt::Display for Rolls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.letters).expect("letters are ASCII"))
    }
}

impl fmt::Debug for Rolls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
