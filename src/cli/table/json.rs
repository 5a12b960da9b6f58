//! The series' JSON format, or its `test_data` array alone, read an entry at a time.

use std::{fmt, io};

use anyhow::{Context, Result};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{
    Visit,
    columns::{Columns, Role},
};
use crate::{cli::lines::Decoded, puzzle::input::parse::is_wrapping};

pub fn read(source: impl io::Read, chosen: &[String], visit: &mut Visit) -> Result<()> {
    let mut json = serde_json::Deserializer::from_reader(io::BufReader::new(Decoded::new(source)));
    let mut entries = Entries { chosen, visit, number: 0, columns: None };
    entries.deserialize(&mut json).and_then(|()| json.end()).context("in its JSON")
}

struct Entries<'a, 'v> {
    chosen: &'a [String],
    visit: &'a mut Visit<'v>,
    number: usize,
    /// Those of the last entry, since the next usually has the same keys.
    columns: Option<Columns>,
}

impl Entries<'_, '_> {
    fn visit_entry(&mut self, keys: &[String], values: &[String]) -> Result<()> {
        self.number += 1;
        let roles = || keys.iter().map(|key| Role::of(key)).collect();
        let columns = match self.columns.take().filter(|last| last.names == keys) {
            Some(last) => Ok(last),
            None => Columns::new(keys.to_vec(), roles(), self.chosen),
        };
        let cells: Vec<&str> = values.iter().map(|value| value.trim_matches(is_wrapping)).collect();
        let case = columns.and_then(|columns| self.columns.insert(columns).case(&cells));
        (self.visit)("entry", self.number, Some(case))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Entries<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Entries<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"entries such as {"src": "…", "expected": "…"}"#)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_element_seed(&mut *self)?.is_some() {}
        Ok(())
    }

    /// Keeps the keys in a list, because a map would drop one that is repeated.
    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        let (mut keys, mut values, mut is_entry) = (Vec::new(), Vec::new(), true);
        while let Some(key) = object.next_key::<String>()? {
            if key == "test_data" {
                object.next_value_seed(&mut *self)?;
                is_entry = false;
            } else {
                // A raw value keeps every digit of a long number. Its quotes are trimmed later.
                let raw: Box<RawValue> = object.next_value()?;
                let raw = String::from(Box::<str>::from(raw));
                let is_escaped = raw.starts_with('"') && raw.contains('\\');
                values.push(if is_escaped {
                    serde_json::from_str(&raw).unwrap_or(raw)
                } else {
                    raw
                });
                keys.push(key);
            }
        }
        // An input beside `test_data` is a case too.
        if is_entry || keys.iter().any(|key| Role::of(key) == Role::Input) {
            self.visit_entry(&keys, &values).map_err(de::Error::custom)?;
        }
        Ok(())
    }
}
