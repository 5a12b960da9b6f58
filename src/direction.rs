//! The four compass directions that both puzzles are written in.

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

    /// The letter's index in [`Self::ALL`], and whether it is a direction at all.
    ///
    /// Free of branches, because a parser cannot predict the next letter.
    #[inline]
    pub(crate) fn decode(letter: u8) -> (u8, bool) {
        let [north, east, south, west] = Self::ALL.map(|d| u8::from(letter == d.letter()));
        (east + 2 * south + 3 * west, north + east + south + west == 1)
    }
}
