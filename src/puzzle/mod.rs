//! All that the judge and the command line know about a puzzle, and what both puzzles build on.

#[cfg(any(feature = "proptest", feature = "quickcheck"))]
mod any_case;
#[cfg(feature = "quickcheck")]
pub(crate) mod arbitrary;
pub(crate) mod canvas;
pub(crate) mod chunks;
pub(crate) mod direction;
pub(crate) mod family;
pub(crate) mod overflow;
pub(crate) mod parse;
pub(crate) mod relatives;
pub(crate) mod solver;
#[cfg(feature = "proptest")]
pub(crate) mod strategies;

use std::{fmt::Display, hash::Hash, ops::Range};

use crate::{Family, ParseError, Solver, TooLong};

/// Other crates cannot name this, so they cannot implement [`Puzzle`].
pub trait Sealed {}

/// A puzzle whose inputs and answers are single lines of ASCII: `Rooms` or `Dice`.
///
/// The trait is sealed, because the judge is only as good as a puzzle's own families of cases.
pub trait Puzzle: Sealed + Sized + 'static {
    /// A valid input. It prints as the line that a solution is given.
    type Input: Clone + Default + Display + Eq + Hash + Send + Sync;

    /// What the command line calls the puzzle.
    const NAME: &'static str;
    /// The `event_id` of the series' JSON format.
    #[doc(hidden)]
    const EVENT_ID: &'static str;
    /// The `event_url` of that format: the page that states the puzzle.
    #[doc(hidden)]
    const EVENT_URL: &'static str;
    /// What an input's length is counted in, in the plural.
    const UNIT: &'static str;
    /// The length of the longest clean input, in bytes.
    #[doc(hidden)]
    const MAX_BYTES: usize;
    /// Whether an answer is a list with commas, rather than one run of digits.
    #[doc(hidden)]
    const ANSWER_IS_LIST: bool;
    /// The official samples: input, tab, answer.
    #[doc(hidden)]
    const SAMPLES: &'static str;

    /// Every solver: the default, the specification, and then any others.
    const SOLVERS: &'static [Solver<Self>];
    /// The default solver.
    const FAST: Solver<Self> = Self::SOLVERS[0];
    /// The solver that the others are held to, which is plain enough to check by eye.
    const SPECIFICATION: Solver<Self> = Self::SOLVERS[1];

    /// How long generated inputs get, unless the user says otherwise.
    const DEFAULT_MAX_STEPS: usize;
    /// Up to this length there are few enough inputs to try them all while shrinking.
    #[doc(hidden)]
    const SHORT_STEPS: usize;
    /// Up to this length a long hunt tries every input.
    #[doc(hidden)]
    const EXHAUSTIVE_STEPS: usize;
    /// The families that target this puzzle's own traps, most revealing first.
    #[doc(hidden)]
    const FAMILIES: &'static [Family<Self>];

    /// Parses into `input`, reusing its memory. Accepts what [`Puzzle::parse`] does.
    #[doc(hidden)]
    fn read(text: &[u8], input: &mut Self::Input) -> Result<(), ParseError>;

    /// Parses an input. Case, spaces, full-width characters and surrounding quotes do not matter.
    fn parse(text: &str) -> Result<Self::Input, ParseError> {
        let mut input = Self::Input::default();
        Self::read(text.as_bytes(), &mut input).map(|()| input)
    }

    /// The official samples, as inputs and answers.
    fn samples() -> impl Iterator<Item = (&'static str, &'static str)> {
        Self::SAMPLES.lines().filter_map(|line| line.split_once('\t'))
    }

    /// The input's length.
    fn steps(input: &Self::Input) -> usize;

    /// Ranks inputs of one length: lower is simpler.
    #[doc(hidden)]
    fn complexity(input: &Self::Input) -> u64;

    /// The inputs that share most of their work with this one, itself included.
    /// A cross-check tries them all.
    #[doc(hidden)]
    fn siblings(input: &Self::Input) -> impl Iterator<Item = Self::Input> + Send + use<Self>;

    /// How many inputs have this length; with `per_siblings`, how many sets of siblings.
    #[doc(hidden)]
    fn count_of_length(steps: usize, per_siblings: bool) -> u64;

    /// Numbers the inputs of one length. One of each set of siblings comes first.
    #[doc(hidden)]
    fn nth_of_length(steps: usize, index: u64) -> Self::Input;

    /// The input without some of its steps, which must leave at least one.
    #[doc(hidden)]
    fn without(input: &Self::Input, steps: &Range<usize>) -> Self::Input;

    /// Related inputs that may show the same fault, boldest first.
    #[doc(hidden)]
    fn variations(input: &Self::Input) -> impl Iterator<Item = Self::Input> + use<Self>;

    /// The variations that are shorter or simpler, so that shrinking always ends.
    fn shrink(input: &Self::Input) -> impl Iterator<Item = Self::Input> + use<Self> {
        let (steps, complexity) = (Self::steps(input), Self::complexity(input));
        Self::variations(input).filter(move |other| {
            Self::steps(other)
                .cmp(&steps)
                .then_with(|| Self::complexity(other).cmp(&complexity))
                .is_lt()
        })
    }

    /// Says, in a few lines, why `actual` is not the answer.
    fn explain(input: &Self::Input, expected: &str, actual: &str) -> Vec<String>;

    /// An SVG picture of the input, with the mistakes of a `wrong` answer marked.
    fn draw(input: &Self::Input, wrong: Option<&str>) -> Result<String, TooLong>;
}
