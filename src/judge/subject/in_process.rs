//! What the two subjects that run in this process share: they answer one input at a time.

use std::{
    io::{self, Write},
    slice,
    sync::{
        Mutex,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use super::{Counterexample, Fault, OnPass, Outcome, Stream, real_time, trace::trace};
use crate::{
    Error, Input, Puzzle,
    judge::cases::{Case, MOST_WEIGHT},
};

/// No right solution takes this long over one input, unless the input is huge.
const LONG_WAIT: Duration = Duration::from_secs(5);

pub(super) trait InProcess<P: Puzzle> {
    /// A fresh instance, which says what is wrong with its answer to each input.
    fn start(&self) -> impl FnMut(&P::Input) -> Option<Fault>;

    /// Whether a case stands for all the siblings of its input.
    fn asks_about_siblings(&self, _: &P::Input) -> bool {
        false
    }

    /// Takes no case beyond the one that fails.
    fn stream(
        &self,
        cases: Stream<P>,
        deadline: Duration,
        on_pass: OnPass<P>,
    ) -> Result<Outcome<P>, Error> {
        watched(LONG_WAIT, name_stuck_input, |announce| {
            let (mut instance, mut asked, mut weight) = (self.start(), Vec::new(), 0);
            for case in cases {
                if !case.follows && real_time() >= deadline {
                    return Ok(Outcome::OutOfTime);
                } else if !case.follows && weight > MOST_WEIGHT {
                    (instance, asked, weight) = (self.start(), Vec::new(), 0);
                }
                let asks_all = self.asks_about_siblings(&case.input);
                let siblings = asks_all.then(|| case.input.siblings()).into_iter().flatten();
                let inputs = siblings.chain((!asks_all).then(|| case.input.clone()));
                for (index, input) in inputs.enumerate() {
                    announce(&input);
                    let fault = instance(&input);
                    asked.push(Case { input, follows: case.follows || index > 0, ..case });
                    weight += asked[asked.len() - 1].weight();
                    if let Some(fault) = fault {
                        let retry = |cases: &[Case<P>]| Ok(self.replay(cases));
                        return Ok(Outcome::Failed(
                            trace(&asked, asked.len() - 1, fault, retry)?.1,
                        ));
                    }
                }
                on_pass(slice::from_ref(&case));
            }
            Ok(Outcome::Passed)
        })
    }

    /// Asks a fresh instance about just these inputs, until one fails.
    fn replay(&self, cases: &[Case<P>]) -> Option<Counterexample<P>> {
        let mut instance = self.start();
        (0..cases.len())
            .find_map(|at| Some(Counterexample::new(&cases[..=at], instance(&cases[at].input)?)))
    }
}

/// Unlike `eprintln!`, this gets past the capture of a test that never ends.
fn name_stuck_input(input: &impl std::fmt::Display) {
    writeln!(io::stderr(), "doukaku-oracle: still waiting for the answer to {input}").ok();
}

/// Code in this process cannot be stopped, but what it is stuck on can be named. `work` announces
/// each item, and `on_stuck` is called once for any that stays the latest for a whole `wait`.
fn watched<T: Clone + Send, R>(
    wait: Duration,
    on_stuck: impl Fn(&T) + Send,
    work: impl FnOnce(&dyn Fn(&T)) -> R,
) -> R {
    // It holds the latest item, and how many waits have ended since it came.
    let latest = Mutex::new(None);
    let latest = || latest.lock().expect("nothing panics under this lock");
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                if let Some((item, waits)) = &mut *latest() {
                    *waits += 1;
                    if *waits == 2 {
                        on_stuck(item);
                    }
                }
            }
        });
        work(&|item| *latest() = Some((item.clone(), 0)))
    })
}

#[cfg(test)]
mod tests {
    use super::{Duration, mpsc, watched};

    #[test]
    fn each_input_that_is_stuck_is_named_once() {
        let (sender, stuck) = mpsc::channel();
        let on_stuck = |&input: &u8| sender.send(input).unwrap();
        let named = watched(Duration::from_millis(1), on_stuck, |announce| {
            [3, 8].map(|input| {
                announce(&input);
                stuck.recv_timeout(Duration::from_secs(60)).unwrap()
            })
        });
        assert_eq!((named, stuck.try_iter().count()), ([3, 8], 0));
    }
}
