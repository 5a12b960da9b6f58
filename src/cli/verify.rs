//! `doukaku verify`: each puzzle's fast solver against its specification.

use anyhow::{Result, bail};
use clap::ValueEnum;

use super::{
    Exit,
    args::{PuzzleName, Verify},
    console, for_puzzle,
};
use crate::{Error, Options, Puzzle, Report, families, judge::cross_check_observed};

pub fn run(args: &Verify) -> Result<Exit> {
    let options = args.judging.options();
    let jobs = match args.puzzle {
        Some(puzzle) => vec![(puzzle, options)],
        None => share_out(&options)?,
    };
    let mut reports = Vec::new();
    for (puzzle, options) in &jobs {
        let report = for_puzzle!(puzzle, verify(options))?;
        if !args.json {
            let gap = if reports.len() + 1 < jobs.len() { "\n" } else { "" };
            console::print_report(report.verdict, &format!("{report}{gap}"))?;
        }
        reports.push(report);
    }
    match (args.json, args.puzzle) {
        (true, Some(_)) => console::print_json(&reports[0])?,
        (true, None) => console::print_json(&reports)?,
        (false, _) => {}
    }
    Ok(reports.iter().map(|report| console::exit_for(report.verdict)).fold(Exit::Agreed, Exit::max))
}

fn verify<P: Puzzle>(options: &Options) -> Result<Report, Error> {
    cross_check_observed(
        options,
        &P::FAST,
        &P::SPECIFICATION,
        &mut console::observer(P::NAME, options),
    )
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
