//! Sizing batches to a program's speed, so that few starts are needed and few batches are killed.
//!
//! An input is taken to cost a fixed time plus a time that grows as the square of its length.
//! Every batch gives an upper bound on each of the two, and the lowest bounds are kept.

use std::time::Duration;

use crate::{
    Puzzle,
    judge::cases::{Case, MOST_WEIGHT},
};

/// A batch aims to work this many times as long as the program takes to start.
const WORK_PER_START: u32 = 30;
/// It works at least this long, which pays for the threads that watch a process.
const LEAST_WORK: Duration = Duration::from_millis(25);
/// Before anything is measured, a batch holds about this many short inputs.
const FIRST_BATCH: f64 = 100.0;
/// This many batches fit within the timeout, which leaves room for a bad estimate.
const BATCHES_PER_TIMEOUT: u32 = 5;
/// Work of up to one part in this many of a run may hide in the noise of starting.
const NOISE: u32 = 16;
/// The length that counts as short before anything is measured.
const SHORT_STEPS: usize = 12;

pub struct Pace {
    /// How long a batch should work for.
    target: Duration,
    startup: Duration,
    seconds_per_input: f64,
    seconds_per_area: f64,
}

impl Pace {
    /// A program that never flushes is silent for a whole batch, so one must fit well within `limit`.
    pub fn new(startup: Duration, limit: Duration) -> Self {
        let target =
            startup.saturating_mul(WORK_PER_START).max(LEAST_WORK).min(limit / BATCHES_PER_TIMEOUT);
        let half = target.as_secs_f64() / FIRST_BATCH / 2.0;
        Self {
            target,
            startup,
            seconds_per_input: half,
            seconds_per_area: half / area(SHORT_STEPS),
        }
    }

    /// Says whether each case in turn may join a batch. A set is never split.
    pub fn room<P: Puzzle>(&self, time_left: Duration) -> impl FnMut(&Case<P>) -> bool {
        let most_seconds = self.target.min(time_left).as_secs_f64();
        let (mut seconds, mut weight) = (0.0, 0);
        move |case| {
            seconds += self.estimate(case.steps());
            weight += case.weight();
            case.follows || (seconds <= most_seconds && weight <= MOST_WEIGHT)
        }
    }

    /// A set may be too much for the target. This is the work that is expected beyond it before
    /// the last input, with none taking more than the timeout.
    pub fn overrun<P: Puzzle>(&self, batch: &[Case<P>], timeout: Duration) -> Duration {
        let earlier = batch.iter().rev().skip(1);
        let seconds = earlier.map(|case| self.estimate(case.steps()).min(timeout.as_secs_f64()));
        Duration::from_secs_f64(seconds.sum()).saturating_sub(self.target)
    }

    /// The seconds of work that an input is expected to take, at most.
    fn estimate(&self, steps: usize) -> f64 {
        self.seconds_per_input + self.seconds_per_area * area(steps)
    }

    pub fn record<P: Puzzle>(&mut self, batch: &[Case<P>], elapsed: Duration) {
        self.startup = self.startup.min(elapsed);
        let work = (elapsed - self.startup).max(elapsed / NOISE);
        if work > self.target {
            (self.seconds_per_input, self.seconds_per_area) = (f64::MAX, f64::MAX);
        }
        let (work, areas) = (work.as_secs_f64(), batch.iter().map(|case| area(case.steps())));
        // The start-up was measured with one input, so it hides the fixed time of a lone one.
        let fixed =
            if batch.len() == 1 { elapsed.as_secs_f64() } else { work / batch.len() as f64 };
        self.seconds_per_input = self.seconds_per_input.min(fixed);
        self.seconds_per_area = self.seconds_per_area.min(work / areas.sum::<f64>());
    }
}

fn area(steps: usize) -> f64 {
    // Even the shortest input costs as much as a few steps.
    const LEAST_STEPS: f64 = 8.0;
    (steps as f64 + LEAST_STEPS).powi(2)
}
