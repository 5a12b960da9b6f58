//! Running cases in batches, to find the first that fails.

use std::{iter::Peekable, panic, thread, time::Duration};

use super::{
    Runner,
    isolate::OnPass,
    trial::{self, Counterexample, Trial},
};
use crate::{
    Error, Puzzle,
    judge::{cases::Case, subject::Delivery},
};

/// Bounds the memory of a batch to some megabytes.
const MOST_WEIGHT: usize = 1_000_000;

type Batch<P> = Vec<Case<P>>;

/// How many sets of cases may share a process.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Packing {
    Many,
    OneSet,
}

pub(crate) enum Stop<P: Puzzle> {
    Exhausted,
    OutOfTime,
    Found(Box<Counterexample<P>>),
}

impl<P: Puzzle> Runner<'_, P> {
    /// Results are taken in the order of the cases. The deadline is on the subject's clock,
    /// and a batch that has begun always ends.
    pub fn search(
        &mut self,
        cases: impl Iterator<Item = Case<P>>,
        packing: Packing,
        deadline: Duration,
        on_pass: OnPass<P>,
    ) -> Result<Stop<P>, Error> {
        let mut cases = cases.peekable();
        while cases.peek().is_some() {
            let time_left = deadline.saturating_sub(self.subject.now());
            if time_left.is_zero() {
                return Ok(Stop::OutOfTime);
            }
            let work = self.pace.target.min(time_left);
            for (batch, trial) in self.run_wave(&mut cases, packing, work)? {
                self.count(&trial);
                if let Some(found) = self.settle(&batch, trial, on_pass)? {
                    return Ok(Stop::Found(Box::new(found)));
                }
            }
        }
        Ok(Stop::Exhausted)
    }

    /// Runs a batch for each job. Each begins while the next is being generated.
    fn run_wave(
        &self,
        cases: &mut Peekable<impl Iterator<Item = Case<P>>>,
        packing: Packing,
        work: Duration,
    ) -> Result<Vec<(Batch<P>, Trial)>, Error> {
        let (reference, patience) = (self.reference, self.patience(Duration::ZERO));
        let run = move |subject, batch: Batch<P>| {
            trial::run(subject, reference, &batch, patience).map(|trial| (batch, trial))
        };
        let batches = (0..self.jobs).map(|_| self.next_batch(cases, packing, work));
        let batches = batches.filter(|batch| !batch.is_empty());
        let Some(subject) = self.subject.shared().filter(|_| self.jobs > 1) else {
            return batches.take(1).map(|batch| run(self.subject, batch)).collect();
        };
        thread::scope(|scope| {
            let threads: Vec<_> =
                batches.map(|batch| scope.spawn(move || run(subject, batch))).collect();
            let results = threads.into_iter().map(|thread| thread.join());
            results
                .map(|result| result.unwrap_or_else(|panic| panic::resume_unwind(panic)))
                .collect()
        })
    }

    /// However slow the subject, a batch holds two sets, so that leaked state can show.
    fn next_batch(
        &self,
        cases: &mut Peekable<impl Iterator<Item = Case<P>>>,
        packing: Packing,
        work: Duration,
    ) -> Batch<P> {
        let (mut batch, mut sets, mut seconds, mut weight) = (Vec::new(), 0, 0.0, 0);
        while let Some(case) = cases.peek() {
            seconds += self.pace.estimate(case.steps());
            weight += case.weight();
            let has_room = sets < 2 || (seconds <= work.as_secs_f64() && weight <= MOST_WEIGHT);
            let may_join = self.delivery == Delivery::Batch
                && (case.follows || (packing == Packing::Many && has_room));
            if !batch.is_empty() && !may_join {
                break;
            }
            sets += usize::from(!case.follows);
            batch.extend(cases.next().filter(|case| self.is_within_reach(case)));
        }
        batch
    }
}
