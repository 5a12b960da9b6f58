//! Judging functions and solvers: verdicts, shrinking and reports.

use std::{
    collections::HashMap,
    panic,
    process::Command,
    sync::atomic::{AtomicUsize, Ordering},
    time::Duration,
};

use doukaku_oracle::{
    Dice, Error, Failure, Options, Puzzle, Report, Rooms, Shard, Solver, Verdict, assert_solves,
    assert_solves_with, check, check_stateful, cross_check,
};

use crate::{
    snapshot::assert_snapshot,
    untimed,
    wrong::{dice, rooms},
};

/// Right, except where `is_wrong` says.
fn wrong_when(is_wrong: impl Fn(&str) -> bool + Sync) -> Report {
    check::<Dice>(&untimed(30_000), |input| {
        if is_wrong(input) { "7".to_owned() } else { dice::right(input) }
    })
    .unwrap()
}

fn failure(report: Report) -> Failure {
    report.failure.expect("there is a failure")
}

#[test]
fn the_assertion_passes_a_right_function_and_reports_a_wrong_one() {
    assert_solves_with::<Dice>(&untimed(100), dice::right);
    let panic = panic::catch_unwind(|| {
        assert_solves::<Dice>(|input| dice::right(&input.replace('W', "E")))
    })
    .unwrap_err();
    assert_snapshot("report_assertion", panic.downcast_ref::<String>().unwrap());
}

#[test]
fn a_panic_is_a_crash_with_its_message_and_place() {
    let solve = |input: &str| {
        assert!(!input.contains("SW"), "no way to turn");
        dice::right(input)
    };
    let report = check::<Dice>(&untimed(100), solve).unwrap();
    assert_eq!(report.verdict, Verdict::Crash);
    let failure = failure(report);
    assert_eq!((&failure.inputs[0][..], failure.ending.as_deref()), ("SW", Some("a panic")));
    assert!(failure.stderr.contains("library.rs") && failure.stderr.ends_with("no way to turn"));
    assert!(failure.explanation.is_empty());
}

