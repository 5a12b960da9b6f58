//! Cross-checked reference solvers for two puzzles, [`rooms`] and [`dice`], and a
//! judge that finds short counterexamples to other solutions.
//!
//! Ask the oracle:
//!
//! ```
//! use doukaku_oracle::{dice, rooms};
//!
//! assert_eq!(rooms::solve("N7N4E5/8")?, "1,7,12,13,14");
//! assert_eq!(dice::solve("NNESWWS")?, "15635624");
//! # Ok::<(), doukaku_oracle::ParseError>(())
//! ```
//!
//! [`rooms::geometric::Layout`] has the exact rectangle and walls of each room, and
//! [`dice::matrix::Die`] has all six faces of the die.
//!
//! Or judge a function of your own with [`assert_solves`], or with [`check`] to get a [`Report`].
//! A pass means that no counterexample was found, not that there is none.
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli` | the `doukaku` command |
//! | `proptest` | `rooms::strategies` and `dice::strategies` |
//! | `quickcheck` | `Arbitrary` for the input types |
//!
//! All three are on by default, and the judge needs none of them.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod dice;
pub(crate) mod judge;
pub(crate) mod puzzle;
pub mod rooms;
pub(crate) mod text;

/// The parts of a [`Report`].
pub mod report {
    pub use crate::judge::report::{
        Coverage, Holds, Samples, Sizes, Timing, disagreement::Answer, failure::Failure,
    };
}

pub use dice::Dice;
pub use judge::{
    cases::{lists::families, order::cases, regressions::Regressions},
    cross_check::{cross_check, cross_check_inputs},
    error::Error,
    library::{assert_solves, assert_solves_with, check, check_stateful},
    options::{Options, Shard},
    report::Report,
    verdict::Verdict,
};
// The suite and the benchmarks need these two, which are not promised to users.
pub use puzzle::{
    Puzzle,
    cases::family::Family,
    input::{
        direction::Direction,
        parse::{ParseError, TooLong},
    },
    solver::{Session, Solver},
};
#[doc(hidden)]
pub use puzzle::{input::Input, panics::catch_panic};
#[doc(hidden)]
pub use report::{Coverage, Failure, Holds, Samples, Sizes, Timing};
pub use rooms::Rooms;
