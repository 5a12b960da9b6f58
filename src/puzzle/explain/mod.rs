//! What both puzzles use to show why an answer is wrong.

pub(crate) mod canvas;
pub(crate) mod overflow;

use crate::TooLong;

/// How an input explains a wrong answer to it.
pub trait Explain {
    /// A few lines on how `actual` differs from `expected`, apart from its formatting.
    fn reasons(&self, expected: &str, actual: &str) -> Vec<String>;

    /// An SVG picture, with the mistakes of a `wrong` answer marked.
    fn picture(&self, wrong: Option<&str>) -> Result<String, TooLong>;
}
