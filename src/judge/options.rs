//! What to judge, and for how long.

use std::{num::NonZeroUsize, path::PathBuf, str::FromStr, time::Duration};

use super::error::Error;
use crate::{Puzzle, Solver};

/// The settings of a judge. The defaults suit a `#[test]`.
#[derive(Clone, Debug)]
pub struct Options {
    /// Chooses the random cases. One seed gives the same cases everywhere.
    pub seed: u64,
    /// How many cases to generate, beside the samples and the regressions. The default is 20,000.
    pub count: Option<u64>,
    /// How long to hunt, once the required cases have passed. The default is 10 s.
    pub time: Option<Duration>,
    /// The longest input to try. `None` is the puzzle's default.
    pub max_steps: Option<usize>,
    /// The families to draw from, by name. Empty means all.
    pub families: Vec<String>,
    /// The part of the cases to take.
    pub shard: Shard,
    /// How many threads a cross-check uses. A function is always called on one.
    pub jobs: NonZeroUsize,
    /// How long a counterexample may be shrunk. The default is 10 s.
    pub shrink_time: Duration,
    /// Where counterexamples are saved, to be replayed first next time. The default is nowhere.
    pub regressions: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            count: Some(20_000),
            time: Some(Duration::from_secs(10)),
            max_steps: None,
            families: Vec::new(),
            shard: Shard::EVERYTHING,
            jobs: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            shrink_time: Duration::from_secs(10),
            regressions: None,
        }
    }
}

impl Options {
    /// The longest input to generate, which `solver` must be able to answer.
    pub(super) fn max_steps_for<P: Puzzle>(&self, solver: &Solver<P>) -> Result<usize, Error> {
        match self.max_steps.unwrap_or(P::DEFAULT_MAX_STEPS.min(solver.max_steps)) {
            0 => Err(Error::NoSteps),
            steps => match solver.admit(steps) {
                Ok(()) => Ok(steps),
                Err(limit) => Err(Error::TooManySteps { solver: solver.name, limit }),
            },
        }
    }

    pub(super) fn names_family(&self, name: &str) -> bool {
        self.families.iter().any(|family| family == name)
    }
}

/// One of several disjoint parts of the cases, written `2/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u64,
    total: u64,
}

impl Shard {
    /// All of the cases: `1/1`.
    pub const EVERYTHING: Self = Self { index: 0, total: 1 };

    /// Of each `total` sets of cases in a row, every shard takes one. Which one varies, so that
    /// no shard falls in step with the rounds of the order and misses a family.
    pub(super) fn takes(self, position: u64) -> bool {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let rotation = (position / self.total).wrapping_mul(GOLDEN_RATIO) >> 32;
        (position + rotation) % self.total == self.index
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(i, n)| i.parse().ok().zip(n.parse().ok()));
        match numbers {
            Some((number @ 1.., total @ ..=10_000)) if number <= total => {
                Ok(Self { index: number - 1, total })
            }
            _ => Err("expected I/N, such as 2/8, with I from 1 to N, and N at most 10000"),
        }
    }
}
