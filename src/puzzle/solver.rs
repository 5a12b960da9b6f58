//! One way of answering a puzzle.

use crate::{ParseError, Puzzle, TooLong, catch_panic};

/// Appends the answer to each input that it is given, with no line end.
/// It may keep work from one input for the next.
pub type Session<P> = Box<dyn FnMut(&<P as Puzzle>::Input, &mut Vec<u8>)>;

/// A named solver, with its limit.
pub struct Solver<P: Puzzle> {
    /// What `--solver` calls it.
    pub name: &'static str,
    /// The longest input that it takes.
    pub max_steps: usize,
    /// Starts a session, for many inputs in a row. They must all be within the limit.
    pub start: fn() -> Session<P>,
}

// A derive would ask the same of `P`.
impl<P: Puzzle> Copy for Solver<P> {}

impl<P: Puzzle> Clone for Solver<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Puzzle> Solver<P> {
    /// Refuses inputs of more steps than this solver takes.
    pub fn admit(&self, steps: usize) -> Result<(), TooLong> {
        if steps <= self.max_steps {
            Ok(())
        } else {
            Err(TooLong { limit: self.max_steps, unit: P::UNIT })
        }
    }

    /// The answer to one input.
    ///
    /// ```
    /// use doukaku_oracle::{Puzzle, Rooms};
    ///
    /// let query = Rooms::parse("N7N4E5/8")?;
    /// assert_eq!(Rooms::FAST.answer(&query)?, "1,7,12,13,14");
    /// assert_eq!(Rooms::SPECIFICATION.answer(&query)?, "1,7,12,13,14");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn answer(&self, input: &P::Input) -> Result<String, TooLong> {
        self.admit(P::steps(input))?;
        let mut answer = Vec::new();
        (self.start)()(input, &mut answer);
        Ok(String::from_utf8_lossy(&answer).into_owned())
    }
}

/// A session whose panics are caught, so that a report can name the solver and the input.
pub(crate) struct Guarded<P: Puzzle> {
    pub solver: Solver<P>,
    session: Option<Session<P>>,
    answer: Vec<u8>,
}

impl<P: Puzzle> Guarded<P> {
    pub fn new(solver: Solver<P>) -> Self {
        Self { solver, session: None, answer: Vec::new() }
    }

    /// The answer, or the message of a panic.
    pub fn answer(&mut self, input: &P::Input) -> Result<&[u8], String> {
        self.answer.clear();
        catch_panic(|| {
            self.session.get_or_insert_with(self.solver.start)(input, &mut self.answer)
        })?;
        Ok(&self.answer)
    }

    /// The answer to hold a solution to. After a panic no solution gives it, and the
    /// confirmation of that failure then finds the panic.
    pub fn expected(&mut self, input: &P::Input) -> &[u8] {
        self.answer(input).unwrap_or(b"(a panic)")
    }
}

pub(crate) fn solve<P: Puzzle>(text: &str) -> Result<String, ParseError> {
    Ok(P::FAST.answer(&P::parse(text)?).expect("the default solver takes whatever parses"))
}
