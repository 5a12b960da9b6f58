//! The squares that the die rolls over, and where they fall on a panel.

use std::iter;

use crate::{
    Direction,
    dice::Rolls,
    puzzle::canvas::{PANEL, Point},
};

/// Squares east and south of the start.
pub(super) type Square = [i32; 2];

/// The space left around a grid, for marks that stick out of its squares.
const BORDER: f64 = 16.0;

/// Where the die is at the start and after each roll.
pub(super) fn stops(rolls: &Rolls) -> impl Iterator<Item = Square> {
    let rolled = rolls.iter().scan([0, 0], |[x, y], direction| {
        match direction {
            Direction::North => *y -= 1,
            Direction::East => *x += 1,
            Direction::South => *y += 1,
            Direction::West => *x -= 1,
        }
        Some([*x, *y])
    });
    iter::once([0, 0]).chain(rolled)
}

/// A rectangle of squares, fitted to a panel and centred on it.
pub(super) struct Grid {
    least: Square,
    greatest: Square,
}

impl Grid {
    /// The smallest grid that has all these squares. There must be at least one.
    pub(super) fn around(mut squares: impl Iterator<Item = Square>) -> Self {
        let first = squares.next().expect("a path has a start");
        squares.fold(Self { least: first, greatest: first }, |grid, square| Self {
            least: [0, 1].map(|axis| grid.least[axis].min(square[axis])),
            greatest: [0, 1].map(|axis| grid.greatest[axis].max(square[axis])),
        })
    }

    /// How many columns and rows there are.
    pub(super) fn size(&self) -> [i32; 2] {
        [0, 1].map(|axis| self.greatest[axis] - self.least[axis] + 1)
    }

    /// The side of a square in pixels.
    pub(super) fn pitch(&self) -> f64 {
        let [columns, rows] = self.size();
        (PANEL - 2.0 * BORDER) / f64::from(columns.max(rows))
    }

    /// The middle of a square.
    pub(super) fn centre(&self, square: Square) -> Point {
        [0, 1].map(|axis| {
            let middle = f64::from(self.least[axis] + self.greatest[axis]) / 2.0;
            PANEL / 2.0 + (f64::from(square[axis]) - middle) * self.pitch()
        })
    }

    /// The lines between and around the squares.
    pub(super) fn rules(&self) -> impl Iterator<Item = [Point; 2]> {
        let corner = |square| self.centre(square).map(|pixel| pixel - self.pitch() / 2.0);
        let ([west, north], [east, south]) = (self.least, self.greatest.map(|last| last + 1));
        let columns = (west..=east).map(move |x| [[x, north], [x, south]]);
        let rows = (north..=south).map(move |y| [[west, y], [east, y]]);
        columns.chain(rows).map(move |ends| ends.map(corner))
    }
}
