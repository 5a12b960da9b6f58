//! The thing being judged, seen as a filter from lines of input to lines of output.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use super::Error;

/// Inputs for one fresh instance of a subject.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    /// One input a line.
    pub inputs: &'a str,
    /// One answer a line. It bounds the output worth keeping, and is never shown to the subject.
    pub expected: &'a [u8],
    pub count: usize,
    pub limits: Limits<'a>,
}

impl Job<'_> {
    /// A job for each input.
    pub fn singles(self) -> impl Iterator<Item = Self> {
        let lines = self
            .inputs
            .split_inclusive('\n')
            .zip(self.expected.split_inclusive(|&byte| byte == b'\n'));
        lines.map(move |(inputs, expected)| Self { inputs, expected, count: 1, ..self })
    }

    /// The job of the first `count` inputs.
    pub fn first(self, count: usize) -> Self {
        let add = |(inputs, expected), one: Self| {
            (inputs + one.inputs.len(), expected + one.expected.len())
        };
        let (inputs, expected) = self.singles().take(count).fold((0, 0), add);
        Self { inputs: &self.inputs[..inputs], expected: &self.expected[..expected], count, ..self }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Limits<'a> {
    /// How long the subject may go without giving an answer.
    pub patience: Duration,
    /// After this, a subject that is still answering is stopped, through no fault of its own.
    pub cutoff: Option<Instant>,
    /// Set once nobody wants the result.
    pub cancelled: &'a AtomicBool,
}

impl Limits<'_> {
    pub fn is_cut_off(&self) -> bool {
        self.cutoff.is_some_and(|cutoff| Instant::now() >= cutoff)
    }
}

#[derive(Default)]
pub(crate) struct Output {
    pub stdout: Vec<u8>,
    /// The end of standard error, or a panic's message.
    pub stderr: String,
    pub fate: Fate,
}

/// How a run ended.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) enum Fate {
    #[default]
    Finished,
    /// With how: the exit status, or a panic.
    Crashed(String),
    /// It outlasted the patience.
    Stalled,
    /// It wrote far more than any answer needs.
    Flooded,
    CutOff,
}

pub(crate) trait Subject {
    fn run(&self, job: Job) -> Result<Output, Error>;

    /// This subject, if several jobs may run at once.
    fn shared(&self) -> Option<&(dyn Subject + Sync)> {
        None
    }

    /// The longest that one input may take.
    fn timeout(&self) -> Duration {
        Duration::from_secs(3600)
    }

    /// Ends the jobs that are running.
    fn abort(&self) {}
}
