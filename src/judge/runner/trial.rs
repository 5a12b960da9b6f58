//! One run of a subject on some cases, and the first thing wrong with it.

use std::{fmt::Write, time::Duration};

use crate::{
    Error, Puzzle, Solver, Verdict,
    judge::{
        cases::Case,
        subject::{Ending, Patience, Request, Subject, Transcript},
    },
    puzzle::input::parse::is_blank,
    text::decode,
};

pub(crate) struct Trial {
    pub transcript: Transcript,
    pub fault: Option<Fault>,
    /// With the reference solver's share.
    pub elapsed: Duration,
}

#[derive(Clone)]
pub(crate) struct Fault {
    pub verdict: Verdict,
    /// The first case without a right answer, or else the last case. Output is buffered, so
    /// the cause of a crash or a hang may come later.
    pub at: usize,
    /// The answers to that case.
    pub first: Answers,
    /// The answers to the last case, with any output that followed.
    pub last: Answers,
    pub ending: Ending,
    pub stderr: String,
}

#[derive(Clone)]
pub(crate) struct Answers {
    pub expected: String,
    pub actual: String,
}

/// What one fresh instance must be sent to show a fault. There are several inputs only when
/// state leaks between them.
pub(crate) struct Counterexample<P: Puzzle> {
    pub inputs: Vec<P::Input>,
    pub family: &'static str,
    pub fault: Fault,
}

impl<P: Puzzle> Counterexample<P> {
    pub fn new(cases: &[Case<P>], fault: Fault) -> Self {
        let inputs = cases.iter().map(|case| case.input.clone()).collect();
        Self { inputs, family: cases[cases.len() - 1].family, fault }
    }

    /// The case that showed a fault which did not come back.
    pub fn flaky(cases: &[Case<P>], fault: Fault) -> Self {
        let case = &cases[fault.at..=fault.at];
        Self::new(case, Fault { verdict: Verdict::Flaky, last: fault.first.clone(), ..fault })
    }

    pub fn last(&self) -> &P::Input {
        &self.inputs[self.inputs.len() - 1]
    }

    pub fn cases(&self) -> Vec<Case<P>> {
        Case::set(self.inputs.clone(), self.family).collect()
    }

    /// The length of the longest input.
    pub fn steps(&self) -> usize {
        self.inputs.iter().map(P::steps).max().unwrap_or(0)
    }
}

pub(super) fn run<P: Puzzle>(
    subject: &dyn Subject,
    reference: &Solver<P>,
    cases: &[Case<P>],
    patience: Patience,
) -> Result<Trial, Error> {
    let started = subject.now();
    let (mut inputs, mut expected, mut solve) = (String::new(), Vec::new(), (reference.start)());
    for case in cases {
        writeln!(inputs, "{}", case.input).expect("a string takes any text");
        solve(&case.input, &mut expected);
        expected.push(b'\n');
    }
    let (count, answer_bytes) = (cases.len(), expected.len());
    let transcript = subject.ask(Request { inputs: &inputs, count, answer_bytes, patience })?;
    let is_exact = transcript.ending == Ending::Finished && transcript.stdout == expected;
    let fault = if is_exact { None } else { compare(&decode(&expected), &transcript) };
    Ok(Trial { transcript, fault, elapsed: subject.now() - started })
}

/// The answers in some output. Line ends, blank lines and white space around an answer do
/// not matter. Everything else does.
pub(super) fn answers(output: &str) -> Vec<&str> {
    let lines = output.split(['\n', '\r']).map(|line| line.trim_matches(is_blank));
    lines.filter(|line| !line.is_empty()).collect()
}

fn compare(expected: &str, transcript: &Transcript) -> Option<Fault> {
    let stdout = decode(&transcript.stdout);
    let (expected, given) = (expected.lines().collect::<Vec<_>>(), answers(&stdout));
    let right = expected.iter().zip(&given).take_while(|(right, given)| right == given).count();
    // Killing a program may break its last line, which is then no evidence.
    let whole_lines = answers(stdout.trim_end_matches(|character| character != '\n')).len();
    let verdict = match transcript.ending {
        Ending::Finished if given == expected => return None,
        Ending::Crashed(_) => Verdict::Crash,
        Ending::Stalled(_) if whole_lines <= right => Verdict::Timeout,
        _ => Verdict::WrongAnswer,
    };
    let last = expected.len() - 1;
    let answers_at = |index: usize| {
        let lines = given.iter().skip(index).take(if index == last { usize::MAX } else { 1 });
        let actual = lines.copied().collect::<Vec<_>>().join("\n");
        Answers { expected: expected[index].to_owned(), actual }
    };
    let at = right.min(last);
    let (ending, stderr) = (transcript.ending.clone(), decode(&transcript.stderr).into_owned());
    Some(Fault { verdict, at, first: answers_at(at), last: answers_at(last), ending, stderr })
}

#[cfg(test)]
mod tests {
    use super::{Duration, Ending, Transcript, Verdict, compare};

    #[test]
    fn only_a_whole_wrong_line_turns_a_stall_into_a_wrong_answer() {
        for (stdout, verdict) in [("15\n1", Verdict::Timeout), ("15\n1\n", Verdict::WrongAnswer)] {
            let (stdout, ending) = (stdout.into(), Ending::Stalled(Duration::ZERO));
            let fault =
                compare("15\n13\n", &Transcript { stdout, ending, ..Transcript::default() });
            assert_eq!(fault.unwrap().verdict, verdict);
        }
    }
}
