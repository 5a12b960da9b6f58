//! A report as text for a person.

use std::fmt::{self, Display, Formatter};

use super::{Coverage, Failure, Report, Verdict};
use crate::text::{around, counted, grouped, listed, visible};

const MOST_INPUTS: usize = 8;
const MOST_STDERR_LINES: usize = 10;

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Pass => "pass",
            Self::WrongAnswer => "wrong answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Flaky => "flaky",
        })
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (puzzle, verdict, seed) = (self.puzzle, self.verdict, self.seed);
        writeln!(f, "{puzzle}: {verdict} after {} (seed {seed})\n", counted(self.cases, "cases"))?;
        match &self.failure {
            Some(failure) => write!(f, "{failure}")?,
            None => self.families.iter().try_for_each(|family| write!(f, "{family}"))?,
        }
        if self.out_of_time {
            row(f, "note", "the time ran out before the cases did")?;
        }
        self.notes.iter().try_for_each(|note| row(f, "note", visible(note)))
    }
}

impl Display for Coverage {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let extent = self.total.map(|total| match total {
            0 => "none fits in so few steps".to_owned(),
            total if total == self.cases => "all".to_owned(),
            total => format!("cut off, of {}", grouped(total)),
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
        if self.inputs.len() > 1 {
            row(
                f,
                "why",
                "leaked state: the last input fails only after the others, in one process",
            )?;
        }
        let lines: Vec<&str> = self.stderr.trim_end().lines().collect();
        for line in &lines[lines.len().saturating_sub(MOST_STDERR_LINES)..] {
            let shown: String = line.replace('\t', "    ").chars().take(200).collect();
            row(f, "stderr", visible(&shown))?;
        }

        let proof = if self.proven_shortest { ", proven shortest" } else { "" };
        let against = if self.steps > self.sample_steps {
            "longer than any official sample"
        } else {
            "within the official samples' size"
        };
        row(
            f,
            "size",
            format_args!(
                "{}{proof}; {against} ({})",
                counted(self.steps as u64, self.unit),
                self.sample_steps
            ),
        )?;
        row(f, "family", self.family)?;
        match self.confirmed_by[..] {
            [] => {}
            [only] => row(
                f,
                "oracle",
                format_args!("{only} alone: the input is too long for the second solver"),
            )?,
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
        fmt::from_fn(|f| self.write_facts(f))
    }

    fn write_facts(&self, f: &mut Formatter) -> fmt::Result {
        let same =
            self.expected.chars().zip(self.actual.chars()).take_while(|(a, b)| a == b).count();
        let hidden = self.inputs.len().saturating_sub(MOST_INPUTS);
        if hidden > 0 {
            row(f, "input", format_args!("({} first)", counted(hidden as u64, "others")))?;
        }
        for input in &self.inputs[hidden..] {
            // An answer with a digit for each step lines up with its input. Otherwise the end says most.
            let focus = if self.expected.len() == input.len() + 1 { same } else { input.len() };
            row(f, "input", around(input, focus))?;
        }
        row(f, "expected", around(&self.expected, same))?;
        row(
            f,
            "actual",
            if self.actual.is_empty() {
                "(nothing)".to_owned()
            } else {
                around(&self.actual, same)
            },
        )?;
        self.ending.iter().try_for_each(|ending| row(f, "ended", visible(ending)))?;
        self.explanation.iter().try_for_each(|line| row(f, "why", line))
    }
}

fn row(f: &mut Formatter, label: &str, value: impl Display) -> fmt::Result {
    writeln!(f, "  {label:<10}{value}")
}
