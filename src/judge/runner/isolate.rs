//! From a batch that went wrong to the inputs that are to blame.

use std::time::Duration;

use super::{
    Runner,
    trial::{Counterexample, Fault, Trial},
};
use crate::{Error, Puzzle, Verdict, judge::cases::Case, text::counted};

/// Told of the cases that were answered rightly, in order.
pub(crate) type OnPass<'a, P> = &'a mut dyn FnMut(&[Case<P>]);

type Settled<P> = Result<Option<Counterexample<P>>, Error>;

/// A stall is real if the same run can finish this many times as quickly.
const SLOWDOWN_BEYOND_LOAD: u32 = 3;
const MOST_PARTS: usize = 32;

impl<P: Puzzle> Runner<'_, P> {
    /// Gives the counterexample in a batch, unless it passed or was merely slow.
    pub(super) fn settle(
        &mut self,
        batch: &[Case<P>],
        trial: Trial,
        on_pass: OnPass<P>,
    ) -> Settled<P> {
        if trial.fault.as_ref().is_none_or(|fault| fault.verdict != Verdict::Crash) {
            self.pace.record(batch, trial.elapsed);
        }
        match trial.fault {
            None => {
                on_pass(batch);
                Ok(None)
            }
            Some(fault) if fault.verdict == Verdict::Timeout => {
                self.isolate_stall(batch, fault, on_pass)
            }
            Some(fault) => {
                let (blamed, found) = self.isolate_fault(batch, fault, trial.transcript.elapsed)?;
                on_pass(&batch[..blamed]);
                Ok(Some(found))
            }
        }
    }

    /// For a wrong answer or a crash. Also gives the place of the case that failed.
    fn isolate_fault(
        &mut self,
        batch: &[Case<P>],
        fault: Fault,
        work: Duration,
    ) -> Result<(usize, Counterexample<P>), Error> {
        let mut fails = |cases: &[Case<P>]| -> Settled<P> {
            Ok(self.rerun(cases, work)?.fault.map(|fault| Counterexample::new(cases, fault)))
        };
        if let Some(alone) = fails(&batch[fault.at..=fault.at])? {
            return Ok((fault.at, alone));
        }

        // State has leaked, or the cause lies elsewhere: an extra line shows one case late, and
        // lost output many cases early. The shortest prefix that fails ends at the cause.
        let (mut passing, mut failing, mut prefix) = (0, batch.len() + 1, None);
        let mut guesses = [fault.at + 1, fault.at, batch.len()].into_iter();
        while passing + 1 < failing {
            let guess = guesses.find(|len| (passing + 1..failing).contains(len));
            let len = guess.unwrap_or(passing.midpoint(failing));
            match fails(&batch[..len])? {
                Some(found) => (failing, prefix) = (len, Some(found)),
                None => passing = len,
            }
        }
        let Some(prefix) = prefix else {
            return Ok((fault.at, Counterexample::flaky(batch, fault)));
        };
        let last_set = Case::sets(&batch[..failing]).pop().unwrap_or_default();
        let last_case = Some(&batch[passing..failing]).filter(|_| passing != fault.at);
        let last_set = Some(last_set).filter(|set| (2..failing).contains(&set.len()));
        for suspects in last_case.into_iter().chain(last_set) {
            if let Some(found) = fails(suspects)? {
                return Ok((passing, found));
            }
        }
        Ok((passing, prefix))
    }

    /// A program that never flushes is silent for a whole batch, so a stall alone proves nothing.
    fn isolate_stall(&mut self, batch: &[Case<P>], fault: Fault, on_pass: OnPass<P>) -> Settled<P> {
        let (answered, parts) = self.split(batch, fault.at);
        on_pass(answered);
        let mut silence = Duration::ZERO;
        for part in &parts {
            let part: Vec<_> =
                part.iter().filter(|case| self.is_within_reach(case)).cloned().collect();
            if part.is_empty() {
                continue;
            }
            let trial = self.run(&part)?;
            silence += trial.transcript.longest_silence.saturating_sub(self.startup);
            let found = match trial.fault {
                Some(fault) if part.len() == 1 && fault.verdict == Verdict::Timeout => {
                    self.blame_timeout(Counterexample::new(&part, fault))
                }
                _ => self.settle(&part, trial, on_pass)?,
            };
            if found.is_some() {
                return Ok(found);
            }
        }
        let is_too_big = silence >= self.timeout && Case::sets(batch).len() > 1;
        if is_too_big || !batch.iter().all(|case| self.is_within_reach(case)) {
            return Ok(None);
        }

        let again = self.rerun(batch, silence)?;
        match again.fault {
            Some(fault) if fault.verdict == Verdict::Timeout => {
                Ok(self.blame_timeout(Counterexample::new(batch, fault)))
            }
            Some(_) => self.settle(batch, again, &mut |_| {}),
            None if again.transcript.longest_silence < self.limit() / SLOWDOWN_BEYOND_LOAD => {
                Ok(Some(Counterexample::flaky(batch, fault)))
            }
            None => {
                if parts.is_empty() {
                    on_pass(batch);
                }
                // Unless it is as slow again, a busy machine is only the likeliest cause.
                if again.transcript.longest_silence < self.limit() {
                    let inputs = counted(batch.len() as u64, "inputs");
                    self.notes.push(format!(
                    "a run of {inputs} was killed at the timeout, and took {:.1?} when tried again",
                    again.transcript.elapsed
                ));
                }
                Ok(None)
            }
        }
    }

    /// Splits a stalled batch into what was answered and smaller runs of the rest, between sets if
    /// it has several. Each level of splitting costs a timeout, so there are as many parts as
    /// start in that time. The first is the likeliest cause.
    fn split<'b>(&self, batch: &'b [Case<P>], at: usize) -> (&'b [Case<P>], Vec<&'b [Case<P>]>) {
        if batch.len() == 1 {
            return (&[], Vec::new());
        }
        let has_sets = Case::sets(batch).len() > 1;
        let is_cut = |&index: &usize| index == 0 || !has_sets || !batch[index].follows;
        let first = (0..=at).rfind(is_cut).unwrap_or(0);
        let later: Vec<usize> = (at + 1..batch.len()).filter(is_cut).collect();
        let parts = (self.timeout.div_duration_f64(self.startup) as usize).clamp(2, MOST_PARTS);
        let mut cuts = vec![first];
        cuts.extend(later.iter().step_by(later.len().div_ceil(parts).max(1)).chain([&batch.len()]));
        (&batch[..first], cuts.windows(2).map(|ends| &batch[ends[0]..ends[1]]).collect())
    }

    /// A timeout is a failure, unless it is that of one long input: the puzzles set no time limit.
    fn blame_timeout(&mut self, stalled: Counterexample<P>) -> Option<Counterexample<P>> {
        if stalled.inputs.len() > 1 || stalled.steps() <= self.strict_steps {
            return Some(stalled);
        }
        self.too_slow = Some(stalled);
        None
    }
}
