//! What a process has written, within bounds.

use std::time::Instant;

use crate::judge::subject::{Fate, Job};

const STDERR_KEPT: usize = 8 * 1024;
/// Room for padding and for a very wrong answer, beyond twice the right output.
const SPARE_BYTES: usize = 256 * 1024;
const SPARE_BYTES_PER_LINE: usize = 256;

pub struct Capture {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// When the process started, or last gave an answer while more were due.
    pub progressed: Instant,
    lines_due: usize,
    max_len: usize,
    cutoff: Option<Instant>,
}

impl Capture {
    pub fn new(job: Job) -> Self {
        Self {
            stdout: Vec::with_capacity(job.expected.len()),
            stderr: Vec::new(),
            progressed: Instant::now(),
            lines_due: job.count,
            max_len: 2 * job.expected.len() + SPARE_BYTES_PER_LINE * job.count + SPARE_BYTES,
            cutoff: job.limits.cutoff,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.lines_due == 0
    }

    /// Gives the fate of a process that must now be stopped.
    pub fn add_stdout(&mut self, bytes: &[u8]) -> Option<Fate> {
        let space = self.max_len - self.stdout.len();
        self.stdout.extend_from_slice(&bytes[..bytes.len().min(space)]);
        let lines = memchr::memchr_iter(b'\n', bytes).count();
        self.lines_due = self.lines_due.saturating_sub(lines);
        if bytes.len() > space {
            return Some(Fate::Flooded);
        }
        // The last answer earns no more time: exiting is part of the last input's.
        if lines == 0 || self.is_complete() {
            return None;
        }
        self.progressed = Instant::now();
        self.cutoff.is_some_and(|cutoff| self.progressed >= cutoff).then_some(Fate::CutOff)
    }

    pub fn add_stderr(&mut self, bytes: &[u8]) -> Option<Fate> {
        self.stderr.extend_from_slice(bytes);
        self.stderr.drain(..self.stderr.len().saturating_sub(STDERR_KEPT));
        None
    }
}
