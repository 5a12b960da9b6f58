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

/// The text with other letters in place of N, E, S and W.
pub fn relettered(text: &str, letters: &[u8; 4]) -> String {
    text.chars().map(|old| "NESW".find(old).map_or(old, |at| letters[at].into())).collect()
}

/// A key that only inputs of at least `len` characters get, since the others are quick to solve.
pub fn if_long(text: &str, len: usize, key: impl Fn(&str) -> String) -> (bool, String) {
    if text.len() < len { (false, text.to_owned()) } else { (true, key(text)) }
}
