//! The neighbours of a room in an ever-extended building.
//!
//! Room 1 is a square. A step such as `N7` adds seven equal squares along the whole
//! north side. `N7N4E5/8` asks which rooms share a wall with room 8, and the answer
//! is `1,7,12,13,14`.
//!
//! [`solve`] answers an input, and a [`geometric::Layout`] has the exact rectangles and walls.

mod cases;
mod explain;
mod input;
mod solvers;

#[cfg(feature = "proptest")]
pub use cases::strategies;
pub use input::{
    plan::{Plan, Step},
    query::Query,
    symmetry::Symmetry,
};
pub use num_rational::BigRational;
pub use num_traits::ToPrimitive;
pub use solvers::{geometric, subdivision, tree};

use crate::{
    ParseError, Puzzle, Solver,
    puzzle::{self, Statement},
};

/// The answer to one input.
///
/// ```
/// assert_eq!(doukaku_oracle::rooms::solve("N7N4E5/8")?, "1,7,12,13,14");
/// # Ok::<(), doukaku_oracle::ParseError>(())
/// ```
pub fn solve(input: &str) -> Result<String, ParseError> {
    puzzle::solver::solve::<Rooms>(input)
}

/// The rooms puzzle.
pub struct Rooms;

impl Statement for Rooms {
    const EVENT_ID: &str = "E28";
    const EVENT_URL: &str = "http://nabetani.sakura.ne.jp/hena/orde28sqst/";
    const SAMPLES: &str = include_str!("samples.tsv");
    const OFFICIAL_STEPS: usize = 20;
    const ANSWER_IS_LIST: bool = true;
}

impl Puzzle for Rooms {
    type Input = Query;

    const NAME: &str = "rooms";
    const UNIT: &str = "steps";
    const DEFAULT_MAX_STEPS: usize = 300;
    const SOLVERS: &[Solver<Self>] = &[tree::SOLVER, geometric::SOLVER, subdivision::SOLVER];
}
