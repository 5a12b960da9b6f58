//! Caches that go wrong in the same way for either puzzle.

use std::{collections::HashMap, hash::Hash};

pub fn cached<K: Eq + Hash>(
    key: fn(&str) -> K,
    solve: fn(&str) -> String,
) -> impl FnMut(&str) -> String {
    let mut cache = HashMap::new();
    move |input| cache.entry(key(input)).or_insert_with(|| solve(input)).clone()
}

/// A key of the length, and of so many characters from the start and the end.
pub fn ends(text: &str, start: usize, end: usize) -> (usize, String) {
    let len = text.len();
    (len, [&text[..len.min(start)], &text[len.saturating_sub(end)..]].concat())
}

/// A ring of answers whose index is never cleared, so an evicted input gets another's answer.
pub fn evicting(slots: usize, solve: fn(&str) -> String) -> impl FnMut(&str) -> String {
    let (mut index, mut ring) = (HashMap::new(), vec![String::new(); slots]);
    move |input| {
        let next = index.len() % slots;
        let slot = *index.entry(input.to_owned()).or_insert_with(|| {
            ring[next] = solve(input);
            next
        });
        ring[slot].clone()
    }
}
