//! What a pass means, and that the clock does not decide it.

use std::{collections::HashSet, fs, time::Duration};

use super::script::{Act, Line, Script, hang, when, wrong};
use crate::{Dice, Error, Failure, Options, Puzzle, Verdict, cases, judge::cross_check::confirm};

fn official_size() -> Options {
    Options { max_steps: Some(12), ..Options::default() }
}

#[cfg(feature = "proptest")]
proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        cases: 48,
        rng_seed: proptest::test_runner::RngSeed::Fixed(0),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_startup_time_or_speed_changes_a_verdict(
        startup in (-3.0..1.3_f64).prop_map(|power| 10_f64.powf(power)),
        seconds_per_input in (-3.0..0.6_f64).prop_map(|power| 10_f64.powf(power)),
        flushes: bool,
        loads in proptest::collection::vec(1.0..2.0_f64, 1..5),
    ) {
        let startup = &|run: usize| startup * loads[run % loads.len()];
        let verdict = |act: &dyn Fn(&Line) -> Act| {
            let options = Options { count: Some(400), ..official_size() };
            Script { act, startup, seconds_per_input, flushes, options, ..Script::default() }.report().verdict
        };
        let rare = cases::<Dice>(&official_size()).unwrap().skip(250).find(|rolls| rolls.len() > 9);
        let rare = rare.unwrap().to_string();
        let is_rare = |line: &Line| line.input == rare;
        let is_repeat = |line: &Line| line.input.len() > 6 && line.earlier.last().is_some_and(|last| last.len() == line.input.len());

        proptest::prop_assert_eq!(verdict(&|_| Act::Right), Verdict::Pass);
        proptest::prop_assert_eq!(verdict(&when(|line| line.input == "ENEWE", wrong)), Verdict::WrongAnswer);
        proptest::prop_assert_eq!(verdict(&when(is_rare, wrong)), Verdict::WrongAnswer);
        proptest::prop_assert_eq!(verdict(&when(is_rare, || Act::Crash)), Verdict::Crash);
        proptest::prop_assert_eq!(verdict(&when(is_rare, hang)), Verdict::Timeout);
        proptest::prop_assert_eq!(verdict(&when(is_repeat, wrong)), Verdict::WrongAnswer);
    }
}

#[cfg(feature = "proptest")]
use proptest::strategy::Strategy;

#[test]
fn a_slow_program_with_no_time_still_answers_every_sample_and_required_case() {
    let options = Options { time: Some(Duration::ZERO), ..Options::default() };
    let required: Vec<_> = cases::<Dice>(&options).unwrap().take(300).collect();
    let played =
        Script { startup: &|_| 4.0, seconds_per_input: 0.25, options, ..Script::default() }.play();
    let seen: HashSet<_> = played.runs.into_iter().flatten().collect();
    assert!(Dice::samples().all(|(input, _)| seen.contains(input)));
    assert!(required.iter().all(|input| seen.contains(&input.to_string())));

    let report = played.result.unwrap();
    let holds = &report.holds;
    assert!(
        report.verdict == Verdict::Pass && report.out_of_time && report.notes.is_empty(),
        "{report}"
    );
    assert_eq!(report.cases, 43 + holds.official.right + holds.longer.right);
    assert!(
        (1.5..4.0).contains(&(holds.official.right as f64 / holds.longer.right as f64)),
        "{report}"
    );
    assert_eq!((holds.official.right_up_to, holds.longer.right_up_to), (Some(12), Some(10_000)));
    assert_eq!(report.timing.unwrap().startup_seconds, 4.25);
}

#[test]
fn the_time_bounds_the_hunt_and_nothing_else() {
    let seconds = |time| {
        let options =
            Options { count: None, time: Some(Duration::from_secs(time)), ..official_size() };
        Script { seconds_per_input: 0.01, options, ..Script::default() }.play().seconds
    };
    assert!((10.0..10.5).contains(&(seconds(10) - seconds(0))));
}

#[test]
fn starting_takes_a_small_part_of_a_long_run() {
    let options = Options { count: Some(20_000), time: None, ..official_size() };
    let played = Script { seconds_per_input: 0.0001, options, ..Script::default() }.play();
    let timing = played.result.unwrap().timing.unwrap();
    assert_eq!(timing.starts, played.runs.len() as u64);
    assert!((1.99..2.01).contains(&timing.working_seconds) && played.seconds < 2.3, "{timing:?}");
}

#[test]
fn the_count_is_of_generated_cases_and_choosing_none_is_no_pass() {
    let played = |count, families: &[&str], max_steps| {
        let families = families.iter().map(ToString::to_string).collect();
        let options = Options { count: Some(count), families, max_steps, ..Options::default() };
        Script { options, ..Script::default() }.play().result
    };
    assert_eq!(played(7, &[], None).unwrap().cases, 43 + 7);
    assert_eq!(played(7, &["random"], None).unwrap().cases, 7);
    assert_eq!(played(7, &["samples"], None).unwrap().cases, 43);
    assert!(matches!(played(0, &[], None), Err(Error::NoCase)));
    assert!(matches!(played(7, &["w-method"], Some(2)), Err(Error::NoCase)));
}

