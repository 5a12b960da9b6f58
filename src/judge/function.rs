//! Subjects that run in this process: a user's function, or one of our solvers.

use std::{
    cell::RefCell,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

use super::{
    Error,
    subject::{Fate, Job, Output, Subject},
};
use crate::{Puzzle, Solver};

/// Makes a fresh function for each job, as a program gets a fresh process.
pub(super) struct Factory<F>(pub F);

impl<F: Fn() -> G, G: FnMut(&str) -> String> Subject for Factory<F> {
    fn run(&self, job: Job) -> Result<Output, Error> {
        let mut solve = (self.0)();
        Ok(answer_each(job, |input, stdout| stdout.extend_from_slice(solve(input).as_bytes())))
    }
}

impl<P: Puzzle> Subject for Solver<P> {
    fn run(&self, job: Job) -> Result<Output, Error> {
        let (mut solve, mut parsed) = ((self.start)(), P::Input::default());
        Ok(answer_each(job, |input, stdout| {
            P::read(input.as_bytes(), &mut parsed).expect("a printed input parses");
            solve(&parsed, stdout);
        }))
    }

    fn shared(&self) -> Option<&(dyn Subject + Sync)> {
        Some(self)
    }
}

thread_local! {
    /// While a subject runs on this thread: where to note its panic.
    static PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

fn answer_each(job: Job, mut solve: impl FnMut(&str, &mut Vec<u8>)) -> Output {
    note_panics_instead_of_printing();
    let mut stdout = Vec::with_capacity(job.expected.len());
    let outer = PANIC.replace(Some(String::new()));
    let fate = panic::catch_unwind(AssertUnwindSafe(|| {
        for (answered, input) in (1..).zip(job.inputs.lines()) {
            solve(input, &mut stdout);
            stdout.push(b'\n');
            if answered < job.count && job.limits.is_cut_off() {
                return Fate::CutOff;
            }
        }
        Fate::Finished
    }));
    let stderr = PANIC.replace(outer).unwrap_or_default();
    Output { stdout, stderr, fate: fate.unwrap_or_else(|_| Fate::Crashed("a panic".to_owned())) }
}

/// Shrinking causes hundreds of panics. Those of other threads and other code still print.
fn note_panics_instead_of_printing() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let noted = PANIC
                .try_with(|note| note.borrow_mut().as_mut().map(|note| *note = info.to_string()));
            if noted != Ok(Some(())) {
                previous(info);
            }
        }));
    });
}
