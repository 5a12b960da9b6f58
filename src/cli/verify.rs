//! `doukaku verify`: cross-checking all the solvers of each puzzle.

use anyhow::{Result, bail};
use clap::ValueEnum;
use serde::Serialize;

use super::{
    args::{PuzzleName, Verify, for_puzzle},
    console::{self, Exit, Form},
    progress::Progress,
    signals,
};
use crate::{
    Error, Options, Puzzle, Report, Verdict, families,
    judge::cross_check::cross_check_all,
    text::{counted, listed},
};

#[derive(Serialize)]
struct Verification {
    #[serde(flatten)]
    report: Report,
    specification: &'static str,
    /// The other solvers, unless there was a failure.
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
    let form = Form { is_json: args.json, is_verbose: args.judging.verbose };
    signals::watch()?;
    let (mut results, mut exit) = (Vec::new(), Exit::Agreed);
    for (puzzle, options) in &jobs {
        let result = for_puzzle!(puzzle, verify(options, form))?;
        if !args.json {
            let gap = if results.len() + 1 < jobs.len() { "\n" } else { "" };
            console::print_report(result.report.verdict, &(result.text(form) + gap))?;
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

fn verify<P: Puzzle>(options: &Options, form: Form) -> Result<Verification, Error> {
    let (report, cases) =
        cross_check_all(options, P::SOLVERS, &mut Progress::start::<P>(options, form))?;
    let specification = P::SPECIFICATION.name;
    let others = P::SOLVERS.iter().map(|solver| solver.name).filter(|&name| name != specification);
    let agreeing = others.filter(|_| report.verdict == Verdict::Pass);
    let agreeing = agreeing.map(|solver| Agreement { solver, cases }).collect();
    Ok(Verification { report, specification, agreeing })
}

impl Verification {
    fn text(&self, form: Form) -> String {
        let text = form.text(&self.report);
        let Some(Agreement { cases, .. }) = self.agreeing.first() else { return text };
        let others: Vec<&str> = self.agreeing.iter().map(|other| other.solver).collect();
        let (specification, inputs) = (self.specification, counted(*cases, "inputs"));
        format!("{text}\n  {specification} agrees with {} on {inputs}\n", listed(&others))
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
