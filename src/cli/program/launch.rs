//! What a process is asked, and what is seen of it.
//!
//! All time comes from the launcher, so a scripted one can test any timing without waiting.

use std::time::Duration;

use crate::{Error, judge::subject::Clock};

pub trait Launcher {
    /// Runs one fresh process for each request, all at once, to their ends.
    fn launch(&self, requests: &[Request]) -> Result<Vec<Transcript>, Error>;

    /// How inputs must reach the program. `None` leaves it to the probe.
    fn delivery(&self) -> Option<Delivery>;

    /// What to tell the author of a program that seems not to have looked at its input.
    fn where_the_input_is(&self) -> Option<&'static str>;

    fn clock(&self) -> Clock;
}

/// How many inputs each process gets.
#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    Batch,
    OneCase,
}

pub struct Request {
    /// One input a line.
    pub inputs: String,
    /// The right output, with one answer a line.
    pub expected: Vec<u8>,
    pub count: usize,
    pub patience: Patience,
}

#[derive(Clone, Copy)]
pub struct Patience {
    /// How long the program may go without giving an answer.
    pub silence: Duration,
    /// How much longer it may take over the first.
    pub startup: Duration,
    /// Whether the end of the input is withheld, to see if the program waits for it.
    pub holds_input_open: bool,
}

#[derive(Default)]
pub struct Transcript {
    pub stdout: Vec<u8>,
    /// The end of standard error.
    pub stderr: Vec<u8>,
    /// What `doukaku call` said about the file that it loaded.
    pub remark: Option<String>,
    pub ending: Ending,
    pub elapsed: Duration,
    /// The wait for the first answer, or for the end if there was none.
    pub first_silence: Duration,
    /// The longest wait after that.
    pub later_silence: Duration,
}

/// How a run ended.
#[derive(Clone, Default, PartialEq)]
pub enum Ending {
    #[default]
    Finished,
    /// With this exit status.
    Crashed(String),
    /// It was killed after this much silence.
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
            Self::Stalled(wait) => {
                Some(format!("killed after {wait:.1?} of silence, a limit that --timeout sets"))
            }
            Self::Flooded => Some("killed for writing far too much".to_owned()),
        }
    }
}
