//! The thing being judged, seen as a filter from lines of input to lines of output.
//!
//! All time comes from the subject, so a scripted one can test any timing without waiting.

pub(crate) mod function;

use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

use super::error::Error;

pub(crate) trait Subject {
    /// Runs one fresh instance to its end.
    fn ask(&self, request: Request) -> Result<Transcript, Error>;

    /// This subject, if several instances may run at once.
    fn shared(&self) -> Option<&(dyn Subject + Sync)> {
        None
    }

    /// The clock that budgets are measured on.
    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }
}

/// What kind of thing a subject is.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command runs programs"))]
pub(crate) enum Role {
    Function,
    /// A reference solver, which is asked about all the siblings of each case.
    Solver,
    /// With no delivery, the probe finds it out.
    Program {
        delivery: Option<Delivery>,
        timeout: Duration,
    },
}

/// How inputs reach a subject.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the command runs programs"))]
pub(crate) enum Delivery {
    Batch,
    OneCase,
    /// One case, in place of `{}`.
    Argument,
}

#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "a function cannot be stopped"))]
pub(crate) struct Request<'a> {
    /// One input a line.
    pub inputs: &'a str,
    pub count: usize,
    /// The size of the right output, which bounds the output that is worth keeping.
    pub answer_bytes: usize,
    pub patience: Patience,
}

#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "a function cannot be stopped"))]
pub(crate) struct Patience {
    /// How long the subject may go without giving an answer.
    pub silence: Duration,
    /// How much longer it may take over the first.
    pub startup: Duration,
    /// Whether the end of the input is withheld, to see if the subject waits for it.
    pub holds_input_open: bool,
}

#[derive(Default)]
pub(crate) struct Transcript {
    pub stdout: Vec<u8>,
    /// The end of standard error, or a panic's message.
    pub stderr: Vec<u8>,
    pub ending: Ending,
    /// Only a program is timed, since a function has no timeout.
    pub elapsed: Duration,
    /// The longest wait for an answer or for the end.
    pub longest_silence: Duration,
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "a function cannot be stopped"))]
pub(crate) enum Ending {
    #[default]
    Finished,
    /// With the exit status, or a panic.
    Crashed(String),
    /// It was killed after this much silence, beyond the time allowed for starting.
    Stalled(Duration),
    /// It was killed for writing far more than any answer needs.
    Flooded,
}

impl Ending {
    /// In words, unless all went well.
    pub fn describe(&self) -> Option<String> {
        match self {
            Self::Finished => None,
            Self::Crashed(how) => Some(how.clone()),
            Self::Stalled(limit) => {
                Some(format!("killed at the limit of {limit:.1?} of silence, which --timeout sets"))
            }
            Self::Flooded => Some("killed for writing far too much".to_owned()),
        }
    }
}
