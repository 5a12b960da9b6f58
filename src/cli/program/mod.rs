//! A user's program as a subject: how inputs reach it, and how to run it again.

mod children;
mod process;

use std::{
    ffi::{OsStr, OsString},
    io::{self, ErrorKind},
    path::Path,
    process::Command,
};

use super::args::Mode;
use crate::{
    Error, Failure,
    judge::subject::{Delivery, Request, Subject, Transcript},
};

/// Past this, a replay command reads the saved file instead of spelling the input out.
const MOST_REPLAY_BYTES: usize = 700;

pub struct Program<'a> {
    command: &'a [OsString],
    /// `None` leaves it to the probe.
    pub delivery: Option<Delivery>,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], mode: Mode) -> io::Result<Self> {
        children::watch_over()?;
        let has_placeholder = command[1..].iter().any(|word| fill(word, "").is_some());
        let delivery = match mode {
            Mode::Batch => Some(Delivery::Batch),
            _ if has_placeholder => Some(Delivery::Argument),
            Mode::OneCase => Some(Delivery::OneCase),
            Mode::Auto => None,
        };
        Ok(Self { command, delivery })
    }

    /// A POSIX shell command that shows the failure again.
    pub fn replay(&self, failure: &Failure) -> String {
        let inputs = failure.inputs.join(" ");
        let quote = |word: &OsStr| {
            shlex::try_quote(&word.to_string_lossy()).unwrap_or_default().into_owned()
        };
        let command: Vec<String> = self.words(&inputs).iter().map(|word| quote(word)).collect();
        let source = match &failure.saved {
            _ if self.takes_argument() => return command.join(" "),
            Some(path) if inputs.len() > MOST_REPLAY_BYTES => {
                format!("grep -v '^#' {}", quote(path.as_os_str()))
            }
            _ => format!("printf '%s\\n' {inputs}"),
        };
        format!("{source} | {}", command.join(" "))
    }

    fn takes_argument(&self) -> bool {
        self.delivery == Some(Delivery::Argument)
    }

    fn words(&self, input: &str) -> Vec<OsString> {
        let filled = |word: &OsString| fill(word, input).filter(|_| self.takes_argument());
        self.command.iter().map(move |word| filled(word).unwrap_or_else(|| word.clone())).collect()
    }

    /// Adds the likely cause to a failure to start.
    fn cannot_run(&self, error: io::Error, input: &str) -> Error {
        let program = self.command[0].to_string_lossy().into_owned();
        let advice = match error.kind() {
            ErrorKind::NotFound if Path::new(&program).is_file() && !program.contains('/') => {
                format!("; a file in this folder is written ./{program}, or after its interpreter")
            }
            ErrorKind::NotFound if program.contains(' ') => {
                "; no shell splits the command, so do not put quotes around all of it".to_owned()
            }
            ErrorKind::PermissionDenied => {
                "; make it executable, or put its interpreter before it".to_owned()
            }
            // Windows calls a command line that is too long an invalid file name.
            ErrorKind::ArgumentListTooLong | ErrorKind::InvalidFilename
                if self.takes_argument() =>
            {
                format!(
                    "; an input of {} bytes is too long for {{}}: lower --max-steps, or read standard input",
                    input.len()
                )
            }
            _ => String::new(),
        };
        Error::Run { program, cause: io::Error::new(error.kind(), format!("{error}{advice}")) }
    }
}

impl Subject for Program<'_> {
    fn ask(&self, request: Request) -> Result<Transcript, Error> {
        let (mut command, input) = (Command::new(&self.command[0]), request.inputs.trim_end());
        command.args(&self.words(input)[1..]);
        let inputs = if self.takes_argument() { "" } else { request.inputs };
        process::run(command, Request { inputs, ..request })
            .map_err(|error| self.cannot_run(error, input))
    }

    fn shared(&self) -> Option<&(dyn Subject + Sync)> {
        Some(self)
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