#[test]
fn a_report_says_how_far_the_program_holds() {
    let head = |act: &dyn Fn(&Line) -> Act, options| {
        let text = Script { act, options, ..Script::default() }.report().to_string();
        let numberless = |line: &str| match line.split_once(" cases of") {
            Some((start, end)) => format!("{} N cases of{end}", start.rsplit_once(' ').unwrap().0),
            None => line.to_owned(),
        };
        text.lines()
            .skip_while(|line| !line.starts_with("  samples"))
            .take(3)
            .map(|line| numberless(&line[12..]))
            .collect::<Vec<_>>()
    };
    let few = Options { count: Some(400), ..Options::default() };
    let [samples, official, longer] =
        &head(&when(|line| line.input.len() >= 14, wrong), few.clone())[..]
    else {
        panic!()
    };
    assert_eq!([samples, official], ["right on all 43", "right on N cases of up to 12 rolls"]);
    assert!(longer.ends_with("first wrong at 14 rolls"), "{longer}");

    let [samples, official, longer] =
        &head(&when(|line| line.input == "ENEWE", || Act::Crash), few.clone())[..]
    else {
        panic!()
    };
    assert!(samples.starts_with("failed on ENEWE, after "), "{samples}");
    assert_eq!(
        [official, longer],
        [
            "first crash at 5 rolls (the official size is 12 rolls)",
            "not judged, since a shorter input fails"
        ]
    );

    let [samples, official, _] = &head(&|_| Act::Right, Options { max_steps: Some(4), ..few })[..]
    else {
        panic!()
    };
    assert!(samples.ends_with("of 43; the rest not tried"), "{samples}");
    assert_eq!(official, "right on N cases of up to 4 rolls (the official size is 12 rolls)");
}

#[test]
fn each_saved_file_gets_a_process_and_one_that_fails_is_shrunk_again() {
    for (act, verdict) in [(wrong as fn() -> Act, Verdict::WrongAnswer), (hang, Verdict::Timeout)] {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("dice")).unwrap();
        let long = "SW".repeat(10);
        for (name, inputs) in [("a", &long[..]), ("b", "SS"), ("c", "W\nS")] {
            fs::write(folder.path().join("dice").join(name), inputs).unwrap();
        }
        let options = Options { regressions: Some(folder.path().into()), ..Options::default() };
        let act = &when(|line| line.input.contains("SW"), act);
        let played = Script { act, options, ..Script::default() }.play();
        assert_eq!(played.runs[2..5], [vec!["W", "S"], vec!["SS"], vec![&long]]);
        let report = played.result.unwrap();
        assert_eq!((report.verdict, report.holds.official.right_up_to), (verdict, None));
        let saved = fs::read_to_string(report.failure.unwrap().saved.unwrap()).unwrap();
        assert!(saved.ends_with("\nSW\n"), "{saved}");
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_flaky_and_is_not_saved() {
    let folder = tempfile::tempdir().unwrap();
    let habits: [fn(&Line) -> bool; 5] = [
        |line| line.run == 0,
        |line| line.run == 2 && line.earlier.len() == 9,
        |line| (2..6).contains(&line.run),
        |line| line.run >= 2,
        |line| line.run >= 2 && line.run % 5 != 0,
    ];
    for is_wrong in habits {
        let options = Options { regressions: Some(folder.path().into()), ..Options::default() };
        let report = Script { act: &when(is_wrong, wrong), options, ..Script::default() }.report();
        assert_eq!(report.verdict, Verdict::Flaky, "{report}");
        assert!(report.notes[0].contains("randomness"), "{report}");
        let failure = report.failure.unwrap();
        assert!(failure.actual == "7" && !failure.proven_shortest && failure.saved.is_none());
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn some_shard_keeps_related_inputs_together() {
    let is_stale = |line: &Line| {
        line.input.len() > 9
            && line.earlier.last().is_some_and(|last| {
                last.len() == line.input.len()
                    && last.bytes().zip(line.input.bytes()).filter(|(a, b)| a != b).count() == 1
            })
    };
    let fails = |number| {
        let shard = format!("{number}/8").parse().unwrap();
        let options = Options {
            shard,
            families: vec!["twins".into()],
            shrink_time: Duration::ZERO,
            count: Some(200),
            ..official_size()
        };
        Script { act: &when(is_stale, wrong), options, ..Script::default() }
            .report()
            .failure
            .is_some()
    };
    assert!((1..=8).any(fails));
}

#[test]
fn a_batch_holds_a_few_megabytes_however_quick_the_program_is() {
    let options = Options { families: vec!["random".into()], time: None, ..Options::default() };
    let quick = Options { count: Some(250), max_steps: Some(100_000), ..options };
    let runs = Script { seconds_per_input: 0.0, options: quick, ..Script::default() }.play().runs;
    let most = runs.iter().map(|run| run.concat().len()).max();
    assert!(most.is_some_and(|rolls| (800_000..1_000_000).contains(&rolls)), "{most:?}");
}

#[test]
fn an_expected_answer_that_a_solver_disputes_accuses_nobody() {
    let input = Dice::parse("N").unwrap();
    let mut failure = Failure::wrong_answer::<Dice>(&input, "", "12", "15".to_owned());
    let confirmed = confirm::<Dice>(&mut failure, &Options::default());
    assert!(matches!(confirmed, Err(Error::SolversDisagree { .. })));
}
