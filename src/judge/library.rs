//! Judging a Rust function.

use super::{
    report::Report,
    stages::judge,
    subject::{Role, function::Factory},
};
use crate::{Error, Options, Puzzle, Verdict};

/// Panics with a shrunk counterexample unless `solve` is right, under the default [`Options`].
///
/// ```should_panic
/// use doukaku_oracle::{Dice, assert_solves};
///
/// assert_solves::<Dice>(|rolls| "1".repeat(rolls.len() + 1));
/// ```
#[track_caller]
pub fn assert_solves<P: Puzzle>(solve: impl Fn(&str) -> String) {
    assert_solves_with::<P>(&Options::default(), solve);
}

/// Like [`assert_solves`], with options. It also panics if they are not valid.
///
/// ```should_panic
/// use doukaku_oracle::{Options, Rooms, assert_solves_with};
///
/// let official_size = Options { max_steps: Some(20), ..Options::default() };
/// assert_solves_with::<Rooms>(&official_size, |_| "2".to_owned());
/// ```
#[track_caller]
pub fn assert_solves_with<P: Puzzle>(options: &Options, solve: impl Fn(&str) -> String) {
    match check::<P>(options, solve) {
        Ok(report) => assert!(report.verdict == Verdict::Pass, "{report}"),
        Err(error) => panic!("{error}"),
    }
}

/// Judges a function from an input to its answer. A panic is a [`Verdict::Crash`].
///
/// The function runs on this thread, with 256 MiB of stack. One that never returns cannot be
/// stopped, but after 5 s its input is written to standard error.
///
/// ```
/// use doukaku_oracle::{Options, Rooms, Verdict, check};
///
/// let report = check::<Rooms>(&Options::default(), |_| "2".to_owned())?;
/// assert_eq!(report.verdict, Verdict::WrongAnswer);
/// assert_eq!(report.failure.unwrap().steps, 1);
/// # Ok::<(), doukaku_oracle::Error>(())
/// ```
///
/// A wrong solution is no `Err`, so the compiler objects if the report is dropped:
///
/// ```compile_fail
/// #![deny(unused_must_use)]
/// use doukaku_oracle::{Options, Rooms, check};
///
/// check::<Rooms>(&Options::default(), |_| "2".to_owned()).unwrap();
/// ```
pub fn check<P: Puzzle>(
    options: &Options,
    solve: impl Fn(&str) -> String,
) -> Result<Report, Error> {
    check_stateful::<P, _>(options, || &solve)
}

/// Like [`check`], for a solution that keeps state between inputs. `start` makes a fresh
/// one, which lets the judge trace leaked state to the inputs that show it.
pub fn check_stateful<P: Puzzle, F: FnMut(&str) -> String>(
    options: &Options,
    start: impl Fn() -> F,
) -> Result<Report, Error> {
    judge(options, &Factory(start), Role::Function, &P::FAST, &mut |_| {})
}
