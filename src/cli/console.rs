//! Talking to the user: colour and progress, where there is a terminal that wants them.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::{
    Options, Report, Verdict,
    judge::stages::Event,
    text::{counted, visible},
};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

/// The exit status. The worst of several is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Agreed = 0,
    Counterexample = 1,
    NotDone = 2,
}

/// Writes to standard error. If that is closed, there is nobody to tell.
pub fn tell(text: &str) {
    writeln!(anstream::stderr(), "{text}").ok();
}

pub fn error(message: &str) {
    tell(&format!("{BAD}error{BAD:#}: {}", visible(message)));
}

pub fn note(message: &str) {
    tell(&format!("note: {}", visible(message)));
}

pub fn exit_for(verdict: Verdict) -> Exit {
    if verdict == Verdict::Pass { Exit::Agreed } else { Exit::Counterexample }
}

/// A judge's report as text, with the table of families if `verbose`.
pub fn report_text(report: &Report, verbose: bool) -> String {
    if verbose { format!("{report:#}") } else { report.to_string() }
}

/// Prints a report, with its first line in the colour of the verdict.
pub fn print_report(verdict: Verdict, report: &str) -> Result<()> {
    let style = if verdict == Verdict::Pass { GOOD } else { BAD };
    let (headline, rest) = report.split_once('\n').unwrap_or((report, ""));
    print(&format!("{style}{headline}{style:#}\n{rest}"))
}

pub fn print_json(report: &impl Serialize) -> Result<()> {
    // JSON leaves DEL and the C1 controls raw, and terminals obey those too.
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    let json = serde_json::to_string(report)?;
    let json =
        if json.contains(char::is_control) { json.chars().map(escape).collect() } else { json };
    print(&(json + "\n"))
}

/// Whether the reader of our output has gone, having all that they wanted.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe)
}

/// A closed pipe must not replace the verdict's exit status.
fn print(text: &str) -> Result<()> {
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Shows a run's progress and its first failure. The bar goes when this is dropped.
pub fn observer(puzzle: &'static str, options: &Options) -> impl FnMut(Event) {
    const FULL: f64 = 1000.0;
    let is_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let bar = if is_plain { ProgressBar::hidden() } else { ProgressBar::new(FULL as u64) };
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {elapsed} {msg}")
        .expect("the template is valid");
    let bar = bar.with_style(style).with_prefix(puzzle);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    let started = Instant::now();
    move |event| match event {
        Event::Progress(cases) => {
            let by_time = options.time.map_or(0.0, |time| started.elapsed().div_duration_f64(time));
            let by_count = options.count.map_or(0.0, |count| cases as f64 / count as f64);
            bar.set_position((by_time.max(by_count) * FULL) as u64);
            bar.set_message(counted(cases, "cases"));
        }
        Event::Found(verdict, failure) => {
            bar.finish_and_clear();
            tell(&format!(
                "{puzzle}: first failure ({verdict}); shrinking it\n{}",
                failure.facts()
            ));
        }
    }
}
