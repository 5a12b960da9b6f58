//! Sending cases to fresh processes, with as much patience as they are due, and timing them.

use std::{fmt::Write, time::Duration};

use super::{
    launch::{Launcher, Patience, Request},
    pace::Pace,
    trial::Trial,
};
use crate::{Error, Puzzle, Timing, judge::cases::Case, puzzle::solver::Guarded};

/// A measured time counts this many times, since the machine may have become busier.
const MARGIN: u32 = 2;

pub struct Runs<'a> {
    pub launcher: &'a dyn Launcher,
    pub timeout: Duration,
    /// How long the program takes over the simplest input.
    pub startup: Duration,
    pub pace: Pace,
    /// The most work that a failing batch has been allowed for.
    pub longest_work: Duration,
    pub remark: Option<String>,
    starts: u32,
    elapsed: Duration,
}

impl<'a> Runs<'a> {
    pub fn new(launcher: &'a dyn Launcher, timeout: Duration) -> Self {
        let (zero, pace) = (Duration::ZERO, Pace::new(Duration::ZERO, timeout));
        Self {
            launcher,
            timeout,
            startup: zero,
            pace,
            longest_work: zero,
            remark: None,
            starts: 0,
            elapsed: zero,
        }
    }

    /// Batches are sized afresh, and the slower starts so far are not counted as work.
    pub fn set_startup(&mut self, startup: Duration) {
        (self.startup, self.elapsed) = (startup, startup * self.starts);
        self.pace = Pace::new(startup, self.timeout + MARGIN * startup);
    }

    /// Runs the cases in one process. They are known to need `work`, which is no sign of a hang.
    pub fn run<P: Puzzle>(&mut self, cases: &[Case<P>], work: Duration) -> Result<Trial, Error> {
        self.longest_work = self.longest_work.max(work);
        self.run_with(cases, self.patience(work))
    }

    pub fn run_with<P: Puzzle>(
        &mut self,
        cases: &[Case<P>],
        patience: Patience,
    ) -> Result<Trial, Error> {
        Ok(self.launch(vec![request(cases, patience)])?.remove(0))
    }

    /// Runs new batches at once. A slow program may need longer for a set of inputs before it
    /// flushes any answer, and killing it would mean running them twice more.
    pub fn run_all<P: Puzzle>(&mut self, batches: &[Vec<Case<P>>]) -> Result<Vec<Trial>, Error> {
        let usual = self.patience(Duration::ZERO);
        let requests = batches.iter().map(|batch| {
            let startup = usual.startup + MARGIN * self.pace.overrun(batch, self.timeout);
            request(batch, Patience { startup, ..usual })
        });
        self.launch(requests.collect())
    }

    pub fn patience(&self, work: Duration) -> Patience {
        let silence = self.timeout + MARGIN * work;
        Patience { silence, startup: MARGIN * self.startup, holds_input_open: false }
    }

    pub fn timing(&self) -> Timing {
        let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
        Timing {
            startup_seconds: seconds(self.startup),
            working_seconds: seconds(self.elapsed.saturating_sub(self.startup * self.starts)),
            starts: self.starts.into(),
        }
    }

    fn launch(&mut self, requests: Vec<Request>) -> Result<Vec<Trial>, Error> {
        let mut transcripts = self.launcher.launch(&requests)?;
        for transcript in &mut transcripts {
            self.starts += 1;
            self.elapsed += transcript.elapsed;
            self.remark = self.remark.take().or(transcript.remark.take());
        }
        let runs = requests.into_iter().zip(transcripts);
        Ok(runs.map(|(request, transcript)| Trial::new(request.expected, transcript)).collect())
    }
}

fn request<P: Puzzle>(cases: &[Case<P>], patience: Patience) -> Request {
    let (mut inputs, mut expected, mut oracle) = (String::new(), Vec::new(), Guarded::new(P::FAST));
    for case in cases {
        writeln!(inputs, "{}", case.input).expect("a string takes any text");
        expected.extend(oracle.expected(&case.input));
        expected.push(b'\n');
    }
    Request { inputs, expected, count: cases.len(), patience }
}
