//! proptest strategies. They reject nothing, and shrink toward `N`.
//!
//! ```
//! use doukaku_oracle::dice::{matrix, strategies};
//!
//! proptest::proptest!(|(rolls in strategies::rolls(100))| {
//!     assert_eq!(matrix::tops(&rolls).count(), rolls.len() + 1);
//! });
//! ```

use proptest::{collection::vec, prelude::Strategy, sample::select};

use super::{Rolls, rolls_of};
use crate::Direction;

/// From 1 to `max_rolls` rolls.
pub fn rolls(max_rolls: usize) -> impl Strategy<Value = Rolls> {
    vec(select(&Direction::ALL[..]), 1..=max_rolls.min(Rolls::MAX)).prop_map(rolls_of)
}
