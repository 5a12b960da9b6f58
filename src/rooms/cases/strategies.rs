//! proptest strategies. They reject nothing, and shrink toward `N1/1`.
//!
//! Plans come from the judge's families, so they include near misses, exact ties and the
//! other traps as well as random plans. `any::<Query>()` and `any::<Plan>()` have
//! up to 300 steps.
//!
//! ```
//! use doukaku_oracle::rooms::{strategies, tree};
//!
//! proptest::proptest!(|(query in strategies::query(20))| {
//!     assert!(!tree::neighbours(&query).contains(&query.room()));
//! });
//! ```

use proptest::prelude::{Arbitrary, BoxedStrategy, Strategy, any};

use crate::{
    Direction, Puzzle,
    puzzle::cases::strategies::inputs,
    rooms::{Plan, Query, Rooms, Step},
};

/// Any step.
pub fn step() -> impl Strategy<Value = Step> {
    (any::<Direction>(), 1..=9_usize).prop_map(|(side, count)| Step::of(side, count))
}

/// A plan of 1 to `max_steps` steps.
pub fn plan(max_steps: usize) -> impl Strategy<Value = Plan> {
    query(max_steps).prop_map(|query| query.plan().clone())
}

/// A room of such a plan. If the plan has a trap, the room is at the trap.
pub fn query(max_steps: usize) -> impl Strategy<Value = Query> {
    inputs::<Rooms>(max_steps)
}

impl Arbitrary for Step {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        step().boxed()
    }
}

impl Arbitrary for Plan {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        plan(Rooms::DEFAULT_MAX_STEPS).boxed()
    }
}

impl Arbitrary for Query {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        query(Rooms::DEFAULT_MAX_STEPS).boxed()
    }
}
