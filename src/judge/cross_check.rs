//! Judging one solver against another.

use std::collections::HashMap;

use super::{
    cases::lists::SAMPLES,
    stages::{Event, judge},
    subject::Role,
};
use crate::{Error, Options, Puzzle, Report, Session, Solver, Verdict};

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

    let mut report = match wrong_sample([reference, subject], options.seed)? {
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
fn wrong_sample<P: Puzzle>(solvers: [&Solver<P>; 2], seed: u64) -> Result<Option<Report>, Error> {
    let options = Options { seed, families: vec![SAMPLES.to_owned()], ..Options::default() };
    for solver in solvers {
        let official = Solver { start: official_answers::<P>, ..*solver };
        let mut report = judge(&options, solver, Role::Solver, &official, &mut |_| {})?;
        if report.verdict != Verdict::Pass {
            report.notes.push(format!("{} does not give the official answers", solver.name));
            return Ok(Some(report));
        }
    }
    Ok(None)
}

/// The specification answers the inputs of the probe and of shrinking, which are not samples.
fn official_answers<P: Puzzle>() -> Session<P> {
    let (official, mut solve) =
        (P::samples().collect::<HashMap<_, _>>(), (P::SPECIFICATION.start)());
    Box::new(move |input, answer| match official.get(input.to_string().as_str()) {
        Some(official) => answer.extend(official.bytes()),
        None => solve(input, answer),
    })
}
