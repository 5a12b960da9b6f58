//! The unit tests in `src/`. Cargo would run them before the properties, where a broken solver
//! would fail them without being named. As a target of their own, they run last.

#[path = "../src/lib.rs"]
mod library;

pub use library::*;
