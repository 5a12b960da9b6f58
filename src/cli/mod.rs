//! The `doukaku` command. Not part of the library's interface.

mod args;
mod call;
mod check;
mod console;
mod diagnostic;
mod draw;
mod generate;
mod lines;
mod program;
mod progress;
mod signals;
mod solve;
mod table;
mod verify;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use args::{Cli, Command, for_puzzle};
use clap::{
    CommandFactory, Parser,
    error::{ContextKind, ContextValue, ErrorKind},
};
use console::Exit;

use crate::Error;

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let exit = run(parse().command).unwrap_or_else(|error| {
        if console::is_closed_pipe(&error) {
            return Exit::Agreed;
        }
        match error.downcast_ref() {
            // Its message holds a report, whose lines must stay lines.
            Some(disagreement @ Error::SolversDisagree { .. }) => {
                console::tell(&format!("error: {disagreement}"))
            }
            _ => console::error(&format!("{error:#}")),
        }
        Exit::NotDone
    });
    ExitCode::from(exit as u8)
}

/// Exits if the arguments are bad.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|mut error| {
        let has = |word: &str| std::env::args_os().any(|argument| argument == word);
        if error.kind() == ErrorKind::UnknownArgument && has("check") && !has("--") {
            let tip = "a program goes after --, as in: doukaku check rooms -- python3 mine.py";
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
        error.exit()
    })
}

fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Solve(args) => for_puzzle!(args.puzzle, solve::run(&args)),
        Command::Verify(args) => verify::run(&args),
        Command::Check(args) => match &args.answers {
            Some(path) => for_puzzle!(args.puzzle, table::run(path, &args)),
            None => for_puzzle!(args.puzzle, check::run(&args)),
        },
        Command::Call(args) => call::run(&args.name, &args.command),
        Command::Gen(args) => for_puzzle!(args.puzzle, generate::run(&args)),
        Command::Draw(args) => for_puzzle!(args.puzzle, draw::run(&args)),
        Command::Completions { shell } => {
            // The generator panics if a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "doukaku", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Exit::Agreed)
        }
    }
}
