//! What both puzzles' proptest strategies share.

use std::fmt::Debug;

use proptest::{
    prelude::{Arbitrary, Rng},
    sample::{Select, select},
    strategy::{NewTree, Strategy, ValueTree},
    test_runner::TestRunner,
};

use super::any_case::any_case;
use crate::{Direction, Puzzle};

/// Cases from the puzzle's families, which shrink by the judge's own moves.
pub(crate) fn inputs<P: Puzzle<Input: Debug>>(max_steps: usize) -> impl Strategy<Value = P::Input> {
    Inputs { max_steps, generate: any_case::<P>, shrink: |input| Box::new(P::shrink(input)) }
}

type Candidates<T> = Box<dyn Iterator<Item = T>>;

#[derive(Debug)]
struct Inputs<T> {
    max_steps: usize,
    generate: fn(u64, usize) -> T,
    shrink: fn(&T) -> Candidates<T>,
}

impl<T: Clone + Debug> Strategy for Inputs<T> {
    type Tree = Shrinker<T>;
    type Value = T;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let failing = (self.generate)(runner.rng().next_u64(), self.max_steps);
        Ok(Shrinker { failing, candidate: None, untried: None, shrink: self.shrink })
    }
}

/// Tries the candidates in turn, and starts again from each one that still fails.
struct Shrinker<T> {
    failing: T,
    /// The value on trial, if it is not `failing` itself.
    candidate: Option<T>,
    /// The other candidates of `failing`, once shrinking has begun.
    untried: Option<Candidates<T>>,
    shrink: fn(&T) -> Candidates<T>,
}

impl<T> Shrinker<T> {
    fn try_next(&mut self) -> bool {
        self.candidate = self.untried.get_or_insert_with(|| (self.shrink)(&self.failing)).next();
        self.candidate.is_some()
    }
}

impl<T: Clone + Debug> ValueTree for Shrinker<T> {
    type Value = T;

    fn current(&self) -> T {
        self.candidate.as_ref().unwrap_or(&self.failing).clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(candidate) = self.candidate.take() {
            (self.failing, self.untried) = (candidate, None);
        }
        self.try_next()
    }

    /// Going back to `failing` counts as a change, or proptest would not shrink the other arguments.
    fn complicate(&mut self) -> bool {
        let was_on_trial = self.candidate.is_some();
        if was_on_trial {
            self.try_next();
        }
        was_on_trial
    }
}

impl Arbitrary for Direction {
    type Parameters = ();
    type Strategy = Select<Self>;

    fn arbitrary_with((): ()) -> Select<Self> {
        select(&Self::ALL[..])
    }
}
