//! Subjects that run in this process: a user's function, or a solver.

use std::{
    cell::RefCell,
    io::{self, Write},
    panic::{self, AssertUnwindSafe},
    sync::{
        Once,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use super::{Ending, Request, Subject, Transcript};
use crate::{Error, Puzzle, Solver, puzzle::input::Input};

const LONG_WAIT: Duration = Duration::from_secs(5);

/// Makes a fresh function for each run, as a program gets a fresh process.
pub(crate) struct Factory<F>(pub F);

impl<F: Fn() -> G, G: FnMut(&str) -> String> Subject for Factory<F> {
    fn ask(&self, request: Request) -> Result<Transcript, Error> {
        Ok(answer_each(request, || {
            let mut solve = (self.0)();
            move |input: &str, stdout: &mut Vec<u8>| stdout.extend(solve(input).as_bytes())
        }))
    }
}

impl<P: Puzzle> Subject for Solver<P> {
    fn ask(&self, request: Request) -> Result<Transcript, Error> {
        Ok(answer_each(request, || {
            let (mut solve, mut parsed) = ((self.start)(), P::Input::default());
            move |input: &str, stdout: &mut Vec<u8>| {
                parsed.read(input.as_bytes()).expect("a printed input parses");
                solve(&parsed, stdout);
            }
        }))
    }

    fn shared(&self) -> Option<&(dyn Subject + Sync)> {
        Some(self)
    }
}

fn answer_each<F: FnMut(&str, &mut Vec<u8>)>(
    request: Request,
    start: impl FnOnce() -> F,
) -> Transcript {
    let answered = AtomicUsize::new(0);
    let mut stdout = Vec::with_capacity(request.answer_bytes);
    let answer_all = || {
        let mut solve = start();
        for (count, input) in (1..).zip(request.inputs.lines()) {
            solve(input, &mut stdout);
            stdout.push(b'\n');
            answered.store(count, Ordering::Relaxed);
        }
    };
    // Unlike `eprintln!`, this gets past the capture of a test that never ends.
    let name_input = |index| {
        let input = request.inputs.lines().nth(index).unwrap_or_default();
        writeln!(io::stderr(), "doukaku-oracle: still waiting for the answer to {input}").ok();
    };
    let panic =
        watched(&answered, LONG_WAIT, name_input, || on_large_stack(|| catch_panic(answer_all)));
    let ending = panic.as_ref().map_or(Ending::Finished, |_| Ending::Crashed("a panic".into()));
    let stderr = panic.unwrap_or_default().into_bytes();
    Transcript { stdout, stderr, ending, ..Transcript::default() }
}

/// An overflow aborts the whole process, and a right solution may recurse once for each step.
/// Only the part of the stack that is used takes memory.
fn on_large_stack<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(not(all(windows, target_arch = "aarch64")))]
    if let Ok(stack) = corosensei::stack::DefaultStack::new(256 << 20) {
        return corosensei::on_stack(stack, work);
    }
    work()
}

/// Does `work`, and calls `on_stuck` once for each value that `progress` keeps for a whole `wait`.
fn watched<T>(
    progress: &AtomicUsize,
    wait: Duration,
    on_stuck: impl Fn(usize) + Send,
    work: impl FnOnce() -> T,
) -> T {
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let (mut before, mut named) = (0, None);
            while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                let now = progress.load(Ordering::Relaxed);
                if now == before && named.replace(now) != Some(now) {
                    on_stuck(now);
                }
                before = now;
            }
        });
        work()
    })
}

/// Gives a panic's message without printing it, since shrinking causes hundreds.
/// The panics of other threads and other code still print.
fn catch_panic(work: impl FnOnce()) -> Option<String> {
    thread_local! {
        static MESSAGE: RefCell<Option<String>> = const { RefCell::new(None) };
    }
    static INSTALL_HOOK: Once = Once::new();
    INSTALL_HOOK.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let kept = MESSAGE
                .try_with(|slot| slot.borrow_mut().as_mut().map(|slot| *slot = info.to_string()));
            if kept != Ok(Some(())) {
                previous(info);
            }
        }));
    });
    let outer = MESSAGE.replace(Some(String::new()));
    let has_panicked = panic::catch_unwind(AssertUnwindSafe(work)).is_err();
    MESSAGE.replace(outer).filter(|_| has_panicked)
}

#[cfg(test)]
mod tests {
    use super::{AtomicUsize, Duration, Ordering, mpsc, watched};

    #[test]
    fn each_input_that_is_stuck_is_named_once() {
        let (progress, (sender, stuck)) = (AtomicUsize::new(3), mpsc::channel());
        let next = || stuck.recv_timeout(Duration::from_secs(60)).unwrap();
        let on_stuck = |index| sender.send(index).unwrap();
        let named = watched(&progress, Duration::from_millis(1), on_stuck, || {
            let first = next();
            progress.store(8, Ordering::Relaxed);
            [first, next()]
        });
        assert_eq!((named, stuck.try_iter().count()), ([3, 8], 0));
    }
}
