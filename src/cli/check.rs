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
use crate::{Error, Failure, Puzzle, text::last_lines};

const JOINING: &str = "the function seems to return a list: join it into one string, which NAME \
                       can do, as in --call 'lambda s: \",\".join(map(str, solve(s)))'";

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
    // A list prints with brackets or commas in every language, and an answer has no brackets.
    let is_list = |failure: &Failure| {
        failure.actual.starts_with(['[', '('])
            || (!P::ANSWER_IS_LIST && failure.actual.contains(','))
    };
    if args.call.is_some() && report.failure.as_ref().is_some_and(is_list) {
        report.notes.push(JOINING.to_owned());
    }
    form.print(&report)?;
    draw::counterexample::<P>(args.picture.as_deref(), report.failure.as_ref());
    Ok(if report.too_slow.is_some() { Exit::NotDone } else { console::exit_for(report.verdict) })
}
