//! Deciding which solvers are at fault when their answers differ.

use super::Fault;
use crate::judge::report::disagreement::{Answer, OFFICIAL};

/// A solver's name, and its answer or the message of its panic.
type Ballot<'a> = (&'static str, Result<&'a [u8], String>);

/// Gives the fault, unless everybody gave the same answer.
pub(super) fn vote<'a>(
    official: Option<&'a str>,
    solvers: impl Iterator<Item = Ballot<'a>>,
) -> Option<Fault> {
    let official = official.map(|answer| (OFFICIAL, Ok(answer.as_bytes())));
    let ballots: Vec<Ballot> = official.into_iter().chain(solvers).collect();
    let is_unanimous = ballots.iter().all(|(_, given)| given.is_ok() && *given == ballots[0].1);
    (!is_unanimous).then(|| count(&ballots))
}

/// An official answer wins, or else the one that most of those who answered gave. Whoever gave
/// another is a suspect, and so with no winner everybody is.
fn count(ballots: &[Ballot]) -> Fault {
    let given: Vec<&[u8]> = ballots.iter().filter_map(|(_, given)| given.clone().ok()).collect();
    let votes = |answer: &[u8]| given.iter().filter(|&&other| other == answer).count();
    let winner = match ballots[0].0 {
        OFFICIAL => Some(given[0]),
        _ => given.iter().copied().find(|answer| 2 * votes(answer) > given.len()),
    };
    let text = |answer: &[u8]| String::from_utf8_lossy(answer).into_owned();
    let answers = ballots.iter().map(|(solver, given)| Answer {
        solver,
        answer: given.clone().ok().map(text),
        panic: given.clone().err(),
        is_suspect: winner.is_none_or(|winner| *given != Ok(winner)),
    });
    let mut answers: Vec<Answer> = answers.collect();
    answers.sort_by_key(|answer| (answer.solver != OFFICIAL, answer.solver));

    // With no winner, the last solver stands in for it, since that is the reference of a pair.
    let expected = winner.or(given.last().copied()).unwrap_or_default();
    let other = given.iter().find(|&&answer| answer != expected).copied().unwrap_or_default();
    let fault = match answers.iter().find_map(|answer| answer.panic.clone()) {
        Some(message) => Fault::panic(text(expected), message),
        None => Fault::wrong_answer(text(expected), text(other)),
    };
    Fault { answers, ..fault }
}
