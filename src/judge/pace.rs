//! Sizing batches to a subject's speed.

use std::time::Duration;

use super::order::Case;
use crate::Puzzle;

/// A batch aims to work this many times as long as the subject takes to start.
const WORK_PER_START: u32 = 30;
/// Enough to pay for a thread, when starting costs nothing.
const LEAST_TARGET: Duration = Duration::from_millis(25);
const GROWTH: u32 = 24;
/// Bounds the memory of a batch to some megabytes.
const MOST_COST: f64 = 1e6;

/// What the batches so far have shown.
#[derive(Default)]
pub(super) struct Pace {
    /// The quickest run yet, taken as the price of starting.
    startup: Option<Duration>,
    cost_per_second: f64,
    largest_cost: f64,
    /// Batches begun since the last restart.
    begun: u32,
}

pub(super) fn cost<P: Puzzle>(case: &Case<P>) -> f64 {
    (16 + P::steps(&case.input)) as f64
}

impl Pace {
    pub fn startup(&self) -> Duration {
        self.startup.unwrap_or_default()
    }

    /// Goes back to small batches, because a failure is likely soon.
    pub fn restart(&mut self) {
        self.begun = 0;
    }

    pub fn record<P: Puzzle>(&mut self, cases: &[Case<P>], elapsed: Duration) {
        let cost: f64 = cases.iter().map(cost).sum();
        let startup = self.startup.map_or(elapsed, |startup| startup.min(elapsed));
        // One run cannot tell starting from working. Later, work that hides in the noise still counts.
        let noise =
            if self.startup.is_none() { elapsed } else { (elapsed / GROWTH).min(LEAST_TARGET) };
        let work = (elapsed - startup).max(noise).max(Duration::from_micros(1));
        self.startup = Some(startup);
        self.cost_per_second = cost / work.as_secs_f64();
        self.largest_cost = self.largest_cost.max(cost);
    }

    /// The cost that the next batch may have. A subject that never flushes is
    /// silent for a whole batch, so a batch must fit well within the timeout.
    pub fn next_budget(&mut self, timeout: Duration, time_left: Duration) -> f64 {
        let startup = self.startup();
        let ramp = startup.max(LEAST_TARGET / 100).saturating_mul(1 << (2 * self.begun.min(8)));
        self.begun = self.begun.saturating_add(1);
        let work = (startup * WORK_PER_START)
            .max(LEAST_TARGET)
            .min(ramp)
            .min(timeout.saturating_sub(startup) / 4)
            .min(time_left);
        (self.cost_per_second * work.as_secs_f64())
            .min(self.largest_cost * f64::from(GROWTH))
            .min(MOST_COST)
    }
}
