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
    cross_check::confirm,
    report::{disagreement::accusation, tally::Tally},
    shrink::{Shrunk, shrink},
    subject::{Counterexample, NO_DEADLINE, Outcome, Stream, Subject},
};
use crate::{Error, Failure, Options, Puzzle, Report, Solver, Verdict, text::counted};

/// Is told the news of a judgement that is still going.
pub(crate) trait Observer {
    /// This many cases have passed in all.
    fn progress(&mut self, _cases: u64) {}

    /// The first failure, and then each smaller one that shrinking finds.
    fn found(&mut self, _so_far: Report) {}
}

impl Observer for () {}

pub(crate) struct Judgement<'a, P: Puzzle> {
    options: &'a Options,
    subject: &'a mut dyn Subject<P>,
    observer: &'a mut dyn Observer,
    tally: Tally,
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
        let mut report = self.conclude(outcome)?;
        self.tally.add_families(&mut report, order);
        Ok(report)
    }

    /// Tries just the probe and these cases.
    pub fn judge_only(mut self, cases: Stream<P>) -> Result<Report, Error> {
        let outcome = match self.subject.probe()? {
            Some(found) => Outcome::Failed(found),
            None => self.search(cases, NO_DEADLINE)?,
        };
        self.conclude(outcome)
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

    /// Shrinks, explains and saves a failure.
    fn conclude(&mut self, outcome: Outcome<P>) -> Result<Report, Error> {
        let mut blank = Report::new::<P>(self.options.seed, self.notes.clone());
        let Outcome::Failed(first) = outcome else {
            blank.out_of_time = matches!(outcome, Outcome::OutOfTime);
            return Ok(self.tally.fill(blank, None));
        };
        let is_flaky = first.fault.verdict == Verdict::Flaky;
        let sample = (first.family == SAMPLES && !is_flaky).then(|| first.last().to_string());
        blank.holds.samples.failed = sample.clone();
        let is_cross_check = !first.fault.answers.is_empty();
        if !is_cross_check {
            confirm::<P>(&mut Failure::new(&first), self.options)?;
        }

        let write_up = |subject: &dyn Subject<P>, found: &Counterexample<P>, shrunk| {
            let mut failure = Failure::new(found);
            failure.proven_shortest = shrunk == Shrunk::Shortest;
            failure.shrinking_cut_short = shrunk == Shrunk::Unfinished;
            let mut report = Report { verdict: found.fault.verdict, ..blank.clone() };
            let place = if subject.is_conclusive(found) {
                &mut report.failure
            } else {
                &mut report.too_slow
            };
            *place = Some(failure);
            self.tally.fill(report, Some(found.steps()))
        };
        let (found, shrunk) = match is_flaky {
            true => (first.clone(), Shrunk::Done),
            false => {
                shrink(self.subject, &first, self.options.shrink_time, &mut |subject, best| {
                    self.observer.found(write_up(subject, best, Shrunk::Unfinished));
                })?
            }
        };
        let mut report = write_up(self.subject, &found, shrunk);

        if let Some(failure) = report.failure.as_mut().filter(|_| !is_cross_check) {
            confirm::<P>(failure, self.options)?;
            failure.explain::<P>(found.last());
        }
        // Two solvers have no majority, but an official answer may have settled it before shrinking.
        if let Some(sample) = sample.filter(|_| is_cross_check && first.inputs != found.inputs) {
            report
                .notes
                .push(format!("on the sample {sample}, {}", accusation(&first.fault.answers)));
        }
        if report.verdict == Verdict::Flaky {
            report.notes.push(FLAKY_ADVICE.to_owned());
        } else if shrunk == Shrunk::Unfinished && report.failure.is_some() {
            report.notes.push(SHRINKING_ADVICE.to_owned());
        }
        report.save::<P>(self.options.regressions.as_deref());
        Ok(report)
    }
}

const FLAKY_ADVICE: &str = "the same run gave different results, so the input may be innocent: \
                            look for randomness, timing or lasting state";
const SHRINKING_ADVICE: &str =
    "the time for shrinking ran out: run it again, or raise --shrink-time";
