//! What a judge found.

pub(crate) mod failure;
mod render;
pub(super) mod tally;

use std::time::Duration;

use failure::Failure;

use super::cases::lists::official_steps;
use crate::{Puzzle, Verdict};

/// The result of judging. It prints as the command line's report, and `{:#}` adds the families.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[must_use = "a wrong solution gives a report, not an error: look at the verdict"]
#[non_exhaustive]
pub struct Report {
    /// The puzzle's name.
    pub puzzle: &'static str,
    /// The outcome, in a word.
    pub verdict: Verdict,
    /// How far the solution was seen to be right.
    pub holds: Holds,
    /// How a program's time was spent. A function has none.
    pub timing: Option<Timing>,
    /// The seed that gives these cases again.
    pub seed: u64,
    /// How many cases were judged, up to and including the first failure.
    pub cases: u64,
    /// Whether the time budget ended the hunt.
    pub out_of_time: bool,
    /// The cases that passed, by family.
    pub families: Vec<Coverage>,
    /// The counterexample. There is none on a pass.
    pub failure: Option<Failure>,
    /// On a pass, the long input that outlasted the timeout, if one did.
    pub too_slow: Option<Failure>,
    /// Anything else that the user should know.
    pub notes: Vec<String>,
}

impl Report {
    /// A pass of no cases, to be filled in.
    pub(super) fn new<P: Puzzle>(seed: u64) -> Self {
        let holds = Holds {
            unit: P::UNIT,
            official_steps: official_steps::<P>(),
            samples: Samples { total: P::samples().count() as u64, right: 0, failed: None },
            official: Sizes::default(),
            longer: Sizes::default(),
        };
        Self {
            puzzle: P::NAME,
            verdict: Verdict::Pass,
            holds,
            timing: None,
            seed,
            cases: 0,
            out_of_time: false,
            families: Vec::new(),
            failure: None,
            too_slow: None,
            notes: Vec::new(),
        }
    }
}

/// How far a solution was seen to be right.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Holds {
    /// What lengths count.
    pub unit: &'static str,
    /// The official size, which is the length of the longest sample.
    pub official_steps: usize,
    /// On the official samples.
    pub samples: Samples,
    /// On generated cases of up to the official size.
    pub official: Sizes,
    /// On longer ones.
    pub longer: Sizes,
}

/// How a solution did on the official samples.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Samples {
    /// How many the puzzle has.
    pub total: u64,
    /// How many were answered rightly.
    pub right: u64,
    /// The one that failed. Any others were not tried.
    pub failed: Option<String>,
}

/// How a solution did on a range of lengths.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Sizes {
    /// How many cases were answered rightly, of those that are shorter than any failure.
    pub right: u64,
    /// The length of the longest of them.
    pub right_up_to: Option<usize>,
    /// The length of the counterexample, or of the input that was too slow.
    pub fails_at: Option<usize>,
}

/// How a program's time was spent.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Timing {
    /// How long it takes to start and answer the simplest input.
    pub startup_seconds: f64,
    /// The time of all its runs, less their start-ups.
    pub working_seconds: f64,
    /// How often it was started.
    pub starts: u64,
}

impl Timing {
    pub(super) fn new(startup: Duration, working: Duration, starts: u64) -> Self {
        let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
        Self { startup_seconds: seconds(startup), working_seconds: seconds(working), starts }
    }
}

/// How far one family got.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Coverage {
    /// The family's name, or `saved` for regressions.
    pub name: &'static str,
    /// How many of its cases passed.
    pub cases: u64,
    /// How many it has, unless they never end.
    pub total: Option<u64>,
    /// What passing those cases proves.
    pub proves: Option<String>,
}
