//! Judging a Rust function.

use std::{panic, thread};

use super::{stages::Judgement, subject::function::Function};
use crate::{Error, Options, Puzzle, Report, Verdict};

/// A right solution may recurse once for each step. Only the part that is used takes memory.
const STACK_BYTES: usize = 256 << 20;

/// Panics with a shrunk counterexample unless `solve` is right, under the default [`Options`].
///
/// ```should_panic
/// use doukaku_oracle::{Dice, assert_solves};
///
/// assert_solves::<Dice>(|rolls| "1".repeat(rolls.len() + 1));
/// ```
#[track_caller]
pub fn assert_solves<P: Puzzle>(solve: impl Fn(&str) -> String + Send) {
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
pub fn assert_solves_with<P: Puzzle>(options: &Options, solve: impl Fn(&str) -> String + Send) {
    match check::<P>(options, solve) {
        Ok(report) => assert!(report.verdict == Verdict::Pass, "{report}"),
        Err(error) => panic!("{error}"),
    }
}

/// Judges a function from an input to its answer. A panic is a [`Verdict::Crash`].
///
/// The function runs on one thread of its own, with 256 MiB of stack. One that never returns
/// cannot be stopped, but its input is written to standard error within 10 s.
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
    solve: impl Fn(&str) -> String + Send,
) -> Result<Report, Error> {
    on_large_stack(move || judge::<P, _>(options, || &solve))
}

/// Like [`check`], for a solution that keeps state between inputs. `start` makes a fresh
/// one, which lets the judge trace leaked state to the inputs that show it.
pub fn check_stateful<P: Puzzle, F: FnMut(&str) -> String>(
    options: &Options,
    start: impl Fn() -> F + Send,
) -> Result<Report, Error> {
    on_large_stack(move || judge::<P, F>(options, start))
}

fn judge<P: Puzzle, F: FnMut(&str) -> String>(
    options: &Options,
    start: impl Fn() -> F,
) -> Result<Report, Error> {
    Judgement::<P>::new(options, &mut Function(start), &mut ()).judge(&P::FAST, false)
}

/// An overflow aborts the whole process, and Rust's message then gives the thread's name.
fn on_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let name = "the function that doukaku-oracle is judging".to_owned();
    let builder = thread::Builder::new().name(name).stack_size(STACK_BYTES);
    thread::scope(|scope| builder.spawn_scoped(scope, work).expect("a thread can start").join())
        .unwrap_or_else(|panic| panic::resume_unwind(panic))
}
