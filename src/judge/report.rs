//! What a judge found.

use std::path::PathBuf;

use super::{Error, compare::formatting_hint, lists::longest_sample, subject::Fate, trial::Fault};
use crate::Puzzle;

/// The result of judging. It prints as the command line's report.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Report {
    /// The puzzle's name.
    pub puzzle: &'static str,
    /// The outcome, in a word.
    pub verdict: Verdict,
    /// The seed that gives these cases again.
    pub seed: u64,
    /// How many cases were judged, up to and including the first failure.
    pub cases: u64,
    /// Whether the time budget ended the run.
    pub out_of_time: bool,
    /// Those cases, by family.
    pub families: Vec<Coverage>,
    /// The counterexample. There is none on a pass.
    pub failure: Option<Failure>,
    /// Anything else that the user should know.
    pub notes: Vec<String>,
}

impl Report {
    /// A pass of no cases, to be filled in.
    pub(crate) fn new(puzzle: &'static str, seed: u64) -> Self {
        let (families, notes) = (Vec::new(), Vec::new());
        Self {
            puzzle,
            verdict: Verdict::Pass,
            seed,
            cases: 0,
            out_of_time: false,
            families,
            failure: None,
            notes,
        }
    }

    pub(super) fn cover(&mut self, family: Coverage) {
        self.cases += family.cases;
        self.families.push(family);
    }
}

/// The outcome, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Verdict {
    /// Every case was answered rightly, and there was at least one.
    Pass,
    /// An answer was wrong or missing, or there was extra output.
    WrongAnswer,
    /// A program exited with a failure, or a function panicked.
    Crash,
    /// A single input took longer than the timeout.
    Timeout,
    /// A failure did not come back when it was tried again.
    Flaky,
}

/// How far one family got.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Coverage {
    /// The family's name, or `saved` for regressions.
    pub name: &'static str,
    /// How many of its cases were judged.
    pub cases: u64,
    /// How many it has, unless they never end.
    pub total: Option<u64>,
    /// What passing those cases proves.
    pub proves: Option<String>,
}

/// A counterexample.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Failure {
    /// What one fresh instance must be sent. There are several only when state leaks, and the last fails.
    pub inputs: Vec<String>,
    /// The right answer to the last input.
    pub expected: String,
    /// What was given instead.
    pub actual: String,
    /// The length of the last input.
    pub steps: usize,
    /// What `steps` counts.
    pub unit: &'static str,
    /// The length of the longest official sample.
    pub sample_steps: usize,
    /// Whether every shorter input is known to pass.
    pub proven_shortest: bool,
    /// The family that led to it.
    pub family: &'static str,
    /// Why the answer is wrong.
    pub explanation: Vec<String>,
    /// How the run ended, if not well: an exit status, for example.
    pub ending: Option<String>,
    /// The end of standard error, or a panic's message.
    pub stderr: String,
    /// The solvers that gave the expected answer.
    pub confirmed_by: Vec<&'static str>,
    /// A POSIX shell command that shows the fault again.
    pub replay: Option<String>,
    /// The regression file that holds it.
    #[cfg_attr(feature = "cli", serde(serialize_with = "lossy_path"))]
    pub saved: Option<PathBuf>,
}

#[cfg(feature = "cli")]
fn lossy_path<S: serde::Serializer>(
    path: &Option<PathBuf>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serde::Serialize::serialize(&path.as_ref().map(|path| path.to_string_lossy()), serializer)
}

impl Failure {
    /// The bare facts, which cost nothing to state.
    pub(crate) fn new<P: Puzzle>(inputs: &[P::Input], family: &'static str, fault: &Fault) -> Self {
        Self {
            inputs: inputs.iter().map(ToString::to_string).collect(),
            expected: fault.last.expected.clone(),
            actual: fault.last.actual.clone(),
            steps: inputs.last().map_or(0, P::steps),
            unit: P::UNIT,
            family,
            ending: match &fault.fate {
                Fate::Crashed(how) => Some(how.clone()),
                Fate::Stalled => Some("killed at the timeout".to_owned()),
                Fate::Flooded => Some("killed for writing far too much".to_owned()),
                Fate::Finished | Fate::CutOff => None,
            },
            stderr: fault.stderr.clone(),
            ..Self::default()
        }
    }

    /// A wrong answer to a lone input.
    pub(crate) fn wrong_answer<P: Puzzle>(
        input: &P::Input,
        family: &'static str,
        expected: &str,
        actual: String,
    ) -> Self {
        Self::new::<P>(std::slice::from_ref(input), family, &Fault::wrong(expected, actual))
    }

    pub(crate) fn explain<P: Puzzle>(&mut self, input: &P::Input) {
        self.sample_steps = longest_sample::<P>();
        if self.ending.is_none() && !self.actual.is_empty() {
            self.explanation =
                match formatting_hint::<P>(&input.to_string(), &self.expected, &self.actual) {
                    Some(hint) => vec![hint],
                    None => P::explain(input, &self.expected, &self.actual),
                };
        }
    }

    /// Nobody is accused on the word of one solver, unless the input is too long for the other.
    pub(crate) fn confirm<P: Puzzle>(&mut self, input: &P::Input) -> Result<(), Error> {
        for solver in P::SOLVERS {
            match solver.answer(input) {
                Ok(answer) if answer == self.expected => self.confirmed_by.push(solver.name),
                Ok(_) => return Err(Error::SolversDisagree { input: input.to_string() }),
                Err(_) => {}
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{Error, Failure, Fault};
    use crate::{Dice, Puzzle};

    #[test]
    fn an_expected_answer_that_a_solver_disputes_accuses_nobody() {
        let inputs = [Dice::parse("N").unwrap()];
        let mut failure = Failure::new::<Dice>(&inputs, "", &Fault::wrong("12", "15".to_owned()));
        assert!(matches!(failure.confirm::<Dice>(&inputs[0]), Err(Error::SolversDisagree { .. })));
    }
}
