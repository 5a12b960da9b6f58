//! From the first failure to a report: it is confirmed, shrunk, explained and saved.

use super::{
    cases::lists::SAMPLES,
    cross_check::confirm,
    report::disagreement::accusation,
    shrink::{Shrunk, shrink},
    stages::Judgement,
    subject::{Counterexample, Subject},
};
use crate::{Error, Failure, Puzzle, Report, Verdict};

const FLAKY_ADVICE: &str = "the same run gave different results, so the input may be innocent: \
                            look for randomness, timing or lasting state";
const SHRINKING_ADVICE: &str =
    "the time for shrinking ran out: run it again, or raise --shrink-time";

impl<P: Puzzle> Judgement<'_, P> {
    pub(super) fn conclude(
        &mut self,
        first: &Counterexample<P>,
        mut blank: Report,
    ) -> Result<Report, Error> {
        let is_flaky = first.fault.verdict == Verdict::Flaky;
        let sample = (first.family == SAMPLES && !is_flaky).then(|| first.last().to_string());
        blank.holds.samples.failed = sample.clone();
        let is_cross_check = !first.fault.answers.is_empty();
        if !is_cross_check {
            confirm::<P>(&mut Failure::new(first), self.options)?;
        }

        let write_up = |subject: &dyn Subject<P>, found: &Counterexample<P>, shrunk| {
            let failure = Some(Failure {
                proven_shortest: shrunk == Shrunk::Shortest,
                shrinking_cut_short: shrunk == Shrunk::Unfinished,
                ..Failure::new(found)
            });
            let (failure, too_slow) =
                if subject.is_conclusive(found) { (failure, None) } else { (None, failure) };
            let report =
                Report { verdict: found.fault.verdict, failure, too_slow, ..blank.clone() };
            self.tally.fill(report, Some(found.steps()))
        };
        let on_best = &mut |subject: &dyn Subject<P>, best: &Counterexample<P>| {
            self.observer.found(write_up(subject, best, Shrunk::Unfinished));
        };
        let (found, shrunk) = match is_flaky {
            true => (first.clone(), Shrunk::Done),
            false => shrink(self.subject, first, self.options.shrink_time, on_best)?,
        };
        let mut report = write_up(self.subject, &found, shrunk);

        if let Some(failure) = report.failure.as_mut().filter(|_| !is_cross_check) {
            confirm::<P>(failure, self.options)?;
            failure.explain::<P>(found.last());
        }
        // Two solvers have no majority, but an official answer may have settled it before shrinking.
        if let Some(sample) = sample.filter(|_| is_cross_check && first.inputs != found.inputs) {
            let accusation = accusation(&first.fault.answers);
            report.notes.push(format!("on the sample {sample}, {accusation}"));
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
