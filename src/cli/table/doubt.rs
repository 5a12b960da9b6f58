//! Answers that differ from the right one, but perhaps only by the fault of the table.

use super::row::Case;
use crate::Puzzle;

/// A spreadsheet keeps this many digits, and writes zeros for the rest.
const KEPT_DIGITS: usize = 15;

/// Why `answer`, which is one of the case's, cannot be called wrong for sure.
pub fn cause<P: Puzzle>(expected: &str, answer: &str, case: &Case) -> Option<&'static str> {
    let Case { answers, cells, .. } = case;
    if is_damaged::<P>(expected, answer) {
        return Some(
            "a spreadsheet has turned this answer into a number; format the column as text and fill it in again",
        );
    }
    let parts: Vec<&str> = expected.split(',').collect();
    let is_cut = parts.len() > 1 && cells.windows(parts.len()).any(|run| run == parts);
    let is_elsewhere = cells.iter().filter(|&&cell| cell == expected).count()
        > answers.iter().filter(|&answer| answer == expected).count();
    let has_tail = !cells.is_empty()
        && answer.strip_prefix(expected).is_some_and(|tail| {
            !tail.starts_with(char::is_numeric) && !tail.chars().all(|c| ", 0123456789".contains(c))
        });
    (is_cut || is_elsewhere || has_tail).then_some(
        "the row holds the right answer, but not as one answer cell: add a header, and put answers in quotes",
    )
}

fn is_damaged<P: Puzzle>(expected: &str, answer: &str) -> bool {
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    let is_decimal = answer.starts_with(char::is_numeric)
        && answer.contains(['.', 'e', 'E'])
        && answer.replace(',', ".").parse::<f64>().is_ok();
    // A list such as 110,111,119 reads as one number too.
    let reads_as_number = !P::ANSWER_IS_LIST || is_in_thousands(expected);
    let (right, given) = (digits(expected), digits(answer));
    let is_rounded = right.len() > KEPT_DIGITS
        && given.len() == right.len()
        && given[KEPT_DIGITS..].bytes().all(|digit| digit == b'0');
    let is_regrouped = right == given && (P::ANSWER_IS_LIST || is_in_thousands(answer));
    is_decimal || (reads_as_number && (is_rounded || is_regrouped))
}

fn is_in_thousands(text: &str) -> bool {
    const SEPARATORS: [char; 4] = [',', '.', '\'', ' '];
    text.split_once(SEPARATORS).is_some_and(|(first, rest)| {
        first.len() <= 3 && rest.split(SEPARATORS).all(|group| group.len() == 3)
    })
}
