//! A report as text for a person.

use std::fmt::{self, Display, Formatter};

use super::{
    Coverage, Report, Samples, Sizes, Timing, disagreement::write_answers, failure::Failure,
};
use crate::{
    Verdict,
    text::{
        WIDTH, aligned, around, counted, first_difference, grouped, last_lines, listed, visible,
    },
};

/// Of a longer sequence of inputs, only the last ones are shown.
const MOST_INPUTS: usize = 8;
const LABEL_WIDTH: usize = 10;

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "{}: {} (seed {})\n", self.puzzle, self.headline(), self.seed)?;
        let failure = self.failure.as_ref().or(self.too_slow.as_ref());
        if let Some(failure) = failure {
            failure.fmt(f)?;
            self.notes.iter().try_for_each(|note| failure.row(f, "note", visible(note)))?;
            if !failure.answers.is_empty() && !f.alternate() {
                return Ok(());
            }
            writeln!(f)?;
        }
        self.write_holds(f)?;
        if failure.is_none() {
            self.notes.iter().try_for_each(|note| row(f, "note", visible(note)))?;
        }
        if f.alternate() {
            writeln!(f)?;
            self.families.iter().try_for_each(|family| write!(f, "{family}"))?;
        }
        Ok(())
    }
}

impl Report {
    /// The first line, between the puzzle's name and the seed.
    pub(crate) fn headline(&self) -> String {
        let cases = counted(self.cases, "cases");
        match (self.failure.as_ref().and_then(Failure::accusation), &self.too_slow) {
            (Some(accusation), _) => accusation,
            (_, Some(slow)) => {
                format!("no verdict after {cases}: too slow at {}", self.length(slow.steps))
            }
            _ => match self.manner {
                Some(manner) => format!("{} {manner}, after {cases}", self.verdict),
                None => format!("{} after {cases}", self.verdict),
            },
        }
    }

    fn write_holds(&self, f: &mut Formatter) -> fmt::Result {
        row(f, "samples", &self.holds.samples)?;
        let official = self.sizes(&self.holds.official);
        if self.holds.official.right_up_to == Some(self.holds.official_steps) {
            row(f, "official", official)?;
        } else {
            let size = self.length(self.holds.official_steps);
            row(f, "official", format_args!("{official} (the official size is {size})"))?;
        }
        row(f, "longer", self.sizes(&self.holds.longer))?;
        self.timing.iter().try_for_each(|timing| row(f, "time", timing))
    }

    fn length(&self, steps: usize) -> String {
        counted(steps as u64, self.holds.unit)
    }

    fn sizes(&self, sizes: &Sizes) -> String {
        let right = sizes.right_up_to.map(|steps| {
            format!("right on {} of up to {}", counted(sizes.right, "cases"), self.length(steps))
        });
        let fault = match self.verdict {
            _ if self.too_slow.is_some() => "too slow",
            Verdict::Pass | Verdict::WrongAnswer => "first wrong",
            Verdict::Crash => "first crash",
            Verdict::Timeout => "first timeout",
            Verdict::Flaky => "flaky",
        };
        let fault = sizes.fails_at.map(|steps| format!("{fault} at {}", self.length(steps)));
        match (right, fault) {
            (Some(right), Some(fault)) => format!("{right}; {fault}"),
            (Some(only), None) | (None, Some(only)) => only,
            (None, None) if self.holds.official.fails_at.is_some() => {
                "not judged, since a shorter input fails".to_owned()
            }
            (None, None) => "not tried".to_owned(),
        }
    }
}

impl Display for Samples {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self { failed: Some(input), right, total } => {
                write!(f, "failed on {input}, after {right} of the {total} were right")
            }
            Self { right: 0, .. } => write!(f, "not tried"),
            Self { right, total, .. } if right == total => write!(f, "right on all {total}"),
            Self { right, total, .. } => {
                write!(f, "right on {right} of {total}; the rest not tried")
            }
        }
    }
}

