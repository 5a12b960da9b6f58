//! What was found in a table. Its size does not grow with the table's.

use std::fmt;

use serde::Serialize;
use serde_json::json;

use crate::{
    Failure, Verdict,
    text::{counted, grouped},
};

/// How many rows of each kind are listed: the first few show the pattern.
pub const MOST_LISTED: usize = 10;
const NO_PROGRAM: &str = "this judged the file's answers, and ran no program";

#[derive(Default, Serialize)]
pub struct Report {
    pub puzzle: &'static str,
    pub cases: u64,
    pub wrong_rows: Vec<WrongRow>,
    pub wrong_row_count: u64,
    pub unreadable_rows: u64,
    pub skipped_lines: Vec<usize>,
    pub skipped_line_count: u64,
    // Constant here, but in every report of `check`, so that one script reads them all.
    pub seed: u64,
    pub out_of_time: bool,
    pub families: [(); 0],
}

#[derive(Serialize)]
pub struct WrongRow {
    pub place: String,
    #[serde(flatten)]
    pub failure: Failure,
}

impl Report {
    pub fn failure(&self) -> Option<&Failure> {
        self.wrong_rows.first().map(|row| &row.failure)
    }

    pub fn verdict(&self) -> Verdict {
        self.failure().map_or(Verdict::Pass, |_| Verdict::WrongAnswer)
    }

    pub fn json(&self) -> serde_json::Value {
        let mut json = json!(self);
        json["verdict"] = json!(self.verdict());
        json["failure"] = json!(self.failure());
        json["notes"] = json!([NO_PROGRAM]);
        json
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let share = match (self.wrong_row_count, self.cases) {
            (_, 1) => String::new(),
            (0, _) => "all ".to_owned(),
            (wrong, _) => format!("{} of ", grouped(wrong)),
        };
        let (verdict, rows) = (self.verdict(), counted(self.cases, "rows"));
        writeln!(f, "{}: {verdict} on {share}{rows}\n({NO_PROGRAM})", self.puzzle)?;
        for row in &self.wrong_rows {
            write!(f, "\n{}\n{}", row.place, row.failure.facts())?;
        }
        match self.wrong_row_count - self.wrong_rows.len() as u64 {
            0 => Ok(()),
            more => writeln!(f, "\nand {}", counted(more, "more wrong rows")),
        }
    }
}
