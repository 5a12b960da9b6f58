//! The parsed input, which is all that the rooms solvers share.

mod numbering;
pub(super) mod plan;
pub(super) mod query;
pub(super) mod symmetry;

use super::{Plan, Query};
use crate::{
    ParseError,
    puzzle::input::{Input, parse},
};

impl Input for Query {
    const MAX_BYTES: usize = 2 * Plan::MAX_STEPS + "/900001".len();

    fn read(&mut self, text: &[u8]) -> Result<(), ParseError> {
        parse::leniently(text, |text| self.read_strictly(text))
            .inspect_err(|_| *self = Self::default())
    }

    fn length(&self) -> usize {
        self.plan().steps().len()
    }

    fn siblings(&self) -> impl ExactSizeIterator<Item = Self> + use<> {
        Self::every_room(self.plan())
    }

    fn count_of_length(length: usize, skips_siblings: bool) -> u64 {
        if skips_siblings {
            numbering::count_plans(length)
        } else {
            numbering::count_queries(length)
        }
    }

    fn nth_of_length(length: usize, index: u64) -> Self {
        numbering::nth_query(length, index)
    }
}
