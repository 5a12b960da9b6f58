//! The first runs, which settle whether a program answers at all, how long it takes to start,
//! and whether it can answer several lines.

use std::time::Duration;

use super::{
    Delivery, Program,
    launch::{Ending, Patience},
    trial::Trial,
};
use crate::{
    Error, Input, Puzzle, Verdict,
    judge::{
        cases::{Case, lists::inputs_of_length},
        subject::{Found, PROBE},
    },
    puzzle::solver::Guarded,
    text::decode,
};

/// The first start may compile the program or fill a cache, so it gets this many timeouts more.
const FIRST_START: u32 = 11;
const ONE_CASE: &str = "a one-case program: it cannot answer two lines, so each case got a process";
const UNDECIDED: &str = "it is right on one line, and fails on two after reading them both. Give \
    --mode one-case if it is meant to take one input, or --mode batch if it is meant to take many";

impl Program<'_> {
    pub(super) fn find_delivery<P: Puzzle>(&mut self) -> Found<P> {
        let pair = pair::<P>();
        let (first, second) = pair.split_at(1);
        let asked_for = self.delivery;
        self.delivery = asked_for.or(Some(Delivery::Batch));

        let patience =
            Patience { startup: self.timeout * FIRST_START, ..self.runs.patience(Duration::ZERO) };
        let alone = self.runs.run_with(first, patience)?;
        self.runs.set_startup(match alone.transcript.ending {
            Ending::Stalled(silence) => alone.transcript.elapsed.saturating_sub(silence),
            _ => alone.transcript.elapsed,
        });
        if alone.verdict != Verdict::Pass {
            self.find_cause(&alone, second)?;
            return self.blame(first, alone);
        }

        let cases = if asked_for == Some(Delivery::OneCase) { second } else { &pair[..] };
        let trial = self.runs.run(cases, Duration::ZERO)?;
        if trial.verdict == Verdict::Pass && trial.transcript.elapsed < self.runs.startup {
            self.runs.set_startup(trial.transcript.elapsed);
        }
        if asked_for.is_some() || !gave_up(&trial) {
            return self.blame(cases, trial);
        }
        let other = self.runs.run(second, Duration::ZERO)?;
        if other.verdict != Verdict::Pass {
            return self.blame(second, other);
        } else if !self.takes_one_case(&pair, &alone, &trial)? {
            return self.blame(&pair, trial);
        }
        self.runs.set_startup(self.runs.startup.min(other.transcript.elapsed));
        self.delivery = Some(Delivery::OneCase);
        self.notes.push(ONE_CASE.to_owned());
        Ok(None)
    }

    fn blame<P: Puzzle>(&mut self, cases: &[Case<P>], trial: Trial) -> Found<P> {
        Ok(self.settle(cases, trial)?.map(|(_, found)| found))
    }

    /// For a program that is right on each line alone, and gave up on `both`. Holding its input
    /// open shows how much of it the program wants.
    fn takes_one_case<P: Puzzle>(
        &mut self,
        pair: &[Case<P>],
        alone: &Trial,
        both: &Trial,
    ) -> Result<bool, Error> {
        let mut waits_after = |cases| {
            let patience =
                Patience { holds_input_open: true, ..self.runs.patience(Duration::ZERO) };
            Ok(matches!(self.runs.run_with(cases, patience)?.transcript.ending, Ending::Stalled(_)))
        };
        if !waits_after(pair)? {
            // If it waits after one line, it wanted the second, and that is where it failed.
            return Ok(!waits_after(&pair[..1])?);
        }
        let ignores_the_rest = both.transcript.ending == Ending::Finished
            && both.transcript.stdout == alone.transcript.stdout;
        if ignores_the_rest { Ok(true) } else { Err(Error::Undecided { cause: UNDECIDED }) }
    }

    /// A program that prints the same for another input has not looked at either.
    fn find_cause<P: Puzzle>(&mut self, alone: &Trial, other: &[Case<P>]) -> Result<(), Error> {
        let (first, fault) = (&alone.transcript, alone.fault(0));
        if fault.actual == fault.expected {
            return Ok(());
        }
        let second = self.runs.run(other, Duration::ZERO)?.transcript;
        if second.stdout != first.stdout {
            return Ok(());
        }
        let advice = self.runs.launcher.where_the_input_is().map(|place| format!("; {place}"));
        let advice = advice.unwrap_or_default();
        let cause = match &first.ending {
            Ending::Crashed(status) => format!("it failed with {status}{advice}"),
            _ if alone.answer_count() > 0 => {
                self.notes.push(format!("it printed the same for two inputs{advice}"));
                return Ok(());
            }
            Ending::Stalled(_) => format!(
                "two runs were killed, after {:.0?} in all. It may go on waiting at the end of \
                 its input, with its answers unflushed. If it is only slow, raise --timeout",
                first.elapsed + second.elapsed
            ),
            _ => format!("it ended without an answer{advice}"),
        };
        Err(Error::NoAnswer {
            cause,
            output: [&first.stdout, &first.stderr].map(|bytes| decode(bytes)).concat(),
        })
    }
}

/// The simplest input, and the next that has another answer.
fn pair<P: Puzzle>() -> Vec<Case<P>> {
    let (first, mut oracle) = (P::Input::nth_of_length(1, 0), Guarded::new(P::FAST));
    let answer = oracle.expected(&first).to_vec();
    let second = inputs_of_length::<P>(1).find(|input| oracle.expected(input) != answer);
    // Only a broken oracle has no other answer, and the confirmation will say so.
    let second = second.unwrap_or_else(|| P::Input::nth_of_length(1, 1));
    Case::set([first, second], PROBE).collect()
}

/// Whether it ended by itself before it had written two lines. Any other failure on two lines is
/// that of a program which meant to answer them both.
fn gave_up(both: &Trial) -> bool {
    let has_ended = matches!(both.transcript.ending, Ending::Finished | Ending::Crashed(_));
    has_ended
        && both.verdict != Verdict::Pass
        && decode(&both.transcript.stdout).lines().count() < 2
}
