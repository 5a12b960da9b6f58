//! proptest strategies. They reject nothing, and shrink toward `N`.
//!
//! Rolls come from the judge's families, so they include cycles, retraced paths and the
//! other traps as well as random rolls. `any::<Rolls>()` has up to 10,000 rolls.
//!
//! ```
//! use doukaku_oracle::dice::{matrix, strategies};
//!
//! proptest::proptest!(|(rolls in strategies::rolls(100))| {
//!     assert_eq!(matrix::tops(&rolls).count(), rolls.len() + 1);
//! });
//! ```

use proptest::prelude::{Arbitrary, BoxedStrategy, Strategy};

use crate::{
    Puzzle,
    dice::{Dice, Rolls},
    puzzle::cases::strategies::inputs,
};

/// From 1 to `max_rolls` rolls.
pub fn rolls(max_rolls: usize) -> impl Strategy<Value = Rolls> {
    inputs::<Dice>(max_rolls)
}

impl Arbitrary for Rolls {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        rolls(Dice::DEFAULT_MAX_STEPS).boxed()
    }
}
