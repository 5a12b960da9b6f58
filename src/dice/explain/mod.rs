//! Why a dice answer is wrong, in words and in a picture of the die.

mod difference;
mod picture;
mod reasons;

use super::Rolls;
use crate::{TooLong, puzzle::explain::Explain};

impl Explain for Rolls {
    fn reasons(&self, expected: &str, actual: &str) -> Vec<String> {
        reasons::explain(self, expected, actual)
    }

    fn picture(&self, wrong: Option<&str>) -> Result<String, TooLong> {
        picture::draw(self, wrong)
    }
}
