//! A user's program as a subject. All that only a child process needs is in this folder.
//!
//! `probe` finds out how the program takes its inputs. `pace` then sizes the batches, `runs` sends
//! each to a `process`, and `settle` finds the inputs that are to blame when one goes wrong.

pub(super) mod children;
pub(super) mod command;
mod launch;
mod pace;
mod probe;
mod process;
mod runs;
mod settle;
#[cfg(test)]
mod tests;
mod trial;

use std::{iter, time::Duration};

pub use self::launch::Delivery;
use self::{launch::Launcher, runs::Runs, trial::Trial};
use crate::{
    Error, Options, Puzzle, Report, Verdict,
    judge::{
        cases::{Case, take_batch},
        stages::{Judgement, Observer},
        subject::{Clock, Counterexample, Found, OnPass, Outcome, Stream, Subject, trace::Blame},
    },
    text::counted,
};

/// A hang is shrunk with this fraction of the timeout, or there would be time for one candidate.
const HASTE: u32 = 10;

type Settled<P> = Result<Option<Blame<P>>, Error>;

pub struct Program<'a> {
    runs: Runs<'a>,
    /// Until the probe has run, it is what the user asked for, if anything.
    delivery: Option<Delivery>,
    timeout: Duration,
    jobs: usize,
    /// Beyond this length, a slow program and an endless one look alike.
    conclusive_steps: usize,
    /// Whether a timeout has been traced to its inputs, after which shrinking is in haste.
    has_hung: bool,
    notes: Vec<String>,
}

/// Judges a program, and adds to the report what only a program has.
pub fn judge<P: Puzzle>(
    options: &Options,
    launcher: &dyn Launcher,
    timeout: Duration,
    observer: &mut dyn Observer,
) -> Result<Report, Error> {
    let mut program = Program {
        runs: Runs::new(launcher, timeout),
        delivery: launcher.delivery(),
        timeout,
        jobs: options.jobs.get(),
        conclusive_steps: options.max_steps.unwrap_or(P::OFFICIAL_STEPS),
        has_hung: false,
        notes: Vec::new(),
    };
    let mut report = Judgement::<P>::new(options, &mut program, observer).judge(&P::FAST, false)?;
    report.timing = Some(program.runs.timing());
    report.notes.splice(..0, program.notes.into_iter().chain(program.runs.remark));
    if report.verdict == Verdict::Flaky && program.jobs > 1 {
        let advice = "with --jobs, several runs at once may share a file or a lock; try --jobs 1";
        report.notes.push(advice.to_owned());
    }
    if report.too_slow.is_some() {
        report.notes.push(format!(
            "beyond {}, slow and endless look alike: give --max-steps to say how long an input \
             must be answered in time, or raise --timeout",
            counted(program.conclusive_steps as u64, P::UNIT)
        ));
    }
    if report.verdict == Verdict::Pass && program.delivery != Some(Delivery::Batch) {
        report.manner = Some("as a one-case program");
    }
    Ok(report)
}

impl Program<'_> {
    /// Runs a batch for each job at once, and takes the results in order. A batch that has begun
    /// always ends, whatever the deadline.
    fn search<P: Puzzle>(
        &mut self,
        cases: Stream<P>,
        deadline: Duration,
        on_pass: OnPass<P>,
        settle: fn(&mut Self, &[Case<P>], Trial) -> Settled<P>,
    ) -> Result<Outcome<P>, Error> {
        let mut cases = cases.peekable();
        while cases.peek().is_some() {
            let time_left = deadline.saturating_sub(self.runs.launcher.clock()());
            if time_left.is_zero() {
                return Ok(Outcome::OutOfTime);
            }
            let next_batch = || {
                let mut has_room = self.runs.pace.room(time_left);
                take_batch(&mut cases, |case| {
                    self.delivery == Some(Delivery::Batch) && has_room(case)
                })
            };
            let batches: Vec<_> = iter::from_fn(next_batch).take(self.jobs).collect();
            for (batch, trial) in batches.iter().zip(self.runs.run_all(&batches)?) {
                if trial.verdict != Verdict::Crash {
                    self.runs.pace.record(batch, trial.transcript.elapsed);
                }
                let blame = settle(self, batch, trial)?;
                on_pass(&batch[..blame.as_ref().map_or(batch.len(), |&(passed, _)| passed)]);
                if let Some((_, found)) = blame {
                    return Ok(Outcome::Failed(found));
                }
            }
        }
        Ok(Outcome::Passed)
    }
}

impl<P: Puzzle> Subject<P> for Program<'_> {
    fn first_failure(
        &mut self,
        cases: Stream<P>,
        deadline: Duration,
        on_pass: OnPass<P>,
    ) -> Result<Outcome<P>, Error> {
        self.search(cases, deadline, on_pass, Self::settle)
    }

    fn retry(&mut self, cases: &[Case<P>]) -> Found<P> {
        let work = if cases.len() > 1 { self.runs.longest_work } else { Duration::ZERO };
        Ok(self.runs.run(cases, work)?.counterexample(cases))
    }

    fn first_suspect(&mut self, cases: Stream<P>, deadline: Duration) -> Result<Outcome<P>, Error> {
        self.runs.timeout = self.timeout / if self.has_hung { HASTE } else { 1 };
        let outcome = self.search(cases, deadline, &mut |_| {}, Self::guess);
        self.runs.timeout = self.timeout;
        outcome
    }

    fn probe(&mut self) -> Found<P> {
        self.find_delivery()
    }

    /// The puzzles set no time limit, so one long input that is not answered in time proves nothing.
    fn is_conclusive(&self, found: &Counterexample<P>) -> bool {
        found.fault.verdict != Verdict::Timeout
            || found.inputs.len() > 1
            || found.steps() <= self.conclusive_steps
    }

    fn clock(&self) -> Clock {
        self.runs.launcher.clock()
    }
}
