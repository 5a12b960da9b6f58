//! `doukaku check PUZZLE --answers FILE`: judging a table of inputs and answers.

mod calls;
mod cells;
mod columns;
mod delimited;
mod doubt;
mod form;
mod json;
#[cfg(all(test, feature = "proptest"))]
mod laws;
mod report;

use std::{io::Read, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use report::{MOST_LISTED, Report, WrongRow};

use super::{
    args::Check,
    console::{self, Exit},
    draw,
    lines::{cannot_read, open},
};
use crate::{
    Failure, Options, Puzzle, Session,
    judge::cross_check::confirm,
    text::{around, counted},
};

/// What every form is read into.
struct Case<'a> {
    input: &'a str,
    answers: Vec<String>,
    /// Where the answers stood, such as `the column expected`.
    source: &'a str,
    /// Whether the last answer was put together from several cells.
    is_joined: bool,
}

/// Takes each row with its place, such as `line` and 3. A line with no case in it is `None`.
/// One that looks like a case, but cannot be judged, is an error that gives the cause.
type Visit<'a> = dyn FnMut(&str, usize, Option<Result<Case>>) -> Result<()> + 'a;

pub fn run<P: Puzzle>(path: &Path, args: &Check) -> Result<Exit> {
    let report =
        judge::<P>(open(path)?, &args.column, console::error).with_context(|| cannot_read(path))?;
    if report.skipped_line_count > 0 {
        let named: Vec<String> = report.skipped_lines.iter().map(ToString::to_string).collect();
        let more = if report.skipped_line_count > named.len() as u64 { ", …" } else { "" };
        let lines = counted(report.skipped_line_count, "lines");
        console::note(&format!("skipped {lines} with no case: {}{more}", named.join(", ")));
    }
    let exit = exit::<P>(&report);
    if exit.is_ok() || report.failure().is_some() {
        if args.json {
            console::print_json(&report.json())?;
        } else {
            console::print_report(report.verdict(), &report.to_string())?;
        }
        draw::counterexample::<P>(args.picture.as_deref(), report.failure());
    }
    exit
}

fn exit<P: Puzzle>(report: &Report) -> Result<Exit> {
    let unreadable = report.unreadable_rows;
    ensure!(
        unreadable == 0,
        "the check is not complete: {} could not be read",
        counted(unreadable, "rows")
    );
    ensure!(report.cases > 0, "found no {} cases: each needs an input and its answer", P::NAME);
    Ok(console::exit_for(report.verdict()))
}

/// Judges every row, and tells `complain` of the first few that cannot be read.
fn judge<P: Puzzle>(
    source: impl Read,
    chosen: &[String],
    mut complain: impl FnMut(&str),
) -> Result<Report> {
    let (mut report, mut solve) =
        (Report { puzzle: P::NAME, ..Report::default() }, (P::FAST.start)());
    form::read::<P>(source, chosen, &mut |unit, number, row| {
        match row.map(|row| compare::<P>(row?, &mut solve, &mut report)) {
            None => {
                report.skipped_line_count += 1;
                report.skipped_lines.push(number);
                report.skipped_lines.truncate(MOST_LISTED);
            }
            Some(Err(cause)) => {
                report.unreadable_rows += 1;
                if report.unreadable_rows <= MOST_LISTED as u64 {
                    complain(&format!("{unit} {number}: {cause}"));
                }
            }
            Some(Ok((input, expected, wrong))) => {
                if let Some(actual) = wrong.filter(|_| report.wrong_rows.len() < MOST_LISTED) {
                    let mut failure =
                        Failure::wrong_answer::<P>(&input, "table", &expected, actual);
                    confirm::<P>(&mut failure, &Options::default())?;
                    failure.explain::<P>(&input);
                    report.wrong_rows.push(WrongRow { place: format!("{unit} {number}"), failure });
                }
            }
        }
        Ok(())
    })?;
    Ok(report)
}

/// Counts the case, and gives its input, its right answer and its first wrong one.
/// An error says why there can be no verdict on it.
fn compare<P: Puzzle>(
    case: Case,
    solve: &mut Session<P>,
    report: &mut Report,
) -> Result<(P::Input, String, Option<String>)> {
    let input = P::parse(case.input)
        .map_err(|error| anyhow!("in the input {}, {error}", around(case.input, error.column)))?;
    let mut expected = Vec::new();
    solve(&input, &mut expected);
    let expected = String::from_utf8(expected).expect("an answer is ASCII");
    let wrong: Vec<&String> = case.answers.iter().filter(|&answer| *answer != expected).collect();
    for answer in &wrong {
        if let Some(cause) = doubt::cause(&expected, answer, case.is_joined) {
            bail!("{}: {cause}", around(answer, 0));
        }
    }
    report.count(&case, wrong.len() as u64);
    Ok((input, expected, wrong.first().map(ToString::to_string)))
}
