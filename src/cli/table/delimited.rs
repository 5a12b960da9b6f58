//! A table with a delimiter. Its columns are found once, and then hold for every row.

use anyhow::{Result, anyhow, ensure};

use super::{
    Case, calls,
    cells::{Splitter, is_input, is_numeric, is_word},
    columns::{Columns, Role},
};
use crate::Puzzle;

/// Most telling first: an answer may hold commas, and any text spaces.
const DELIMITERS: &[u8] = b"\t|;, ";
/// Source code has semicolons, commas and spaces of its own.
const DELIMITERS_BESIDE_CALLS: &[u8] = b"\t|";
const TOTALS: [&str; 3] = ["total", "count", "合計"];

pub struct Table {
    /// No row stands above this line. It is 0 if there is no header.
    pub header_line: usize,
    headings: Vec<String>,
    splitter: Splitter,
    columns: Columns,
    /// Whether an answer's own commas split it into cells, as in `N1E2/1,2,4`.
    has_bare_lists: bool,
    last_number: Option<u64>,
}

impl Table {
    /// The first row has an input, under the heading for inputs or else beside a number.
    pub fn find<P: Puzzle>(lines: &[String], chosen: &[String]) -> Result<Option<Box<Self>>> {
        let has_calls = lines.iter().any(|line| calls::find(line).is_some());
        let has_quotes = lines.iter().any(|line| line.contains('"'));
        for &delimiter in if has_calls { DELIMITERS_BESIDE_CALLS } else { DELIMITERS } {
            let mut splitter = Splitter::new(delimiter);
            let (mut header_line, mut headings, mut headed_input) = (0, Vec::new(), None);
            for (number, line) in (1..).zip(lines) {
                let cells = splitter.split(line);
                let has_number = cells.iter().any(|cell| is_numeric(cell));
                let mut inputs = (0..cells.len()).filter(|&i| is_input::<P>(cells[i]));
                let fits = |&i: &usize| headed_input.map_or(has_number && !has_calls, |at| at == i);
                let input = inputs.clone().filter(fits).min_by_key(|&i| is_word(cells[i]));
                if let Some(input) = input {
                    return Ok(Some(Box::new(Self {
                        header_line,
                        columns: columns(&headings, input, cells.len(), chosen)?,
                        headings,
                        splitter,
                        has_bare_lists: P::ANSWER_IS_LIST && delimiter == b',' && !has_quotes,
                        last_number: None,
                    })));
                }
                // Any sentence has spaces, so between them a header must name the inputs.
                let is_words = delimiter != b' ' && !has_number && inputs.next().is_none();
                let named = cells.iter().position(|cell| Role::of(cell) == Role::Input);
                let is_header = named.is_some() || (is_words && headed_input.is_none());
                let filled = cells.iter().filter(|cell| cell.contains(|c| c != '-' && c != ':'));
                if is_header && filled.count() > 1 {
                    (header_line, headed_input) = (number, named);
                    headings = cells.iter().map(ToString::to_string).collect();
                }
            }
        }
        Ok(None)
    }

    /// What the line is, unless it is a total, a remark or the header again.
    pub fn row<P: Puzzle>(&mut self, line: &str) -> Option<Result<Case<'_>>> {
        let delimiter = self.splitter.delimiter;
        let (cells, columns) = (self.splitter.split(line), &mut self.columns);
        let cell = |index: usize| cells.get(index).copied().unwrap_or_default();
        let is_total = TOTALS.iter().any(|total| cell(0).eq_ignore_ascii_case(total));
        let has_number = !is_total && columns.answers.iter().any(|&i| is_numeric(cell(i)));
        if !has_number && !is_input::<P>(cell(columns.input)) {
            let is_heading = |cell: &&str| matches!(Role::of(cell), Role::Input | Role::Answer);
            let is_header = cells.len() > 1 && cells.iter().any(is_heading);
            let refusal = || Err(anyhow!("other columns begin here: check each table by itself"));
            return (is_header && cells != self.headings).then(refusal);
        } else if !has_number && is_word(cell(columns.input)) {
            return Some(Err(anyhow!("this may be a case or a remark: write inputs in capitals")));
        }
        // A column with no heading, just before the input, is the row's number so long as it
        // counts up from 0 or 1. It may start again, as where two files were joined.
        if columns.input > 0 && columns.names[columns.input - 1].parse() == Ok(columns.input) {
            let follows = |&n: &u64| {
                let last = self.last_number;
                last.is_some_and(|last| n == last + 1) || (n <= 1 && last != Some(n))
            };
            let number = cell(columns.input - 1).parse().ok().filter(follows);
            columns.roles[columns.input - 1] = number.map_or(Role::Other, |_| Role::Number);
            self.last_number = number.or(self.last_number);
        }
        Some(match delimiter {
            b' ' if cells.len() < self.headings.len() => Err(anyhow!("this row lacks a column")),
            b',' | b' ' => loose_case(columns, self.headings.len(), self.has_bare_lists, &cells),
            _ => columns.case(&cells),
        })
    }
}

/// Between commas or spaces, what follows an answer may be the rest of it, as in `2,4,NaN`.
fn loose_case<'a>(
    columns: &'a Columns,
    header_width: usize,
    has_bare_lists: bool,
    cells: &[&'a str],
) -> Result<Case<'a>> {
    let last = columns.answers[columns.answers.len() - 1];
    let end = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |index| index + 1);
    let width = header_width.max(columns.input + 1).max(last + 1);
    if has_bare_lists && end > width && columns.answers == [width - 1] {
        let answers = vec![cells[last..end].join(",")];
        return Ok(Case { answers, is_joined: true, ..columns.case(&cells[..width])? });
    }
    let case = columns.case(cells)?;
    // A number under a heading for notes may be the rest of a list.
    let is_noted = end > last + 1 && columns.roles.get(last + 1) == Some(&Role::Note);
    let is_cut = end > width || (has_bare_lists && is_noted && is_numeric(cells[last + 1]));
    let is_settled = columns.is_chosen && !has_bare_lists;
    ensure!(
        !is_cut || is_settled,
        "the answer's end is unclear: head every column, and quote lists"
    );
    Ok(case)
}

/// A column is named by its number if its heading is blank, or in another encoding.
/// If no heading names the answers, they follow the input.
fn columns(headings: &[String], input: usize, width: usize, chosen: &[String]) -> Result<Columns> {
    let is_legible = |name: &&String| !name.is_empty() && !name.contains('\u{fffd}');
    let name =
        |i: usize| headings.get(i).filter(is_legible).cloned().unwrap_or((i + 1).to_string());
    let names: Vec<String> = (0..width.max(headings.len()).max(input + 2)).map(name).collect();
    let mut roles: Vec<Role> = names.iter().map(|name| Role::of(name)).collect();
    roles[input] = Role::Input;
    if !roles.contains(&Role::Answer) && matches!(roles[input + 1], Role::Unsure | Role::Other) {
        roles[input + 1] = Role::Answer;
    }
    Columns::new(names, roles, chosen)
}
