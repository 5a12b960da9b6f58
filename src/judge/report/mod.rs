//! What a judge found.

pub(crate) mod disagreement;
pub(crate) mod failure;
mod render;
pub(super) mod tally;

use std::{io, path::Path};

use failure::Failure;

use crate::{Puzzle, Regressions, Verdict};

/// The result of judging. It prints as the command line's report, and `{:#}` as its verbose form.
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
    /// For a program, a long input that outlasted the timeout, which leaves no verdict.
    pub too_slow: Option<Failure>,
    /// Anything else that the user should know.
    pub notes: Vec<String>,
    /// A limit on what a pass means, for its first line.
    #[cfg_attr(feature = "cli", serde(skip))]
    pub(crate) manner: Option<&'static str>,
}

impl Report {
    /// A pass of no cases, to be filled in.
    pub(super) fn new<P: Puzzle>(seed: u64, notes: Vec<String>) -> Self {
        let holds = Holds {
            unit: P::UNIT,
            official_steps: P::OFFICIAL_STEPS,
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
            notes,
            manner: None,
        }
    }

    /// Saves the counterexample, if there is a steady one and a folder for it.
    pub(crate) fn save<P: Puzzle>(&mut self, folder: Option<&Path>) {
        let folder = folder.filter(|_| self.verdict != Verdict::Flaky);
        let Some((failure, folder)) = self.failure.as_mut().zip(folder) else { return };
        // The command stays out of the file, which gets committed: its arguments may be private.
        let what = failure.accusation().unwrap_or_else(|| self.verdict.to_string());
        let origin = format!("{what}, from the family {} with seed {}", failure.family, self.seed);
        let saved = Regressions::<P>::load(folder).map_err(io::Error::other);
        match saved.and_then(|saved| saved.save(&failure.parsed_inputs::<P>(), &origin)) {
            Ok(path) => failure.saved = Some(path),
            Err(error) => self.notes.push(format!("could not save the counterexample: {error}")),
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
