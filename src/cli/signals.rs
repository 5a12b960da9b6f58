//! Dying of a signal, without leaving a process behind or losing a counterexample.

use std::{
    io,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::program::children;

type LastWords = Option<Box<dyn FnOnce() + Send>>;

/// What to do before dying, if anything.
pub fn last_words() -> MutexGuard<'static, LastWords> {
    static LAST_WORDS: Mutex<LastWords> = Mutex::new(None);
    LAST_WORDS.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
pub fn watch() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    // Under nohup a hang-up is ignored. No safe call tells us so, but a child inherits it.
    let shell = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    let hang_up = (!shell.is_ok_and(|shell| shell.status.success())).then_some(SIGHUP);
    let fatal = [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up);
    let mut signals = signal_hook::iterator::Signals::new(fatal)?;
    std::thread::spawn(move || signals.forever().next().map(die_of));
    Ok(())
}

#[cfg(not(unix))]
pub fn watch() -> io::Result<()> {
    const SIGINT: i32 = 2;
    ctrlc::set_handler(|| die_of(SIGINT)).map_err(io::Error::other)
}

fn die_of(signal: i32) {
    children::kill_all();
    // The lock is never released, so the judgement cannot end and print a second report.
    let mut last_words = last_words();
    if let Some(speak) = last_words.take() {
        speak();
    }
    // A shell leaves a loop only if its command dies of the signal.
    #[cfg(unix)]
    signal_hook::low_level::emulate_default_handler(signal).ok();
    std::process::exit(128 + signal)
}
