//! The specification: a die is a rotation matrix, and a roll is a quarter turn.
//!
//! x points east, y north and z up. Each face has an outward normal, given here as the
//! die starts; opposite faces have opposite normals and sum to 7.
//!
//! ```text
//!             1 (z)
//!               |   2 (y)
//!               |  /
//!               | /
//!     3 --------+-------- 4 (x)
//!              /|
//!             5 6
//! ```
//!
//! Rolling north takes up to north and north to down, and leaves east alone. Each roll
//! multiplies the die's matrix from the left, and the top face is the one whose normal
//! that matrix takes to z.
//!
//! ```
//! use doukaku_oracle::dice::{Rolls, matrix};
//!
//! let rolls: Rolls = "NNESWWS".parse()?;
//! assert!(matrix::tops(&rolls).eq([1, 5, 6, 3, 5, 6, 2, 4]));
//! # Ok::<(), doukaku_oracle::ParseError>(())
//! ```

use std::{array, iter};

use crate::{
    Direction, Solver,
    dice::{Dice, Rolls},
};

/// This solver, as the judge and the command line take it.
pub const SOLVER: Solver<Dice> = Solver {
    name: "matrix",
    max_steps: Rolls::MAX,
    start: || Box::new(|rolls, answer| answer.extend(tops(rolls).map(|face| b'0' + face))),
};

type Vector = [i8; 3];
/// Three rows.
type Matrix = [Vector; 3];

const EAST: Vector = [1, 0, 0];
const WEST: Vector = [-1, 0, 0];
const NORTH: Vector = [0, 1, 0];
const SOUTH: Vector = [0, -1, 0];
const UP: Vector = [0, 0, 1];
const DOWN: Vector = [0, 0, -1];

/// Where faces 1 to 6 point at the start.
const NORMALS: [Vector; 6] = [UP, NORTH, WEST, EAST, SOUTH, DOWN];

/// A die in one of its 24 orientations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die(Matrix);

impl Die {
    /// 1 up, 2 north and 3 west.
    pub const START: Self = Self([[1, 0, 0], [0, 1, 0], [0, 0, 1]]);

    /// The die after it tips over its bottom edge on this side.
    #[must_use]
    pub fn roll(self, direction: Direction) -> Self {
        // A matrix's columns are where it takes east, north and up.
        let turn = transpose(match direction {
            Direction::North => [EAST, DOWN, NORTH],
            Direction::East => [DOWN, NORTH, EAST],
            Direction::South => [EAST, UP, SOUTH],
            Direction::West => [UP, NORTH, WEST],
        });
        Self(transpose(transpose(self.0).map(|column| apply(turn, column))))
    }

    /// The face on top: 1 to 6.
    pub fn top(self) -> u8 {
        self.face_towards(UP)
    }

    /// The face that lies on the table: 1 to 6.
    pub fn bottom(self) -> u8 {
        self.face_towards(DOWN)
    }

    /// The face on this side: 1 to 6.
    pub fn facing(self, direction: Direction) -> u8 {
        self.face_towards(match direction {
            Direction::North => NORTH,
            Direction::East => EAST,
            Direction::South => SOUTH,
            Direction::West => WEST,
        })
    }

    /// The rotation from [`Self::START`], as rows. It acts on columns (east, north, up).
    pub fn rotation(self) -> [[i8; 3]; 3] {
        self.0
    }

    fn face_towards(self, target: Vector) -> u8 {
        let found = (1..).zip(NORMALS).find(|&(_, normal)| apply(self.0, normal) == target);
        found.expect("a rotation permutes the six normals").0
    }
}

/// The top face, 1 to 6, at the start and after each roll.
pub fn tops(rolls: &Rolls) -> impl Iterator<Item = u8> {
    let rolled = rolls.iter().scan(Die::START, |die, direction| {
        *die = die.roll(direction);
        Some(*die)
    });
    iter::once(Die::START).chain(rolled).map(Die::top)
}

fn apply(matrix: Matrix, vector: Vector) -> Vector {
    matrix.map(|row| row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2])
}

fn transpose(matrix: Matrix) -> Matrix {
    array::from_fn(|column| matrix.map(|row| row[column]))
}
