//! Solutions that are wrong in the ways that people really go wrong. All are model-written.

mod caches;
pub mod dice;
pub mod rooms;

/// A solution with whatever state it keeps between inputs.
pub type Solution = Box<dyn FnMut(&str) -> String>;

pub struct Wrong {
    pub name: &'static str,
    /// The kind of bug, for the table in the docs.
    pub kind: &'static str,
    /// The length of the shortest counterexample known; in a sequence, that of its longest input.
    pub steps: usize,
    pub start: fn() -> Solution,
}

/// One row of a list of wrong solutions. After `=>` comes a function, or a block that makes one.
macro_rules! wrong {
    ($name:literal, $kind:literal, $steps:literal steps => $solve:expr) => {
        $crate::wrong::Wrong { name: $name, kind: $kind, steps: $steps, start: || Box::new($solve) }
    };
}
use wrong;
