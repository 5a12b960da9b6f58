//! The neighbours of a room in an ever-extended building.
//!
//! Room 1 is a square. A step such as `N7` adds seven equal squares along the whole
//! north side. `N7N4E5/8` asks which rooms share a wall with room 8, and the answer
//! is `1,7,12,13,14`.

#[cfg(feature = "quickcheck")]
mod arbitrary;
mod contact;
mod difference;
mod exact;
mod explain;
mod families;
pub mod geometric;
mod notation;
mod numbering;
mod picture;
mod plan;
mod query;
mod shrink;
#[cfg(feature = "proptest")]
pub mod strategies;
mod subdivision;
mod symmetry;
pub mod tree;

use std::ops::Range;

pub use plan::{Plan, Step};
pub use query::Query;
pub use symmetry::Symmetry;

use crate::{Family, ParseError, Puzzle, Solver, TooLong, puzzle::Sealed};

/// The rooms puzzle.
pub struct Rooms;

impl Sealed for Rooms {}

impl Puzzle for Rooms {
    type Input = Query;

    const NAME: &str = "rooms";
    const EVENT_ID: &str = "E28";
    const EVENT_URL: &str = "http://nabetani.sakura.ne.jp/hena/orde28sqst/";
    const UNIT: &str = "steps";
    const MAX_BYTES: usize = 2 * Plan::MAX_STEPS + "/900001".len();
    const ANSWER_IS_LIST: bool = true;
    const SAMPLES: &str = include_str!("samples.tsv");

    const SOLVERS: &[Solver<Self>] = &[tree::SOLVER, geometric::SOLVER, subdivision::SOLVER];

    const DEFAULT_MAX_STEPS: usize = 300;
    const SHORT_STEPS: usize = 2;
    const EXHAUSTIVE_STEPS: usize = 4;
    const FAMILIES: &[Family<Self>] = families::FAMILIES;

    fn read(text: &[u8], input: &mut Query) -> Result<(), ParseError> {
        input.read(text)
    }

    fn steps(input: &Query) -> usize {
        input.plan().steps().len()
    }

    fn complexity(input: &Query) -> u64 {
        shrink::complexity(input)
    }

    fn siblings(input: &Query) -> impl Iterator<Item = Query> + Send + use<> {
        Query::every_room(input.plan())
    }

    fn count_of_length(steps: usize, per_siblings: bool) -> u64 {
        if per_siblings { numbering::count_plans(steps) } else { numbering::count_queries(steps) }
    }

    fn nth_of_length(steps: usize, index: u64) -> Query {
        numbering::nth_query(steps, index)
    }

    fn without(input: &Query, steps: &Range<usize>) -> Query {
        shrink::drop_steps(input, steps)
    }

    fn variations(input: &Query) -> impl Iterator<Item = Query> + use<> {
        shrink::variations(input)
    }

    fn explain(input: &Query, expected: &str, actual: &str) -> Vec<String> {
        explain::explain(input, expected, actual)
    }

    fn draw(input: &Query, wrong: Option<&str>) -> Result<String, TooLong> {
        picture::draw(input, wrong)
    }
}
