//! The one judge: families -> cases -> subject -> compare -> shrink -> report.
//!
//! It knows no puzzle by name.

pub(crate) mod compare;
mod error;
mod function;
pub(crate) mod hearing;
mod leak;
mod lists;
mod options;
mod order;
mod pace;
mod pool;
mod regressions;
mod render;
mod report;
mod search;
mod shrink;
pub(crate) mod subject;
mod trace;
pub(crate) mod trial;

pub use error::Error;
use function::Factory;
use hearing::{Event, Role, hear};
pub use lists::families;
pub use options::{Options, Shard};
pub use order::cases;
pub use regressions::Regressions;
pub use report::{Coverage, Failure, Report, Verdict};
use trial::Fault;

use crate::{Puzzle, Solver};

/// Panics with a shrunk counterexample unless `solve` is right, under the default [`Options`].
///
/// ```should_panic
/// use doukaku_oracle::{Dice, assert_solves};
///
/// assert_solves::<Dice>(|rolls| "1".repeat(rolls.len() + 1));
/// ```
#[track_caller]
pub fn assert_solves<P: Puzzle>(solve: impl Fn(&str) -> String) {
    let report = check::<P>(&Options::default(), solve).expect("the default options are valid");
    assert!(report.verdict == Verdict::Pass, "{report}");
}

/// Judges a function from an input to its answer. A panic is a [`Verdict::Crash`].
///
/// The function runs on this thread, so one that never returns cannot be stopped.
///
/// ```
/// use doukaku_oracle::{Options, Rooms, Verdict, check};
///
/// let report = check::<Rooms>(&Options::default(), |_| "2".to_owned())?;
/// assert_eq!(report.verdict, Verdict::WrongAnswer);
/// assert_eq!(report.failure.unwrap().steps, 1);
/// # Ok::<(), doukaku_oracle::Error>(())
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
    hear(options, &Factory(start), Role::Solution, &P::FAST, &mut |_| {})
}

/// Holds both solvers to the official samples, and then `subject` to `reference`, on
/// every sibling of every case: for rooms, on every room of each plan.
///
/// ```
/// use doukaku_oracle::{Dice, Options, Puzzle, Verdict, cross_check};
///
/// let options = Options { count: Some(500), ..Options::default() };
/// assert_eq!(cross_check(&options, &Dice::FAST, &Dice::SPECIFICATION)?.verdict, Verdict::Pass);
/// # Ok::<(), doukaku_oracle::Error>(())
/// ```
pub fn cross_check<P: Puzzle>(
    options: &Options,
    subject: &Solver<P>,
    reference: &Solver<P>,
) -> Result<Report, Error> {
    cross_check_observed(options, subject, reference, &mut |_| {})
}

pub(crate) fn cross_check_observed<P: Puzzle>(
    options: &Options,
    subject: &Solver<P>,
    reference: &Solver<P>,
    observer: &mut dyn FnMut(Event),
) -> Result<Report, Error> {
    let wrong_sample = [reference, subject]
        .into_iter()
        .find_map(|solver| first_wrong_sample(solver, options.seed));
    let mut report = match wrong_sample {
        Some(report) => report,
        None => hear(options, subject, Role::OwnSolver, reference, observer)?,
    };
    if let Some(failure) = &mut report.failure {
        let inputs = failure.inputs.join(" ");
        let replay = |solver: &Solver<P>| {
            format!("doukaku solve {} {inputs} --solver {}", P::NAME, solver.name)
        };
        failure.replay = Some(format!("{}; {}", replay(reference), replay(subject)));
    }
    Ok(report)
}

fn first_wrong_sample<P: Puzzle>(solver: &Solver<P>, seed: u64) -> Option<Report> {
    (1..).zip(P::samples()).find_map(|(cases, (input, official))| {
        let input = P::parse(input).ok()?;
        let actual = solver.answer(&input).ok().filter(|answer| answer != official)?;
        let mut failure = Failure::new::<P>(
            std::slice::from_ref(&input),
            lists::SAMPLES,
            &Fault::wrong(official, actual),
        );
        failure.explain::<P>(&input);
        let notes = vec![format!("{} disagrees with the official answer", solver.name)];
        Some(Report {
            verdict: Verdict::WrongAnswer,
            cases,
            failure: Some(failure),
            notes,
            ..Report::new(P::NAME, seed)
        })
    })
}
