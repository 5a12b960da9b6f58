//! The series' JSON format, or its `test_data` array alone, read an entry at a time.

use std::{collections::BTreeMap, fmt, io};

use anyhow::{Context, Result};
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::row::{Case, Row, names_answers, resembles};
use crate::cli::lines::Decoded;

/// Raw values keep every digit of a long number.
type Entry = BTreeMap<String, Box<RawValue>>;

pub fn read(source: impl io::Read, visit: &mut impl FnMut(usize, Row) -> Result<()>) -> Result<()> {
    let mut json = serde_json::Deserializer::from_reader(io::BufReader::new(Decoded::new(source)));
    let mut number = 0;
    let visit_entry = &mut |entry: Entry| {
        number += 1;
        let input = entry.get("src").and_then(|value| string(value));
        visit(number, row(input.as_deref(), &entry))
    };
    let entries = Entries(visit_entry);
    entries.deserialize(&mut json).and_then(|()| json.end()).context("in its JSON")
}

fn string(value: &RawValue) -> Option<String> {
    serde_json::from_str(value.get()).ok()
}

fn row<'a>(input: Option<&'a str>, entry: &Entry) -> Row<'a> {
    let (mut answers, mut others) = (Vec::new(), Vec::new());
    for (key, value) in entry.iter().filter(|(key, _)| !["src", "number"].contains(&key.as_str())) {
        let text = string(value).unwrap_or_else(|| value.get().to_owned());
        if names_answers(key)? { &mut answers } else { &mut others }.push(text);
    }
    if others.iter().any(|other| answers.iter().any(|answer| resembles(other, answer))) {
        return Err(r#"another key seems to hold an answer too: name it "actual""#.to_owned());
    }
    let input = input.filter(|_| !answers.is_empty());
    Ok(Case {
        input: input.ok_or(r#"expected a string "src" and an "expected""#)?,
        answers,
        cells: &[],
    })
}

struct Entries<'a>(&'a mut dyn FnMut(Entry) -> Result<()>);

impl<'de> DeserializeSeed<'de> for Entries<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Entries<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"an array such as [{"src": "…", "expected": "…"}]"#)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(entry) = entries.next_element()? {
            self.0(entry).map_err(de::Error::custom)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut file: A) -> Result<(), A::Error> {
        while let Some(key) = file.next_key::<String>()? {
            if key == "test_data" {
                file.next_value_seed(Entries(self.0))?;
            } else {
                file.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }
}
