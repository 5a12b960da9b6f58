//! `doukaku check PUZZLE -- COMMAND`: judging a program.

use std::num::NonZeroUsize;

use anyhow::Result;

use super::{
    args::Check,
    console::{self, Exit, Form},
    draw,
    program::{self, command::UserCommand},
    progress::Progress,
    signals,
};
use crate::{Error, Puzzle, text::last_lines};

pub fn run<P: Puzzle>(args: &Check) -> Result<Exit> {
    // People's programs use scratch files and locks, so one runs at a time unless they ask.
    let options = &args.judging.options(NonZeroUsize::MIN);
    let form = Form { is_json: args.json, is_verbose: args.judging.verbose };
    signals::watch()?;
    let command = UserCommand::new(args)?;
    let judged = program::judge::<P>(
        options,
        &command,
        args.timeout,
        &mut Progress::start::<P>(options, form),
    );
    match &judged {
        Err(Error::NoAnswer { output, .. }) => {
            last_lines(output).for_each(|line| console::tell(&line))
        }
        Err(Error::SolversDisagree { report, .. }) if args.json => {
            console::print_without_verdict(report)?
        }
        _ => {}
    }
    let mut report = judged?;
    for failure in report.failure.iter_mut().chain(&mut report.too_slow) {
        failure.replay = Some(command.replay(failure));
    }
    form.print(&report)?;
    draw::counterexample::<P>(args.picture.as_deref(), report.failure.as_ref());
    Ok(if report.too_slow.is_some() { Exit::NotDone } else { console::exit_for(report.verdict) })
}
