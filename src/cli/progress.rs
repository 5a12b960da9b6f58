//! What the user sees while a judgement is still going, and if it is interrupted.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{
    console::{self, Form},
    signals::last_words,
};
use crate::{Options, Puzzle, Report, judge::stages::Observer, text::counted};

const TICK: Duration = Duration::from_millis(200);
/// With no bar, a sign of life comes this often, so that nobody takes a long run for a hang.
const TICKS_PER_HEARTBEAT: u32 = 150;
/// The positions of the bar.
const FULL: f64 = 1000.0;

/// The bar and the heartbeat stop when this is dropped.
pub struct Progress {
    cases: Arc<AtomicU64>,
    bar: ProgressBar,
    form: Form,
    regressions: Option<PathBuf>,
    save: fn(&mut Report, Option<&Path>),
    _running: mpsc::Sender<()>,
}

impl Progress {
    pub fn start<P: Puzzle>(options: &Options, form: Form) -> Self {
        let is_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let bar = if is_plain { ProgressBar::hidden() } else { ProgressBar::new(FULL as u64) };
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {elapsed} {msg}");
        let bar = bar.with_style(style.expect("the template is valid")).with_prefix(P::NAME);
        let (cases, (_running, done)) = (Arc::new(AtomicU64::new(0)), mpsc::channel());

        let (shown, passed, Options { time, count, .. }) =
            (bar.clone(), cases.clone(), options.clone());
        thread::spawn(move || {
            for tick in
                (1..).take_while(|_| done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout))
            {
                let (elapsed, passed) = (shown.elapsed(), passed.load(Ordering::Relaxed));
                let cases = counted(passed, "cases");
                if !shown.is_hidden() && !shown.is_finished() {
                    let by_time = time.map_or(0.0, |time| elapsed.div_duration_f64(time));
                    let by_count = count.map_or(0.0, |count| passed as f64 / count as f64);
                    shown.set_position((by_time.max(by_count) * FULL) as u64);
                    shown.set_message(cases);
                } else if tick % TICKS_PER_HEARTBEAT == 0 {
                    console::note(&format!(
                        "{}: still running after {elapsed:.0?}, with {cases} right",
                        P::NAME
                    ));
                }
            }
        });
        let regressions = options.regressions.clone();
        Self { cases, bar, form, regressions, save: Report::save::<P>, _running }
    }
}

impl Observer for Progress {
    fn progress(&mut self, cases: u64) {
        self.cases.store(cases, Ordering::Relaxed);
    }

    fn found(&mut self, mut so_far: Report) {
        // It is locked first, so that a signal which the news prompts finds the last words ready.
        let mut last_words = last_words();
        let failure = so_far.failure.as_ref().or(so_far.too_slow.as_ref());
        if let Some(failure) = failure.filter(|_| !self.bar.is_finished()) {
            self.bar.finish_and_clear();
            let (puzzle, headline) = (so_far.puzzle, so_far.headline());
            console::tell(&format!("{puzzle}: {headline}; shrinking it\n{}", failure.facts()));
        }
        let (save, folder, form) = (self.save, self.regressions.clone(), self.form);
        *last_words = Some(Box::new(move || {
            so_far.notes.push("shrinking was interrupted, so this is the best so far".to_owned());
            save(&mut so_far, folder.as_deref());
            form.print(&so_far).ok();
        }));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
        *last_words() = None;
    }
}
