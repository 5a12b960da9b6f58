//! The first two runs, which settle whether a subject answers at all, how long it takes to
//! start, and whether it can answer several lines.

use std::time::Duration;

use super::{
    Runner,
    trial::{Counterexample, Trial, answers},
};
use crate::{
    Error, Puzzle,
    judge::{
        cases::Case,
        subject::{Delivery, Ending, Patience, Role},
    },
    puzzle::input::Input,
    text::decode,
};

const PROBE: &str = "probe";
/// The first start may compile the program or fill a cache, so it gets this many timeouts more.
const FIRST_START: u32 = 11;

impl<P: Puzzle> Runner<'_, P> {
    pub fn probe(&mut self) -> Result<Option<Counterexample<P>>, Error> {
        // The simplest input, and another with a different answer.
        let pair: Vec<_> =
            Case::set([0, 1].map(|index| P::Input::nth_of_length(1, index)), PROBE).collect();
        let (first, second) = pair.split_at(1);
        let startup = self.timeout.saturating_mul(FIRST_START);
        let alone = self.run_with(first, Patience { startup, ..self.patience(Duration::ZERO) })?;
        self.measure_startup(&alone);
        if alone.fault.is_some() {
            self.find_cause(&alone, second)?;
            return self.settle(first, alone, &mut |_| {});
        }

        self.control = Some(first[0].clone());
        if self.delivery == Delivery::Batch {
            let both = self.run_warm(&pair)?;
            let is_undecided = matches!(self.role, Role::Program { delivery: None, .. });
            if !is_undecided || !self.takes_one_case(&alone, &both, &pair)? {
                return self.settle(&pair, both, &mut |_| {});
            }
            self.delivery = Delivery::OneCase;
            let note = "a one-case program: it cannot answer two lines, so each case got a process";
            self.notes.push(note.to_owned());
        }
        let other = self.run_warm(second)?;
        self.settle(second, other, &mut |_| {})
    }

    /// A run after the first, which shows the usual start-up if the first was slower.
    fn run_warm(&mut self, cases: &[Case<P>]) -> Result<Trial, Error> {
        let trial = self.run(cases)?;
        if trial.transcript.elapsed < self.startup {
            self.measure_startup(&trial);
        }
        Ok(trial)
    }

    fn measure_startup(&mut self, trial: &Trial) {
        let startup = match trial.transcript.ending {
            _ if !matches!(self.role, Role::Program { .. }) => return,
            Ending::Stalled(_) if trial.transcript.stdout.is_empty() => return,
            Ending::Stalled(silence) => trial.transcript.elapsed.saturating_sub(silence),
            _ => trial.transcript.elapsed,
        };
        self.set_timing(startup, self.timeout);
        self.working = Duration::ZERO;
    }

    /// A program that prints the same for another input has not looked at either.
    fn find_cause(&mut self, alone: &Trial, other: &[Case<P>]) -> Result<(), Error> {
        let (first, is_program) = (&alone.transcript, matches!(self.role, Role::Program { .. }));
        let is_right = alone.fault.iter().any(|fault| fault.last.actual == fault.last.expected);
        if !is_program || is_right || self.run(other)?.transcript.stdout != first.stdout {
            return Ok(());
        }
        let advice = match self.delivery {
            Delivery::Argument => "it must read the input from the argument that stands for {}",
            _ => {
                "it must read standard input, unless {} passes an argument or --call names a function"
            }
        };
        let stdout = decode(&first.stdout);
        let cause = match (&first.ending, first.ending.describe()) {
            (Ending::Crashed(_), Some(status)) => format!("it failed with {status}"),
            _ if !answers(&stdout).is_empty() => {
                self.notes.push(format!("it printed the same for two inputs: {advice}"));
                return Ok(());
            }
            (_, Some(killed)) => format!("it was {killed}"),
            (_, None) => format!("it exited without printing; {advice}"),
        };
        Err(Error::NoAnswer { cause, output: format!("{stdout}{}", decode(&first.stderr)) })
    }

    /// A one-case program ignores a second line, or takes both as one bad input. A blank second
    /// answer, a hang, or a right answer and then a crash are the faults of a batch program.
    fn takes_one_case(
        &mut self,
        alone: &Trial,
        both: &Trial,
        pair: &[Case<P>],
    ) -> Result<bool, Error> {
        let Some(fault) = &both.fault else { return Ok(false) };
        let both = &both.transcript;
        Ok(match (&both.ending, answers(&decode(&both.stdout)).len()) {
            (Ending::Stalled(_) | Ending::Flooded, _) => false,
            // Of a program that reads all its input as one case, and one that dies unflushed on
            // its second line, only the first waits for the input to end.
            (_, 0) => {
                let patience = Patience { holds_input_open: true, ..self.patience(Duration::ZERO) };
                matches!(self.run_with(pair, patience)?.transcript.ending, Ending::Stalled(_))
            }
            (Ending::Finished, _) if both.stdout == alone.transcript.stdout => true,
            (_, lines) => lines == 1 && fault.at == 0,
        })
    }
}
