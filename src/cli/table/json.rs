//! The series' JSON format, or its `test_data` array alone.

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;

use super::{Row, cells::case};
use crate::Puzzle;

#[derive(Deserialize)]
struct File {
    test_data: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    src: Option<Value>,
    expected: Option<Value>,
}

pub fn read<P: Puzzle>(
    text: &str,
    mark: &mut impl FnMut(usize, Row<P>) -> Result<()>,
) -> Result<()> {
    let entries = if text.trim_start().starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::from_str(text).map(|file: File| file.test_data)
    };
    let entries = entries
        .context(r#"expected JSON such as {"test_data": [{"src": "…", "expected": "…"}]}"#)?;
    (1..).zip(entries).try_for_each(|(number, entry)| {
        let row = match (entry.src, entry.expected) {
            (Some(Value::String(input)), Some(Value::String(answer))) => case(&input, &answer),
            (Some(Value::String(input)), Some(answer)) => case(&input, &answer.to_string()),
            _ => Row::Broken(r#"expected a string "src" and an "expected""#.to_owned()),
        };
        mark(number, row)
    })
}
