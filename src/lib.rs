//! Reference solvers for two puzzles.

mod canvas;
pub mod dice;
mod direction;
mod parse;
pub mod rooms;

pub use direction::Direction;
pub use parse::{ParseError, TooLong};
