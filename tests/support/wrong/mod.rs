//! Solutions that are wrong in the ways that people really go wrong.

pub mod dice;
pub mod later;
pub mod rooms;
mod rooms_skeleton;

/// A solution with whatever state it keeps between inputs.
pub type Solution = Box<dyn FnMut(&str) -> String>;

pub struct Wrong {
    pub name: &'static str,
    /// The kind of bug, for the table in the docs.
    pub kind: &'static str,
    /// It must be caught within this many cases...
    pub cases: u64,
    /// ...and shrunk to at most this many steps.
    pub steps: usize,
    pub start: fn() -> Solution,
}

/// One row of a list of wrong solutions. After `=>` comes a function, or a block that makes one.
macro_rules! wrong {
    ($name:literal, $kind:literal, $cases:literal cases, $steps:literal steps => $solve:expr) => {
        $crate::wrong::Wrong {
            name: $name,
            kind: $kind,
            cases: $cases,
            steps: $steps,
            start: || Box::new($solve),
        }
    };
}
use wrong;
