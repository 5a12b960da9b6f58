//! Splitting a line into cells, and telling what a cell holds.

use std::io::{Cursor, SeekFrom};

use crate::{Puzzle, puzzle::input::parse::is_wrapping};

/// Reads each line by itself, so that a stray quote cannot swallow the rows after it.
pub struct Splitter {
    pub delimiter: u8,
    reader: csv::Reader<Cursor<Vec<u8>>>,
    record: csv::StringRecord,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        let reader = builder.from_reader(Cursor::default());
        Self { delimiter, reader, record: csv::StringRecord::new() }
    }

    /// The cells, trimmed. One whose quote is never closed is only a part, and keeps the line end.
    pub fn split(&mut self, line: &str) -> Vec<&str> {
        *self.reader.get_mut().get_mut() = [line.as_bytes(), b"\n"].concat();
        let rewound = self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        rewound.and_then(|()| self.reader.read_record(&mut self.record)).expect("it is UTF-8");
        let is_padding = |cell: &str| self.delimiter == b' ' && cell.is_empty();
        let cells = self.record.iter().filter(|cell| !is_padding(cell));
        cells
            .map(|cell| if cell.ends_with('\n') { cell } else { cell.trim_matches(is_wrapping) })
            .collect()
    }
}

pub fn is_input<P: Puzzle>(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic) && P::parse(cell).is_ok()
}

/// Whether an input could as well be a word of English, as `new` and `We` could.
pub fn is_word(input: &str) -> bool {
    input.len() < 8 && input.contains(char::is_lowercase) && !input.contains(char::is_numeric)
}

/// Whether the cell starts with a digit, inside any signs or brackets.
pub fn is_numeric(cell: &str) -> bool {
    cell.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_numeric)
}
