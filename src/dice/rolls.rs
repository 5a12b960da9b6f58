//! The puzzle's input, such as `NNESWWS`, and its text form.

use std::{fmt, str::FromStr};

use crate::{Direction, ParseError, TooLong, parse};

/// Up to [`Rolls::MAX`] rolls of the die.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Rolls {
    /// Four rolls a byte, the first in the lowest two bits. Spare bits are zero.
    groups: Vec<u8>,
    len: usize,
}

/// Letters are packed this many at a time, which compiles to vector instructions.
const BLOCK: usize = 16;

impl Rolls {
    /// The most rolls in one input.
    pub const MAX: usize = 10_000_000;

    /// These rolls, unless there are too many.
    pub fn new(rolls: impl IntoIterator<Item = Direction>) -> Option<Self> {
        let letters: Vec<u8> =
            rolls.into_iter().take(Self::MAX + 1).map(Direction::letter).collect();
        let mut rolls = Self::default();
        rolls.read_strictly(&letters).ok().map(|()| rolls)
    }

    /// How many rolls there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether the die stays where it is.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The rolls in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Direction> + ExactSizeIterator + Clone {
        (0..self.len).map(|index| unpack(self.groups[index / 4], index % 4))
    }

    pub(super) fn groups(&self) -> &[u8] {
        &self.groups
    }

    /// Replaces these rolls, reusing their memory. After an error there are none.
    #[inline]
    pub(super) fn read(&mut self, text: &[u8]) -> Result<(), ParseError> {
        parse::leniently(text, |text| self.read_strictly(text))
            .inspect_err(|_| *self = Self::default())
    }

    #[inline]
    fn read_strictly(&mut self, text: &[u8]) -> Result<(), ParseError> {
        if text.len() > Self::MAX {
            return Err(first_fault(text));
        }
        let (blocks, tail) = text.as_chunks::<BLOCK>();
        let mut last = [Direction::North.letter(); BLOCK];
        last[..tail.len()].copy_from_slice(tail);

        self.groups.resize((blocks.len() + 1) * BLOCK / 4, 0);
        let mut valid = true;
        for (groups, block) in
            self.groups.as_chunks_mut().0.iter_mut().zip(blocks.iter().chain([&last]))
        {
            valid &= pack(block, groups);
        }
        self.len = text.len();
        self.groups.truncate(self.len.div_ceil(4));
        if valid { Ok(()) } else { Err(first_fault(text)) }
    }
}

/// The roll at `place`, 0 to 3, of a group.
pub(super) const fn unpack(group: u8, place: usize) -> Direction {
    Direction::ALL[(group as usize >> (2 * place)) % 4]
}

/// Returns whether every letter was a direction.
#[inline]
fn pack(letters: &[u8; BLOCK], groups: &mut [u8; BLOCK / 4]) -> bool {
    let decoded = letters.map(Direction::decode);
    for (group, four) in groups.iter_mut().zip(decoded.as_chunks::<4>().0) {
        *group = four.iter().rev().fold(0, |group, &(index, _)| 4 * group + index);
    }
    decoded.iter().fold(true, |all, &(_, valid)| all & valid)
}

#[cold]
fn first_fault(text: &[u8]) -> ParseError {
    match text.iter().take(Rolls::MAX + 1).position(|&letter| !Direction::decode(letter).1) {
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
        let spell = |&group| [0, 1, 2, 3].map(|place| unpack(group, place).letter());
        let letters: Vec<[u8; 4]> = self.groups.iter().map(spell).collect();
        f.write_str(str::from_utf8(&letters.as_flattened()[..self.len]).expect("letters are ASCII"))
    }
}

impl fmt::Debug for Rolls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
