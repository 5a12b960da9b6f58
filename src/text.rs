//! Reading and showing text that may be huge, or may come from a stranger's program.

use std::borrow::Cow;

/// The most characters of an input or an answer that a report shows.
const WIDTH: usize = 72;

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
    let len = text.chars().count();
    let start = focus.saturating_sub(WIDTH / 2).min(len.saturating_sub(WIDTH));
    let window: String = text.chars().skip(start).take(WIDTH).collect();
    let dots = |is_cut| if is_cut { "…" } else { "" };
    format!("{}{}{}", dots(start > 0), visible(&window), dots(start + WIDTH < len))
}

/// `1 step`, `2 steps`, `10,000 steps`.
pub(crate) fn counted(count: impl Into<u64>, plural: &str) -> String {
    match count.into() {
        1 => format!("1 {}", plural.trim_end_matches('s')),
        count => format!("{} {plural}", grouped(count)),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed(names: &[&str]) -> String {
    match names {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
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
