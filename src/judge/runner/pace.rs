//! Sizing batches to a subject's speed. A bad estimate costs time, and never changes a verdict.
//!
//! An input is taken to cost a fixed time plus a time that grows as the square of its length.
//! Every batch gives an upper bound on each of the two, and the lowest bounds are kept.

use std::time::Duration;

use crate::{Puzzle, judge::cases::Case};

/// A batch aims to work this many times as long as the subject takes to start.
const WORK_PER_START: u32 = 30;
/// Enough to pay for a thread, when starting costs nothing.
const LEAST_WORK: Duration = Duration::from_millis(25);
/// Before anything is measured, a batch holds about this many short inputs.
const FIRST_BATCH: f64 = 100.0;

pub(super) struct Pace {
    /// How long a batch should work for.
    pub target: Duration,
    startup: Duration,
    seconds_per_input: f64,
    seconds_per_area: f64,
}

impl Pace {
    /// A subject that never flushes is silent for a whole batch, so one must fit well within `limit`.
    pub fn new(startup: Duration, limit: Duration) -> Self {
        let target = startup.saturating_mul(WORK_PER_START).max(LEAST_WORK).min(limit / 5);
        let half = target.as_secs_f64() / FIRST_BATCH / 2.0;
        Self { target, startup, seconds_per_input: half, seconds_per_area: half / area(12) }
    }

    /// The seconds of work that an input is expected to take, at most.
    pub fn estimate(&self, steps: usize) -> f64 {
        self.seconds_per_input + self.seconds_per_area * area(steps)
    }

    pub fn record<P: Puzzle>(&mut self, batch: &[Case<P>], elapsed: Duration) {
        self.startup = self.startup.min(elapsed);
        // The start-up was measured with one input, so a lone input shows nothing new.
        if batch.len() == 1 {
            return;
        }
        // Some work may hide in the noise of starting.
        let work = (elapsed - self.startup).max(elapsed / 16);
        if work > self.target {
            (self.seconds_per_input, self.seconds_per_area) = (f64::MAX, f64::MAX);
        }
        let (work, areas) = (work.as_secs_f64(), batch.iter().map(|case| area(case.steps())));
        self.seconds_per_input = self.seconds_per_input.min(work / batch.len() as f64);
        self.seconds_per_area = self.seconds_per_area.min(work / areas.sum::<f64>());
    }
}

fn area(steps: usize) -> f64 {
    (steps as f64 + 8.0).powi(2)
}
