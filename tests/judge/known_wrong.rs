//! Every known-wrong solution is caught and shrunk, and right ones pass.

use std::{path::Path, thread};

use doukaku_oracle::{
    Dice, Failure, Options, Puzzle, Regressions, Rooms, Verdict, check, check_stateful,
};

use crate::{
    untimed,
    wrong::{Wrong, dice, later, rooms},
};

fn catch<P: Puzzle>(wrong: &Wrong, options: &Options) -> Result<Failure, String> {
    let report = check_stateful::<P, _>(options, wrong.start).unwrap();
    match report.failure.clone() {
        Some(failure) if report.verdict != Verdict::Flaky && failure.steps <= wrong.steps => {
            Ok(failure)
        }
        _ => Err(format!(
            "{} ({}), in {} cases and {} steps:\n{report}",
            wrong.name, wrong.kind, wrong.cases, wrong.steps
        )),
    }
}

fn all_are_caught<P: Puzzle>(list: &[Wrong], seed: u64) {
    let misses = list
        .iter()
        .filter_map(|wrong| catch::<P>(wrong, &Options { seed, ..untimed(wrong.cases) }).err());
    assert_eq!(misses.inspect(|miss| println!("{miss}")).count(), 0);
}

#[test]
fn all_are_caught_on_three_seeds() {
    thread::scope(|scope| {
        for seed in 0..3 {
            scope.spawn(move || {
                all_are_caught::<Rooms>(rooms::WRONG, seed);
                all_are_caught::<Dice>(dice::WRONG, seed);
                all_are_caught::<Rooms>(later::ROOMS, seed);
                all_are_caught::<Dice>(later::DICE, seed);
            });
        }
    });
}

#[test]
fn tolerances_and_overflow_are_caught_within_the_size_of_the_samples() {
    for name in ["f64, tolerance 1e-6", "f64, tolerance 1e-9", "i64, scaled by the counts"] {
        let wrong = rooms::WRONG.iter().find(|wrong| wrong.name == name).unwrap();
        for seed in 0..3 {
            let options = Options {
                seed,
                max_steps: Some(20),
                shrink_time: Default::default(),
                ..untimed(500)
            };
            let report = check_stateful::<Rooms, _>(&options, wrong.start).unwrap();
            assert!(
                report.failure.is_some_and(|failure| failure.steps <= 20),
                "{name}, seed {seed}"
            );
        }
    }
}

#[test]
fn right_solutions_pass() {
    let reports = [
        check::<Rooms>(&untimed(5_000), rooms::right),
        check::<Rooms>(&untimed(100), rooms::right_in_fractions),
        check::<Dice>(&untimed(5_000), dice::right),
    ];
    for report in reports.map(Result::unwrap) {
        assert_eq!(report.verdict, Verdict::Pass, "{report}");
    }
}

#[test]
#[ignore = "writes to proptest-regressions/"]
fn record_the_counterexamples() {
    fn record<P: Puzzle>(list: &[Wrong]) {
        let saved = Regressions::<P>::load(Path::new(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/proptest-regressions"
        )))
        .unwrap();
        for wrong in list {
            let failure = catch::<P>(wrong, &untimed(wrong.cases)).unwrap();
            let inputs: Vec<_> =
                failure.inputs.iter().map(|input| P::parse(input).unwrap()).collect();
            saved
                .save(&inputs, &format!("the deliberately wrong solution: {}", wrong.name))
                .unwrap();
        }
    }
    record::<Rooms>(rooms::WRONG);
    record::<Dice>(dice::WRONG);
    record::<Rooms>(later::ROOMS);
    record::<Dice>(later::DICE);
}
