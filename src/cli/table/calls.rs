//! Calls such as `test("N", "15")` and `test(0, "N", "15")`, in any language.

use anyhow::{Result, anyhow};

use super::Case;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// The first call in `text`, between what stands before and after it.
pub fn find(text: &str) -> Option<(&str, Result<Case<'_>>, &str)> {
    text.match_indices("test").find_map(|(start, name)| {
        if text[..start].ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_') {
            return None;
        }
        let mut rest = text[start + name.len()..].trim_start().strip_prefix('(')?.trim_start();
        let mut values = Vec::new();
        while let Some((value, after)) = literal(rest) {
            values.push(value);
            rest = after.trim_start();
            let Some(after) = rest.strip_prefix(',') else { break };
            rest = after.trim_start();
        }
        let is_numbered = values.len() == 3 && values[0].parse::<u64>().is_ok();
        let row = match values[usize::from(is_numbered)..] {
            // The function's own definition has names here.
            [] if !rest.is_empty() && !QUOTES.iter().any(|&(open, _)| rest.starts_with(open)) => {
                return None;
            }
            [input, answer] if rest.starts_with(')') => {
                let answers = vec![answer.trim().to_owned()];
                Ok(Case { input, answers, source: "the test(…) calls", is_joined: false })
            }
            _ => Err(anyhow!(r#"expected test("input", "answer") on one line"#)),
        };
        Some((&text[..start], row, rest))
    })
}

/// A whole number, or a string without escapes, and what follows it.
fn literal(text: &str) -> Option<(&str, &str)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    match QUOTES.iter().find_map(|&(open, close)| text.strip_prefix(open)?.split_once(close)) {
        Some((value, after)) => (!value.contains('\\')).then_some((value, after)),
        None => (digits > 0).then(|| text.split_at(digits)),
    }
}
