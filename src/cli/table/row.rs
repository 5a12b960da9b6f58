//! What every format is read into.

use crate::text::around;

const ANSWER_NAMES: [&str; 8] =
    ["expected", "answer", "actual", "output", "got", "期待", "出力", "答え"];
const FILLERS: [&str; 6] = ["my", "value", "result", "s", "値", "結果"];

/// A line, a call or a JSON entry. An error looks like a case, but cannot be judged for that cause.
pub type Row<'a> = Result<Case<'a>, String>;

pub struct Case<'a> {
    pub input: &'a str,
    pub answers: Vec<String>,
    /// In a table, the cells where an answer could have been meant to stand.
    pub cells: &'a [&'a str],
}

/// Whether a value under an unknown heading looks like another try at `answer`.
/// Short numbers do so by chance.
pub fn resembles(value: &str, answer: &str) -> bool {
    let is_alike =
        value.len() > 3 && value.len() == answer.len() && value.get(..1) == answer.get(..1);
    is_alike || (value.len() > 2 && value == answer)
}

/// Whether a heading or key names answers. One such as `answer length` only might, which is an error.
pub fn names_answers(heading: &str) -> Result<bool, String> {
    let lower = heading.to_lowercase();
    let Some(name) = ANSWER_NAMES.iter().find(|name| lower.contains(*name)) else {
        return Ok(false);
    };
    let words = ANSWER_NAMES.iter().chain(&FILLERS);
    let rest = || words.fold(lower.clone(), |rest, word| rest.replace(word, ""));
    if lower != *name && rest().contains(char::is_alphabetic) {
        return Err(format!("\"{}\" may or may not hold answers: rename it", around(heading, 0)));
    }
    Ok(true)
}
