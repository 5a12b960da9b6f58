//! A puzzle's solvers as one subject, which fails when they disagree or one of them panics.

use std::{iter, time::Duration};

use fnv::FnvHashMap;

use super::{
    Fault, Found, NO_DEADLINE, OnPass, Outcome, Stream, Subject, in_parallel,
    in_process::InProcess, real_time, vote::vote,
};
use crate::{
    Error, Input, Options, Puzzle, Solver,
    judge::cases::{Case, MOST_WEIGHT, take_batch},
    puzzle::solver::Guarded,
};

/// Batches differ in cost, so each thread gets several, and none waits long for another.
const BATCHES_PER_JOB: usize = 8;
/// A quarter of what an instance may take keeps the batches of all the jobs to some megabytes.
const BATCH_WEIGHT: usize = MOST_WEIGHT / 4;

pub(crate) struct Solvers<'a, P: Puzzle> {
    solvers: &'a [Solver<P>],
    official: FnvHashMap<P::Input, &'static str>,
    jobs: usize,
    /// On how many inputs they have agreed. A case of rooms counts once for each room.
    pub agreements: u64,
}

impl<'a, P: Puzzle> Solvers<'a, P> {
    pub fn new(solvers: &'a [Solver<P>], options: &Options) -> Self {
        let parsed = |(input, answer)| (P::parse(input).expect("the samples are valid"), answer);
        let official = P::samples().map(parsed).collect();
        Self { solvers, official, jobs: options.jobs.get(), agreements: 0 }
    }

    fn question_count(&self, input: &P::Input) -> usize {
        if self.asks_about_siblings(input) { input.siblings().len() } else { 1 }
    }
}

impl<P: Puzzle> InProcess<P> for Solvers<'_, P> {
    fn start(&self) -> impl FnMut(&P::Input) -> Option<Fault> {
        let mut sessions: Vec<_> = self.solvers.iter().copied().map(Guarded::new).collect();
        move |input| {
            let is_short = input.length() <= P::OFFICIAL_STEPS;
            let official = is_short.then(|| self.official.get(input).copied()).flatten();
            let able =
                sessions.iter_mut().filter(|session| input.length() <= session.solver.max_steps);
            vote(official, able.map(|session| (session.solver.name, session.answer(input))))
        }
    }

    /// An input that only one solver takes can show just a panic, and has very many siblings.
    fn asks_about_siblings(&self, input: &P::Input) -> bool {
        self.solvers.iter().filter(|solver| input.length() <= solver.max_steps).count() > 1
    }
}

impl<P: Puzzle> Subject<P> for Solvers<'_, P> {
    /// Runs some batches at once, and takes the results in order.
    fn first_failure(
        &mut self,
        cases: Stream<P>,
        deadline: Duration,
        on_pass: OnPass<P>,
    ) -> Result<Outcome<P>, Error> {
        let mut cases = cases.peekable();
        while cases.peek().is_some() {
            if real_time() >= deadline {
                return Ok(Outcome::OutOfTime);
            }
            let next_batch = || {
                let mut weight = 0;
                take_batch(&mut cases, |case| {
                    weight += case.weight() * self.question_count(&case.input);
                    case.follows || weight <= BATCH_WEIGHT
                })
            };
            let batches: Vec<_> =
                iter::from_fn(next_batch).take(self.jobs.saturating_mul(BATCHES_PER_JOB)).collect();
            let results = in_parallel(self.jobs, &batches, |batch| {
                let mut passed = 0;
                let outcome =
                    self.stream(&mut batch.iter().cloned(), NO_DEADLINE, &mut |_| passed += 1);
                (passed, outcome)
            });
            for (batch, (passed, outcome)) in batches.iter().zip(results) {
                on_pass(&batch[..passed]);
                self.agreements += batch[..passed]
                    .iter()
                    .map(|case| self.question_count(&case.input) as u64)
                    .sum::<u64>();
                if let Outcome::Failed(found) = outcome? {
                    return Ok(Outcome::Failed(found));
                }
            }
        }
        Ok(Outcome::Passed)
    }

    fn retry(&mut self, cases: &[Case<P>]) -> Found<P> {
        Ok(self.replay(cases))
    }

    /// An early candidate often fails, so whole batches would be wasted.
    fn first_suspect(&mut self, cases: Stream<P>, deadline: Duration) -> Result<Outcome<P>, Error> {
        self.stream(cases, deadline, &mut |_| {})
    }
}
