//! `doukaku check PUZZLE --answers FILE`: judging a table of inputs and answers.

mod calls;
mod cells;
mod doubt;
mod format;
mod json;
#[cfg(all(test, feature = "proptest"))]
mod laws;
mod layout;
mod report;
mod row;

use std::{io::Read, path::Path};

use anyhow::{Context, Result, ensure};
use report::{MOST_LISTED, Report, WrongRow};
use row::Case;

use super::{
    args::Check,
    console::{self, Exit},
    draw,
    lines::{cannot_read, open},
};
use crate::{
    Failure, Puzzle, Session,
    puzzle::input::parse::{is_wrapping, narrow},
    text::{around, counted},
};

pub fn run<P: Puzzle>(path: &Path, args: &Check) -> Result<Exit> {
    let report = judge::<P>(open(path)?, console::error).with_context(|| cannot_read(path))?;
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
fn judge<P: Puzzle>(source: impl Read, mut complain: impl FnMut(&str)) -> Result<Report> {
    let (mut report, mut solve) =
        (Report { puzzle: P::NAME, ..Report::default() }, (P::FAST.start)());
    format::read::<P>(source, &mut |unit, number, row| {
        match row.map(|row| compare::<P>(row?, &mut solve)) {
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
                report.cases += 1;
                report.wrong_row_count += u64::from(wrong.is_some());
                if let Some(actual) = wrong.filter(|_| report.wrong_rows.len() < MOST_LISTED) {
                    let mut failure =
                        Failure::wrong_answer::<P>(&input, "table", &expected, actual);
                    crate::judge::cross_check::confirm::<P>(
                        &mut failure,
                        &crate::Options::default(),
                    )?;
                    failure.explain::<P>(&input);
                    report.wrong_rows.push(WrongRow { place: format!("{unit} {number}"), failure });
                }
            }
        }
        Ok(())
    })?;
    Ok(report)
}

/// The case's input, its right answer and its first wrong one, or why there can be no verdict on it.
fn compare<P: Puzzle>(
    case: Case,
    solve: &mut Session<P>,
) -> Result<(P::Input, String, Option<String>), String> {
    let input = P::parse(case.input)
        .map_err(|error| format!("in the input {}, {error}", around(case.input, error.column)))?;
    let mut expected = Vec::new();
    solve(&input, &mut expected);
    let expected = String::from_utf8(expected).expect("an answer is ASCII");
    let tidy = |answer: &String| answer.trim_matches(is_wrapping).chars().map(narrow).collect();
    let wrong = case.answers.iter().map(tidy).find(|answer: &String| *answer != expected);
    if let Some(wrong) = &wrong
        && let Some(cause) = doubt::cause::<P>(&expected, wrong, &case)
    {
        return Err(format!("{}: {cause}", around(wrong, 0)));
    }
    Ok((input, expected, wrong))
}
