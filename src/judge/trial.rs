//! One run of a subject on some cases, and the first thing wrong with it.

use std::{
    fmt::Write,
    time::{Duration, Instant},
};

use super::{
    Error, Verdict,
    compare::answers,
    order::Case,
    subject::{Fate, Job, Limits, Output, Subject},
};
use crate::{Puzzle, Solver, text::decode};

pub(super) struct Trial {
    pub elapsed: Duration,
    /// How many cases, from the first, were answered rightly.
    pub passed: usize,
    pub fault: Option<Fault>,
}

#[derive(Clone)]
pub(crate) struct Fault {
    /// The first case without a right answer, or the last case. Output is
    /// buffered, so after a crash or a hang the cause may come later.
    pub at: usize,
    /// What was given for that case.
    pub first: Answers,
    /// What was given for the last case, with anything that followed.
    pub last: Answers,
    pub fate: Fate,
    pub stderr: String,
}

#[derive(Clone)]
pub(crate) struct Answers {
    pub expected: String,
    pub actual: String,
}

impl Fault {
    /// A wrong answer to a lone case.
    pub fn wrong(expected: &str, actual: String) -> Self {
        let last = Answers { expected: expected.to_owned(), actual };
        Self { at: 0, first: last.clone(), last, fate: Fate::Finished, stderr: String::new() }
    }

    pub fn verdict(&self) -> Verdict {
        match self.fate {
            Fate::Crashed(_) => Verdict::Crash,
            Fate::Stalled => Verdict::Timeout,
            Fate::Finished | Fate::Flooded | Fate::CutOff => Verdict::WrongAnswer,
        }
    }
}

pub(super) fn run<P: Puzzle>(
    subject: &dyn Subject,
    reference: &Solver<P>,
    cases: &[Case<P>],
    limits: Limits,
) -> Result<Trial, Error> {
    let started = Instant::now();
    let (mut inputs, mut expected, mut solve) = (String::new(), Vec::new(), (reference.start)());
    for case in cases {
        writeln!(inputs, "{}", case.input).expect("a string takes any text");
        solve(&case.input, &mut expected);
        expected.push(b'\n');
    }
    let output =
        subject.run(Job { inputs: &inputs, expected: &expected, count: cases.len(), limits })?;
    let is_exact = output.fate == Fate::Finished && output.stdout == expected;
    let (passed, fault) =
        if is_exact { (cases.len(), None) } else { compare(&expected, cases.len(), output) };
    Ok(Trial { elapsed: started.elapsed(), passed, fault })
}

fn compare(expected: &[u8], count: usize, output: Output) -> (usize, Option<Fault>) {
    let (expected, stdout) = (decode(expected), decode(&output.stdout));
    let is_cut_off = output.fate == Fate::CutOff;
    // Stopping a subject may break its last line.
    let stdout = if is_cut_off { stdout.trim_end_matches(|c| c != '\n') } else { &stdout };
    let passed =
        expected.lines().zip(answers(stdout)).take_while(|(right, given)| right == given).count();
    let is_whole = passed == count && output.fate == Fate::Finished;
    if answers(stdout).nth(passed).is_none() && (is_whole || is_cut_off) {
        return (passed, None);
    }
    let at = passed.min(count - 1);
    let answers_at = |index| {
        let given =
            answers(stdout).skip(index).take(if index + 1 == count { usize::MAX } else { 1 });
        let expected = expected.lines().nth(index).unwrap_or_default().to_owned();
        Answers { expected, actual: given.collect::<Vec<_>>().join("\n") }
    };
    let (first, last) = (answers_at(at), answers_at(count - 1));
    let fate = if is_cut_off { Fate::Finished } else { output.fate };
    (at, Some(Fault { at, first, last, fate, stderr: output.stderr }))
}
