//! One whole judgement. A verdict rests on a fixed body of cases, and the clock only decides
//! how much more is tried.
//!
//! | Stage | Cases | Bounded by time |
//! |---|---|---|
//! | probe | the simplest input, then two | no |
//! | known | saved regressions, and the official samples | no |
//! | required | the start of the order, shortest first | no |
//! | hunt | the rest of the order | yes |

use std::time::Duration;

use super::{
    cases::{
        Case,
        ahead::ahead,
        lists::{SAMPLES, official_steps, samples},
        order::{Order, take_required},
        regressions::{Regressions, SAVED},
    },
    report::{Report, Timing, failure::Failure, tally::Tally},
    runner::{
        Runner,
        search::{Packing, Stop},
        trial::Counterexample,
    },
    shrink::{Shrunk, shrink},
    subject::{Role, Subject},
};
use crate::{Error, Options, Puzzle, Solver, Verdict, text::counted};

const NO_DEADLINE: Duration = Duration::MAX;

/// News from a judgement that is still going.
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command shows progress"))]
pub(crate) enum Event<'a> {
    /// This many cases have passed.
    Progress(u64),
    /// The first failure, before it is shrunk.
    Found(Verdict, &'a Failure),
}

struct Judgement<'a, P: Puzzle> {
    options: &'a Options,
    runner: Runner<'a, P>,
    observer: &'a mut dyn FnMut(Event),
    tally: Tally,
}

pub(crate) fn judge<P: Puzzle>(
    options: &Options,
    subject: &dyn Subject,
    role: Role,
    reference: &Solver<P>,
    observer: &mut dyn FnMut(Event),
) -> Result<Report, Error> {
    let order = Order::<P>::new(options, reference, role == Role::Solver)?;
    let saved = options.regressions.as_deref().map(Regressions::<P>::load).transpose()?;
    let mut runner = Runner::new(subject, role, reference);
    runner.jobs = options.jobs.get();
    let mut judgement = Judgement { options, runner, observer, tally: Tally::default() };

    let replayed = judgement.saved_cases(saved.as_ref(), reference);
    let stop = judgement.run_stages(&order, replayed)?;
    let mut report = Report::new::<P>(options.seed);
    report.notes = std::mem::take(&mut judgement.runner.notes);
    report.out_of_time = matches!(stop, Stop::OutOfTime);
    let slow = judgement.runner.too_slow.take();
    let fails_at = match stop {
        Stop::Found(first) => Some(judgement.conclude(*first, saved.as_ref(), &mut report)?),
        _ => {
            report.too_slow = slow.as_ref().map(Failure::new);
            slow.as_ref().map(Counterexample::steps)
        }
    };
    judgement.tally.fill(&mut report, &order, fails_at);
    if let Role::Program { .. } = role {
        let Runner { startup, working, runs, .. } = judgement.runner;
        report.timing = Some(Timing::new(startup, working, runs));
    }
    Ok(report)
}

