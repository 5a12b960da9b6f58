//! The top faces of a rolling die.

pub mod matrix;
mod rolls;

pub use rolls::Rolls;
