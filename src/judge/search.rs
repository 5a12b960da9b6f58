//! Running cases in batches, several at once, to find the first that fails.

use std::{
    collections::BTreeMap,
    iter::Peekable,
    panic::{self, AssertUnwindSafe},
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    Error,
    order::Case,
    pace::{Pace, cost},
    subject::{Limits, Subject},
    trace::Culprit,
    trial::{self, Trial},
};
use crate::{Puzzle, Solver};

/// How long a batch that was sized to end at the deadline may overrun it.
const GRACE: Duration = Duration::from_millis(250);

/// A subject, the solver that it is held to, and what is known of its speed.
pub(super) struct Examiner<'a, P: Puzzle> {
    pub subject: &'a dyn Subject,
    pub reference: &'a Solver<P>,
    pub timeout: Duration,
    pub jobs: usize,
    pub pace: Pace,
}

pub(super) enum Stop<P: Puzzle> {
    Exhausted,
    OutOfTime,
    Found(Culprit<P>),
}

/// What one search is after.
pub(super) struct Goal<'a, P: Puzzle> {
    pub deadline: Option<Instant>,
    /// Failures that it refuses are passed over.
    pub wants: &'a mut dyn FnMut(&Culprit<P>) -> bool,
    /// Told of the cases that have been judged, in order and without gaps.
    pub judged: &'a mut dyn FnMut(&[Case<P>]),
}

impl<P: Puzzle> Goal<'_, P> {
    fn time_left(&self) -> Duration {
        self.deadline
            .map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(Instant::now()))
    }
}

impl<P: Puzzle> Examiner<'_, P> {
    /// Results are taken in the order of the cases, so timing never changes which failure is found.
    pub fn search(
        &mut self,
        cases: impl Iterator<Item = Case<P>>,
        mut goal: Goal<P>,
    ) -> Result<Stop<P>, Error> {
        let (subject, reference, cancelled) =
            (self.subject, self.reference, AtomicBool::new(false));
        let cutoff = goal.deadline.map(|deadline| deadline + GRACE);
        let limits = Limits { patience: self.timeout, cutoff, cancelled: &cancelled };
        let shared = subject.shared().filter(|_| self.jobs > 1);
        let jobs = if shared.is_some() { self.jobs } else { 1 };
        let mut cases = cases.peekable();
        self.pace.restart();

        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            let (mut begun, mut settled, mut waiting) = (0, 0, BTreeMap::new());
            let stop = loop {
                let (running, is_behind) =
                    (begun - settled - waiting.len(), waiting.len() > 2 * jobs);
                if let Some((batch, trial)) = waiting.remove(&settled) {
                    settled += 1;
                    match Result::and_then(trial, |trial| {
                        self.settle(batch, trial, limits, &mut goal)
                    }) {
                        Ok(Stop::Exhausted) => {}
                        stop => break stop,
                    }
                } else if running < jobs
                    && !is_behind
                    && cases.peek().is_some()
                    && !goal.time_left().is_zero()
                {
                    let (batch, sender) =
                        (self.next_batch(&mut cases, &goal, begun == 0), sender.clone());
                    let work = move |subject: &dyn Subject| {
                        // A panic travels with the results, or they would be awaited for ever.
                        let run =
                            AssertUnwindSafe(|| trial::run(subject, reference, &batch, limits));
                        let trial = panic::catch_unwind(run);
                        sender.send((begun, batch, trial)).ok();
                    };
                    begun += 1;
                    match shared {
                        Some(subject) => drop(scope.spawn(move || work(subject))),
                        None => work(subject),
                    }
                } else if running > 0 {
                    let (number, batch, trial) = results.recv().expect("a sender is held here");
                    waiting.insert(
                        number,
                        (batch, trial.unwrap_or_else(|panic| panic::resume_unwind(panic))),
                    );
                } else {
                    break Ok(if cases.peek().is_some() {
                        Stop::OutOfTime
                    } else {
                        Stop::Exhausted
                    });
                }
            };
            cancelled.store(true, Ordering::SeqCst);
            subject.abort();
            stop
        })
    }

    /// Only the very first batch is a lone case: it takes two to show leaked state.
    fn next_batch(
        &mut self,
        cases: &mut Peekable<impl Iterator<Item = Case<P>>>,
        goal: &Goal<P>,
        is_first: bool,
    ) -> Vec<Case<P>> {
        let least = if is_first && self.pace.startup().is_zero() { 1 } else { 2 };
        let mut budget = self.pace.next_budget(self.timeout, goal.time_left());
        let mut batch = Vec::new();
        while let Some(case) =
            cases.next_if(|case| batch.len() < least || case.follows || cost(case) <= budget)
        {
            budget -= cost(&case);
            batch.push(case);
        }
        batch
    }

    /// Judges the whole batch, running again whatever lies beyond a false alarm.
    fn settle(
        &mut self,
        mut batch: Vec<Case<P>>,
        mut trial: Trial,
        limits: Limits,
        goal: &mut Goal<P>,
    ) -> Result<Stop<P>, Error> {
        let mut rest = Vec::new();
        loop {
            let (judged, culprit) = match trial.fault {
                Some(fault) => self.trace(&batch, fault)?,
                None => (trial.passed, None),
            };
            // A run that failed says nothing about speed, and another failure is likely soon.
            if culprit.is_some() {
                self.pace.restart();
            } else if judged > 0 {
                self.pace.record(&batch[..judged], trial.elapsed);
            }
            (goal.judged)(&batch[..judged]);
            if let Some(culprit) = culprit.filter(|culprit| (goal.wants)(culprit)) {
                return Ok(Stop::Found(culprit));
            }
            let mut unjudged = batch.into_iter().skip(judged).chain(rest).peekable();
            if unjudged.peek().is_none() {
                return Ok(Stop::Exhausted);
            } else if goal.time_left().is_zero() {
                return Ok(Stop::OutOfTime);
            }
            batch = self.next_batch(&mut unjudged, goal, false);
            rest = unjudged.collect();
            trial = trial::run(self.subject, self.reference, &batch, limits)?;
        }
    }
}
