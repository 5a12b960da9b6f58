//! A report as text for a person.

use std::fmt::{self, Display, Formatter};

use super::{Coverage, Report, Samples, Sizes, Timing, failure::Failure};
use crate::{
    Verdict,
    text::{around, counted, grouped, last_lines, listed, pair_around, visible},
};

const MOST_INPUTS: usize = 8;

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (puzzle, verdict, seed) = (self.puzzle, self.verdict, self.seed);
        let cases = counted(self.cases, "cases");
        let reach = self.holds.longer.right_up_to.or(self.holds.official.right_up_to);
        let reach = reach.filter(|_| self.too_slow.is_some());
        let reach =
            reach.map(|steps| format!(" up to {},", self.length(steps))).unwrap_or_default();
        writeln!(f, "{puzzle}: {verdict}{reach} after {cases} (seed {seed})\n")?;

        row(f, "samples", &self.holds.samples)?;
        let official = self.sizes(&self.holds.official);
        if self.holds.official.right_up_to == Some(self.holds.official_steps) {
            row(f, "official", official)?;
        } else {
            let size = self.length(self.holds.official_steps);
            row(f, "official", format_args!("{official} (the official size is {size})"))?;
        }
        row(f, "longer", self.sizes(&self.holds.longer))?;
        self.timing.iter().try_for_each(|timing| row(f, "time", timing))?;

        self.failure.iter().try_for_each(|failure| write!(f, "\n{failure}"))?;
        if let Some(slow) = &self.too_slow {
            writeln!(f)?;
            row(f, "too slow", around(&slow.inputs.concat(), 0))?;
            slow.ending.iter().try_for_each(|ending| row(f, "ended", ending))?;
            slow.replay.iter().try_for_each(|command| row(f, "replay", command))?;
        }
        self.notes.iter().try_for_each(|note| row(f, "note", visible(note)))?;
        if f.alternate() {
            writeln!(f)?;
            self.families.iter().try_for_each(|family| write!(f, "{family}"))?;
        }
        Ok(())
    }
}

impl Report {
    fn length(&self, steps: usize) -> String {
        counted(steps as u64, self.holds.unit)
    }

    fn sizes(&self, sizes: &Sizes) -> String {
        let right = sizes.right_up_to.map(|steps| {
            format!("right on {} of up to {}", counted(sizes.right, "cases"), self.length(steps))
        });
        let fault = match self.verdict {
            Verdict::Pass => "too slow",
            Verdict::WrongAnswer => "first wrong",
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
        last_lines(&self.stderr).try_for_each(|line| row(f, "stderr", line))?;
        let shrunk = match (self.proven_shortest, self.shrinking_cut_short) {
            (true, _) => ", proven shortest",
            (_, true) => ", not fully shrunk",
            _ => "",
        };
        row(f, "size", format_args!("{}{shrunk}", counted(self.steps as u64, self.unit)))?;
        row(f, "family", self.family)?;
        match self.confirmed_by[..] {
            [] => {}
            [only] => {
                row(f, "oracle", format!("{only} alone: the input is too long for the others"))?
            }
            _ => row(f, "oracle", format_args!("{} agree", listed(&self.confirmed_by)))?,
        }
        if let Some(path) = &self.saved {
            row(f, "saved", visible(&path.to_string_lossy()))?;
        }
        // Not made visible: it must paste as it is, and holds only the user's words and our inputs.
        self.replay.iter().try_for_each(|command| row(f, "replay", command))
    }
}

impl Failure {
    /// The inputs, both answers and the reason, shortened around the first difference.
    pub(crate) fn facts(&self) -> impl Display {
        Facts(self)
    }
}

struct Facts<'a>(&'a Failure);

impl Display for Facts<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Failure { inputs, expected, actual, ending, explanation, .. } = self.0;
        let same = expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b).count();
        let hidden = inputs.len().saturating_sub(MOST_INPUTS);
        if hidden > 0 {
            row(f, "input", format_args!("({} first)", counted(hidden as u64, "others")))?;
        }
        for input in &inputs[hidden..] {
            // An answer with a digit for each step lines up with its input. Otherwise the end says most.
            let focus = if expected.len() == input.len() + 1 { same } else { input.len() };
            row(f, "input", around(input, focus))?;
        }
        let [expected, shown] = pair_around([expected, actual], same);
        row(f, "expected", expected)?;
        row(f, "actual", if actual.is_empty() { "(nothing)" } else { &shown })?;
        ending.iter().try_for_each(|ending| row(f, "ended", visible(ending)))?;
        explanation.iter().try_for_each(|line| row(f, "why", line))
    }
}

fn row(f: &mut Formatter, label: &str, value: impl Display) -> fmt::Result {
    writeln!(f, "  {label:<10}{value}")
}
