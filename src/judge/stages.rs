//! One whole judgement. A verdict rests on a fixed body of cases, and the clock only decides
//! how much more is tried.
//!
//! | Stage | Cases | Bounded by time |
//! |---|---|---|
//! | probe | the simplest input | no |
//! | known | saved regressions, and the official samples | no |
//! | required | the start of the order, shortest first | no |
//! | hunt | the rest of the order | yes |

use std::time::Duration;

use super::{
    cases::{
        Case,
        ahead::ahead,
        lists::{SAMPLES, samples},
        order::{Order, take_required},
        regressions::{Regressions, SAVED},
    },
    report::tally::Tally,
    subject::{NO_DEADLINE, Outcome, Stream, Subject},
};
use crate::{Error, Options, Puzzle, Report, Solver, text::counted};

/// Is told the news of a judgement that is still going.
pub(crate) trait Observer {
    /// This many cases have passed in all.
    fn progress(&mut self, _cases: u64) {}

    /// The first failure, and then each smaller one that shrinking finds.
    fn found(&mut self, _so_far: Report) {}
}

impl Observer for () {}

pub(crate) struct Judgement<'a, P: Puzzle> {
    pub(super) options: &'a Options,
    pub(super) subject: &'a mut dyn Subject<P>,
    pub(super) observer: &'a mut dyn Observer,
    pub(super) tally: Tally,
    notes: Vec<String>,
}

impl<'a, P: Puzzle> Judgement<'a, P> {
    pub fn new(
        options: &'a Options,
        subject: &'a mut dyn Subject<P>,
        observer: &'a mut dyn Observer,
    ) -> Self {
        Self { options, subject, observer, tally: Tally::default(), notes: Vec::new() }
    }

    /// Goes through all the stages, with no input that is too long for the solver `limit`.
    pub fn judge(mut self, limit: &Solver<P>, skips_siblings: bool) -> Result<Report, Error> {
        let order = &Order::new(self.options, limit, skips_siblings)?;
        let outcome = self.run_stages(order, self.options.max_steps.unwrap_or(limit.max_steps))?;
        let mut report = self.report(outcome)?;
        self.tally.add_families(&mut report, order);
        Ok(report)
    }

    /// Tries just the probe and these cases.
    pub fn judge_only(mut self, cases: Stream<P>) -> Result<Report, Error> {
        let outcome = match self.subject.probe()? {
            Some(found) => Outcome::Failed(found),
            None => self.search(cases, NO_DEADLINE)?,
        };
        self.report(outcome)
    }

    fn run_stages(&mut self, order: &Order<P>, longest_saved: usize) -> Result<Outcome<P>, Error> {
        let options = self.options;
        let mut samples = samples::<P>(order.scope.max_steps);
        samples.retain(|_| options.families.is_empty() || options.names_family(SAMPLES));
        let chose_samples = options.names_family(SAMPLES) && !samples.is_empty();
        if !chose_samples && order.cases().next().is_none() {
            return Err(Error::NoCase);
        }
        let saved = self.saved_inputs(longest_saved)?;
        let mut generated = ahead(order.cases()).peekable();

        if let Some(found) = self.subject.probe()? {
            return Ok(Outcome::Failed(found));
        }
        for inputs in saved {
            if let failed @ Outcome::Failed(_) =
                self.search(&mut Case::set(inputs, SAVED), NO_DEADLINE)?
            {
                return Ok(failed);
            }
        }
        let required = take_required(&mut generated);
        // With no time limit every case is required, and one search takes fewer starts than two.
        let untimed = generated.by_ref().take(if options.time.is_none() { usize::MAX } else { 0 });
        let samples = samples.into_iter().map(|input| Case::new(input, SAMPLES));
        let mut fixed = samples.chain(required).chain(untimed);
        if let failed @ Outcome::Failed(_) = self.search(&mut fixed, NO_DEADLINE)? {
            return Ok(failed);
        }
        let deadline = self.subject.clock()().saturating_add(options.time.unwrap_or(NO_DEADLINE));
        self.search(&mut generated, deadline)
    }

    /// The inputs of each saved file that is within the limit, with the shortest files first.
    fn saved_inputs(&mut self, limit: usize) -> Result<Vec<Vec<P::Input>>, Error> {
        let saved = self.options.regressions.as_deref().map(Regressions::<P>::load).transpose()?;
        let longest = |inputs: &Vec<P::Input>| inputs.iter().map(P::steps).max();
        let files = saved.iter().flat_map(Regressions::sequences).map(<[_]>::to_vec);
        let (mut fitting, long): (Vec<_>, Vec<_>) =
            files.partition(|inputs| longest(inputs) <= Some(limit));
        if !long.is_empty() {
            let files = counted(long.len() as u64, "saved regressions");
            self.notes
                .push(format!("skipped {files} of more than {}", counted(limit as u64, P::UNIT)));
        }
        fitting.sort_by_key(longest);
        Ok(fitting)
    }

    fn search(&mut self, cases: Stream<P>, deadline: Duration) -> Result<Outcome<P>, Error> {
        self.subject.first_failure(cases, deadline, &mut |passed| {
            self.tally.add(passed);
            self.observer.progress(self.tally.total);
        })
    }

    fn report(&mut self, outcome: Outcome<P>) -> Result<Report, Error> {
        let mut blank = Report::new::<P>(self.options.seed, self.notes.clone());
        blank.out_of_time = matches!(outcome, Outcome::OutOfTime);
        match outcome {
            Outcome::Failed(first) => self.conclude(&first, blank),
            _ => Ok(self.tally.fill(blank, None)),
        }
    }
}
