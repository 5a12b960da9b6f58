//! A counterexample as a report gives it, with the reason for it.

use std::path::PathBuf;

use super::disagreement::{Answer, OFFICIAL, accusation};
use crate::{
    Puzzle,
    judge::subject::{Counterexample, Fault},
};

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
    /// Whether the time for shrinking ran out.
    pub shrinking_cut_short: bool,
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
    /// In a cross-check, what each solver gave, and which are at fault.
    pub answers: Vec<Answer>,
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
    pub(crate) fn new<P: Puzzle>(found: &Counterexample<P>) -> Self {
        let Fault { expected, actual, ending, stderr, why, answers, .. } = *found.fault.clone();
        let inputs: Vec<String> = found.inputs.iter().map(ToString::to_string).collect();
        let leak = (inputs.len() > 1)
            .then_some("leaked state: these inputs fail only together, in one process");
        let solvers = || answers.iter().filter(|row| row.solver != OFFICIAL);
        let replay = |row: &Answer| {
            format!("doukaku solve {} {} --solver {}", P::NAME, inputs.join(" "), row.solver)
        };
        Self {
            replay: solvers().map(replay).reduce(|first, second| format!("{first}; {second}")),
            confirmed_by: solvers().filter(|row| !row.is_suspect).map(|row| row.solver).collect(),
            explanation: leak.into_iter().chain(why).map(str::to_owned).collect(),
            inputs,
            ending,
            stderr,
            answers,
            ..Self::wrong_answer::<P>(found.last(), found.family, &expected, actual)
        }
    }

    pub(crate) fn parsed_inputs<P: Puzzle>(&self) -> Vec<P::Input> {
        self.inputs.iter().map(|input| P::parse(input).expect("a printed input parses")).collect()
    }

    /// In a cross-check, the clause that names the solvers at fault.
    pub(crate) fn accusation(&self) -> Option<String> {
        (!self.answers.is_empty()).then(|| accusation(&self.answers))
    }

    pub(crate) fn wrong_answer<P: Puzzle>(
        input: &P::Input,
        family: &'static str,
        expected: &str,
        actual: String,
    ) -> Self {
        let (inputs, expected) = (vec![input.to_string()], expected.to_owned());
        let (steps, unit, sample_steps) = (P::steps(input), P::UNIT, P::OFFICIAL_STEPS);
        Self { inputs, expected, actual, steps, unit, sample_steps, family, ..Self::default() }
    }

    pub(crate) fn explain<P: Puzzle>(&mut self, input: &P::Input) {
        // An answer that leaked state has swallowed is no mistake about the puzzle.
        let is_swallowed = self.actual.is_empty() && self.inputs.len() > 1;
        if self.ending.is_none() && !is_swallowed && self.actual != self.expected {
            let reasons = match self.formatting_hint::<P>(&input.to_string()) {
                Some(hint) => vec![hint.to_owned()],
                None => P::explain(input, &self.expected, &self.actual),
            };
            self.explanation.extend(reasons);
        }
    }

    /// What to change in a wrong answer, if its form is at fault.
    fn formatting_hint<P: Puzzle>(&self, input: &str) -> Option<&'static str> {
        let runs = self.actual.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        let numbers = runs.collect::<Vec<_>>().join(if P::ANSWER_IS_LIST { "," } else { "" });
        if self.actual.contains("\u{1b}[") {
            Some(
                "the output holds terminal colour codes, which begin with \\u{1b}[: print plain text",
            )
        } else if numbers == self.expected && P::ANSWER_IS_LIST {
            Some(
                "only the formatting differs: print one line of numbers and commas, and nothing else",
            )
        } else if numbers == self.expected {
            Some("only the formatting differs: print one line of digits, and nothing else")
        } else if self.actual.contains('\n') || (!input.is_empty() && self.actual.contains(input)) {
            Some("there is more than an answer here: send the rest to standard error")
        } else {
            None
        }
    }
}
