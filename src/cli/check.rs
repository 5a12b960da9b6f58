//! `doukaku check PUZZLE -- COMMAND`: judging a program.

use anyhow::Result;

use super::{Exit, args::Check, console, draw, program::Program};
use crate::{
    Puzzle,
    judge::hearing::{Role, hear},
};

pub fn run<P: Puzzle>(args: &Check) -> Result<Exit> {
    let options = &args.judging.options();
    let program = Program::new(&args.command, args.mode, args.timeout)?;
    let mut report = hear(
        options,
        &program,
        Role::Solution,
        &P::FAST,
        &mut console::observer(P::NAME, options),
    )?;
    program.annotate(&mut report);
    if args.json {
        console::print_json(&report)?;
    } else {
        console::print_report(report.verdict, &report.to_string())?;
    }
    draw::counterexample::<P>(args.picture.as_deref(), report.failure.as_ref());
    Ok(console::exit_for(report.verdict))
}
