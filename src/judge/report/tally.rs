//! Counting the cases that passed, by family and by length.

use std::collections::BTreeMap;

use super::{Coverage, Report};
use crate::{
    Puzzle, Shard, Verdict,
    judge::cases::{Case, lists::SAMPLES, order::Order, regressions::SAVED},
    puzzle::cases::family::Extent,
};

#[derive(Default)]
pub(crate) struct Tally {
    pub total: u64,
    by_family: BTreeMap<&'static str, u64>,
    /// Generated cases only, since a few known ones say little about a size.
    by_length: BTreeMap<usize, u64>,
}

impl Tally {
    pub fn add<P: Puzzle>(&mut self, passed: &[Case<P>]) {
        self.total += passed.len() as u64;
        for run in passed.chunk_by(|a, b| a.family == b.family && a.steps() == b.steps()) {
            *self.by_family.entry(run[0].family).or_default() += run.len() as u64;
            if ![SAMPLES, SAVED].contains(&run[0].family) {
                *self.by_length.entry(run[0].steps()).or_default() += run.len() as u64;
            }
        }
    }

    /// Says how far the subject holds. `fails_at` is the length of the counterexample.
    pub fn fill(&self, mut report: Report, fails_at: Option<usize>) -> Report {
        report.cases = self.total + u64::from(report.failure.is_some());
        let holds = &mut report.holds;
        holds.samples.right = self.count(SAMPLES);
        let is_official = |steps| steps <= holds.official_steps;
        for (sizes, official) in [(&mut holds.official, true), (&mut holds.longer, false)] {
            sizes.fails_at = fails_at.filter(|&steps| is_official(steps) == official);
            let below_failure = self.by_length.range(..fails_at.unwrap_or(usize::MAX));
            for (&steps, cases) in
                below_failure.filter(|&(&steps, _)| is_official(steps) == official)
            {
                (sizes.right, sizes.right_up_to) = (sizes.right + cases, Some(steps));
            }
        }
        report
    }

    pub fn add_families<P: Puzzle>(&self, report: &mut Report, order: &Order<P>) {
        for (name, total) in [(SAVED, None), (SAMPLES, Some(report.holds.samples.total))] {
            let known = Coverage { name, cases: self.count(name), total, proves: None };
            report.families.extend(Some(known).filter(|known| known.cases > 0));
        }
        // A list proves nothing unless it was taken without gaps.
        let is_whole = order.shard == Shard::EVERYTHING;
        for family in &order.families {
            let cases = self.count(family.name);
            let proves = match family.extent {
                Extent::Listed { proves, .. } if is_whole && report.verdict == Verdict::Pass => {
                    proves(cases, order.scope)
                }
                _ => None,
            };
            let total = family.size(order.scope).filter(|_| is_whole);
            report.families.push(Coverage { name: family.name, cases, total, proves });
        }
    }

    fn count(&self, family: &str) -> u64 {
        self.by_family.get(family).copied().unwrap_or(0)
    }
}
