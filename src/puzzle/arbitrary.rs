//! What both puzzles' quickcheck generators share.

use quickcheck::{Arbitrary, Gen};

use crate::Direction;

/// A nearly uniform number under `limit`. quickcheck's own integers favour the extremes.
pub(crate) fn below(g: &mut Gen, limit: usize) -> usize {
    let bits = (0..48).fold(0_u64, |bits, _| 2 * bits + u64::from(bool::arbitrary(g)));
    (bits % limit as u64) as usize
}

impl Arbitrary for Direction {
    fn arbitrary(g: &mut Gen) -> Self {
        *g.choose(&Self::ALL).expect("there are four")
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(Self::ALL.into_iter().take(*self as usize))
    }
}
