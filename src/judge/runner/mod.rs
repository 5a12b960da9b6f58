//! Running cases through a subject, and finding the inputs that are to blame for a failure.

mod isolate;
mod pace;
pub(super) mod probe;
pub(super) mod search;
pub(super) mod trial;

use std::time::Duration;

use pace::Pace;
use trial::{Counterexample, Trial};

use super::{
    cases::Case,
    subject::{Delivery, Patience, Role, Subject},
};
use crate::{Error, Puzzle, Solver};

/// A subject, the solver that it is held to, and what its runs have shown.
pub(super) struct Runner<'a, P: Puzzle> {
    pub subject: &'a dyn Subject,
    pub role: Role,
    reference: &'a Solver<P>,
    pub jobs: usize,
    pub delivery: Delivery,
    timeout: Duration,
    /// How long a program takes over the simplest input.
    pub startup: Duration,
    pace: Pace,
    /// A timeout is a failure up to this length. Beyond it, the input is only too slow.
    pub strict_steps: usize,
    /// The shortest input that was too slow.
    pub too_slow: Option<Counterexample<P>>,
    /// A case that has passed alone.
    pub control: Option<Case<P>>,
    pub runs: u64,
    /// The time of all runs, less their start-ups.
    pub working: Duration,
    pub notes: Vec<String>,
}

impl<'a, P: Puzzle> Runner<'a, P> {
    pub fn new(subject: &'a dyn Subject, role: Role, reference: &'a Solver<P>) -> Self {
        let (delivery, timeout) = match role {
            Role::Program { delivery, timeout } => (delivery, timeout),
            Role::Function | Role::Solver => (None, Duration::MAX),
        };
        Self {
            subject,
            role,
            reference,
            jobs: 1,
            delivery: delivery.unwrap_or(Delivery::Batch),
            timeout,
            startup: Duration::ZERO,
            pace: Pace::new(Duration::ZERO, timeout),
            strict_steps: usize::MAX,
            too_slow: None,
            control: None,
            runs: 0,
            working: Duration::ZERO,
            notes: Vec::new(),
        }
    }

    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    /// Batches are sized afresh, since they must fit within the timeout.
    pub fn set_timing(&mut self, startup: Duration, timeout: Duration) {
        (self.startup, self.timeout) = (startup, timeout);
        self.pace = Pace::new(startup, self.limit());
    }

    /// The seconds that one more input is expected to take, at most.
    pub fn estimate(&self, steps: usize) -> f64 {
        let own_start =
            if self.delivery == Delivery::Batch { Duration::ZERO } else { self.startup };
        own_start.as_secs_f64() + self.pace.estimate(steps)
    }

    /// Runs the cases in one fresh instance.
    pub fn run(&mut self, cases: &[Case<P>]) -> Result<Trial, Error> {
        self.run_with(cases, self.patience(Duration::ZERO))
    }

    /// Like `run`, for cases that are known to need about `work`, which is no sign of a hang.
    pub fn rerun(&mut self, cases: &[Case<P>], work: Duration) -> Result<Trial, Error> {
        self.run_with(cases, self.patience(work))
    }

    fn run_with(&mut self, cases: &[Case<P>], patience: Patience) -> Result<Trial, Error> {
        trial::run(self.subject, self.reference, cases, patience).inspect(|trial| self.count(trial))
    }

    fn count(&mut self, trial: &Trial) {
        self.runs += 1;
        self.working += trial.transcript.elapsed.saturating_sub(self.startup);
    }

    /// Measured times count twice, since the machine may have become busier.
    fn patience(&self, work: Duration) -> Patience {
        let silence = self.timeout.saturating_add(2 * work);
        Patience { silence, startup: 2 * self.startup, holds_input_open: false }
    }

    /// The longest that a run may be silent from its start.
    fn limit(&self) -> Duration {
        let Patience { silence, startup, .. } = self.patience(Duration::ZERO);
        silence.saturating_add(startup)
    }

    /// Once an input was too slow, the rest stay well below its length.
    fn is_within_reach(&self, case: &Case<P>) -> bool {
        let reach = |slow: &Counterexample<P>| self.strict_steps.max(slow.steps() / 2);
        self.too_slow.as_ref().is_none_or(|slow| case.steps() <= reach(slow))
    }
}
