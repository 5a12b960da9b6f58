//! The top faces of a rolling die.

mod difference;
mod explain;
pub mod matrix;
mod picture;
mod rolls;

pub use rolls::Rolls;
