//! One whole run of the judge: replay, explore, shrink, save.

use std::{iter, time::Instant};

use super::{
    Coverage, Error, Failure, Options, Regressions, Report, Shard, Verdict,
    order::{Case, Order},
    pace::Pace,
    search::{Examiner, Goal, Stop},
    shrink::Shrinker,
    subject::Subject,
    trace::Culprit,
};
use crate::{
    Puzzle, Solver,
    puzzle::family::{Extent, Scope},
    text::counted,
};

const SAVED: &str = "saved";

/// News from a run that is still going.
pub(crate) enum Event<'a> {
    /// This many generated cases have passed.
    Progress(u64),
    /// The first failure, before it is shrunk.
    Found(Verdict, &'a Failure),
}

/// What is being held to the reference.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// Someone's solution, so our second solver confirms any accusation.
    Solution,
    /// Our other solver, which is tried on all siblings of each case.
    OwnSolver,
}

struct Hearing<'a, P: Puzzle> {
    options: &'a Options,
    order: Order<P>,
    examiner: Examiner<'a, P>,
    observer: &'a mut dyn FnMut(Event),
    report: Report,
}

pub(crate) fn hear<P: Puzzle>(
    options: &Options,
    subject: &dyn Subject,
    role: Role,
    reference: &Solver<P>,
    observer: &mut dyn FnMut(Event),
) -> Result<Report, Error> {
    let order = Order::<P>::new(options, reference, role == Role::OwnSolver)?;
    let saved = options.regressions.as_deref().map(Regressions::<P>::load).transpose()?;
    let (jobs, timeout) = (options.jobs.get(), subject.timeout());
    let examiner = Examiner { subject, reference, timeout, jobs, pace: Pace::default() };
    let mut hearing =
        Hearing { options, order, examiner, observer, report: Report::new(P::NAME, options.seed) };

    let stop = match saved.as_ref().map(|saved| hearing.replay(saved)).transpose()? {
        None | Some(Stop::Exhausted) => hearing.explore()?,
        Some(stop) => stop,
    };
    match stop {
        Stop::Found(first) => hearing.prosecute(*first, role, saved.as_ref())?,
        _ if hearing.report.cases == 0 => return Err(Error::NoCase),
        stop => hearing.report.out_of_time = matches!(stop, Stop::OutOfTime),
    }
    Ok(hearing.report)
}

impl<P: Puzzle> Hearing<'_, P> {
    /// Saved regressions come first, and no budget cuts them off.
    fn replay(&mut self, saved: &Regressions<P>) -> Result<Stop<P>, Error> {
        let limit = self.options.max_steps.unwrap_or(self.examiner.reference.max_steps);
        let fits = |inputs: &&[P::Input]| inputs.iter().all(|input| P::steps(input) <= limit);
        let (fitting, long): (Vec<_>, Vec<_>) = saved.sequences().partition(fits);
        if !long.is_empty() {
            let (files, limit) =
                (counted(long.len() as u64, "saved regressions"), counted(limit as u64, P::UNIT));
            self.report.notes.push(format!("skipped {files} of more than {limit}"));
        }
        let (singles, sequences): (Vec<_>, Vec<_>) =
            fitting.into_iter().partition(|inputs| inputs.len() == 1);
        let singles =
            singles.into_iter().map(|inputs| Case::new(inputs[0].clone(), SAVED)).collect();
        let sequences =
            sequences.into_iter().map(|inputs| Case::group(inputs.to_vec(), SAVED).collect());

        let (mut cases, mut stop) = (0, Stop::Exhausted);
        for run in iter::once::<Vec<_>>(singles).chain(sequences) {
            if let Stop::Exhausted = stop {
                let judged = &mut |judged: &[Case<P>]| cases += judged.len() as u64;
                stop = self.examiner.search(
                    run.into_iter(),
                    Goal { deadline: None, wants: &mut |_| true, judged },
                )?;
            }
        }
        if cases > 0 {
            self.report.cover(Coverage { name: SAVED, cases, total: None, proves: None });
        }
        Ok(stop)
    }

    fn explore(&mut self) -> Result<Stop<P>, Error> {
        let order = &self.order;
        let mut counts = vec![0; order.families.len()];
        let judged = &mut |cases: &[Case<P>]| {
            for run in cases.chunk_by(|a, b| a.family == b.family) {
                let lane = order.families.iter().position(|family| family.name == run[0].family);
                counts[lane.expect("the order made the case")] += run.len() as u64;
            }
            (self.observer)(Event::Progress(counts.iter().sum()));
        };
        let deadline = self.options.time.and_then(|time| Instant::now().checked_add(time));
        let stop =
            self.examiner.search(order.cases(), Goal { deadline, wants: &mut |_| true, judged })?;

        // A report counts every sibling. A shard alone completes nothing.
        let scope = Scope { with_siblings: false, ..order.scope };
        let is_whole = order.shard == Shard::EVERYTHING;
        for (family, cases) in order.families.iter().zip(counts) {
            let proves = match family.extent {
                Extent::Listed { proves, .. } if is_whole && !matches!(stop, Stop::Found(_)) => {
                    proves(cases, scope)
                }
                _ => None,
            };
            self.report.cover(Coverage {
                name: family.name,
                cases,
                total: family.size(scope).filter(|_| is_whole),
                proves,
            });
        }
        Ok(stop)
    }

    fn prosecute(
        &mut self,
        first: Culprit<P>,
        role: Role,
        saved: Option<&Regressions<P>>,
    ) -> Result<(), Error> {
        let describe = |culprit: &Culprit<P>| {
            Failure::new::<P>(&culprit.inputs, culprit.family, &culprit.fault)
        };
        let (mut culprit, mut is_shortest) = (first, false);
        if culprit.repeats {
            (self.observer)(Event::Found(culprit.fault.verdict(), &describe(&culprit)));
            let generated = self.report.families.iter().filter(|family| family.name != SAVED);
            let has_passed = generated.map(|family| family.cases).sum::<u64>() > 1;
            let innocent = self.order.cases().next().filter(|_| has_passed);
            (culprit, is_shortest) =
                Shrinker::run(&mut self.examiner, culprit, self.options.shrink_time)?;
            culprit.repeats = self.examiner.is_steady(&culprit, innocent)?;
        }
        let mut failure =
            Failure { proven_shortest: is_shortest && culprit.repeats, ..describe(&culprit) };
        if role == Role::Solution {
            failure.confirm::<P>(culprit.last())?;
        }
        failure.explain::<P>(culprit.last());

        let report = &mut self.report;
        report.verdict = if culprit.repeats { culprit.fault.verdict() } else { Verdict::Flaky };
        if !culprit.repeats {
            report.notes.push(
                "one input gave different results: look for randomness, timing or lasting state"
                    .to_owned(),
            );
        }
        // The command stays out of the file, which gets committed: its arguments may be private.
        let origin = format!(
            "{}, from the family {} with seed {}",
            report.verdict, failure.family, report.seed
        );
        match saved.map(|saved| saved.save(&culprit.inputs, &origin)).transpose() {
            Ok(path) => failure.saved = path,
            Err(error) => report.notes.push(format!("could not save the counterexample: {error}")),
        }
        report.failure = Some(failure);
        Ok(())
    }
}
