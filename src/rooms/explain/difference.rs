//! Which rooms a wrong answer leaves out, and which it adds.

use std::collections::BTreeSet;

use crate::{puzzle::input::parse, rooms::Plan};

/// Stands for every number that does not fit in an `i64`.
const TOO_LARGE: i64 = i64::MAX;

/// The integers in a program's output, in order, whatever surrounds them.
pub(super) fn numbers(output: &str) -> Vec<i64> {
    let output: String = output.chars().map(parse::narrow).collect();
    let mut numbers = Vec::new();
    for word in output.split(|c: char| !c.is_ascii_digit() && c != '-') {
        match word.parse() {
            Ok(number) => numbers.push(number),
            // In `1-2-3` the hyphens are separators, not signs.
            Err(_) => numbers.extend(
                word.split('-')
                    .filter(|digits| !digits.is_empty())
                    .map(|digits| digits.parse().unwrap_or(TOO_LARGE)),
            ),
        }
    }
    numbers
}

/// Two answers, compared as sets.
#[derive(Default)]
pub(super) struct Difference {
    /// Expected, but not given.
    pub(super) missing: BTreeSet<i64>,
    /// Given, but not expected. These need not be rooms at all.
    pub(super) extra: BTreeSet<i64>,
}

impl Difference {
    pub(super) fn new(expected: &[i64], given: &[i64]) -> Self {
        let [expected, given] =
            [expected, given].map(|numbers| numbers.iter().copied().collect::<BTreeSet<_>>());
        Self { missing: &expected - &given, extra: &given - &expected }
    }

    /// Each wrong number and what is wrong with it, the missing ones first.
    pub(super) fn faults(&self) -> impl Iterator<Item = (i64, &'static str)> {
        let missing = self.missing.iter().map(|&number| (number, "missing"));
        missing.chain(self.extra.iter().map(|&number| (number, "extra")))
    }
}

/// A number from an answer, as a message shows it.
pub(super) fn name(number: i64) -> String {
    if number == TOO_LARGE { "(a huge number)".to_owned() } else { number.to_string() }
}

/// The room that a number from an answer stands for, if the plan has one.
pub(super) fn existing(plan: &Plan, number: i64) -> Option<u32> {
    u32::try_from(number).ok().filter(|room| (1..=plan.room_count()).contains(room))
}
