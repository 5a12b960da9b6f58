//! A user's program as a subject: how inputs reach it.

mod capture;
mod children;
mod process;

use std::{
    ffi::{OsStr, OsString},
    process::Command,
    sync::{OnceLock, atomic::Ordering},
    time::Duration,
};

use clap::ValueEnum;

use crate::{
    Error, Failure, Report,
    judge::{
        compare::answers,
        subject::{Fate, Job, Limits, Output, Subject},
    },
    text::decode,
};

/// Past this, a replay command reads the saved file instead of spelling the input out.
const MOST_REPLAY_BYTES: usize = 700;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Mode {
    /// Many, unless there is a {} or the program cannot answer two lines
    Auto,
    /// Many, on standard input; a {} is passed on as it is
    Batch,
    /// One
    OneCase,
}

pub struct Program<'a> {
    command: &'a [OsString],
    has_placeholder: bool,
    timeout: Duration,
    /// Unset until the program has been seen with two lines.
    is_one_case: OnceLock<bool>,
    is_detected: bool,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], mode: Mode, timeout: Duration) -> anyhow::Result<Self> {
        children::watch_over()?;
        let has_placeholder =
            mode != Mode::Batch && command[1..].iter().any(|word| fill(word, "").is_some());
        let is_detected = mode == Mode::Auto && !has_placeholder;
        let is_one_case =
            if is_detected { OnceLock::new() } else { OnceLock::from(mode != Mode::Batch) };
        Ok(Self { command, has_placeholder, timeout, is_one_case, is_detected })
    }

    /// Adds what only the program knows: how it was run, and how to run it again.
    pub fn annotate(&self, report: &mut Report) {
        if self.is_detected && self.is_one_case.get() == Some(&true) {
            let note = "a one-case program: it cannot answer two lines, so each case got a process of its own";
            report.notes.push(note.to_owned());
        }
        if let Some(failure) = &mut report.failure {
            failure.replay = Some(self.replay(failure));
            let answers_nothing =
                report.cases == 1 && failure.steps == 1 && failure.actual.is_empty();
            if answers_nothing && !self.has_placeholder {
                report.notes.push(
                    "inputs come on standard input; to get one as an argument, put {} there"
                        .to_owned(),
                );
            }
        }
    }

    fn replay(&self, failure: &Failure) -> String {
        let inputs = failure.inputs.join(" ");
        let quote = |word: &OsStr| {
            shlex::try_quote(&word.to_string_lossy()).unwrap_or_default().into_owned()
        };
        let command: Vec<String> = self.words(&inputs).iter().map(|word| quote(word)).collect();
        let source = match &failure.saved {
            _ if self.has_placeholder => return command.join(" "),
            Some(path) if inputs.len() > MOST_REPLAY_BYTES => {
                format!("grep -v '^#' {}", quote(path.as_os_str()))
            }
            _ => format!("printf '%s\\n' {inputs}"),
        };
        format!("{source} | {}", command.join(" "))
    }

    fn words(&self, input: &str) -> Vec<OsString> {
        let filled = |word: &OsString| fill(word, input).filter(|_| self.has_placeholder);
        self.command.iter().map(move |word| filled(word).unwrap_or_else(|| word.clone())).collect()
    }

    fn run_together(&self, job: Job) -> Result<Output, Error> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.words(job.inputs.trim_end())[1..]);
        let job = if self.has_placeholder { Job { inputs: "", ..job } } else { job };
        process::run(command, job).map_err(|cause| Error::Run {
            program: self.command[0].to_string_lossy().into_owned(),
            cause,
        })
    }

    /// Stops at the first case that is not answered rightly.
    fn run_each(&self, job: Job) -> Result<Output, Error> {
        let mut stdout = Vec::new();
        for (index, single) in job.singles().enumerate() {
            if index > 0 && job.limits.is_cut_off() {
                return Ok(Output { stdout, fate: Fate::CutOff, ..Output::default() });
            }
            let output = self.run_together(single)?;
            let text = decode(&output.stdout).into_owned();
            stdout.extend(text.bytes().chain([b'\n']));
            if output.fate != Fate::Finished
                || !answers(&text).eq(answers(&decode(single.expected)))
            {
                return Ok(Output { stdout, ..output });
            }
        }
        Ok(Output { stdout, ..Output::default() })
    }

    /// Whether the program answers two lines one at a time but not together, if `output` lets us tell.
    fn detect_one_case(&self, job: Job, output: &Output) -> Result<Option<bool>, Error> {
        let count = |output: &Output| answers(&decode(&output.stdout)).count();
        if count(output) >= 2 {
            return Ok(Some(false));
        }
        let job = Job {
            limits: Limits { patience: 2 * self.timeout, cutoff: None, ..job.limits },
            ..job
        };
        for single in job.singles().take(2) {
            let alone = self.run_together(Job {
                limits: Limits { patience: self.timeout, ..job.limits },
                ..single
            })?;
            if alone.fate != Fate::Finished || count(&alone) != 1 {
                return Ok(None);
            }
        }
        let pair = self.run_together(job.first(2))?;
        // A right answer and then a crash is a loop that fails the second time round.
        let first_is_right =
            answers(&decode(&pair.stdout)).next() == answers(&decode(job.expected)).next();
        let is_one_case = count(&pair) < 2 && (pair.fate == Fate::Finished || !first_is_right);
        Ok((!job.limits.cancelled.load(Ordering::SeqCst)).then_some(is_one_case))
    }
}

impl Subject for Program<'_> {
    fn run(&self, job: Job) -> Result<Output, Error> {
        if self.is_one_case.get() == Some(&true) {
            return self.run_each(job);
        }
        let output = self.run_together(job)?;
        if job.count > 1 && self.is_one_case.get().is_none() {
            self.detect_one_case(job, &output)?.map(|found| self.is_one_case.set(found));
        }
        if job.count > 1 && self.is_one_case.get() == Some(&true) {
            self.run_each(job)
        } else {
            Ok(output)
        }
    }

    fn shared(&self) -> Option<&(dyn Subject + Sync)> {
        Some(self)
    }

    fn timeout(&self) -> Duration {
        self.timeout
    }

    fn abort(&self) {
        children::kill_all();
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        children::kill_orphans();
    }
}

/// `{}` and `--option={}` take the input. Any other braces may be source code, and stay.
fn fill(word: &OsStr, input: &str) -> Option<OsString> {
    let prefix = word.to_str()?.strip_suffix("{}")?;
    let is_option = prefix.starts_with('-') && prefix.ends_with('=') && !prefix.contains(' ');
    (prefix.is_empty() || is_option).then(|| format!("{prefix}{input}").into())
}
