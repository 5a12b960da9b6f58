//! Finding the cases in text: copied from the puzzle page, from source code or from a spreadsheet.
//!
//! Each line is understood by itself, from what its cells hold, so titles, headers
//! in any encoding, and number, link and note columns need no declaring.

use std::{borrow::Cow, sync::LazyLock};

use anyhow::Result;
use regex::Regex;

use super::{
    Row,
    cells::{DELIMITERS, Splitter, case, resembles_answer, resembles_input},
    spreadsheet::pattern,
};
use crate::{
    Puzzle,
    puzzle::parse::{is_blank, narrow},
};

static CALL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"test\s*\(\s*["'“‘]([^"'”’]*)["'”’]\s*,\s*(["'“‘][^"'”’]*["'”’]|\d+)\s*[,)]"#)
});
static CALL_START: LazyLock<Regex> = LazyLock::new(|| pattern(r#"test\s*\(\s*(["'“‘]|$)"#));
const ANSWER_HEADINGS: [&str; 7] =
    ["expected", "answer", "actual", "output", "期待", "出力", "答え"];
const TOTAL_LABELS: [&str; 3] = ["total", "count", "合計"];

enum Line<P: Puzzle> {
    /// No cell holds anything.
    Empty,
    /// A title, a header or prose.
    Text,
    /// Half of a case: an error in a table, but only an example in the prose above one.
    Fragment(&'static str),
    Row(Row<P>),
}

struct Reader {
    splitter: Splitter,
    /// In source code, commas and spaces separate no cells.
    delimiters: usize,
    has_begun: bool,
    /// From the header: the answer's column, and how many columns there are.
    answer_column: Option<(usize, usize)>,
}

pub fn read<P: Puzzle>(
    text: &str,
    mark: &mut impl FnMut(usize, Row<P>) -> Result<()>,
) -> Result<()> {
    let has_calls = text.contains("test") && CALL.is_match(text);
    let delimiters = if has_calls { 1 } else { DELIMITERS.len() };
    let mut reader =
        Reader { splitter: Splitter::new(), delimiters, has_begun: false, answer_column: None };
    let mut fragments = Vec::new();
    let broken = |(number, cause): (usize, &str)| (number, Row::Broken(cause.to_owned()));

    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let line =
            if line.is_ascii() { Cow::from(line) } else { line.chars().map(plain).collect() };
        let mut rows: Vec<(usize, Row<P>)> = Vec::new();
        if has_calls && CALL_START.is_match(&line) {
            rows.extend(CALL.captures_iter(&line).map(|call| (number, case(&call[1], &call[2]))));
            if rows.len() < CALL_START.find_iter(&line).count() {
                rows.push(broken((number, r#"expected test( "input", "answer" ) on one line"#)));
            }
        } else {
            match reader.understand(&line) {
                Line::Empty => {}
                Line::Text if reader.has_begun => mark(number, Row::Skipped)?,
                Line::Text => {
                    fragments.drain(..).try_for_each(|(number, _)| mark(number, Row::Skipped))?
                }

                Line::Fragment(cause) => fragments.push((number, cause)),
                Line::Row(row) => rows.push((number, row)),
            }
        }
        if !rows.is_empty() {
            reader.has_begun = true;
            fragments
                .drain(..)
                .map(broken)
                .chain(rows)
                .try_for_each(|(number, row)| mark(number, row))?;
        }
    }
    fragments.into_iter().map(broken).try_for_each(|(number, row)| mark(number, row))
}

fn plain(character: char) -> char {
    if character != '\t' && is_blank(character) { ' ' } else { narrow(character) }
}

impl Reader {
    /// Takes the first delimiter that gives a valid input, or else the first that gives anything.
    fn understand<P: Puzzle>(&mut self, line: &str) -> Line<P> {
        if line.bytes().all(|byte| byte == b'"' || DELIMITERS.contains(&byte)) {
            return Line::Empty;
        }
        let mut best = None;
        for (index, &delimiter) in DELIMITERS[..self.delimiters].iter().enumerate() {
            if !line.as_bytes().contains(&delimiter) {
                continue;
            }
            let mut cells = self.splitter.split(line, index);
            if delimiter == b' ' {
                cells.retain(|cell| !cell.is_empty());
            }
            if !self.has_begun
                && let Some(columns) = header(&cells)
            {
                self.answer_column = columns;
                return Line::Text;
            }
            match row(&cells, delimiter, self.answer_column) {
                found @ Line::Row(Row::Case { .. }) => return found,
                Line::Text => {}
                // Prose has spaces too, so between them only a mistyped case counts.
                Line::Fragment(_) if delimiter == b' ' => {}
                found if delimiter == b' ' => best = Some(found),
                found => best = best.or(Some(found)),
            }
        }
        let is_input =
            || resembles_input::<P>(line.trim_matches(['`', '"'])) && P::parse(line).is_ok();
        best.unwrap_or_else(|| {
            if is_input() { Line::Fragment("the input has no answer after it") } else { Line::Text }
        })
    }
}

/// Whether the cells are a header. If just one of them names the answer: which, and of how many.
fn header(cells: &[&str]) -> Option<Option<(usize, usize)>> {
    let names_answer = |column: &usize| {
        ANSWER_HEADINGS.iter().any(|name| cells[*column].eq_ignore_ascii_case(name))
    };
    let columns: Vec<usize> = (0..cells.len()).filter(names_answer).collect();
    let is_header = !columns.is_empty() && !cells.iter().any(|cell| resembles_answer(cell));
    is_header.then(|| (columns.len() == 1).then(|| (columns[0], cells.len())))
}

fn row<P: Puzzle>(cells: &[&str], delimiter: u8, answer_column: Option<(usize, usize)>) -> Line<P> {
    let has_answer_after =
        |column: &usize| cells.get(column + 1).is_some_and(|cell| resembles_answer(cell));
    let mut candidates = (0..cells.len()).filter(|&column| resembles_input::<P>(cells[column]));
    let is_valid = |column: &usize| delimiter != b' ' && P::parse(cells[*column]).is_ok();
    let Some(column) =
        candidates.clone().find(has_answer_after).or_else(|| candidates.find(is_valid))
    else {
        let is_total = TOTAL_LABELS
            .iter()
            .any(|label| cells.first().is_some_and(|cell| cell.eq_ignore_ascii_case(label)));
        let is_filled = cells.iter().skip(1).any(|cell| !cell.is_empty());
        let lacks_input = is_filled && !is_total && cells.iter().any(|cell| resembles_answer(cell));
        return if lacks_input {
            Line::Fragment("this row has numbers, but no input")
        } else {
            Line::Text
        };
    };

    // Empty cells may be there only to line the answers up.
    let gap = cells[column + 1..].iter().position(|cell| !cell.is_empty());
    let after =
        &cells[column + 1 + gap.filter(|gap| has_answer_after(&(column + gap))).unwrap_or(0)..];
    let answers = &after[..after.iter().take_while(|cell| resembles_answer(cell)).count()];
    let is_list = P::ANSWER_IS_LIST && matches!(delimiter, b',' | b' ');
    let answer = match (answer_column, answers) {
        (Some((named, columns)), _) if columns == cells.len() && named != column => {
            cells[named].to_owned()
        }
        (_, [_, _, ..]) if is_list => answers.join(&char::from(delimiter).to_string()),
        (_, [_, _, ..]) => {
            return Line::Row(Row::Broken(
                "several cells could be the answer: keep one, or head it \"answer\"".to_owned(),
            ));
        }
        _ => after.first().copied().unwrap_or_default().to_owned(),
    };
    if answer.is_empty() && after.is_empty() {
        return Line::Fragment("the input has no answer after it");
    }
    Line::Row(case(cells[column], &answer))
}
