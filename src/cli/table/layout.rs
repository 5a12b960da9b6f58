//! A table's delimiter and columns, which are found once and then hold for every row.

use super::{
    cells::{Splitter, is_input, is_numeric, is_word},
    row::{Case, Row, names_answers, resembles},
};
use crate::Puzzle;

/// Most telling first: an answer may hold commas, and any text spaces.
const DELIMITERS: [u8; 5] = *b"\t;|, ";
const TOTALS: [&str; 3] = ["total", "count", "合計"];

pub struct Layout {
    pub delimiter: u8,
    /// The line of the header that names the answers, or 0. No row stands above it.
    pub header_line: usize,
    input: usize,
    answers: Vec<usize>,
    width: usize,
}

impl Layout {
    /// The layout of the first row with a number after its input, or else of one under a header.
    pub fn find<P: Puzzle>(lines: &[String], needs_header: bool) -> Result<Option<Self>, String> {
        for needs_number in [true, false] {
            for delimiter in DELIMITERS {
                let mut splitter = Splitter::new(delimiter);
                let first_row = lines.iter().enumerate().find_map(|(index, line)| {
                    let cells = splitter.split(line);
                    let fits = |i: usize| match needs_number {
                        true => cells.get(i + 1).is_some_and(|cell| is_numeric(cell)),
                        false => !is_word(cells[i]),
                    };
                    Some((index, (0..cells.len()).find(|&i| fits(i) && is_input::<P>(cells[i]))?))
                });
                let Some((index, input)) = first_row else { continue };
                let layout = Self::under::<P>(&lines[..index], delimiter, input)?;
                if layout.header_line > 0 || (needs_number && !needs_header) {
                    return Ok(Some(layout));
                }
            }
        }
        Ok(None)
    }

    /// Takes the columns from the last of the lines `above` that names answers, if any does.
    fn under<P: Puzzle>(above: &[String], delimiter: u8, input: usize) -> Result<Self, String> {
        let (answers, width) = (vec![input + 1], input + 2);
        let mut layout = Self { delimiter, header_line: 0, input, answers, width };
        let mut splitter = Splitter::new(delimiter);
        for (index, line) in above.iter().enumerate().rev() {
            let cells = splitter.split(line);
            let Some(answers) = layout.header::<P>(&cells)? else { continue };
            if !answers.is_empty() {
                return Ok(Self { header_line: index + 1, answers, width: cells.len(), ..layout });
            }
            layout.width = layout.width.max(cells.len());
        }
        Ok(layout)
    }

    /// If the cells are a header, the columns that it names as answers.
    fn header<P: Puzzle>(&self, cells: &[&str]) -> Result<Option<Vec<usize>>, String> {
        let heading = cells.get(self.input).unwrap_or(&"").to_lowercase();
        // Any sentence has spaces, so between them a header must name the input.
        let is_heading = ["input", "src", "入力"].contains(&heading.as_str())
            || (self.delimiter != b' ' && !heading.is_empty() && !is_input::<P>(&heading));
        let filled = cells.iter().filter(|cell| cell.contains(|c| c != '-' && c != ':')).count();
        if !is_heading || filled < 2 || cells.iter().any(|cell| is_numeric(cell)) {
            return Ok(None);
        }
        if cells.len() > self.input + 2 && cells.concat().contains(char::REPLACEMENT_CHARACTER) {
            return Err("the header cannot be decoded: save the file as UTF-8".to_owned());
        }
        let mut answers = Vec::new();
        for column in (0..cells.len()).filter(|&column| column != self.input) {
            answers.extend(names_answers(cells[column])?.then_some(column));
        }
        Ok(Some(answers))
    }

    /// What the cells are, unless they are no row of this table.
    pub fn row<'a, P: Puzzle>(&self, cells: &'a [&'a str]) -> Option<Row<'a>> {
        let (&input, first) = (cells.get(self.input)?, self.answers[0]);
        let is_total = TOTALS.iter().any(|label| cells[0].eq_ignore_ascii_case(label));
        // Between spaces, a number further on is more likely part of a sentence.
        let reach = if self.delimiter == b' ' { 1 } else { cells.len() };
        let has_number = cells.iter().skip(first).take(reach).any(|cell| is_numeric(cell));
        if (has_number && !is_total) || is_input::<P>(input) {
            let answers = self.answers_in::<P>(cells).map_err(str::to_owned);
            let cells = cells.get(if self.header_line > 0 { first } else { 0 }..).unwrap_or(&[]);
            return Some(answers.map(|answers| Case { input, answers, cells }));
        }
        let answers = self.header::<P>(cells).ok()??;
        (!answers.is_empty() && answers != self.answers)
            .then(|| Err("other columns begin here: check each table by itself".to_owned()))
    }

    fn answers_in<P: Puzzle>(&self, cells: &[&str]) -> Result<Vec<String>, &'static str> {
        let (input, last) = (cells[self.input], self.answers[self.answers.len() - 1]);
        // An unquoted answer may hold these delimiters, so the last column takes the rest of the line.
        let is_cut = cells.len() > self.width && matches!(self.delimiter, b',' | b' ');
        let unnamed = if self.header_line > 0 { self.width } else { last + 1 };
        let is_answer =
            |i: usize| is_numeric(cells[i]) && (i >= unnamed || resembles(cells[i], cells[last]));
        let mut unjudged = (self.input + 1..cells.len()).filter(|i| !self.answers.contains(i));
        let mut others = cells[..self.input].iter().chain(&cells[self.input + 1..]);
        if input.is_empty() {
            return Err("this row has numbers, but no input");
        } else if cells.len() <= last {
            return Err("the input has no answer after it");
        } else if others.any(|cell| !is_word(cell) && is_input::<P>(cell)) {
            return Err("several cells could be the input: keep one case on each line");
        } else if (is_cut && last + 1 < self.width)
            || (self.delimiter == b' ' && cells.len() < self.width)
        {
            return Err("the cells do not match the header: quote any that holds a comma or space");
        } else if !is_cut && unjudged.any(is_answer) {
            return Err(r#"several cells could be the answer: head each that is one "answer""#);
        } else if is_word(input) && !cells[last].contains(char::is_numeric) {
            return Err("this could be a case or a remark: write an input in capitals");
        }
        let mut answers: Vec<String> = self.answers.iter().map(|&i| cells[i].to_owned()).collect();
        if is_cut && let Some(end) = cells[last..].iter().rposition(|cell| !cell.is_empty()) {
            let delimiter = char::from(self.delimiter).to_string();
            answers[self.answers.len() - 1] = cells[last..=last + end].join(&delimiter);
        }
        let is_whole = !answers.iter().any(|answer| answer.contains('\n'));
        is_whole.then_some(answers).ok_or("the answer's quote is not closed on this line")
    }
}
