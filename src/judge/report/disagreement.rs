//! How a report shows that solvers disagree. It reads the same wherever that was found.

use std::fmt::{self, Formatter};

use crate::{
    Failure,
    text::{aligned, first_difference, last_lines, listed},
};

/// Stands in for a solver's name beside the official answer to a sample.
pub(crate) const OFFICIAL: &str = "official";

/// What one solver made of the input of a disagreement.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Answer {
    /// The solver's name, or `official` for the official answer to a sample.
    pub solver: &'static str,
    /// Its answer, unless it panicked.
    pub answer: Option<String>,
    /// The place and the message of its panic.
    pub panic: Option<String>,
    /// Whether it was outvoted or panicked. With no majority, every solver is a suspect.
    pub is_suspect: bool,
}

/// Names the solvers at fault, as in `geometric disagrees with subdivision and tree`.
pub(crate) fn accusation(answers: &[Answer]) -> String {
    let names = |is_chosen: fn(&Answer) -> bool| -> Vec<&str> {
        let chosen = answers.iter().filter(|answer| is_chosen(answer));
        chosen
            .map(
                |answer| {
                    if answer.solver == OFFICIAL { "the official answer" } else { answer.solver }
                },
            )
            .collect()
    };
    let clause = |names: &[&str], verb| {
        format!("{} {verb}{}", listed(names), if names.len() == 1 { "s" } else { "" })
    };
    let (panicked, cleared) =
        (names(|answer| answer.panic.is_some()), names(|answer| !answer.is_suspect));
    let outvoted = clause(&names(|answer| answer.is_suspect), "disagree");
    match (&panicked[..], &cleared[..]) {
        ([], []) => outvoted,
        ([], _) => format!("{outvoted} with {}", listed(&cleared)),
        _ => clause(&panicked, "panic"),
    }
}

/// Writes a row for each solver, with the answers shortened around their first difference.
pub(super) fn write_answers(f: &mut Formatter, failure: &Failure) -> fmt::Result {
    let texts = failure.answers.iter().map(|row| row.answer.as_deref().unwrap_or_default());
    let focus = first_difference(&failure.expected, &failure.actual);
    for (row, shown) in failure.answers.iter().zip(aligned(&texts.collect::<Vec<_>>(), focus)) {
        let panic =
            row.panic.as_deref().map(|panic| last_lines(panic).collect::<Vec<_>>().join(" "));
        failure.row(f, row.solver, panic.unwrap_or(shown))?;
    }
    Ok(())
}
