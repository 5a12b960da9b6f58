//! Pointing at the place where an input is bad.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::console;
use crate::{ParseError, text::visible};

/// Characters shown on each side of the fault.
const CONTEXT: usize = 30;

/// Reports `error`, whose column is in `text`. `place` is such as `line 3`.
pub fn bad_input(place: &str, line: usize, text: &str, error: &ParseError) {
    let fault = error.column - 1;
    let start = fault.saturating_sub(CONTEXT);
    let mut rest = text.chars().skip(start);
    let [before, at, after] = [fault - start, 1, CONTEXT]
        .map(|len| visible(&rest.by_ref().take(len).collect::<String>()));
    let before = if start > 0 { format!("…{before}") } else { before };
    let source = format!("{before}{at}{after}{}", if rest.next().is_some() { "…" } else { "" });

    let caret = AnnotationKind::Primary.span(before.len()..before.len() + at.len());
    let snippet = Snippet::source(&source).line_start(line).annotation(caret);
    let report = Level::ERROR.primary_title(format!("{place}, {error}")).element(snippet);
    console::tell(&Renderer::styled().render(&[report]));
}
