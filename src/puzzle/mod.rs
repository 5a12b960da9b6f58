//! All that the judge and the command line know about a puzzle.
//!
//! Each puzzle has the same four parts. This folder has a folder or file for each, with the small
//! trait that the part implements and the code that both puzzles build on.
//!
//! | Part | Trait or type | Job |
//! |---|---|---|
//! | `input` | [`Input`] | parsing, measuring and numbering inputs |
//! | `solvers` | [`Solver`] | answering them |
//! | `cases` | [`Cases`] | making inputs that reveal faults, and shrinking them |
//! | `explain` | [`Explain`] | showing why an answer is wrong |

pub(crate) mod cases;
pub(crate) mod explain;
pub(crate) mod input;
pub(crate) mod panics;
pub(crate) mod solver;

use self::{cases::Cases, explain::Explain, input::Input};
use crate::{ParseError, Solver, TooLong};

/// What a puzzle's own page states. Other crates cannot name this, which seals [`Puzzle`].
pub trait Statement {
    /// The `event_id` of the series' JSON format.
    const EVENT_ID: &'static str;
    /// The `event_url` of that format, which is the page itself.
    const EVENT_URL: &'static str;
    /// The official samples: input, tab, answer.
    const SAMPLES: &'static str;
    /// The official size, which is the length of the longest sample.
    const OFFICIAL_STEPS: usize;
    /// Whether an answer is a list with commas, rather than one run of digits.
    const ANSWER_IS_LIST: bool;
}

/// A puzzle whose inputs and answers are single lines of ASCII: `Rooms` or `Dice`.
///
/// The trait is sealed, because the judge is only as good as a puzzle's own families of cases.
pub trait Puzzle: Statement + Sized + 'static {
    /// A valid input. It prints as the line that a solution is given.
    type Input: Input + Cases<Self> + Explain;

    /// What the command line calls the puzzle.
    const NAME: &'static str;
    /// What an input's length is counted in, in the plural.
    const UNIT: &'static str;
    /// How long generated inputs get, unless the user says otherwise.
    const DEFAULT_MAX_STEPS: usize;

    /// Every solver: the default, the specification, and then any others.
    const SOLVERS: &'static [Solver<Self>];
    /// The default solver.
    const FAST: Solver<Self> = Self::SOLVERS[0];
    /// The solver that is plain enough to check by eye against the statement.
    const SPECIFICATION: Solver<Self> = Self::SOLVERS[1];

    /// Parses an input. Case, spaces, full-width characters and surrounding quotes do not matter.
    fn parse(text: &str) -> Result<Self::Input, ParseError> {
        let mut input = Self::Input::default();
        input.read(text.as_bytes()).map(|()| input)
    }

    /// The official samples, as inputs and answers.
    fn samples() -> impl Iterator<Item = (&'static str, &'static str)> {
        Self::SAMPLES.lines().filter_map(|line| line.split_once('\t'))
    }

    /// The input's length.
    fn steps(input: &Self::Input) -> usize {
        input.length()
    }

    /// Related inputs that are shorter or simpler, boldest first. Repeating this always ends.
    fn shrink(input: &Self::Input) -> impl Iterator<Item = Self::Input> + use<Self> {
        let (length, complexity) = (input.length(), input.complexity());
        input.variations().filter(move |other| {
            other.length().cmp(&length).then_with(|| other.complexity().cmp(&complexity)).is_lt()
        })
    }

    /// Says, in a few lines, why `actual` is not the answer.
    fn explain(input: &Self::Input, expected: &str, actual: &str) -> Vec<String> {
        input.reasons(expected, actual)
    }

    /// An SVG picture of the input, with the mistakes of a `wrong` answer marked.
    fn draw(input: &Self::Input, wrong: Option<&str>) -> Result<String, TooLong> {
        input.picture(wrong)
    }
}
