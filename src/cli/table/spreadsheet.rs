//! Answers that a spreadsheet took for numbers. They are neither right nor wrong: they are lost.

use std::sync::LazyLock;

use regex::Regex;

use crate::Puzzle;

/// A spreadsheet keeps this many digits, and writes zeros for the rest.
const KEPT_DIGITS: usize = 15;

static DECIMAL: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\d+(([.,]\d+)?[eE][+-]?\d+|\.\d+)$"));
static THOUSANDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\d{1,3}([,.'\s]\d{3})+$"));

pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// Whether the cell is a number in a form that no answer has.
pub fn is_reformatted(cell: &str) -> bool {
    DECIMAL.is_match(cell) || THOUSANDS.is_match(cell)
}

pub fn damage<P: Puzzle>(expected: &str, answer: &str) -> Option<&'static str> {
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    // A list such as 110,111,119 reads as one number too.
    let reads_as_number = !P::ANSWER_IS_LIST || THOUSANDS.is_match(expected);
    let (right, given) = (digits(expected), digits(answer));
    let is_rounded = right.len() > KEPT_DIGITS
        && given.len() == right.len()
        && given[KEPT_DIGITS..].bytes().all(|digit| digit == b'0');
    let is_regrouped =
        right == given && THOUSANDS.is_match(if P::ANSWER_IS_LIST { expected } else { answer });
    (DECIMAL.is_match(answer) || (reads_as_number && (is_rounded || is_regrouped)))
        .then_some("a spreadsheet has turned this answer into a number; format the column as text and fill it in again")
}