impl<P: Puzzle> Judgement<'_, P> {
    /// Each file's inputs are a set.
    fn saved_cases(&mut self, saved: Option<&Regressions<P>>, solver: &Solver<P>) -> Vec<Case<P>> {
        let limit = self.options.max_steps.unwrap_or(solver.max_steps);
        let fits = |inputs: &&[P::Input]| inputs.iter().all(|input| P::steps(input) <= limit);
        let (fitting, long): (Vec<_>, Vec<_>) =
            saved.into_iter().flat_map(Regressions::sequences).partition(fits);
        if !long.is_empty() {
            let files = counted(long.len() as u64, "saved regressions");
            let limit = counted(limit as u64, P::UNIT);
            self.runner.notes.push(format!("skipped {files} of more than {limit}"));
        }
        fitting.into_iter().flat_map(|inputs| Case::set(inputs.to_vec(), SAVED)).collect()
    }

    fn run_stages(&mut self, order: &Order<P>, saved: Vec<Case<P>>) -> Result<Stop<P>, Error> {
        let options = self.options;
        let mut samples = samples::<P>(order.scope.max_steps);
        samples.retain(|_| options.families.is_empty() || options.names_family(SAMPLES));
        let chose_samples = options.names_family(SAMPLES) && !samples.is_empty();
        if !chose_samples && order.cases().next().is_none() {
            return Err(Error::NoCase);
        }
        // While a program works, we would otherwise be idle.
        let generated: Box<dyn Iterator<Item = _>> = match self.runner.role {
            Role::Program { .. } => Box::new(ahead(order.cases())),
            Role::Function | Role::Solver => Box::new(order.cases()),
        };

        if let Some(found) = self.runner.probe()? {
            return Ok(Stop::Found(Box::new(found)));
        }
        if let stop @ Stop::Found(_) =
            self.search(saved.into_iter(), Packing::OneSet, NO_DEADLINE)?
        {
            return Ok(stop);
        }
        self.runner.strict_steps = options.max_steps.unwrap_or_else(official_steps::<P>);
        let mut generated = generated.peekable();
        let required = take_required(&mut generated);
        // With no time limit every case is required, and one search takes fewer starts than two.
        let untimed = generated.by_ref().take(if options.time.is_none() { usize::MAX } else { 0 });
        let samples = samples.into_iter().map(|input| Case::new(input, SAMPLES));
        let fixed = samples.chain(required).chain(untimed);
        if let stop @ Stop::Found(_) = self.search(fixed, Packing::Many, NO_DEADLINE)? {
            return Ok(stop);
        }
        let deadline =
            self.runner.subject.now().saturating_add(options.time.unwrap_or(NO_DEADLINE));
        self.search(generated, Packing::Many, deadline)
    }

    fn search(
        &mut self,
        cases: impl Iterator<Item = Case<P>>,
        packing: Packing,
        deadline: Duration,
    ) -> Result<Stop<P>, Error> {
        self.runner.search(cases, packing, deadline, &mut |passed| {
            self.tally.add(passed);
            (self.observer)(Event::Progress(self.tally.total()));
        })
    }

    /// Shrinks, explains and saves a failure. Gives the length at which it shows.
    fn conclude(
        &mut self,
        first: Counterexample<P>,
        saved: Option<&Regressions<P>>,
        report: &mut Report,
    ) -> Result<usize, Error> {
        let is_flaky = first.fault.verdict == Verdict::Flaky;
        report.holds.samples.failed =
            (first.family == SAMPLES && !is_flaky).then(|| first.last().to_string());
        let (found, shrunk) = if first.family == SAVED || is_flaky {
            (first, Shrunk::Done)
        } else {
            (self.observer)(Event::Found(first.fault.verdict, &Failure::new(&first)));
            shrink(&mut self.runner, first, self.options.shrink_time)?
        };
        report.verdict = found.fault.verdict;
        let mut failure = Failure::new(&found);
        failure.proven_shortest = shrunk == Shrunk::Shortest;
        failure.shrinking_cut_short = shrunk == Shrunk::OutOfTime;
        if self.runner.role != Role::Solver {
            failure.confirm::<P>(found.last())?;
        }
        failure.explain::<P>(found.last());

        if failure.shrinking_cut_short {
            let advice = "raise --shrink-time, with --no-regressions so that it starts afresh";
            report.notes.push(format!("the time for shrinking ran out: {advice}"));
        }
        if report.verdict == Verdict::Flaky {
            report.notes.push(self.flaky_advice());
        } else if let Some(saved) = saved {
            // The command stays out of the file, which gets committed: its arguments may be private.
            let (verdict, family, seed) = (report.verdict, found.family, report.seed);
            let origin = format!("{verdict}, from the family {family} with seed {seed}");
            match saved.save(&found.inputs, &origin) {
                Ok(path) => failure.saved = Some(path),
                Err(error) => {
                    report.notes.push(format!("could not save the counterexample: {error}"))
                }
            }
        }
        report.failure = Some(failure);
        Ok(found.steps())
    }

    fn flaky_advice(&self) -> String {
        let is_parallel = self.runner.jobs > 1 && self.runner.subject.shared().is_some();
        let suspects = if is_parallel {
            "with --jobs, several runs at once may share a file or a lock; try --jobs 1"
        } else {
            "look for randomness, timing or lasting state"
        };
        format!("the same run gave different results, so the input may be innocent: {suspects}")
    }
}
