//! What was found in a table. Its size does not grow with the table's.

use std::fmt;

use serde::Serialize;
use serde_json::json;

use super::Case;
use crate::{
    Failure, Verdict,
    text::{counted, grouped, listed},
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
    #[serde(skip)]
    pub answers: u64,
    #[serde(skip)]
    pub wrong_answers: u64,
    /// Where the answers stood, such as `the column expected`.
    #[serde(skip)]
    pub sources: Vec<String>,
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
    pub fn count(&mut self, case: &Case, wrong_answers: u64) {
        self.cases += 1;
        self.wrong_row_count += u64::from(wrong_answers > 0);
        self.wrong_answers += wrong_answers;
        self.answers += case.answers.len() as u64;
        if self.sources.len() < MOST_LISTED && !self.sources.iter().any(|seen| seen == case.source)
        {
            self.sources.push(case.source.to_owned());
        }
    }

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
        let (share, subjects, finding) = match (self.wrong_answers, self.answers) {
            (0, all) => (String::new(), all, "right"),
            (wrong, all) if wrong == all => (String::new(), all, "wrong"),
            (wrong, _) => (format!("{} of ", grouped(wrong)), wrong, "wrong"),
        };
        let (answers, sources) = (counted(self.answers, "answers"), listed(&self.sources));
        let verb = if subjects == 1 { "is" } else { "are" };
        writeln!(f, "{}: {share}the {answers} in {sources} {verb} {finding}", self.puzzle)?;
        writeln!(f, "({NO_PROGRAM})")?;
        for row in &self.wrong_rows {
            write!(f, "\n{}\n{}", row.place, row.failure.facts())?;
        }
        match self.wrong_row_count - self.wrong_rows.len() as u64 {
            0 => Ok(()),
            more => writeln!(f, "\nand {}", counted(more, "more wrong rows")),
        }
    }
}
