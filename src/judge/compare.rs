//! The one rule for comparing answers.

use crate::{Puzzle, puzzle::parse::is_blank};

/// The answers in a subject's output. Line ends and surrounding white space, which
/// blank lines are, do not matter. Everything else does.
pub(crate) fn answers(output: &str) -> impl Iterator<Item = &str> {
    output
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(is_blank))
        .filter(|line| !line.is_empty())
}

/// What to change in a wrong answer, if its form is at fault.
pub(super) fn formatting_hint<P: Puzzle>(
    input: &str,
    expected: &str,
    actual: &str,
) -> Option<String> {
    let numbers = |text: &str| {
        let runs: Vec<&str> =
            text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
        runs.join(if P::ANSWER_IS_LIST { "," } else { "" })
    };
    if numbers(actual) == expected {
        let wanted = if P::ANSWER_IS_LIST { "numbers and commas" } else { "digits" };
        return Some(format!(
            "only the formatting differs: print one line of {wanted}, and nothing else"
        ));
    }
    let has_other_output = actual.contains('\n') || (!input.is_empty() && actual.contains(input));
    has_other_output
        .then(|| "there is more than an answer here: send the rest to standard error".to_owned())
}
