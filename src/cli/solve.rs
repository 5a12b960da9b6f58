//! `doukaku solve`: one answer for each input.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result};

use super::{
    args::Solve,
    console::{self, Exit},
    diagnostic,
    lines::{Lines, cannot_read, open},
};
use crate::{
    ParseError, Puzzle, Session, Solver,
    puzzle::input::{Input, parse::is_blank},
    text::{grouped, listed},
};

pub fn run<P: Puzzle>(args: &Solve) -> Result<Exit> {
    let name = args.solver.as_deref().unwrap_or(P::FAST.name);
    let solver = *P::SOLVERS.iter().find(|solver| solver.name == name).with_context(|| {
        let names: Vec<&str> = P::SOLVERS.iter().map(|solver| solver.name).collect();
        format!("{} has no solver named {name:?}; it has {}", P::NAME, listed(&names))
    })?;
    let session = (solver.start)();
    let mut answerer = Answerer {
        solver,
        session,
        input: P::Input::default(),
        answers: Vec::new(),
        exit: Exit::Agreed,
    };
    match answerer.answer_all(args) {
        // A closed pipe ends the work, but does not take back a bad line.
        Err(error) if !console::is_closed_pipe(&error) => Err(error),
        _ => Ok(answerer.exit),
    }
}

/// The most bytes that an input may take: a full-width character is three, which leaves one for a space.
pub fn max_text_len<P: Puzzle>() -> usize {
    4 * P::Input::MAX_BYTES
}

struct Answerer<P: Puzzle> {
    solver: Solver<P>,
    session: Session<P>,
    input: P::Input,
    answers: Vec<u8>,
    exit: Exit,
}

impl<P: Puzzle> Answerer<P> {
    fn answer_all(&mut self, args: &Solve) -> Result<()> {
        if args.inputs.is_empty() {
            self.answer_lines(args.file.as_deref().unwrap_or(Path::new("-")))?;
        }
        for (number, input) in (1..).zip(&args.inputs) {
            self.answer("argument", number, input.as_encoded_bytes());
            self.flush()?;
        }
        Ok(())
    }

    fn answer_lines(&mut self, path: &Path) -> Result<()> {
        let mut lines = Lines::new(open(path)?, max_text_len::<P>());
        loop {
            let has_more = lines.read(|number, line| match line.map(<[u8]>::trim_ascii_end) {
                Some(line) if is_blank_line(line) => {}
                Some(line) => self.answer("line", number, line),
                None => self.refuse_long_line(number),
            });
            // Before every read that may block, so that a co-process gets its answer.
            self.flush()?;
            if !has_more.with_context(|| cannot_read(path))? {
                return Ok(());
            }
        }
    }

    /// A bad input gets an empty line, which keeps the later answers aligned.
    #[inline]
    fn answer(&mut self, place: &str, number: usize, text: &[u8]) {
        let parsed = self.input.read(text).and_then(|()| {
            self.solver.admit(P::steps(&self.input)).map_err(|limit| ParseError::at(0, limit))
        });
        match parsed {
            Ok(()) => (self.session)(&self.input, &mut self.answers),
            Err(error) => {
                diagnostic::bad_input(
                    &format!("{place} {number}"),
                    number,
                    &String::from_utf8_lossy(text),
                    &error,
                );
                self.exit = Exit::NotDone;
            }
        }
        self.answers.push(b'\n');
    }

    #[cold]
    fn refuse_long_line(&mut self, number: usize) {
        let (bytes, steps) = (grouped(max_text_len::<P>() as u64), self.solver.max_steps);
        console::error(&format!(
            "line {number}: too long: the limit is {steps} {}, in {bytes} bytes",
            P::UNIT
        ));
        self.exit = Exit::NotDone;
        self.answers.push(b'\n');
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        stdout.write_all(&self.answers)?;
        self.answers.clear();
        stdout.flush()
    }
}

#[inline]
fn is_blank_line(line: &[u8]) -> bool {
    !line.first().is_some_and(u8::is_ascii_graphic)
        && String::from_utf8_lossy(line).chars().all(is_blank)
}