#[test]
fn the_panics_of_a_subject_are_not_printed() {
    let test = "library::a_panic_is_a_crash_with_its_message_and_place";
    let mut command = Command::new(std::env::current_exe().unwrap());
    let output = command.args([test, "--nocapture"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}

#[test]
fn the_true_shortest_is_reached_when_no_edit_leads_to_it() {
    let dice = failure(wrong_when(|input| input.len() > 50 || input == "WSENWSE"));
    assert_eq!((&dice.inputs[0][..], dice.proven_shortest), ("WSENWSE", true));

    let is_wrong = |input: &str| input.len() > 50 || input == "W7S4/9";
    let rooms = check::<Rooms>(&untimed(100), |input| {
        if is_wrong(input) { String::new() } else { rooms::right(input) }
    });
    let rooms = failure(rooms.unwrap());
    assert_eq!((&rooms.inputs[0][..], rooms.proven_shortest), ("W7S4/9", true));
}

#[test]
fn length_thresholds_are_found_exactly_and_proven_only_when_short() {
    for threshold in [1, 8, 9, 100, 1_000] {
        let failure = failure(wrong_when(|input| input.len() >= threshold));
        assert_eq!(
            (failure.inputs, failure.proven_shortest),
            (vec!["N".repeat(threshold)], threshold <= 8)
        );
    }
}

#[test]
fn leaked_state_is_reported_as_the_shortest_sequence() {
    let start = || {
        let mut poisoned = 0;
        move |input: &str| {
            let answer = if poisoned >= 2 && input.contains('S') {
                "7".to_owned()
            } else {
                dice::right(input)
            };
            poisoned += usize::from(input.contains("EW"));
            answer
        }
    };
    let report = check_stateful::<Dice, _>(&untimed(5_000), start).unwrap();
    assert_eq!(report.verdict, Verdict::WrongAnswer);
    assert_eq!(failure(report).inputs, ["EW", "EW", "S"]);
}

#[test]
fn inputs_that_collide_in_a_cache_are_shrunk_together() {
    let start = || {
        let mut cache = HashMap::new();
        move |input: &str| {
            let key = match input {
                "WSW" | "SEE" => "short".to_owned(),
                _ if input.len() > 30 => "long".to_owned(),
                _ => input.to_owned(),
            };
            cache.entry(key).or_insert_with(|| dice::right(input)).clone()
        }
    };
    let mut inputs = failure(check_stateful::<Dice, _>(&untimed(100), start).unwrap()).inputs;
    inputs.sort();
    assert_eq!(inputs, ["SEE", "WSW"]);
}

#[test]
fn white_space_around_an_answer_does_not_matter_and_all_else_does() {
    let judged = |format: fn(String) -> String| {
        check::<Rooms>(&untimed(30), |input| format(rooms::right(input))).unwrap()
    };
    assert_eq!(judged(|answer| format!("\u{feff} {answer}\t\r\n")).verdict, Verdict::Pass);
    let formats: [fn(String) -> String; 6] = [
        |answer| format!("\u{1b}[32m{answer}\u{1b}[0m"),
        |answer| answer.replace(',', ", "),
        |answer| format!("[{answer}]"),
        |answer| format!("{answer}\n{answer}"),
        |answer| format!("debug\u{1b}[2J\n{answer}"),
        |_| String::new(),
    ];
    assert_snapshot(
        "report_formatting",
        &formats.map(|format| judged(format).to_string()).join("\n"),
    );
}

#[test]
fn long_inputs_and_sequences_are_shortened_around_the_fault() {
    let start = || {
        let mut calls = 0;
        move |input: &str| {
            let mut answer = dice::right(input);
            calls += 1;
            if calls > 12 && input.len() > 400 {
                answer.replace_range(200..201, "7");
            }
            answer
        }
    };
    let folder = tempfile::tempdir().unwrap();
    let inputs = format!("{}{}W{}", "N\n".repeat(12), "N".repeat(199), "E".repeat(300));
    std::fs::create_dir(folder.path().join("dice")).unwrap();
    std::fs::write(folder.path().join("dice/long"), inputs).unwrap();
    let options = Options {
        regressions: Some(folder.path().into()),
        shrink_time: Duration::ZERO,
        ..untimed(1)
    };
    let mut failure = failure(check_stateful::<Dice, _>(&options, start).unwrap());
    failure.saved = None;
    assert_snapshot("report_shortened", &failure.to_string());
}

#[test]
fn a_pass_says_what_was_covered_and_what_that_proves() {
    let report = check::<Dice>(&untimed(3_000), dice::right).unwrap();
    assert_eq!((report.cases, report.out_of_time), (43 + 3_000, false));
    assert_snapshot("report_pass", &format!("{report:#}"));
    let report =
        check::<Dice>(&Options { max_steps: Some(1), ..untimed(100) }, dice::right).unwrap();
    assert!(format!("{report:#}").contains("every input of 1 roll"), "{report}");
}

#[test]
fn the_w_method_claims_only_what_it_completed() {
    let claim = |count, shard: &str| {
        let options = Options {
            families: vec!["w-method".into()],
            shard: shard.parse().unwrap(),
            ..untimed(count)
        };
        check::<Dice>(&options, dice::right).unwrap().families.remove(0).proves
    };
    assert_eq!([claim(119, "1/1"), claim(1_000, "1/2")], [None, None]);
    for (count, states) in [(120, 24), (503, 24), (504, 25)] {
        assert!(claim(count, "1/1").unwrap().ends_with(&format!("at most {states} states")));
    }
}

#[test]
fn bad_options_are_errors_and_no_case_is_no_pass() {
    let error = |options| check::<Rooms>(&options, rooms::right).unwrap_err();
    assert!(matches!(error(untimed(0)), Error::NoCase));
    assert!(matches!(error(Options { max_steps: Some(0), ..untimed(1) }), Error::NoSteps));
    assert!(matches!(
        error(Options { max_steps: Some(100_001), ..untimed(1) }),
        Error::TooManySteps { .. }
    ));
    assert!(matches!(
        error(Options { families: vec!["nope".into()], ..untimed(1) }),
        Error::UnknownFamily { .. }
    ));
    assert!(
        ["0/2", "3/2", "1", "a/b", "1/10001"].iter().all(|shard| shard.parse::<Shard>().is_err())
    );
}

#[test]
fn a_counterexample_too_long_for_the_second_solver_says_so() {
    let options = Options {
        max_steps: Some(1_001),
        shrink_time: Duration::ZERO,
        families: vec!["random".into()],
        ..untimed(300)
    };
    let report = check::<Rooms>(&options, |input| {
        if input.len() > 2_002 { "1".into() } else { rooms::right(input) }
    })
    .unwrap();
    assert!(
        format!("{report:#}").contains("tree gave the expected answer")
            && report.to_string().contains("first wrong at 1,001 steps")
    );
    assert_eq!(failure(report).confirmed_by, ["tree"]);
}

/// `tree`, until the last room of a plan of more steps than any sample has.
const PLANTED: Solver<Rooms> = Solver {
    name: "planted",
    start: || {
        let mut solve = (Rooms::FAST.start)();
        Box::new(move |query, answer| {
            solve(query, answer);
            if Rooms::steps(query) > 20 && query.room() == query.plan().room_count() {
                answer.extend(b",1");
            }
        })
    },
    ..Rooms::FAST
};

#[test]
fn a_cross_check_reports_shrinks_and_saves_a_planted_disagreement() {
    let folder = tempfile::tempdir().unwrap();
    let options = Options {
        regressions: Some(folder.path().into()),
        max_steps: Some(22),
        ..untimed(100_000)
    };
    let report = cross_check(&options, &PLANTED, &Rooms::FAST).unwrap();
    assert_eq!(
        (report.verdict, report.families[0].name, report.families[0].cases),
        (Verdict::WrongAnswer, "samples", 76)
    );
    let failure = failure(report);
    let input = &failure.inputs[0];
    assert_eq!(*input, "N1".repeat(21) + "/22");
    let replay = format!(
        "doukaku solve rooms {input} --solver planted; doukaku solve rooms {input} --solver tree"
    );
    assert_eq!(failure.replay, Some(replay));
    assert!(std::fs::read_to_string(failure.saved.unwrap()).unwrap().contains(input));
}

#[test]
fn a_cross_check_holds_a_solver_of_a_lower_limit_to_the_reference_on_every_room() {
    let subject = Solver { max_steps: 21, ..PLANTED };
    let options =
        Options { families: vec!["thin".into()], shrink_time: Duration::ZERO, ..untimed(2_000) };
    let failure = failure(cross_check(&options, &subject, &Rooms::FAST).unwrap());
    assert!(failure.replay.unwrap().ends_with("--solver tree"));
}

#[test]
fn no_more_jobs_run_at_once_than_were_asked_for() {
    static RUNNING: AtomicUsize = AtomicUsize::new(0);
    let start = || -> doukaku_oracle::Session<Dice> {
        assert!(RUNNING.fetch_add(1, Ordering::SeqCst) < 2);
        std::thread::sleep(Duration::from_millis(2));
        RUNNING.fetch_sub(1, Ordering::SeqCst);
        (Dice::FAST.start)()
    };
    let options = Options { jobs: 2.try_into().unwrap(), max_steps: Some(9), ..untimed(3_000) };
    let report = cross_check(&options, &Solver { start, ..Dice::FAST }, &Dice::SPECIFICATION);
    assert_eq!(report.unwrap().verdict, Verdict::Pass);
}

#[test]
fn a_cross_check_catches_a_mistake_that_both_solvers_make_on_a_sample() {
    let lossy = Solver::<Dice> {
        name: "lossy",
        start: || {
            Box::new(|rolls, answer| {
                answer.extend(dice::right(&rolls.to_string().replace("WWS", "WW")).bytes())
            })
        },
        ..Dice::FAST
    };
    assert_snapshot(
        "report_wrong_sample",
        &cross_check(&untimed(100), &lossy, &lossy).unwrap().to_string(),
    );
}

#[test]
fn a_shorter_failure_of_another_kind_is_preferred() {
    let solve = |input: &str| {
        assert!(input != "EEWWSS");
        if input.len() > 9 { "7".to_owned() } else { dice::right(input) }
    };
    let report = check::<Dice>(&untimed(100), solve).unwrap();
    assert_eq!((report.verdict, report.holds.official.fails_at), (Verdict::Crash, Some(6)));
}

#[test]
fn a_recursive_solution_has_room_for_the_longest_input() {
    fn descend(rolls: &str, depth: usize) -> String {
        let frame = std::hint::black_box([0_u8; 1_024]);
        let answer = if depth == 0 { dice::right(rolls) } else { descend(rolls, depth - 1) };
        std::hint::black_box(&frame);
        answer
    }
    let report = check::<Dice>(&untimed(300), |rolls| descend(rolls, rolls.len())).unwrap();
    assert_eq!(report.holds.longer.right_up_to, Some(10_000));
}

#[test]
fn a_panic_in_a_factory_or_on_a_sample_gives_a_report() {
    let start = || -> fn(&str) -> String { panic!("no table") };
    let report = check_stateful::<Dice, _>(&untimed(9), start).unwrap();
    assert!(report.verdict == Verdict::Crash && failure(report).stderr.ends_with("no table"));

    let broken = Solver::<Dice> { start: || Box::new(|_, _| panic!("no die")), ..Dice::FAST };
    for (subject, reference) in [(broken, Dice::FAST), (Dice::FAST, broken)] {
        let report = cross_check(&untimed(9), &subject, &reference).unwrap();
        assert!(report.verdict == Verdict::Crash && failure(report).stderr.ends_with("no die"));
    }
}

#[test]
fn a_cross_check_keeps_within_the_limits_of_both_solvers() {
    let start = || -> doukaku_oracle::Session<Dice> {
        let mut solve = (Dice::FAST.start)();
        Box::new(move |rolls, answer| {
            assert!(rolls.len() <= 9);
            solve(rolls, answer);
        })
    };
    let limited = Solver { name: "limited", max_steps: 9, start };
    for (subject, reference) in [(limited, Dice::FAST), (Dice::FAST, limited)] {
        let report = cross_check(&untimed(500), &subject, &reference).unwrap();
        assert_eq!((report.verdict, report.holds.official.right_up_to), (Verdict::Pass, Some(9)));
        let refusal =
            cross_check(&Options { max_steps: Some(10), ..untimed(9) }, &subject, &reference);
        assert!(matches!(refusal, Err(Error::TooManySteps { solver: "limited", .. })));
    }
}

#[test]
fn the_longest_times_mean_no_limit() {
    let options = Options { time: Some(Duration::MAX), shrink_time: Duration::MAX, ..untimed(400) };
    assert_eq!(check::<Dice>(&options, dice::right).unwrap().cases, 43 + 400);
    let report = check::<Dice>(&options, |rolls| dice::right(&rolls[..rolls.len().min(20)]));
    assert_eq!(failure(report.unwrap()).steps, 21);
}

#[test]
fn a_long_answer_that_is_a_digit_short_lines_up_with_the_right_one() {
    let solve = |rolls: &str| dice::right(&rolls[..rolls.len().min(99)]);
    let text = check::<Dice>(&untimed(300), solve).unwrap().to_string();
    let row = |label| text.lines().find_map(|line| line.trim().strip_prefix(label)).unwrap().trim();
    assert_eq!(row("expected").strip_prefix(row("actual")).map(str::len), Some(1), "{text}");
}

#[test]
fn a_solver_that_is_wrong_only_once_is_flaky() {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    let start = || -> doukaku_oracle::Session<Dice> {
        let mut solve = (Dice::FAST.start)();
        Box::new(move |rolls, answer| {
            if rolls.len() <= 12 || CALLS.fetch_add(1, Ordering::SeqCst) > 0 {
                solve(rolls, answer);
            }
        })
    };
    let report = cross_check(&untimed(100), &Solver { start, ..Dice::FAST }, &Dice::FAST);
    assert_eq!(report.unwrap().verdict, Verdict::Flaky);
}

#[test]
fn a_solver_whose_session_keeps_too_much_is_traced_to_the_inputs_that_show_it() {
    let start = || -> doukaku_oracle::Session<Rooms> {
        let (mut solve, mut kept) = ((Rooms::FAST.start)(), HashMap::new());
        Box::new(move |query, answer| {
            let key = (query.plan().room_count(), query.room());
            solve(kept.entry(key).or_insert_with(|| query.clone()), answer);
        })
    };
    let stale = Solver { name: "stale", start, ..Rooms::FAST };
    let options = Options { max_steps: Some(6), ..untimed(300) };
    let failure = failure(cross_check(&options, &stale, &Rooms::SPECIFICATION).unwrap());
    assert_eq!((failure.inputs.len(), failure.steps <= 2), (2, true), "{failure}");
}

#[test]
fn a_bug_that_depends_only_on_length_ends_on_the_simplest_plan() {
    let solve =
        |input: &str| if input.find('/') >= Some(24) { String::new() } else { rooms::right(input) };
    let failure = failure(check::<Rooms>(&untimed(300), solve).unwrap());
    assert_eq!(failure.inputs, ["N1".repeat(12) + "/1"]);
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn runaway_recursion_is_named() {
    fn descend(depth: usize) -> usize {
        let frame = std::hint::black_box([depth; 4_096]);
        if depth == usize::MAX { 0 } else { descend(depth + 1) + std::hint::black_box(frame)[0] }
    }
    if std::env::var_os("RUNS_AWAY").is_some() {
        return assert_solves::<Dice>(|_| descend(0).to_string());
    }
    let mut command = Command::new(std::env::current_exe().unwrap());
    let output = command
        .args(["library::runaway_recursion_is_named", "--ignored"])
        .env("RUNS_AWAY", "1")
        .output();
    let stderr = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(stderr.contains("is judging") && stderr.contains("overflowed its stack"), "{stderr}");
}

#[test]
fn the_clock_ends_a_hunt() {
    let options =
        Options { time: Some(Duration::from_nanos(1)), max_steps: Some(5), ..untimed(100_000) };
    let report = check::<Dice>(&options, dice::right).unwrap();
    assert!(report.out_of_time && report.to_string().contains("longer    not tried"), "{report}");
}
