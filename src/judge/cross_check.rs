//! Judging one solver against another.

use super::{
    cases::{Case, lists},
    error::Error,
    options::Options,
    report::{Report, failure::Failure},
    runner::{Runner, trial::Counterexample},
    stages::{Event, judge},
    subject::Role,
};
use crate::{Puzzle, Session, Solver};

/// Holds both solvers to the official samples, and then `subject` to `reference`. For rooms
/// it asks about every room of each plan. Inputs stay within the limits of both.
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
    let stricter = std::cmp::min_by_key(reference, subject, |solver| solver.max_steps);
    let reference = &Solver { start: reference.start, name: reference.name, ..*stricter };
    options.max_steps_for(stricter)?;

    let mut report = match wrong_sample(&[*reference, *subject], options.seed)? {
        Some(report) => report,
        None => judge(options, subject, Role::Solver, reference, observer)?,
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

/// Two solvers could agree on a mistake, so each is first held to the official answers.
fn wrong_sample<P: Puzzle>(solvers: &[Solver<P>], seed: u64) -> Result<Option<Report>, Error> {
    let official = Solver { name: "official", max_steps: usize::MAX, start: official_answers::<P> };
    for solver in solvers {
        let mut runner = Runner::<P>::new(solver, Role::Solver, &official);
        for (right, input) in (0..).zip(lists::samples::<P>(solver.max_steps)) {
            let case = [Case::new(input, lists::SAMPLES)];
            let Some(fault) = runner.run(&case)?.fault else { continue };
            let found = Counterexample::new(&case, fault);
            let mut report = Report::new::<P>(seed);
            let mut failure = Failure::new(&found);
            failure.explain::<P>(found.last());
            (report.verdict, report.cases) = (found.fault.verdict, right + 1);
            report.holds.samples.right = right;
            report.holds.samples.failed = Some(found.last().to_string());
            report.holds.official.fails_at = Some(failure.steps);
            report.failure = Some(failure);
            report.notes.push(format!("{} does not give the official answer", solver.name));
            return Ok(Some(report));
        }
    }
    Ok(None)
}

fn official_answers<P: Puzzle>() -> Session<P> {
    Box::new(|input, answer| {
        let text = input.to_string();
        let (_, official) = P::samples().find(|(sample, _)| *sample == text).expect("a sample");
        answer.extend(official.bytes());
    })
}
