//! Why a rooms answer is wrong, in words and in a floor plan.

mod contact;
mod difference;
mod notation;
mod picture;
mod reasons;

use super::Query;
use crate::{TooLong, puzzle::explain::Explain};

impl Explain for Query {
    fn reasons(&self, expected: &str, actual: &str) -> Vec<String> {
        reasons::explain(self, expected, actual)
    }

    fn picture(&self, wrong: Option<&str>) -> Result<String, TooLong> {
        picture::draw(self, wrong)
    }
}
