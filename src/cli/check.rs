//! `doukaku check PUZZLE -- COMMAND`: judging a program.

use std::num::NonZeroUsize;

use anyhow::Result;

use super::{
    args::Check,
    call,
    console::{self, Exit},
    draw,
    program::Program,
};
use crate::{
    Error, Puzzle,
    judge::{stages::judge, subject::Role},
    text::last_lines,
};

pub fn run<P: Puzzle>(args: &Check) -> Result<Exit> {
    // People's programs use scratch files and locks, so one runs at a time unless they ask.
    let options = &args.judging.options(NonZeroUsize::MIN);
    let command = match &args.call {
        Some(name) => call::command(name, &args.command)?,
        None => args.command.clone(),
    };
    let program = Program::new(&command, args.mode)?;
    let role = Role::Program { delivery: program.delivery, timeout: args.timeout };
    let judged = judge(options, &program, role, &P::FAST, &mut console::observer(P::NAME, options));
    if let Err(Error::NoAnswer { output, .. }) = &judged {
        last_lines(output).for_each(|line| console::tell(&line));
    }
    let mut report = judged?;
    for failure in report.failure.iter_mut().chain(&mut report.too_slow) {
        failure.replay = Some(program.replay(failure));
    }
    if args.json {
        console::print_json(&report)?;
    } else {
        console::print_report(
            report.verdict,
            &console::report_text(&report, args.judging.verbose),
        )?;
    }
    draw::counterexample::<P>(args.picture.as_deref(), report.failure.as_ref());
    Ok(console::exit_for(report.verdict))
}
