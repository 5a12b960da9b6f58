//! Exact lengths, relative to one node. Throughout the tree, `None` means overflow.

use num_traits::{CheckedAdd, CheckedMul, CheckedSub, Signed};

use crate::Direction;

/// A machine integer or a big one.
pub(super) trait Int:
    Clone + Signed + Ord + From<i64> + CheckedAdd + CheckedSub + CheckedMul
{
}

impl<N: Clone + Signed + Ord + From<i64> + CheckedAdd + CheckedSub + CheckedMul> Int for N {}

/// Which of `[width, height]` is the length of this side.
pub(super) fn along(side: Direction) -> usize {
    side as usize % 2
}

/// `a*W + b*H`, in the width and height of some node.
#[derive(Clone)]
pub(super) struct Length<N>(pub [N; 2]);

impl<N: Int> Length<N> {
    /// `times` the length of the node's `side`.
    #[inline]
    pub fn of_side(side: Direction, times: &N) -> Self {
        Self([0, 1].map(|axis| if axis == along(side) { times.clone() } else { N::zero() }))
    }

    #[inline]
    pub fn times(&self, factor: &N) -> Option<Self> {
        Some(Self([self.0[0].checked_mul(factor)?, self.0[1].checked_mul(factor)?]))
    }

    #[inline]
    pub fn plus(&self, other: &Self) -> Option<Self> {
        Some(Self([self.0[0].checked_add(&other.0[0])?, self.0[1].checked_add(&other.0[1])?]))
    }

    #[inline]
    pub fn minus(&self, other: &Self) -> Option<Self> {
        Some(Self([self.0[0].checked_sub(&other.0[0])?, self.0[1].checked_sub(&other.0[1])?]))
    }

    /// The value for a node of this width and height.
    #[inline]
    pub fn at(&self, [width, height]: &[N; 2]) -> Option<N> {
        self.0[0].checked_mul(width)?.checked_add(&self.0[1].checked_mul(height)?)
    }
}
