//! Judging solvers against one another.

use super::{
    cases::Case,
    stages::{Judgement, Observer},
    subject::solvers::Solvers,
};
use crate::{Error, Failure, Options, Puzzle, Report, Solver, puzzle::solver::Guarded};

/// What a report calls the family of an input that the caller chose.
const GIVEN: &str = "given";

/// Holds two solvers to the official samples and to each other. For rooms it asks about every
/// room of each plan. Inputs stay within the limits of both.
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
    Ok(cross_check_all(options, &[*subject, *reference], &mut ())?.0)
}

/// Also gives the number of inputs on which the solvers agreed.
pub(crate) fn cross_check_all<P: Puzzle>(
    options: &Options,
    solvers: &[Solver<P>],
    observer: &mut dyn Observer,
) -> Result<(Report, u64), Error> {
    let strictest = solvers.iter().min_by_key(|solver| solver.max_steps).unwrap_or(&P::FAST);
    let mut subject = Solvers::new(solvers, options);
    let report = Judgement::new(options, &mut subject, observer).judge(strictest, true)?;
    Ok((report, subject.agreements))
}

/// Like [`cross_check`], for any number of solvers, on these inputs and no generated ones.
///
/// Each input goes to the solvers that take its length, so one that fewer than two take can show
/// only a panic. The first disagreement or panic is shrunk and saved as the options say.
///
/// ```
/// use doukaku_oracle::{Options, Puzzle, Rooms, Verdict, cross_check_inputs};
///
/// let inputs = [Rooms::parse("N7N4E5/8")?];
/// assert_eq!(cross_check_inputs(&Options::default(), Rooms::SOLVERS, inputs)?.verdict, Verdict::Pass);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn cross_check_inputs<P: Puzzle>(
    options: &Options,
    solvers: &[Solver<P>],
    inputs: impl IntoIterator<Item = P::Input>,
) -> Result<Report, Error> {
    let mut cases = inputs.into_iter().map(|input| Case::new(input, GIVEN));
    Judgement::new(options, &mut Solvers::new(solvers, options), &mut ()).judge_only(&mut cases)
}

/// Nobody is accused on the word of one solver, unless the input is too long for the others.
pub(crate) fn confirm<P: Puzzle>(failure: &mut Failure, options: &Options) -> Result<(), Error> {
    let inputs = failure.parsed_inputs::<P>();
    let last = &inputs[inputs.len() - 1];
    for solver in P::SOLVERS.iter().filter(|solver| P::steps(last) <= solver.max_steps) {
        if Guarded::new(*solver).answer(last) != Ok(failure.expected.as_bytes()) {
            let input = last.to_string();
            let report = Box::new(cross_check_inputs(options, P::SOLVERS, inputs)?);
            return Err(Error::SolversDisagree { input, report });
        }
        failure.confirmed_by.push(solver.name);
    }
    Ok(())
}
