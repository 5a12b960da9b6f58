//! The four compass directions that both puzzles are written in.

use std::str::FromStr;

use super::parse::{ParseError, leniently};

/// A compass direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// `N`
    North,
    /// `E`
    East,
    /// `S`
    South,
    /// `W`
    West,
}

impl Direction {
    /// Clockwise from north. `direction as usize` indexes this array.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The ASCII capital that stands for this direction in an input.
    pub const fn letter(self) -> u8 {
        b"NESW"[self as usize]
    }

    /// The direction after this many clockwise quarter turns.
    pub const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The reverse direction.
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The direction of an ASCII capital. A lookup, because a parser cannot predict the next letter.
    #[inline]
    pub(crate) fn from_letter(letter: u8) -> Option<Self> {
        static BY_LETTER: [Option<Direction>; 256] = {
            let (mut table, mut index) = ([None; 256], 0);
            while index < 4 {
                table[Direction::ALL[index].letter() as usize] = Some(Direction::ALL[index]);
                index += 1;
            }
            table
        };
        BY_LETTER[usize::from(letter)]
    }
}

/// Reads one letter, as leniently as a whole input.
impl FromStr for Direction {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        leniently(text.as_bytes(), |text| match text.first().copied().and_then(Self::from_letter) {
            None => Err(ParseError::expected("N, E, S or W", text, 0)),
            Some(_) if text.len() > 1 => Err(ParseError::expected("only one letter", text, 1)),
            Some(direction) => Ok(direction),
        })
    }
}
