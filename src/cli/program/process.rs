//! One process, from its start to its end.

use std::{
    io::{self, ErrorKind, Read, Write},
    process::Command,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    capture::Capture,
    children::{self, Child},
};
use crate::judge::subject::{Fate, Job, Output};

/// Every system's pipes take this much without blocking.
const PIPE_CAPACITY: usize = 4096;
/// How long a grandchild may keep the pipes open after the exit, once every answer is in.
const BRIEF_LINGER: Duration = Duration::from_millis(50);
/// And while answers are due, since it may be a filter that is still passing them on.
const LONG_LINGER: Duration = Duration::from_secs(1);

enum Event {
    Closed,
    Exited,
    MustStop(Fate),
}

type Shared = Arc<Mutex<Capture>>;

fn lock(capture: &Shared) -> MutexGuard<'_, Capture> {
    capture.lock().unwrap_or_else(PoisonError::into_inner)
}

/// No thread here is joined, because a stray process could hold its pipe for ever.
pub fn run(command: Command, job: Job) -> io::Result<Output> {
    let Some(Child { id, mut stdin, stdout, stderr }) =
        children::spawn(command, job.limits.cancelled)?
    else {
        return Ok(Output { fate: Fate::CutOff, ..Output::default() });
    };
    // A program need not read all of its input, so a failed write is no error.
    let inputs = job.inputs.to_owned();
    let mut feed = move || stdin.write_all(inputs.as_bytes()).ok();
    if job.inputs.len() <= PIPE_CAPACITY {
        feed();
        drop(feed);
    } else {
        thread::spawn(feed);
    }

    let capture = Arc::new(Mutex::new(Capture::new(job)));
    let (sender, events) = mpsc::channel();
    drain(stdout, Capture::add_stdout, &capture, &sender);
    drain(stderr, Capture::add_stderr, &capture, &sender);
    thread::spawn(move || {
        children::await_exit(id);
        sender.send(Event::Exited)
    });

    let stopped = watch(&events, &capture, job.limits.patience);
    let status = children::finish(id)?;
    let fate = stopped.unwrap_or_else(|| {
        if status.success() { Fate::Finished } else { Fate::Crashed(status.to_string()) }
    });
    let mut capture = lock(&capture);
    let stderr = String::from_utf8_lossy(&capture.stderr).into_owned();
    Ok(Output { stdout: std::mem::take(&mut capture.stdout), stderr, fate })
}

/// Waits for the process to end by itself, or gives the reason to stop it.
fn watch(events: &Receiver<Event>, capture: &Shared, patience: Duration) -> Option<Fate> {
    let (mut open_pipes, mut exited) = (2, None::<Instant>);
    while open_pipes > 0 || exited.is_none() {
        let wait = match exited {
            None => patience.saturating_sub(lock(capture).progressed.elapsed()),
            Some(_) => BRIEF_LINGER,
        };
        match (events.recv_timeout(wait), exited) {
            (Ok(Event::Closed), _) => open_pipes -= 1,
            (Ok(Event::Exited), _) => exited = Some(Instant::now()),
            (Ok(Event::MustStop(fate)), _) => return Some(fate),
            (Err(_), None) if lock(capture).progressed.elapsed() >= patience => {
                return Some(Fate::Stalled);
            }
            (Err(_), Some(exit))
                if lock(capture).is_complete() || exit.elapsed() >= LONG_LINGER =>
            {
                break;
            }
            (Err(_), _) => {}
        }
    }
    None
}

fn drain(
    mut pipe: impl Read + Send + 'static,
    keep: fn(&mut Capture, &[u8]) -> Option<Fate>,
    capture: &Shared,
    events: &Sender<Event>,
) {
    let (capture, events) = (Arc::clone(capture), events.clone());
    thread::spawn(move || {
        let mut buffer = vec![0; 64 * 1024];
        let event = loop {
            match pipe.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => break Event::Closed,
                Ok(len) => {
                    if let Some(fate) = keep(&mut lock(&capture), &buffer[..len]) {
                        break Event::MustStop(fate);
                    }
                }
            }
        };
        // The pipe closes only after this, so that a process cannot die of it first.
        events.send(event)
    });
}
