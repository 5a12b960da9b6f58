//! From a batch that did not pass to the inputs that are to blame, if any are.

use std::{iter, ops::Range, time::Duration};

use super::{Program, Settled, launch::Ending, trial::Trial};
use crate::{
    Puzzle, Verdict,
    judge::{cases::Case, subject::trace::trace},
    text::counted,
};

/// A busy machine does not explain a stall if the same run can be this many times as quick.
const SLOWDOWN_BEYOND_LOAD: u32 = 3;
/// More parts would cost more starts than another level of splitting does.
const MOST_PARTS: usize = 32;

impl Program<'_> {
    pub(super) fn settle<P: Puzzle>(&mut self, batch: &[Case<P>], trial: Trial) -> Settled<P> {
        let blame = match trial.verdict {
            Verdict::Pass => return Ok(None),
            Verdict::Timeout => self.settle_stall(batch, &trial)?,
            _ => {
                let (runs, work) = (&mut self.runs, trial.transcript.elapsed);
                let retry = |cases: &[Case<P>]| Ok(runs.run(cases, work)?.counterexample(cases));
                Some(trace(batch, trial.at, trial.fault(trial.at), retry)?)
            }
        };
        self.has_hung |= blame.iter().any(|(_, found)| found.fault.verdict == Verdict::Timeout);
        Ok(blame)
    }

    /// Like `settle`, but when every case has its line, it blames a wrong one without a second start.
    pub(super) fn guess<P: Puzzle>(&mut self, batch: &[Case<P>], trial: Trial) -> Settled<P> {
        let has_finished = trial.transcript.ending == Ending::Finished;
        if trial.verdict == Verdict::WrongAnswer
            && has_finished
            && trial.answer_count() == batch.len()
        {
            return Ok(Some(trial.blame_first_wrong(batch)));
        }
        self.settle(batch, trial)
    }

    /// A program that never flushes is silent for a whole batch, so a stall alone proves nothing.
    /// The batch has not passed until it passes whole, with time for what its parts took.
    fn settle_stall<P: Puzzle>(&mut self, batch: &[Case<P>], killed: &Trial) -> Settled<P> {
        let mut work = Duration::ZERO;
        for Range { start, end } in self.parts(batch.len(), killed.at) {
            let part = &batch[start..end];
            let started = self.runs.launcher.clock()();
            let trial = self.runs.run(part, Duration::ZERO)?;
            self.runs.pace.record(part, trial.transcript.elapsed);
            // A lone input has now stalled twice.
            let blame = match trial.verdict {
                Verdict::Timeout if part.len() == 1 => {
                    trial.counterexample(part).map(|found| (0, found))
                }
                _ => self.settle(part, trial)?,
            };
            if let Some((passed, found)) = blame {
                return Ok(Some((start + passed, found)));
            }
            work += (self.runs.launcher.clock()() - started).saturating_sub(self.runs.startup);
        }

        let again = self.runs.run(batch, work)?;
        let transcript = &again.transcript;
        let silence = transcript
            .later_silence
            .max(transcript.first_silence.saturating_sub(self.runs.startup));
        match again.verdict {
            Verdict::Timeout => Ok(again.counterexample(batch).map(|found| (again.at, found))),
            Verdict::Pass if silence < self.runs.timeout / SLOWDOWN_BEYOND_LOAD => {
                let (at, found) = killed.blame_first_wrong(batch);
                Ok(Some((at, found.into_flaky())))
            }
            Verdict::Pass if silence < self.runs.timeout && !self.has_hung => {
                let (inputs, took) = (counted(batch.len() as u64, "inputs"), transcript.elapsed);
                self.notes.push(format!(
                    "a run of {inputs} was killed at the timeout, and passed in {took:.1?} when tried again"
                ));
                Ok(None)
            }
            _ => self.settle(batch, again),
        }
    }

    /// Splits what a stalled batch left unanswered. The first part is the likeliest cause alone.
    /// Each level of splitting costs a timeout, so there are as many more as start in that time.
    fn parts(&self, len: usize, at: usize) -> Vec<Range<usize>> {
        let starts = self.runs.timeout.div_duration_f64(self.runs.startup) as usize;
        let size = (len - at).div_ceil(starts.clamp(2, MOST_PARTS));
        let rest = (at + 1..len).step_by(size).map(|start| start..len.min(start + size));
        iter::once(at..at + 1).filter(|_| len > 1).chain(rest).collect()
    }
}
