//! The top faces of a rolling die.
//!
//! The die starts with 1 up, 2 north and 3 west, and opposite faces sum to 7. The answer
//! is the top face at the start and after each roll: `NNESWWS` gives `15635624`.

mod cases;
mod explain;
mod input;
mod solvers;

#[cfg(feature = "proptest")]
pub use cases::strategies;
pub use input::Rolls;
pub use solvers::{matrix, table};

use crate::{
    ParseError, Puzzle, Solver,
    puzzle::{self, Statement},
};

/// The answer to one input.
///
/// ```
/// assert_eq!(doukaku_oracle::dice::solve("NNESWWS")?, "15635624");
/// # Ok::<(), doukaku_oracle::ParseError>(())
/// ```
pub fn solve(input: &str) -> Result<String, ParseError> {
    puzzle::solver::solve::<Dice>(input)
}

/// The dice puzzle.
pub struct Dice;

impl Statement for Dice {
    const EVENT_ID: &str = "2013.7.6";
    const EVENT_URL: &str = "http://nabetani.sakura.ne.jp/hena/ord12rotdice/";
    const SAMPLES: &str = include_str!("samples.tsv");
    const OFFICIAL_STEPS: usize = 12;
    const ANSWER_IS_LIST: bool = false;
}

impl Puzzle for Dice {
    type Input = Rolls;

    const NAME: &str = "dice";
    const UNIT: &str = "rolls";
    const DEFAULT_MAX_STEPS: usize = 10_000;
    const SOLVERS: &[Solver<Self>] = &[table::SOLVER, matrix::SOLVER];
}
