//! Where cases come from: the families in their order, fixed lists, and saved regressions.

pub(crate) mod ahead;
pub(crate) mod lists;
pub(crate) mod order;
pub(crate) mod regressions;

use std::iter::{self, Peekable};

use crate::Puzzle;

/// The most weight that one instance of a subject is given, which bounds memory to some megabytes.
pub(crate) const MOST_WEIGHT: usize = 1_000_000;

/// An input on its way to a subject.
pub(crate) struct Case<P: Puzzle> {
    pub input: P::Input,
    pub family: &'static str,
    /// Whether it is in one set with the case before it. A set reaches one process whole.
    pub follows: bool,
}

// A derive would ask the same of `P`.
impl<P: Puzzle> Clone for Case<P> {
    fn clone(&self) -> Self {
        Self { input: self.input.clone(), ..*self }
    }
}

impl<P: Puzzle> Case<P> {
    pub fn new(input: P::Input, family: &'static str) -> Self {
        Self { input, family, follows: false }
    }

    /// One set of these inputs.
    pub fn set(
        inputs: impl IntoIterator<Item = P::Input>,
        family: &'static str,
    ) -> impl Iterator<Item = Self> {
        let case = move |(index, input)| Self { input, family, follows: index > 0 };
        inputs.into_iter().enumerate().map(case)
    }

    /// Roughly the bytes that it takes.
    pub fn weight(&self) -> usize {
        Self::weight_of(self.steps())
    }

    pub fn weight_of(steps: usize) -> usize {
        const BYTES_OF_ANY_CASE: usize = 16;
        steps + BYTES_OF_ANY_CASE
    }

    pub fn steps(&self) -> usize {
        P::steps(&self.input)
    }
}

/// Takes the next case, if there is one, and then more for as long as each `may_join` them.
/// That is asked about the first case too, so that it can keep a total.
pub(crate) fn take_batch<P: Puzzle>(
    cases: &mut Peekable<impl Iterator<Item = Case<P>>>,
    mut may_join: impl FnMut(&Case<P>) -> bool,
) -> Option<Vec<Case<P>>> {
    let first = cases.next()?;
    may_join(&first);
    Some(iter::once(first).chain(iter::from_fn(|| cases.next_if(&mut may_join))).collect())
}
