//! Splitting a line into cells, and telling what a cell holds.

use super::{Row, spreadsheet};
use crate::{
    Puzzle,
    puzzle::parse::{is_wrapping, narrow},
    text::around,
};

/// Most telling first: an answer may hold commas, and an input spaces.
pub const DELIMITERS: [u8; 5] = *b"\t;|, ";

/// A CSV reader for each delimiter. Each line is read by itself, so a stray quote cannot swallow rows.
pub struct Splitter {
    readers: [csv_core::Reader; DELIMITERS.len()],
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    pub fn new() -> Self {
        let readers =
            DELIMITERS.map(|delimiter| csv_core::ReaderBuilder::new().delimiter(delimiter).build());
        Self { readers, text: Vec::new(), ends: Vec::new() }
    }

    /// The cells, trimmed, between the delimiter at `index`.
    pub fn split(&mut self, line: &str, index: usize) -> Vec<&str> {
        self.text.resize(line.len(), 0);
        self.ends.resize(memchr::memchr_iter(DELIMITERS[index], line.as_bytes()).count() + 1, 0);
        let reader = &mut self.readers[index];
        reader.reset();
        let (_, _, len, ended) =
            reader.read_record(line.as_bytes(), &mut self.text, &mut self.ends);
        // Empty input tells the reader that the last cell has ended.
        let (_, _, _, last) =
            reader.read_record(&[], &mut self.text[len..], &mut self.ends[ended..]);
        let text = str::from_utf8(&self.text[..len])
            .expect("only ASCII quotes and delimiters were removed");
        let (ends, mut start) = (&self.ends[..ended + last], 0);
        ends.iter()
            .map(|&end| text[std::mem::replace(&mut start, end)..end].trim_matches(is_wrapping))
            .collect()
    }
}

/// Whether the cell is an input, or an attempt at one.
pub fn resembles_input<P: Puzzle>(cell: &str) -> bool {
    let (mut all, mut known, mut has_letter) = (0, 0, false);
    for character in cell.chars().filter(|c| !c.is_whitespace()).take(12) {
        let is_known = P::ALPHABET.contains(character.to_ascii_uppercase());
        (all, known) = (all + 1, known + usize::from(is_known));
        has_letter |= is_known && character.is_alphabetic();
    }
    has_letter && 3 * known >= 2 * all && !resembles_answer(cell)
}

pub fn resembles_answer(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit())
        && (cell.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b',' | b' '))
            || spreadsheet::is_reformatted(cell))
}

/// The row of a known input cell and a known answer cell.
pub fn case<P: Puzzle>(input: &str, answer: &str) -> Row<P> {
    let answer = answer.trim_matches(is_wrapping);
    let answer =
        if answer.is_ascii() { answer.to_owned() } else { answer.chars().map(narrow).collect() };
    match P::parse(input) {
        Ok(input) => Row::Case { input, answer },
        Err(error) => Row::Broken(format!("in the input {}, {error}", around(input, error.column))),
    }
}
