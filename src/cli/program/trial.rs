//! One run of a program on some cases, and the first thing wrong with it.

use super::launch::{Ending, Transcript};
use crate::{
    Puzzle, Verdict,
    judge::{
        cases::Case,
        subject::{Counterexample, Fault, trace::Blame},
    },
    text::{answers, decode},
};

pub struct Trial {
    pub transcript: Transcript,
    expected: Vec<u8>,
    pub verdict: Verdict,
    /// The first case without a right answer, or else the last case. Output is buffered, so
    /// the cause of a crash or a hang may come later.
    pub at: usize,
}

impl Trial {
    pub fn new(expected: Vec<u8>, transcript: Transcript) -> Self {
        let is_exact = transcript.ending == Ending::Finished && transcript.stdout == expected;
        let (verdict, at) =
            if is_exact { (Verdict::Pass, 0) } else { compare(&decode(&expected), &transcript) };
        Self { transcript, expected, verdict, at }
    }

    /// How many answers it printed, right or wrong.
    pub fn answer_count(&self) -> usize {
        answers(&decode(&self.transcript.stdout)).len()
    }

    /// These cases, which are those that it was sent, unless they passed.
    pub fn counterexample<P: Puzzle>(&self, cases: &[Case<P>]) -> Option<Counterexample<P>> {
        let found = || Counterexample::new(cases, self.fault(cases.len() - 1));
        (self.verdict != Verdict::Pass).then(found)
    }

    /// The first of these cases that has no right answer, alone.
    pub fn blame_first_wrong<P: Puzzle>(&self, cases: &[Case<P>]) -> Blame<P> {
        (self.at, Counterexample::new(&cases[self.at..=self.at], self.fault(self.at)))
    }

    /// What became of one case. The last case's answer includes any output that followed it.
    pub fn fault(&self, index: usize) -> Fault {
        let (expected, stdout) = (decode(&self.expected), decode(&self.transcript.stdout));
        let expected: Vec<&str> = expected.lines().collect();
        let lines = if index + 1 == expected.len() { usize::MAX } else { 1 };
        let given: Vec<&str> = answers(&stdout).into_iter().skip(index).take(lines).collect();
        let why = match self.transcript.ending {
            _ if given != [expected[index]] => None,
            Ending::Stalled(_) => {
                Some("the answer is right, but the program did not exit at the end of its input")
            }
            Ending::Crashed(_) => Some(
                "the answer is right, but the program then failed, perhaps on reaching the end of its input",
            ),
            _ => Some("the last answer is right, but an earlier one is not"),
        };
        Fault {
            verdict: self.verdict,
            ending: self.transcript.ending.describe(),
            stderr: decode(&self.transcript.stderr).into_owned(),
            why,
            ..Fault::wrong_answer(expected[index].to_owned(), given.join("\n"))
        }
    }
}

fn compare(expected: &str, transcript: &Transcript) -> (Verdict, usize) {
    let stdout = decode(&transcript.stdout);
    let (expected, given) = (expected.lines().collect::<Vec<_>>(), answers(&stdout));
    let right = expected.iter().zip(&given).take_while(|(right, given)| right == given).count();
    // Killing a program may break its last line, which is then no evidence.
    let whole_lines = || answers(stdout.trim_end_matches(|character| character != '\n')).len();
    let verdict = match transcript.ending {
        Ending::Finished if given == expected => Verdict::Pass,
        Ending::Crashed(_) => Verdict::Crash,
        Ending::Stalled(_) if whole_lines() <= right => Verdict::Timeout,
        _ => Verdict::WrongAnswer,
    };
    (verdict, right.min(expected.len() - 1))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::{Ending, Transcript, Verdict, compare};

    #[test]
    fn only_a_whole_wrong_line_turns_a_stall_into_a_wrong_answer() {
        for (stdout, verdict) in [("15\n1", Verdict::Timeout), ("15\n1\n", Verdict::WrongAnswer)] {
            let (stdout, ending) = (stdout.into(), Ending::Stalled(Duration::ZERO));
            let transcript = Transcript { stdout, ending, ..Transcript::default() };
            assert_eq!(compare("15\n13\n", &transcript), (verdict, 1));
        }
    }
}
