//! The top faces of a rolling die.

mod rolls;

pub use rolls::Rolls;
