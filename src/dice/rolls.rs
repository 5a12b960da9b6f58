//! The puzzle's input, such as `NNESWWS`, and its text form.

use std::{fmt, hint::select_unpredictable, str::FromStr};

use crate::{Direction, ParseError, TooLong, puzzle::parse};

/// Up to [`Rolls::MAX`] rolls of the die.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Rolls {
    /// Four rolls a byte, the first in the lowest two bits. Spare bits are zero.
    groups: Vec<u8>,
    len: usize,
}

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
        let mut strays = 0;
        let mut pack_and_check = |letters| {
            let (group, stray) = pack(letters);
            strays |= stray;
            group
        };
        let (fours, tail) = text.as_chunks();
        self.groups.clear();
        self.groups.extend(fours.iter().map(|&four| pack_and_check(four)));
        // The tail is filled up with north, whose bits are zero. Reading without branches matters on short lines.
        let last = text.len().saturating_sub(1);
        let letter = |place: usize| {
            let letter = text.get(last.min(4 * fours.len() + place)).copied().unwrap_or_default();
            select_unpredictable(place < tail.len(), letter, Direction::North.letter())
        };
        self.groups.push(pack_and_check([0, 1, 2, 3].map(letter)));
        self.len = text.len();
        self.groups.truncate(self.len.div_ceil(4));
        if strays == 0 { Ok(()) } else { Err(first_fault(text)) }
    }
}

/// The roll at `place`, 0 to 3, of a group.
pub(super) const fn unpack(group: u8, place: usize) -> Direction {
    Direction::ALL[(group as usize >> (2 * place)) % 4]
}

/// Four letters as a group, and bits that are all zero only if they were directions.
///
/// Plain arithmetic, so that a loop of these compiles to vector instructions:
///
/// ```text
///   letter   bits 4 2 1   high = bit 4   low = bit 4 ^ bit 2 ^ bit 1
///   N 0x4e        0 1 1   0              0
///   E 0x45        0 1 0   0              1
///   S 0x53        1 0 1   1              0
///   W 0x57        1 1 1   1              1
/// ```
#[inline]
fn pack(letters: [u8; 4]) -> (u8, u32) {
    const EACH_BYTE: u32 = 0x0101_0101;
    let letters = u32::from_le_bytes(letters);
    let high = (letters >> 4) & EACH_BYTE;
    let low = (high ^ (letters >> 2) ^ (letters >> 1)) & EACH_BYTE;
    let spelled_again = 0x4e * EACH_BYTE + 5 * high + 13 * (high & low) - 9 * low;
    let rolls = 2 * high + low;
    let pairs = rolls + (rolls >> 6);
    ((pairs + (pairs >> 12)) as u8, letters ^ spelled_again)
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
