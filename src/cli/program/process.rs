//! One process, from its start to its end.

use std::{
    io::{self, ErrorKind, Read, Write},
    process::Command,
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::{Duration, Instant},
};

use super::{
    children::{self, Child},
    launch::{Ending, Request, Transcript},
};
use crate::text::{answers, decode};

/// The longest wait for an event. A lap of over two ticks means that we were suspended.
const TICK: Duration = Duration::from_millis(100);
/// How long a process that left the group may keep the pipes open, once the group is dead.
const LINGER: Duration = Duration::from_millis(250);
const STDERR_KEPT: usize = 8 * 1024;
/// `doukaku call` begins standard error with this if it has something to say about the file.
const REMARK: &[u8] = b"doukaku call: ";
/// Room for padding and for a very wrong answer, beyond twice the right output.
const SPARE_BYTES: usize = 256 * 1024;
const SPARE_BYTES_PER_LINE: usize = 256;

enum Event {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    PipeClosed,
    Exited,
}

/// What has been seen of a running process.
struct Watch<'a> {
    request: &'a Request,
    events: Receiver<Event>,
    transcript: Transcript,
    last_lap: Instant,
    /// The time since the start, less any for which we were suspended.
    clock: Duration,
    silence: Duration,
    lines_due: usize,
    open_pipes: usize,
    has_exited: bool,
}

/// No thread here is joined, because a stray process could hold its pipe for ever.
pub fn run(command: Command, inputs: String, request: &Request) -> io::Result<Transcript> {
    let started = Instant::now();
    let Child { id, mut stdin, stdout, stderr } = children::spawn(command)?;
    let holds_open = request.patience.holds_input_open;
    // A program need not read all of its input, so a failed write is no error.
    let _held_input = thread::spawn(move || {
        stdin.write_all(inputs.as_bytes()).ok();
        holds_open.then_some(stdin)
    });
    let (sender, events) = mpsc::sync_channel(16);
    forward(stdout, Event::Stdout, sender.clone());
    forward(stderr, Event::Stderr, sender.clone());
    let exits = sender.clone();
    thread::spawn(move || {
        children::await_exit(id);
        exits.send(Event::Exited)
    });

    let mut watch = Watch {
        request,
        events,
        transcript: Transcript::default(),
        last_lap: started,
        clock: Duration::ZERO,
        silence: Duration::ZERO,
        lines_due: request.count,
        open_pipes: 2,
        has_exited: false,
    };
    let killed = watch.until_end();
    let status = children::finish(id)?;
    if killed.is_none() {
        watch.until_pipes_close();
    }
    let ending = match killed {
        Some(ending) => ending,
        None if status.success() => Ending::Finished,
        None => Ending::Crashed(status.to_string()),
    };
    Ok(Transcript { ending, ..watch.transcript })
}

impl Watch<'_> {
    /// Waits for the process to end by itself, or gives the reason to kill it.
    fn until_end(&mut self) -> Option<Ending> {
        let Request { expected, count, patience, .. } = self.request;
        let most_bytes = 2 * expected.len() + SPARE_BYTES_PER_LINE * count + SPARE_BYTES;
        // After the exit, a filter that the program started may still be passing answers on.
        while !self.has_exited || (self.open_pipes > 0 && !self.has_answered_all()) {
            self.take_event();
            let is_starting =
                self.lines_due == *count && (!self.has_exited || self.transcript.stdout.is_empty());
            let limit =
                patience.silence + if is_starting { patience.startup } else { Duration::ZERO };
            if self.transcript.stdout.len() > most_bytes {
                self.transcript.stdout.truncate(most_bytes);
                return Some(Ending::Flooded);
            } else if self.silence > limit {
                return (!self.has_exited).then_some(Ending::Stalled(limit));
            }
        }
        None
    }

    /// The last answer needs no line end.
    fn has_answered_all(&self) -> bool {
        let is_right = || {
            answers(&decode(&self.transcript.stdout)) == answers(&decode(&self.request.expected))
        };
        self.lines_due == 0 || (self.lines_due == 1 && is_right())
    }

    /// What was written before the exit may not have been read yet.
    fn until_pipes_close(&mut self) {
        let (deadline, most_bytes) =
            (self.clock + LINGER, self.transcript.stdout.len() + SPARE_BYTES);
        while self.open_pipes > 0
            && self.clock < deadline
            && self.transcript.stdout.len() < most_bytes
        {
            self.take_event();
        }
    }

    fn take_event(&mut self) {
        let event = self.events.recv_timeout(TICK);
        let lap = std::mem::replace(&mut self.last_lap, Instant::now()).elapsed().min(2 * TICK);
        (self.clock, self.silence) = (self.clock + lap, self.silence + lap);
        let transcript = &mut self.transcript;
        // A wait after the exit is not the program's time, unless it brings more output.
        if !self.has_exited || matches!(event, Ok(Event::Stdout(_))) {
            transcript.elapsed = self.clock;
            let is_first = self.lines_due == self.request.count;
            let longest = if is_first {
                &mut transcript.first_silence
            } else {
                &mut transcript.later_silence
            };
            *longest = self.silence.max(*longest);
        }
        match event {
            Ok(Event::Stdout(bytes)) => {
                // Only lines that are due earn time, or chatter could go on for ever.
                let lines = memchr::memchr_iter(b'\n', &bytes).count().min(self.lines_due);
                if lines > 0 {
                    (self.lines_due, self.silence) = (self.lines_due - lines, Duration::ZERO);
                }
                transcript.stdout.extend(bytes);
            }
            Ok(Event::Stderr(bytes)) => {
                transcript.stderr.extend(bytes);
                transcript.remark =
                    transcript.remark.take().or_else(|| take_remark(&mut transcript.stderr));
                transcript.stderr.drain(..transcript.stderr.len().saturating_sub(STDERR_KEPT));
            }
            Ok(Event::PipeClosed) => self.open_pipes -= 1,
            Ok(Event::Exited) => self.has_exited = true,
            Err(_) => {}
        }
    }
}

fn take_remark(stderr: &mut Vec<u8>) -> Option<String> {
    let start = memchr::memmem::find(stderr, REMARK)?;
    let end = start + memchr::memchr(b'\n', &stderr[start..])?;
    let line: Vec<u8> = stderr.drain(start..=end).skip(REMARK.len()).collect();
    Some(decode(&line).trim().to_owned())
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    event: fn(Vec<u8>) -> Event,
    to: SyncSender<Event>,
) {
    thread::spawn(move || {
        let mut buffer = vec![0; 64 * 1024];
        loop {
            match pipe.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => return to.send(Event::PipeClosed),
                Ok(len) => to.send(event(buffer[..len].to_vec()))?,
            }
        }
    });
}
