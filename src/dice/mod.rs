//! The top faces of a rolling die.
//!
//! The die starts with 1 up, 2 north and 3 west, and opposite faces sum to 7. The answer
//! is the top face at the start and after each roll: `NNESWWS` gives `15635624`.

#[cfg(feature = "quickcheck")]
mod arbitrary;
mod difference;
mod explain;
mod families;
pub mod matrix;
mod picture;
mod rolls;
mod shrink;
#[cfg(feature = "proptest")]
pub mod strategies;
pub mod table;

use std::ops::Range;

pub use rolls::Rolls;

use crate::{Direction, Family, ParseError, Puzzle, Solver, TooLong, puzzle::Sealed};

/// The dice puzzle.
pub struct Dice;

impl Sealed for Dice {}

impl Puzzle for Dice {
    type Input = Rolls;

    const NAME: &str = "dice";
    const EVENT_ID: &str = "2013.7.6";
    const EVENT_URL: &str = "http://nabetani.sakura.ne.jp/hena/ord12rotdice/";
    const UNIT: &str = "rolls";
    const MAX_BYTES: usize = Rolls::MAX;
    const ANSWER_IS_LIST: bool = false;
    const SAMPLES: &str = include_str!("samples.tsv");

    const SOLVERS: &[Solver<Self>] = &[table::SOLVER, matrix::SOLVER];

    const DEFAULT_MAX_STEPS: usize = 10_000;
    const SHORT_STEPS: usize = 7;
    const EXHAUSTIVE_STEPS: usize = 12;
    const FAMILIES: &[Family<Self>] = families::FAMILIES;

    #[inline]
    fn read(text: &[u8], input: &mut Rolls) -> Result<(), ParseError> {
        input.read(text)
    }

    fn steps(input: &Rolls) -> usize {
        input.len()
    }

    fn complexity(input: &Rolls) -> u64 {
        shrink::complexity(input)
    }

    fn siblings(input: &Rolls) -> impl Iterator<Item = Rolls> + Send + use<> {
        std::iter::once(input.clone())
    }

    fn count_of_length(steps: usize, _: bool) -> u64 {
        4_u64.pow(steps as u32)
    }

    fn nth_of_length(steps: usize, index: u64) -> Rolls {
        rolls_of(nth_word(steps, index))
    }

    fn without(input: &Rolls, steps: &Range<usize>) -> Rolls {
        shrink::drop_rolls(input, steps)
    }

    fn variations(input: &Rolls) -> impl Iterator<Item = Rolls> + use<> {
        shrink::variations(input)
    }

    fn explain(input: &Rolls, expected: &str, actual: &str) -> Vec<String> {
        explain::explain(input, expected, actual)
    }

    fn draw(input: &Rolls, wrong: Option<&str>) -> Result<String, TooLong> {
        picture::draw(input, wrong)
    }
}

fn nth_word(len: usize, index: u64) -> impl Iterator<Item = Direction> {
    (0..len).rev().map(move |place| Direction::ALL[(index >> (2 * place)) as usize % 4])
}

fn rolls_of(directions: impl IntoIterator<Item = Direction>) -> Rolls {
    Rolls::new(directions).expect("callers keep to the limit")
}