impl Display for Timing {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { startup_seconds, working_seconds, starts } = *self;
        let starts = counted(starts, "starts");
        write!(f, "{starts} of {startup_seconds:.2} s each, and {working_seconds:.2} s of work")
    }
}

impl Display for Coverage {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let extent = self.total.map(|total| match total {
            0 => "none fits in so few steps".to_owned(),
            total if total == self.cases => "all".to_owned(),
            total => format!("of {}", grouped(total)),
        });
        let remarks: Vec<String> = extent.into_iter().chain(self.proves.clone()).collect();
        let line =
            format!("  {:<16}{:>12}  {}", self.name, grouped(self.cases), remarks.join("; "));
        writeln!(f, "{}", line.trim_end())
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}", self.facts())?;
        let is_of_solvers = !self.answers.is_empty();
        if !is_of_solvers {
            last_lines(&self.stderr).try_for_each(|line| row(f, "stderr", line))?;
        }
        let is_elided = self.inputs.iter().any(|input| input.len() > WIDTH);
        if !is_of_solvers || is_elided || f.alternate() {
            let shrunk = match (self.proven_shortest, self.shrinking_cut_short) {
                (true, _) => ", proven shortest",
                (_, true) => ", not fully shrunk",
                _ => "",
            };
            self.row(f, "size", format_args!("{}{shrunk}", counted(self.steps as u64, self.unit)))?;
        }
        if f.alternate() {
            self.row(f, "family", self.family)?;
        }
        if f.alternate() && !self.confirmed_by.is_empty() {
            self.row(
                f,
                "oracle",
                format_args!("{} gave the expected answer", listed(&self.confirmed_by)),
            )?;
        }
        if let Some(path) = &self.saved {
            self.row(f, "saved", visible(&path.to_string_lossy()))?;
        }
        // Not made visible: it must paste as it is, and holds only the user's words and our inputs.
        let replay = self.replay.as_ref().filter(|_| !is_of_solvers || f.alternate());
        replay.iter().try_for_each(|command| self.row(f, "replay", command))
    }
}

impl Failure {
    /// The inputs, the answers and the reason, shortened around the first difference.
    pub(crate) fn facts(&self) -> impl Display {
        Facts(self)
    }

    /// Solvers' names are labels too, so the longest of them sets the width.
    pub(super) fn row(&self, f: &mut Formatter, label: &str, value: impl Display) -> fmt::Result {
        let width = self.answers.iter().map(|row| row.solver.len() + 2).max().unwrap_or(0);
        row(f, &format!("{label:<width$}"), value)
    }
}

struct Facts<'a>(&'a Failure);

impl Display for Facts<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let failure @ Failure { inputs, expected, actual, ending, explanation, .. } = self.0;
        let difference = first_difference(expected, actual);
        let hidden = inputs.len().saturating_sub(MOST_INPUTS);
        if hidden > 0 {
            failure.row(
                f,
                "input",
                format_args!("({} first)", counted(hidden as u64, "others")),
            )?;
        }
        for input in &inputs[hidden..] {
            // An answer with a digit for each step lines up with its input. Otherwise the end says most.
            let focus = if expected.len() == input.len() + 1 { difference } else { input.len() };
            failure.row(f, "input", around(input, focus))?;
        }
        if failure.answers.is_empty() {
            let shown = aligned(&[expected, actual], difference);
            row(f, "expected", &shown[0])?;
            row(f, "actual", &shown[1])?;
            ending.iter().try_for_each(|ending| row(f, "ended", visible(ending)))?;
        }
        write_answers(f, failure)?;
        explanation.iter().try_for_each(|line| failure.row(f, "why", line))
    }
}

fn row(f: &mut Formatter, label: &str, value: impl Display) -> fmt::Result {
    writeln!(f, "  {label:<LABEL_WIDTH$}{value}")
}
