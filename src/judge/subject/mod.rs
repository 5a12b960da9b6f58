//! The thing being judged: a puzzle's solvers, a Rust function, or a program.
//!
//! The judge gives a subject some cases, and gets back the first failure with the inputs that
//! are to blame. How the subject finds that out is its own business.

pub(crate) mod function;
mod in_process;
pub(crate) mod solvers;
pub(crate) mod trace;
mod vote;

use std::{
    iter,
    sync::{
        LazyLock, OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use super::cases::Case;
use crate::{Error, Puzzle, Verdict, puzzle::cases::Cases, report::Answer};

/// The time since some fixed moment. A deadline is a time on such a clock.
pub(crate) type Clock = fn() -> Duration;
pub(crate) const NO_DEADLINE: Duration = Duration::MAX;
/// What a report calls the family of the simplest input, which is tried before any other.
pub(crate) const PROBE: &str = "probe";

pub(crate) type Stream<'a, P> = &'a mut dyn Iterator<Item = Case<P>>;
/// Is told of the cases that were answered rightly, in order.
pub(crate) type OnPass<'a, P> = &'a mut dyn FnMut(&[Case<P>]);
pub(crate) type Found<P> = Result<Option<Counterexample<P>>, Error>;

pub(crate) trait Subject<P: Puzzle> {
    /// Tries the cases in order, and gives the first failure with the inputs that are to blame.
    fn first_failure(
        &mut self,
        cases: Stream<P>,
        deadline: Duration,
        on_pass: OnPass<P>,
    ) -> Result<Outcome<P>, Error>;

    /// Sends these cases to one fresh instance, and says what went wrong, if anything did.
    fn retry(&mut self, cases: &[Case<P>]) -> Found<P>;

    /// Like `first_failure`, for shrinking. It may guess at the blame, to save time.
    fn first_suspect(&mut self, cases: Stream<P>, deadline: Duration) -> Result<Outcome<P>, Error> {
        self.first_failure(cases, deadline, &mut |_| {})
    }

    /// Tries the simplest input.
    fn probe(&mut self) -> Found<P> {
        self.retry(&[Case::new(P::Input::simplest(1), PROBE)])
    }

    /// Whether this failure shows that the subject is wrong, and not merely slow.
    fn is_conclusive(&self, _: &Counterexample<P>) -> bool {
        true
    }

    fn clock(&self) -> Clock {
        real_time
    }
}

pub(crate) enum Outcome<P: Puzzle> {
    Passed,
    OutOfTime,
    Failed(Counterexample<P>),
}

/// What one fresh instance must be sent to show a fault. There are several inputs only when
/// state leaks between them.
pub(crate) struct Counterexample<P: Puzzle> {
    pub inputs: Vec<P::Input>,
    pub family: &'static str,
    pub fault: Box<Fault>,
}

/// What went wrong on the last input of a counterexample.
#[derive(Clone)]
pub(crate) struct Fault {
    pub verdict: Verdict,
    pub expected: String,
    pub actual: String,
    /// How the instance ended, if not well.
    pub ending: Option<String>,
    /// The end of standard error, or a panic's message.
    pub stderr: String,
    /// A reason that only the subject can know.
    pub why: Option<&'static str>,
    /// In a cross-check, what each solver gave.
    pub answers: Vec<Answer>,
}

impl Fault {
    pub fn wrong_answer(expected: String, actual: String) -> Self {
        let (verdict, stderr, answers) = (Verdict::WrongAnswer, String::new(), Vec::new());
        Self { verdict, expected, actual, ending: None, stderr, why: None, answers }
    }

    fn panic(expected: String, message: String) -> Self {
        let (verdict, ending) = (Verdict::Crash, Some("a panic".to_owned()));
        Self { verdict, ending, stderr: message, ..Self::wrong_answer(expected, String::new()) }
    }
}

// A derive would ask the same of `P`.
impl<P: Puzzle> Clone for Counterexample<P> {
    fn clone(&self) -> Self {
        Self { inputs: self.inputs.clone(), family: self.family, fault: self.fault.clone() }
    }
}

impl<P: Puzzle> Counterexample<P> {
    pub fn new(cases: &[Case<P>], fault: Fault) -> Self {
        let inputs = cases.iter().map(|case| case.input.clone()).collect();
        Self { inputs, family: cases[cases.len() - 1].family, fault: Box::new(fault) }
    }

    /// The same failure, once it is known not to come back.
    pub fn into_flaky(mut self) -> Self {
        self.fault.verdict = Verdict::Flaky;
        self
    }

    pub fn last(&self) -> &P::Input {
        &self.inputs[self.inputs.len() - 1]
    }

    pub fn cases(&self) -> Vec<Case<P>> {
        Case::set(self.inputs.clone(), self.family).collect()
    }

    /// The length of the longest input.
    pub fn steps(&self) -> usize {
        self.inputs.iter().map(P::steps).max().unwrap_or(0)
    }
}

pub(crate) fn real_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Shares the items among `jobs` threads, and returns the results in the order of the items.
pub(crate) fn in_parallel<T: Sync, R: Send + Sync>(
    jobs: usize,
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let results: Vec<OnceLock<R>> = items.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let next = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < items.len());
    let worker = || iter::from_fn(next).for_each(|at| _ = results[at].set(work(&items[at])));
    thread::scope(|scope| {
        for _ in 1..jobs.min(items.len()) {
            scope.spawn(worker);
        }
        worker();
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
