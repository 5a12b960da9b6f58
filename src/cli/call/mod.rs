//! `doukaku call`: a function in a source file, run as a program that answers a line at a time.
//!
//! A driver in the file's own language does the work. It is given on the interpreter's command
//! line, so there is no file to clean up. The name and the path follow it as plain arguments.

use std::{env, ffi::OsString, io, path::Path, process::Command};

use anyhow::{Context, Result, bail, ensure};

use super::console::Exit;

struct Driver {
    extensions: &'static [&'static str],
    usual_interpreter: &'static str,
    /// The interpreter's option that runs source text.
    option: &'static str,
    source: &'static str,
}

const DRIVERS: &[Driver] = &[
    Driver {
        extensions: &["py"],
        usual_interpreter: "python3",
        option: "-c",
        source: include_str!("driver.py"),
    },
    Driver {
        extensions: &["rb"],
        usual_interpreter: "ruby",
        option: "-e",
        source: include_str!("driver.rb"),
    },
    Driver {
        extensions: &["js", "cjs", "mjs"],
        usual_interpreter: "node",
        option: "-e",
        source: include_str!("driver.js"),
    },
];

/// Answers standard input with the function `name`. `words` are an interpreter and a file.
pub fn run(name: &str, words: &[OsString]) -> Result<Exit> {
    hand_over(&mut interpreter(name, words)?)
        .with_context(|| format!("could not run {}", words[0].display()))
}

/// The `doukaku call` command that `check --call` judges.
pub fn command(name: &str, words: &[OsString]) -> Result<Vec<OsString>> {
    interpreter(name, words)?;
    // Spelled as the user did, so that the replay line is short and works in their shell.
    let doukaku = env::args_os().next().context("could not find the doukaku command")?;
    Ok([&[doukaku, "call".into(), name.into(), "--".into()], words].concat())
}

fn interpreter(name: &str, words: &[OsString]) -> Result<Command> {
    let (file, interpreter) = words.split_last().context("name an interpreter and a file")?;
    let path = Path::new(file);
    let extension = path.extension().unwrap_or_default();
    let fits = |driver: &&Driver| {
        driver.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    let Some(driver) = DRIVERS.iter().find(fits) else {
        let known: Vec<_> = DRIVERS.iter().flat_map(|driver| driver.extensions).copied().collect();
        bail!(
            "cannot call a function in {}: the last word must be a file that ends in .{}; \
             in another language, write a loop that prints the answer to each line of standard \
             input, and judge that without --call",
            path.display(),
            known.join(", .")
        );
    };
    ensure!(path.is_file(), "there is no file {}", path.display());
    let Some((program, options)) = interpreter.split_first() else {
        bail!(
            "put the interpreter before the file: {} {}",
            driver.usual_interpreter,
            path.display()
        );
    };
    let mut command = Command::new(program);
    command.args(options).args([driver.option, driver.source, "--", name]).arg(file);
    Ok(command)
}

/// Becomes the interpreter, so that the caller sees its signals and its exit status.
#[cfg(unix)]
fn hand_over(interpreter: &mut Command) -> io::Result<Exit> {
    Err(std::os::unix::process::CommandExt::exec(interpreter))
}

#[cfg(not(unix))]
fn hand_over(interpreter: &mut Command) -> io::Result<Exit> {
    std::process::exit(interpreter.status()?.code().unwrap_or(Exit::NotDone as i32))
}
