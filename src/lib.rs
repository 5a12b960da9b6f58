//! Cross-checked reference solvers for two puzzles, [`rooms`] and [`dice`], and a
//! judge that finds short counterexamples to other solutions.
//!
//! Ask the oracle:
//!
//! ```
//! use doukaku_oracle::{Dice, Puzzle};
//!
//! assert_eq!(Dice::FAST.answer(&Dice::parse("NNESWWS")?)?, "15635624");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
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
mod judge;
mod puzzle;
pub mod rooms;
mod text;

pub use dice::Dice;
pub use judge::{
    cases::{lists::families, order::cases, regressions::Regressions},
    cross_check::cross_check,
    error::Error,
    library::{assert_solves, assert_solves_with, check, check_stateful},
    options::{Options, Shard},
    report::{Coverage, Holds, Report, Samples, Sizes, Timing, failure::Failure},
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
pub use rooms::Rooms;
