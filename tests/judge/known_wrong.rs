//! Known-wrong solutions are caught early and shrunk well, and right ones pass.

use std::{ops::Range, path::Path, time::Duration};

use doukaku_oracle::{
    Dice, Failure, Options, Puzzle, Regressions, Rooms, Verdict, cases, check, check_stateful,
};

use crate::{
    untimed,
    wrong::{Wrong, dice, rooms},
};

/// About what a slow Python program answers in a default run.
const CASES_OF_A_HUNT: u64 = 5_000;
const CASES_OF_A_LONG_HUNT: u64 = 200_000;

type Judge = fn(&Wrong, &Options) -> Option<Failure>;

fn judge<P: Puzzle>(wrong: &Wrong, options: &Options) -> Option<Failure> {
    let report = check_stateful::<P, _>(options, wrong.start).unwrap();
    assert_ne!(report.verdict, Verdict::Flaky, "{}: {report}", wrong.name);
    report.failure
}

fn all() -> impl Iterator<Item = (&'static Wrong, Judge)> {
    let rooms = rooms::all().map(|wrong| (wrong, judge::<Rooms> as Judge));
    rooms.chain(dice::all().map(|wrong| (wrong, judge::<Dice> as Judge)))
}

fn missed(options: Options) -> Vec<&'static str> {
    let options = Options { shrink_time: Duration::ZERO, ..options };
    let missed = all().filter(|(wrong, judge)| judge(wrong, &options).is_none());
    missed.map(|(wrong, _)| wrong.name).collect()
}

/// These are the cases of `gen rooms --count 100 --max-steps 20`, with no samples and no judge.
fn first_hundred_catch_inexact_numbers(seeds: Range<u64>) {
    let kinds = ["rounding", "tolerance", "overflow", "fixed scale"];
    let inexact: Vec<_> =
        rooms::all().filter(|wrong| kinds.contains(&wrong.kind) && wrong.steps <= 20).collect();
    assert_eq!(inexact.len(), 14);
    for seed in seeds {
        let options = Options { seed, max_steps: Some(20), ..untimed(100) };
        let answered = |query| (Rooms::FAST.answer(&query).unwrap(), query.to_string());
        let cases: Vec<_> = cases::<Rooms>(&options).unwrap().map(answered).collect();
        for wrong in &inexact {
            let mut solve = (wrong.start)();
            let is_caught = cases.iter().any(|(answer, input)| solve(input) != *answer);
            assert!(is_caught, "seed {seed}: {}", wrong.name);
        }
    }
}

/// These are the cases of `gen dice --count 100`. Only those of the official size are used.
#[test]
fn the_first_hundred_cases_catch_every_wrong_entry_of_a_table_of_moves() {
    let mut states = vec![dice::START];
    for next in 0..24 {
        let rolled = b"NESW".map(|letter| dice::roll(states[next], letter));
        states.extend(rolled.into_iter().filter(|die| !states.contains(die)).collect::<Vec<_>>());
    }
    let moves = states.iter().flat_map(|&die| b"NESW".map(|letter| (die, letter)));
    let entries = moves.flat_map(|entry| states.iter().map(move |&next| (entry, next)));
    let wrong_entries: Vec<_> =
        entries.filter(|&((die, letter), next)| next != dice::roll(die, letter)).collect();
    assert_eq!(wrong_entries.len(), 96 * 23);

    for (seed, max_steps) in (0..10).flat_map(|seed| [(seed, Some(12)), (seed, None)]) {
        let inputs = cases::<Dice>(&Options { seed, max_steps, ..untimed(100) }).unwrap();
        let inputs: Vec<_> =
            inputs.filter(|rolls| rolls.len() <= 12).map(|rolls| rolls.to_string()).collect();
        for &(entry, next) in &wrong_entries {
            let step = |die, rolls: &[u8]| {
                let is_entry = (die, rolls[rolls.len() - 1]) == entry;
                if is_entry { next } else { dice::plain_step(die, rolls) }
            };
            let fails = |input: &String| {
                dice::tops(&mut { dice::START }, input, step) != dice::right(input)
            };
            assert!(inputs.iter().any(fails), "seed {seed}: {entry:?} to {next:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn thoroughly_the_required_cases_catch_nine_tenths() {
    for seed in 0..10 {
        let missed = missed(Options { seed, time: Some(Duration::ZERO), ..Options::default() });
        println!("seed {seed} misses {missed:?}");
        assert!(10 * missed.len() <= all().count());
    }
}

#[test]
fn the_first_hundred_cases_catch_inexact_numbers() {
    first_hundred_catch_inexact_numbers(0..5);
}

#[test]
#[ignore = "slow"]
fn thoroughly_the_first_hundred_cases_catch_inexact_numbers() {
    first_hundred_catch_inexact_numbers(5..1_000);
}

#[test]
#[ignore = "slow"]
fn thoroughly_a_short_hunt_misses_one_at_most() {
    for seed in 0..3 {
        let missed = missed(Options { seed, ..untimed(CASES_OF_A_HUNT) });
        assert!(missed.len() <= 1, "seed {seed}: {missed:?}");
    }
}

#[test]
#[ignore = "slow"]
fn thoroughly_nineteen_in_twenty_shrink_to_within_a_quarter_of_the_shortest_known() {
    let shrunk = all().map(|(wrong, judge)| {
        (
            wrong.name,
            judge(wrong, &untimed(CASES_OF_A_LONG_HUNT)).expect(wrong.name).steps,
            wrong.steps,
        )
    });
    let too_long: Vec<_> = shrunk.filter(|(_, steps, shortest)| 4 * steps > 5 * shortest).collect();
    assert!(20 * too_long.len() <= all().count(), "{too_long:?}");
}

#[test]
fn related_inputs_shrink_together_and_needless_ones_go() {
    for (name, count) in [
        ("answers keyed by length and 32 characters at each end", 2),
        ("a ring of 16 answers keeps the keys that it evicts", 18),
    ] {
        let wrong = rooms::all().find(|wrong| wrong.name == name).unwrap();
        let failure = judge::<Rooms>(wrong, &untimed(300)).unwrap();
        assert_eq!(failure.inputs.len(), count, "{name}");
        assert!(4 * failure.steps <= 5 * wrong.steps, "{name}: {:?}", failure.inputs);
    }
}

#[test]
fn right_solutions_pass() {
    let short = |count| Options { max_steps: Some(40), ..untimed(count) };
    let reports = [
        check::<Rooms>(&untimed(300), rooms::right),
        check::<Rooms>(&short(300), rooms::right_by_sweeping),
        check::<Rooms>(&short(40), rooms::right_in_fractions),
        check::<Dice>(&untimed(1_000), dice::right),
    ];
    for report in reports.map(Result::unwrap) {
        assert_eq!(report.verdict, Verdict::Pass, "{report}");
    }
}

#[test]
#[ignore = "writes to proptest-regressions/"]
fn record_the_counterexamples() {
    fn record<P: Puzzle>(list: impl Iterator<Item = &'static Wrong>) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("proptest-regressions");
        let saved = Regressions::<P>::load(&folder).unwrap();
        for wrong in list {
            let failure = judge::<P>(wrong, &untimed(CASES_OF_A_LONG_HUNT)).unwrap();
            let inputs: Vec<_> =
                failure.inputs.iter().map(|input| P::parse(input).unwrap()).collect();
            saved
                .save(&inputs, &format!("the deliberately wrong solution: {}", wrong.name))
                .unwrap();
        }
    }
    record::<Rooms>(rooms::all());
    record::<Dice>(dice::all());
}
