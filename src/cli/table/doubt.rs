//! Answers that differ from the right one, but perhaps only by the fault of the table.

use crate::puzzle::input::parse::narrow;

/// A spreadsheet keeps this many digits, and writes zeros for the rest.
const KEPT_DIGITS: usize = 15;

/// Why `answer` cannot be called wrong for sure. `is_joined` says that it was several cells.
pub fn cause(expected: &str, answer: &str, is_joined: bool) -> Option<&'static str> {
    let digits = |text: &str| text.chars().map(narrow).filter(char::is_ascii_digit).collect();
    let (right, given): (String, String) = (digits(expected), digits(answer));
    let is_decimal = answer.starts_with(char::is_numeric)
        && answer.contains(['.', 'e', 'E'])
        && answer.replace(',', ".").parse::<f64>().is_ok();
    let is_rounded = right.len() > KEPT_DIGITS
        && given.len() == right.len()
        && given[KEPT_DIGITS..].bytes().all(|digit| digit == b'0');
    if is_decimal || is_rounded {
        Some(
            "a spreadsheet has turned this answer into a number; format the column as text and fill it in again",
        )
    } else if given == right {
        Some(
            "the digits are right, but not their form: write the answer plainly, and in a spreadsheet format the column as text",
        )
    } else if is_joined && format!(",{answer},").contains(&format!(",{expected},")) {
        Some("this may be the right answer and another column: put the answers in quotes")
    } else {
        None
    }
}
