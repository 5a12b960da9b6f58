//! From a batch that went wrong to the inputs that are to blame.

use std::{sync::atomic::AtomicBool, time::Duration};

use super::{
    Error,
    order::Case,
    search::Examiner,
    subject::{Fate, Limits},
    trial::{self, Fault, Trial},
};
use crate::Puzzle;

/// What one fresh instance of the subject must be sent to show a fault. The last input fails.
pub(super) struct Culprit<P: Puzzle> {
    pub inputs: Vec<P::Input>,
    pub family: &'static str,
    pub fault: Fault,
    /// Whether the fault came back when it was tried again.
    pub repeats: bool,
    /// How long the run took.
    pub elapsed: Duration,
}

impl<P: Puzzle> Clone for Culprit<P> {
    fn clone(&self) -> Self {
        Self { inputs: self.inputs.clone(), fault: self.fault.clone(), ..*self }
    }
}

impl<P: Puzzle> Culprit<P> {
    fn new(cases: &[Case<P>], fault: Fault, repeats: bool, elapsed: Duration) -> Self {
        let inputs = cases.iter().map(|case| case.input.clone()).collect();
        Self { inputs, family: cases[cases.len() - 1].family, fault, repeats, elapsed }
    }

    pub fn last(&self) -> &P::Input {
        &self.inputs[self.inputs.len() - 1]
    }
}

/// The shortest failing prefix of some cases.
struct Prefix {
    len: Option<usize>,
    /// The longest prefix that passed, and how long it took.
    passing: usize,
    passing_time: Duration,
}

impl<P: Puzzle> Examiner<'_, P> {
    /// Runs the cases in a fresh instance, to their end.
    fn run(&self, cases: &[Case<P>], patience: Duration) -> Result<Trial, Error> {
        let limits = Limits { patience, cutoff: None, cancelled: &AtomicBool::new(false) };
        trial::run(self.subject, self.reference, cases, limits)
    }

    /// Long enough to suspect a hang, though not to report one.
    pub fn suspicious_after(&self, usual: Duration) -> Duration {
        Duration::from_millis(200) + 4 * usual.max(self.pace.startup())
    }

    /// Gives how many of the cases are now judged, and the culprit unless the batch was merely slow.
    pub fn trace(
        &self,
        cases: &[Case<P>],
        fault: Fault,
    ) -> Result<(usize, Option<Culprit<P>>), Error> {
        let (at, is_stall) = (fault.at, fault.fate == Fate::Stalled);
        // Damaged memory may crash a program long after a right answer, so the first case is a suspect too.
        let may_be_late = at > 0 && matches!(fault.fate, Fate::Crashed(_));
        for suspect in may_be_late.then_some(0).into_iter().chain([at]) {
            if let Some(culprit) = self.blame(&cases[suspect..=suspect], self.timeout)? {
                return Ok((suspect + 1, Some(culprit)));
            }
        }
        let seen_once = Fault { last: fault.first.clone(), ..fault };
        let flaky = (at + 1, Some(Culprit::new(&cases[at..=at], seen_once, false, Duration::ZERO)));
        if cases.len() == 1 {
            return Ok(flaky);
        }

        // An extra line shows one case late, and lost output many cases early.
        let from = at.saturating_sub(1);
        let explains_stall = if is_stall { self.timeout / 2 } else { Duration::MAX };
        let suspects = self.failing_prefix(&cases[from..], 0, is_stall, explains_stall)?;
        if suspects.passing_time > explains_stall {
            return Ok((from + suspects.passing, None));
        }
        let end = suspects.len.map_or(cases.len(), |len| from + len);
        if suspects.len.is_some()
            && let Some(culprit) = self.blame(&cases[end - 1..end], self.timeout)?
        {
            return Ok((end, Some(culprit)));
        }

        // No input fails alone. A sequence hangs only if it takes a whole timeout more than its start did.
        let suspects_end = if is_stall { end } else { cases.len() };
        let patience = self.timeout + 2 * suspects.passing_time;
        if let Some(again) = self.run(&cases[..suspects_end], patience)?.fault {
            let prefix = self.failing_prefix(
                &cases[..suspects_end],
                again.at,
                again.fate == Fate::Stalled,
                Duration::MAX,
            )?;
            let len = prefix.len.unwrap_or(suspects_end);
            let culprit = self.blame(&cases[..len], self.timeout + 2 * prefix.passing_time)?;
            return Ok(match culprit {
                None if again.fate == Fate::Stalled => (len, None),
                None => flaky,
                culprit => (len, culprit),
            });
        }
        let was_slow =
            is_stall && (suspects.len.is_some() || suspects.passing_time > self.timeout / 8);
        Ok(if was_slow { (end, None) } else { flaky })
    }

    /// Whether the culprit fails time after time, while an input that passed still passes.
    /// Otherwise chance did the shrinking, or state that outlives an instance.
    pub fn is_steady(
        &self,
        culprit: &Culprit<P>,
        innocent: Option<Case<P>>,
    ) -> Result<bool, Error> {
        const REPEATS: usize = 4;
        // A hang has been waited out in a fresh instance already.
        if culprit.fault.fate == Fate::Stalled {
            return Ok(true);
        }
        for _ in 0..REPEATS {
            if self.fate_of(&culprit.inputs)?.is_none() {
                return Ok(false);
            }
        }
        innocent.map_or(Ok(true), |case| Ok(self.fate_of(&[case.input])?.is_none()))
    }

    /// How these inputs fail in a fresh instance, if they do.
    pub fn fate_of(&self, inputs: &[P::Input]) -> Result<Option<Fate>, Error> {
        let cases: Vec<_> = Case::group(inputs.to_vec(), "").collect();
        Ok(self.run(&cases, self.timeout)?.fault.map(|fault| fault.fate))
    }

    /// The cases as a culprit, if they fail in a fresh instance.
    pub fn blame(
        &self,
        cases: &[Case<P>],
        patience: Duration,
    ) -> Result<Option<Culprit<P>>, Error> {
        let Trial { fault, elapsed, .. } = self.run(cases, patience)?;
        Ok(fault.map(|fault| Culprit::new(cases, fault, true, elapsed)))
    }

    /// Gallops from a length that passes, then bisects. Each probe is about twice the
    /// last at most, which is what lets a hang be suspected long before the timeout.
    /// It gives up once a passing prefix takes over `long_enough`.
    fn failing_prefix(
        &self,
        cases: &[Case<P>],
        passing: usize,
        is_stall: bool,
        long_enough: Duration,
    ) -> Result<Prefix, Error> {
        let mut prefix = Prefix { len: None, passing, passing_time: Duration::ZERO };
        if is_stall && passing > 0 {
            prefix.passing_time = self.run(&cases[..passing], self.timeout)?.elapsed;
        }
        let least_patience = if is_stall { Duration::ZERO } else { self.timeout };
        let mut stride = 1;
        while prefix.passing + 1 < prefix.len.unwrap_or(cases.len() + 1)
            && prefix.passing_time <= long_enough
        {
            let galloped = cases.len().min(prefix.passing + stride);
            let len = prefix.len.map_or(galloped, |failing| failing.midpoint(prefix.passing));
            let trial = self.run(
                &cases[..len],
                self.suspicious_after(prefix.passing_time).max(least_patience),
            )?;
            match trial.fault {
                Some(_) => prefix.len = Some(len),
                None => {
                    (prefix.passing, prefix.passing_time, stride) = (len, trial.elapsed, 2 * stride)
                }
            }
        }
        Ok(prefix)
    }
}
