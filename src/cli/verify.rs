//! `doukaku verify`: each puzzle's solvers against its specification.

use std::iter;

use anyhow::{Result, bail};
use clap::ValueEnum;
use serde::Serialize;

use super::{
    args::{PuzzleName, Verify, for_puzzle},
    console::{self, Exit},
};
use crate::{
    Error, Options, Puzzle, Report, Verdict, families,
    judge::cross_check::cross_check_observed,
    text::{counted, listed},
};

/// A solver other than the default is slower. It gets one part in this many of the time and the
/// count, and a third of the usual length.
const OTHER_SOLVER_PARTS: u32 = 8;

#[derive(Serialize)]
struct Verification {
    /// The first report of a failure, or else that of the default solver.
    #[serde(flatten)]
    report: Report,
    specification: &'static str,
    agreeing: Vec<Agreement>,
}

#[derive(Serialize)]
struct Agreement {
    solver: &'static str,
    cases: u64,
}

pub fn run(args: &Verify) -> Result<Exit> {
    let options = args.judging.options(Options::default().jobs);
    let jobs = match args.puzzle {
        Some(puzzle) => vec![(puzzle, options)],
        None => share_out(&options)?,
    };
    let (mut results, mut exit) = (Vec::new(), Exit::Agreed);
    for (puzzle, options) in &jobs {
        let result = for_puzzle!(puzzle, verify(options))?;
        if !args.json {
            let gap = if results.len() + 1 < jobs.len() { "\n" } else { "" };
            console::print_report(
                result.report.verdict,
                &(result.text(args.judging.verbose) + gap),
            )?;
        }
        exit = exit.max(console::exit_for(result.report.verdict));
        results.push(result);
    }
    match (args.json, args.puzzle) {
        (true, Some(_)) => console::print_json(&results[0])?,
        (true, None) => console::print_json(&results)?,
        (false, _) => {}
    }
    Ok(exit)
}

fn verify<P: Puzzle>(options: &Options) -> Result<Verification, Error> {
    let others = &P::SOLVERS[2..];
    let part = options.time.map(|time| time / OTHER_SOLVER_PARTS);
    let time = options.time.zip(part).map(|(time, part)| time - part * others.len() as u32);
    let others = others.iter().map(|solver| {
        let count = options.count.map(|count| count.div_ceil(OTHER_SOLVER_PARTS.into()));
        let steps = options.max_steps.unwrap_or(P::DEFAULT_MAX_STEPS / 3);
        let max_steps = Some(steps.min(solver.max_steps));
        (*solver, Options { time: part, count, max_steps, ..options.clone() })
    });

    let (specification, mut first, mut agreeing) = (P::SPECIFICATION.name, None, Vec::new());
    for (solver, options) in
        iter::once((P::FAST, Options { time, ..options.clone() })).chain(others)
    {
        let observer = &mut console::observer(P::NAME, &options);
        let report = cross_check_observed(&options, &solver, &P::SPECIFICATION, observer)?;
        if report.verdict != Verdict::Pass {
            return Ok(Verification { report, specification, agreeing });
        }
        agreeing.push(Agreement { solver: solver.name, cases: report.cases });
        first = first.or(Some(report));
    }
    Ok(Verification {
        report: first.expect("the default solver was checked"),
        specification,
        agreeing,
    })
}

impl Verification {
    fn text(&self, verbose: bool) -> String {
        let text = console::report_text(&self.report, verbose);
        let describe =
            |one: &Agreement| format!("{} on {}", one.solver, counted(one.cases, "cases"));
        let agreeing: Vec<String> = self.agreeing.iter().map(describe).collect();
        if agreeing.is_empty() {
            return text;
        }
        format!("{text}\n  {} agrees with {}\n", self.specification, listed(&agreeing))
    }
}

/// Gives each puzzle those of the chosen families that it has, and an equal part of the time.
fn share_out(options: &Options) -> Result<Vec<(PuzzleName, Options)>> {
    fn has<P: Puzzle>(name: &str) -> bool {
        families::<P>().iter().any(|family| family.name == name)
    }
    let mut jobs = Vec::new();
    for &puzzle in PuzzleName::value_variants() {
        let mut own = options.clone();
        own.families.retain(|name| for_puzzle!(puzzle, has(name)));
        if own.families.is_empty() == options.families.is_empty() {
            jobs.push((puzzle, own));
        }
    }
    if let Some(name) = options
        .families
        .iter()
        .find(|name| jobs.iter().all(|(_, own)| !own.families.contains(name)))
    {
        bail!("no puzzle has a family named {name:?}; --help lists them");
    }
    let time = options.time.map(|time| time / jobs.len() as u32);
    jobs.iter_mut().for_each(|(_, own)| own.time = time);
    Ok(jobs)
}
