//! `doukaku check PUZZLE --answers FILE`: judging a table of inputs and answers.

mod cells;
mod json;
mod rows;
mod spreadsheet;

use std::{fmt::Write, io::Read, path::Path};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::{Exit, args::Check, cannot_read, console, draw, open};
use crate::{
    Failure, Puzzle, Report, Session, Verdict,
    text::{around, counted, decode},
};

const MOST_BYTES: u64 = 1 << 30;
/// Explaining a row costs a whole layout, and the first few show the pattern.
const MOST_EXPLAINED: usize = 10;
const MOST_LINES_NAMED: usize = 10;

/// What one line of a table, or one entry of a JSON file, turned out to be.
enum Row<P: Puzzle> {
    Case {
        input: P::Input,
        answer: String,
    },
    /// It looks like a case, but cannot be judged.
    Broken(String),
    /// It is no case, though it stands where one might.
    Skipped,
}

#[derive(Serialize)]
struct TableReport {
    #[serde(flatten)]
    report: Report,
    wrong_rows: Vec<WrongRow>,
    unreadable_rows: usize,
}

#[derive(Serialize)]
struct WrongRow {
    place: String,
    #[serde(flatten)]
    failure: Failure,
}

struct Marker<P: Puzzle> {
    /// `line` or `entry`.
    unit: &'static str,
    solve: Session<P>,
    expected: Vec<u8>,
    table: TableReport,
    skipped: Vec<usize>,
}

pub fn run<P: Puzzle>(path: &Path, args: &Check) -> Result<Exit> {
    let mut bytes = Vec::new();
    open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes).with_context(|| cannot_read(path))?;
    ensure!(
        bytes.len() as u64 <= MOST_BYTES,
        "{} is too large: the limit is 1 GiB",
        path.display()
    );
    let text = decode(&bytes);
    ensure!(
        !text.contains('\0'),
        "{} is not text: save it as CSV or TSV, in UTF-8 or with a byte-order mark",
        path.display()
    );

    let is_json = text.trim_start().starts_with(['{', '[']) || text.contains(r#""test_data""#);
    let table =
        TableReport { report: Report::new(P::NAME, 0), wrong_rows: Vec::new(), unreadable_rows: 0 };
    let unit = if is_json { "entry" } else { "line" };
    let mut marker = Marker::<P> {
        unit,
        solve: (P::FAST.start)(),
        expected: Vec::new(),
        table,
        skipped: Vec::new(),
    };
    let mark = &mut |number, row| marker.mark(number, row);
    if is_json { json::read(&text, mark) } else { rows::read(&text, mark) }?;

    let table = marker.finish();
    let is_undecided = table.wrong_rows.is_empty() && table.unreadable_rows > 0;
    ensure!(
        !is_undecided,
        "{} could not be read, so there is no verdict; {} right",
        counted(table.unreadable_rows as u64, "rows"),
        counted(table.report.cases, "other rows")
    );
    ensure!(
        table.report.cases > 0,
        "found no {} cases in {}: each row needs an input and its answer",
        P::NAME,
        path.display()
    );
    if args.json {
        console::print_json(&table)?;
    } else {
        console::print_report(table.report.verdict, &table.text()?)?;
    }
    draw::counterexample::<P>(args.picture.as_deref(), table.report.failure.as_ref());
    Ok(if table.unreadable_rows > 0 {
        Exit::NotDone
    } else {
        console::exit_for(table.report.verdict)
    })
}

impl<P: Puzzle> Marker<P> {
    fn mark(&mut self, number: usize, row: Row<P>) -> Result<()> {
        match row {
            Row::Skipped => self.skipped.push(number),
            Row::Broken(cause) => {
                console::error(&format!("{} {number}: {cause}", self.unit));
                self.table.unreadable_rows += 1;
            }
            Row::Case { input, answer } => {
                self.expected.clear();
                (self.solve)(&input, &mut self.expected);
                let expected = str::from_utf8(&self.expected)?;
                if answer != expected {
                    if let Some(cause) = spreadsheet::damage::<P>(expected, &answer) {
                        return self
                            .mark(number, Row::Broken(format!("{}: {cause}", around(&answer, 0))));
                    }
                    let failure = Failure::wrong_answer::<P>(&input, "table", expected, answer);
                    self.mark_wrong(number, &input, failure)?;
                }
                self.table.report.cases += 1;
            }
        }
        Ok(())
    }

    fn mark_wrong(&mut self, number: usize, input: &P::Input, mut failure: Failure) -> Result<()> {
        if self.table.wrong_rows.len() < MOST_EXPLAINED {
            failure.confirm::<P>(input)?;
            failure.explain::<P>(input);
        }
        self.table.report.verdict = Verdict::WrongAnswer;
        self.table.report.failure.get_or_insert_with(|| failure.clone());
        self.table.wrong_rows.push(WrongRow { place: format!("{} {number}", self.unit), failure });
        Ok(())
    }

    fn finish(self) -> TableReport {
        if !self.skipped.is_empty() {
            let named: Vec<String> =
                self.skipped.iter().take(MOST_LINES_NAMED).map(ToString::to_string).collect();
            let more = if self.skipped.len() > named.len() { ", …" } else { "" };
            let lines = counted(self.skipped.len() as u64, "lines");
            console::note(&format!("skipped {lines} with no case: {}{more}", named.join(", ")));
        }
        self.table
    }
}

impl TableReport {
    fn text(&self) -> Result<String> {
        let Report { puzzle, verdict, cases, .. } = self.report;
        let wrong = if self.wrong_rows.is_empty() {
            "all".to_owned()
        } else {
            format!("{} of", self.wrong_rows.len())
        };
        let mut text = format!("{puzzle}: {verdict} on {wrong} {}\n", counted(cases, "rows"));
        for row in &self.wrong_rows {
            write!(text, "\n{}\n{}", row.place, row.failure.facts())?;
        }
        Ok(text)
    }
}
