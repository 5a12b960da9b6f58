//! Reference solvers for two puzzles.

pub mod dice;
mod direction;
mod parse;
pub mod rooms;

pub use direction::Direction;
pub use parse::{ParseError, TooLong};
