//! Running cases in batches, several at once, to find the first that fails.

use std::{
    iter::Peekable,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use super::{
    Error,
    order::Case,
    pace::{Pace, cost},
    pool::Pool,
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
    Found(Box<Culprit<P>>),
}

/// A batch, and how it went.
type Tried<P> = (Vec<Case<P>>, Result<Trial, Error>);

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

impl<'a, P: Puzzle> Examiner<'a, P> {
    /// Results are taken in the order of the cases, so timing never changes which failure is found.
    pub fn search(
        &mut self,
        cases: impl Iterator<Item = Case<P>>,
        goal: Goal<P>,
    ) -> Result<Stop<P>, Error> {
        let cancelled = AtomicBool::new(false);
        let cutoff = goal.deadline.map(|deadline| deadline + GRACE);
        let limits = Limits { patience: self.timeout, cutoff, cancelled: &cancelled };
        self.pace.restart();
        thread::scope(|scope| {
            let stop = self.drive(Pool::new(scope, self.jobs), cases.peekable(), limits, goal);
            cancelled.store(true, Ordering::SeqCst);
            self.subject.abort();
            stop
        })
    }

    fn drive<'scope>(
        &mut self,
        mut pool: Pool<'scope, '_, Tried<P>>,
        mut cases: Peekable<impl Iterator<Item = Case<P>>>,
        limits: Limits<'scope>,
        goal: Goal<P>,
    ) -> Result<Stop<P>, Error>
    where
        'a: 'scope,
    {
        let (reference, mut stop) = (self.reference, Stop::Exhausted);
        let run = move |subject: &dyn Subject, batch: Vec<Case<P>>| {
            let trial = trial::run(subject, reference, &batch, limits);
            (batch, trial)
        };
        loop {
            if let Some((batch, trial)) = pool.take() {
                // After a batch that time cut short, passes leave a gap, but a failure is still a failure.
                let judged = if matches!(stop, Stop::OutOfTime) {
                    &mut |_: &[Case<P>]| {}
                } else {
                    &mut *goal.judged
                };
                let mut goal = Goal { deadline: goal.deadline, wants: goal.wants, judged };
                match self.settle(batch, trial?, limits, &mut goal)? {
                    Stop::Exhausted => {}
                    Stop::OutOfTime => stop = Stop::OutOfTime,
                    found => return Ok(found),
                }
            } else if pool.has_room() && cases.peek().is_some() && !goal.time_left().is_zero() {
                let batch = self.next_batch(&mut cases, &goal, pool.begun() == 0);
                match self.subject.shared().filter(|_| self.jobs > 1) {
                    Some(subject) => pool.spawn(move || run(subject, batch)),
                    None => pool.push(run(self.subject, batch)),
                }
            } else if !pool.wait() {
                return Ok(if cases.peek().is_some() { Stop::OutOfTime } else { stop });
            }
        }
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
                return Ok(Stop::Found(Box::new(culprit)));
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
