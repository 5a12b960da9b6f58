//! Reading and showing text that may be huge, or may come from a stranger's program.

use std::borrow::{Borrow, Cow};

use crate::puzzle::input::parse::is_blank;

/// The most characters of an input or an answer that a report shows.
pub(crate) const WIDTH: usize = 72;

/// Text in UTF-8, or in whatever its byte-order mark says.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// `text` with control and invisible characters spelled out, so that a terminal obeys none.
pub(crate) fn visible(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}

/// A visible window of `text` around the character at `focus`.
pub(crate) fn around(text: &str, focus: usize) -> String {
    aligned(&[text], focus).concat()
}

/// The same window of several texts, so that they line up.
pub(crate) fn aligned(texts: &[&str], focus: usize) -> Vec<String> {
    let longest = texts.iter().map(|text| text.chars().count()).max().unwrap_or(0);
    let start = focus.saturating_sub(WIDTH / 2).min(longest.saturating_sub(WIDTH));
    let window = |text: &&str| {
        let mut rest = text.chars().skip(start);
        let window: String = rest.by_ref().take(WIDTH).collect();
        let dots = |is_cut| if is_cut { "…" } else { "" };
        format!("{}{}{}", dots(start > 0), visible(&window), dots(rest.next().is_some()))
    };
    texts
        .iter()
        .map(|text| if text.is_empty() { "(nothing)".to_owned() } else { window(text) })
        .collect()
}

/// How many characters two texts have in common at their start.
pub(crate) fn first_difference(a: &str, b: &str) -> usize {
    a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count()
}

/// The answers in some output. Line ends, blank lines and white space around an answer do
/// not matter. Everything else does.
pub(crate) fn answers(output: &str) -> Vec<&str> {
    let lines = output.split(['\n', '\r']).map(|line| line.trim_matches(is_blank));
    lines.filter(|line| !line.is_empty()).collect()
}

/// The end of a program's messages, made visible.
pub(crate) fn last_lines(text: &str) -> impl Iterator<Item = String> {
    const MOST_LINES: usize = 12;
    const MOST_CHARACTERS: usize = 200;
    let lines = text.trim_end().lines();
    lines.clone().skip(lines.count().saturating_sub(MOST_LINES)).map(|line| {
        visible(&line.replace('\t', "    ").chars().take(MOST_CHARACTERS).collect::<String>())
    })
}

/// `1 step`, `2 steps`, `10,000 steps`.
pub(crate) fn counted(count: impl Into<u64>, plural: &str) -> String {
    match count.into() {
        1 => format!("1 {}", plural.trim_end_matches('s')),
        count => format!("{} {plural}", grouped(count)),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed<T: Borrow<str>>(names: &[T]) -> String {
    match names {
        [first @ .., last] if !first.is_empty() => {
            format!("{} and {}", first.join(", "), last.borrow())
        }
        _ => names.concat(),
    }
}

/// `1,234,567`.
pub(crate) fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
