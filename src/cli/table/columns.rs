//! The one rule for the columns of a table and the keys of a JSON entry.
//!
//! Each is the input, an answer, the row's number, a note, or something else. Something else that
//! holds a digit may be the very answers that the user wants judged, so it is refused.

use anyhow::{Context, Result, bail, ensure};

use super::Case;
use crate::text::{around, listed};

const INPUTS: &[&str] = &["input", "src", "入力"];
const ANSWERS: &[&str] =
    &["expected", "answer", "actual", "output", "got", "期待", "期待値", "出力", "答え"];
const NUMBERS: &[&str] = &["#", "n", "no", "number", "id", "index", "row", "case", "test", "番号"];
const NOTES: &[&str] = &["link", "url", "note", "comment", "remark", "リンク", "備考", "メモ"];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Answer,
    Number,
    Note,
    /// A heading such as `my_answer` or `answer length`, which may or may not name answers.
    Unsure,
    Other,
}

impl Role {
    pub fn of(heading: &str) -> Self {
        match heading.to_lowercase().trim_matches(['*', '.', ':']).trim_end_matches('s') {
            name if INPUTS.contains(&name) => Self::Input,
            name if name.split([' ', '_']).all(|word| ANSWERS.contains(&word)) => Self::Answer,
            name if NUMBERS.contains(&name) => Self::Number,
            name if NOTES.iter().any(|note| name.ends_with(note)) => Self::Note,
            name if ANSWERS.iter().any(|word| name.contains(word)) => Self::Unsure,
            _ => Self::Other,
        }
    }
}

pub struct Columns {
    pub names: Vec<String>,
    pub roles: Vec<Role>,
    pub input: usize,
    /// There is at least one.
    pub answers: Vec<usize>,
    pub is_chosen: bool,
    source: String,
}

impl Columns {
    /// `chosen` has the names given to `--column`. If there are any, only they hold answers.
    pub fn new(names: Vec<String>, roles: Vec<Role>, chosen: &[String]) -> Result<Self> {
        let all = listed(&names.iter().map(|name| around(name, 0)).collect::<Vec<_>>());
        let having = |role| (0..roles.len()).filter(|&i| roles[i] == role).collect::<Vec<_>>();
        let [input] = having(Role::Input)[..] else {
            bail!("exactly one column must be the input, but the columns are {all}");
        };
        let mut answers = if chosen.is_empty() { having(Role::Answer) } else { Vec::new() };
        let is_named = |i: usize, name: &str| i != input && names[i].eq_ignore_ascii_case(name);
        for name in chosen {
            let found: Vec<usize> = (0..names.len()).filter(|&i| is_named(i, name)).collect();
            ensure!(!found.is_empty(), "--column {name} names no answers: the columns are {all}");
            answers.extend(found);
        }
        answers.sort_unstable();
        answers.dedup();
        ensure!(!answers.is_empty(), "none of {all} names answers: choose them with --column");
        let source = listed(&answers.iter().map(|&index| label(&names[index])).collect::<Vec<_>>());
        Ok(Self { names, roles, input, answers, is_chosen: !chosen.is_empty(), source })
    }

    pub fn case<'a>(&'a self, cells: &[&'a str]) -> Result<Case<'a>> {
        let is_doubtful = |&index: &usize| match self.roles.get(index) {
            None | Some(Role::Other) => cells[index].contains(char::is_numeric),
            Some(&role) => role == Role::Unsure,
        };
        if !self.is_chosen
            && let Some(index) = (0..cells.len()).find(is_doubtful)
        {
            let column = label(self.names.get(index).unwrap_or(&(index + 1).to_string()));
            bail!("{column} may hold answers too: say which to judge with --column");
        }
        let input = cells.get(self.input).filter(|input| !input.is_empty());
        let answers = self.answers.iter().map(|&index| cells.get(index).map(ToString::to_string));
        Ok(Case {
            input: input.context("this row has no input")?,
            answers: answers.collect::<Option<_>>().context("the input has no answer after it")?,
            source: &self.source,
            is_joined: false,
        })
    }
}

/// `column 3`, or `the column expected`.
fn label(name: &str) -> String {
    let article = if name.parse::<usize>().is_ok() { "" } else { "the " };
    format!("{article}column {}", around(name, 0))
}
