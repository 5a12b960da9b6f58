//! Talking to the user: reports and messages, in colour where a terminal wants it.

use std::io::{self, Write};

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;

use crate::{Report, Verdict, text::visible};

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

/// How the user wants a judge's report.
#[derive(Clone, Copy)]
pub struct Form {
    pub is_json: bool,
    pub is_verbose: bool,
}

impl Form {
    pub fn text(self, report: &Report) -> String {
        if self.is_verbose { format!("{report:#}") } else { report.to_string() }
    }

    pub fn print(self, report: &Report) -> Result<()> {
        match self.is_json {
            true if report.too_slow.is_some() => print_without_verdict(report),
            true => print_json(report),
            false => print_report(report.verdict, &self.text(report)),
        }
    }
}

/// Prints JSON whose verdict is null, so that no script takes it for one on the user's program.
pub fn print_without_verdict(report: &Report) -> Result<()> {
    let mut json = serde_json::to_value(report)?;
    json["verdict"].take();
    print_json(&json)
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
