//! The user's command: how inputs reach it, and how to run it again.

use std::{
    ffi::{OsStr, OsString},
    io::{self, ErrorKind},
    path::Path,
    process::Command,
};

use super::{
    children,
    launch::{Delivery, Launcher, Request, Transcript},
    process,
};
use crate::{
    Error, Failure,
    cli::{
        args::{Check, Mode},
        call,
    },
    judge::subject::{Clock, in_parallel, real_time},
};

/// Past this, a replay command reads the saved file instead of spelling the input out.
const MOST_REPLAY_BYTES: usize = 700;

pub struct UserCommand {
    words: Vec<OsString>,
    mode: Mode,
    channel: Channel,
}

/// The way by which an input reaches the user's code.
#[derive(Clone, Copy, PartialEq)]
enum Channel {
    StandardInput,
    /// In place of `{}`.
    Argument,
    /// As the argument of a function, which `doukaku call` calls for each line.
    Call,
}

impl UserCommand {
    pub fn new(args: &Check) -> anyhow::Result<Self> {
        children::adopt_orphans();
        let has_placeholder = args.command[1..].iter().any(|word| fill(word, "").is_some());
        let (words, channel) = match &args.call {
            Some(name) => (call::command(name, &args.command)?, Channel::Call),
            None if has_placeholder && args.mode != Mode::Batch => {
                (args.command.clone(), Channel::Argument)
            }
            None => (args.command.clone(), Channel::StandardInput),
        };
        Ok(Self { words, mode: args.mode, channel })
    }

    /// A POSIX shell command that shows the failure again.
    pub fn replay(&self, failure: &Failure) -> String {
        let inputs = failure.inputs.join(" ");
        let quote = |word: &OsStr| {
            shlex::try_quote(&word.to_string_lossy()).unwrap_or_default().into_owned()
        };
        let command: Vec<String> = self.filled(&inputs).iter().map(|word| quote(word)).collect();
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
        self.channel == Channel::Argument
    }

    fn filled(&self, input: &str) -> Vec<OsString> {
        let filled = |word: &OsString| fill(word, input).filter(|_| self.takes_argument());
        self.words.iter().map(move |word| filled(word).unwrap_or_else(|| word.clone())).collect()
    }

    /// Adds the likely cause to a failure to start.
    fn cannot_run(&self, error: io::Error, input: &str) -> Error {
        let program = self.words[0].to_string_lossy().into_owned();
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

impl Launcher for UserCommand {
    fn launch(&self, requests: &[Request]) -> Result<Vec<Transcript>, Error> {
        let run = |request: &Request| {
            let (mut command, input) = (Command::new(&self.words[0]), request.inputs.trim_end());
            command.args(&self.filled(input)[1..]);
            let stdin = if self.takes_argument() { "" } else { &request.inputs };
            process::run(command, stdin.to_owned(), request)
                .map_err(|error| self.cannot_run(error, input))
        };
        in_parallel(requests.len(), requests, run).into_iter().collect()
    }

    fn delivery(&self) -> Option<Delivery> {
        match (self.mode, self.channel) {
            (Mode::OneCase, _) | (_, Channel::Argument) => Some(Delivery::OneCase),
            (Mode::Batch, _) | (_, Channel::Call) => Some(Delivery::Batch),
            (Mode::Auto, Channel::StandardInput) => None,
        }
    }

    fn where_the_input_is(&self) -> Option<&'static str> {
        match self.channel {
            Channel::StandardInput => Some(
                "it must read standard input, unless {} passes an argument or --call names a function",
            ),
            Channel::Argument => {
                Some("it must read the input from the argument that stands for {}")
            }
            Channel::Call => None,
        }
    }

    fn clock(&self) -> Clock {
        real_time
    }
}

impl Drop for UserCommand {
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
