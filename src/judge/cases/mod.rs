//! Where cases come from: the families in their order, fixed lists, and saved regressions.

pub(crate) mod ahead;
pub(crate) mod lists;
pub(crate) mod order;
pub(crate) mod regressions;

use crate::Puzzle;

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

    /// Splits cases into their sets.
    pub fn sets(cases: &[Self]) -> Vec<&[Self]> {
        cases.chunk_by(|_, next| next.follows).collect()
    }

    /// Roughly the bytes that it takes.
    pub fn weight(&self) -> usize {
        self.steps() + 16
    }

    pub fn steps(&self) -> usize {
        P::steps(&self.input)
    }
}
