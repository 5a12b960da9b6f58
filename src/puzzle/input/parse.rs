//! Reading an input as people type it, and saying what is wrong when that fails.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

/// An input has more steps than a solver accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("too long: the limit is {limit} {unit}")]
pub struct TooLong {
    /// The most that is accepted.
    pub limit: usize,
    /// What is counted: `steps` or `rolls`.
    pub unit: &'static str,
}

/// Why a text is not an input of the puzzle, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("column {column}: {cause}")]
pub struct ParseError {
    /// The place of the fault, in characters, from 1.
    pub column: usize,
    /// What was expected there.
    pub cause: String,
}

impl ParseError {
    /// A fault at a byte offset. Strict parsers stop at the first byte that is
    /// not ASCII, so up to there bytes are characters.
    #[cold]
    pub(crate) fn at(offset: usize, cause: impl fmt::Display) -> Self {
        Self { column: offset + 1, cause: cause.to_string() }
    }

    #[cold]
    pub(crate) fn expected(what: &str, text: &[u8], offset: usize) -> Self {
        let character = &text[offset..text.len().min(offset + 4)];
        let found = match String::from_utf8_lossy(character).chars().next() {
            None => "the end of the input".to_owned(),
            Some('\0') => "a NUL byte (is this UTF-16 without a byte-order mark?)".to_owned(),
            Some(char::REPLACEMENT_CHARACTER) => "bytes that are not UTF-8".to_owned(),
            Some(other) => format!("{other:?}"),
        };
        Self::at(offset, format_args!("expected {what}, found {found}"))
    }
}

/// Parses `text` with a strict parser, tidying it first only if it needs that.
#[inline]
pub(crate) fn leniently<T>(
    text: &[u8],
    mut strict: impl FnMut(&[u8]) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    strict(text).or_else(|_| tidily(&String::from_utf8_lossy(text), strict))
}

#[cold]
fn tidily<T>(
    text: &str,
    mut strict: impl FnMut(&[u8]) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    let tidied: String = tidy(text).map(|(_, character)| character).collect();
    strict(tidied.as_bytes()).map_err(|error| {
        let index = match tidy(text).nth(error.column - 1) {
            Some((index, _)) => index,
            None => text.trim_end().chars().count(),
        };
        ParseError::at(index, error.cause)
    })
}

/// White space, or one of the invisible characters that editors and web pages leave behind.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// What surrounds a value that was copied from a page or from source code.
pub(crate) fn is_wrapping(character: char) -> bool {
    is_blank(character) || "`\"'“”‘’".contains(character)
}

/// The plain form of a full-width character.
pub(crate) fn narrow(character: char) -> char {
    // NFKC would also turn `1²` into `12`, so it gets only the full-width block.
    match character {
        '！'..='～' => std::iter::once(character).nfkc().next().unwrap_or(character),
        _ => character,
    }
}

/// The characters that count, in capitals, each with its index in `text`.
fn tidy(text: &str) -> impl Iterator<Item = (usize, char)> {
    let end = text.trim_end_matches(is_wrapping).chars().count();
    let mut characters = text
        .chars()
        .take(end)
        .enumerate()
        .skip_while(|&(_, character)| is_wrapping(character))
        .map(|(index, character)| (index, narrow(character).to_ascii_uppercase()))
        .peekable();
    // A line break inside an input is more likely two inputs than a space.
    let is_gap = |&(_, c): &(usize, char)| is_blank(c) && !"\n\r\u{85}\u{2028}".contains(c);
    let mut after_digit = false;
    std::iter::from_fn(move || {
        let gap = characters.next_if(is_gap);
        while characters.next_if(is_gap).is_some() {}
        let before_digit = characters.peek()?.1.is_ascii_digit();
        // `1 2` is not surely `12`, so that space stays for the parser to refuse.
        let splits_number = gap.is_some() && after_digit && before_digit;
        after_digit = before_digit;
        if splits_number { gap } else { characters.next() }
    })
}
