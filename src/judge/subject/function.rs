//! A user's Rust function as a subject.

use std::time::Duration;

use super::{Fault, Found, OnPass, Outcome, Stream, Subject, in_process::InProcess};
use crate::{
    Error, Puzzle, catch_panic,
    judge::cases::Case,
    puzzle::solver::Guarded,
    text::{answers, decode},
};

/// Makes a fresh function for each instance, as a program gets a fresh process.
pub(crate) struct Function<S>(pub S);

impl<P: Puzzle, S: Fn() -> F, F: FnMut(&str) -> String> InProcess<P> for Function<S> {
    fn start(&self) -> impl FnMut(&P::Input) -> Option<Fault> {
        let (mut oracle, mut solve) = (Guarded::new(P::FAST), None);
        move |input| {
            let (expected, text) = (decode(oracle.expected(input)), input.to_string());
            match catch_panic(|| solve.get_or_insert_with(&self.0)(&text)) {
                Ok(given) if given == expected || answers(&given) == [&expected] => None,
                Ok(given) => Some(Fault::wrong_answer(expected.into(), answers(&given).join("\n"))),
                Err(message) => Some(Fault::panic(expected.into(), message)),
            }
        }
    }
}

impl<P: Puzzle, S: Fn() -> F, F: FnMut(&str) -> String> Subject<P> for Function<S> {
    fn first_failure(
        &mut self,
        cases: Stream<P>,
        deadline: Duration,
        on_pass: OnPass<P>,
    ) -> Result<Outcome<P>, Error> {
        self.stream(cases, deadline, on_pass)
    }

    fn retry(&mut self, cases: &[Case<P>]) -> Found<P> {
        Ok(self.replay(cases))
    }
}
