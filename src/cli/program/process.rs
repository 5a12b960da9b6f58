//! One process, from its start to its end.

use std::{
    io::{self, ErrorKind, Read, Write},
    process::Command,
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::{Duration, Instant},
};

use super::children::{self, Child};
use crate::judge::subject::{Ending, Request, Transcript};

/// The longest wait for an event. A lap of over two ticks means that we were suspended.
const TICK: Duration = Duration::from_millis(100);
/// How long a process that left the group may keep the pipes open, once the group is dead.
const LINGER: Duration = Duration::from_millis(250);
const STDERR_KEPT: usize = 8 * 1024;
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
struct Watch {
    events: Receiver<Event>,
    transcript: Transcript,
    last_lap: Instant,
    silence: Duration,
    lines_due: usize,
    open_pipes: usize,
    has_exited: bool,
}

/// No thread here is joined, because a stray process could hold its pipe for ever.
pub fn run(command: Command, request: Request) -> io::Result<Transcript> {
    let started = Instant::now();
    let Child { id, mut stdin, stdout, stderr } = children::spawn(command)?;
    let (inputs, holds_open) = (request.inputs.to_owned(), request.patience.holds_input_open);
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
        events,
        transcript: Transcript::default(),
        last_lap: started,
        silence: Duration::ZERO,
        lines_due: request.count,
        open_pipes: 2,
        has_exited: false,
    };
    let killed = watch.until_end(request);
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

impl Watch {
    /// Waits for the process to end by itself, or gives the reason to kill it.
    fn until_end(&mut self, request: Request) -> Option<Ending> {
        let most_bytes =
            2 * request.answer_bytes + SPARE_BYTES_PER_LINE * request.count + SPARE_BYTES;
        // After the exit, a filter that the program started may still be passing answers on.
        while !self.has_exited || (self.lines_due > 0 && self.open_pipes > 0) {
            self.take_event();
            let is_starting = self.lines_due == request.count;
            let startup = if is_starting { request.patience.startup } else { Duration::ZERO };
            if self.transcript.stdout.len() > most_bytes {
                self.transcript.stdout.truncate(most_bytes);
                return Some(Ending::Flooded);
            } else if self.silence > request.patience.silence.saturating_add(startup) {
                return (!self.has_exited).then_some(Ending::Stalled(request.patience.silence));
            }
        }
        None
    }

    /// What was written before the exit may not have been read yet.
    fn until_pipes_close(&mut self) {
        let (elapsed, most_bytes) =
            (self.transcript.elapsed, self.transcript.stdout.len() + SPARE_BYTES);
        while self.open_pipes > 0
            && self.transcript.elapsed < elapsed + LINGER
            && self.transcript.stdout.len() < most_bytes
        {
            self.take_event();
        }
    }

    fn take_event(&mut self) {
        let event = self.events.recv_timeout(TICK);
        let lap = std::mem::replace(&mut self.last_lap, Instant::now()).elapsed().min(2 * TICK);
        let transcript = &mut self.transcript;
        transcript.elapsed += lap;
        self.silence += lap;
        transcript.longest_silence = transcript.longest_silence.max(self.silence);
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
                transcript.stderr.drain(..transcript.stderr.len().saturating_sub(STDERR_KEPT));
            }
            Ok(Event::PipeClosed) => self.open_pipes -= 1,
            Ok(Event::Exited) => self.has_exited = true,
            Err(_) => {}
        }
    }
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
