//! Judging functions and solvers: verdicts, shrinking and reports.

use std::{
    cell::Cell,
    collections::HashMap,
    panic,
    process::Command,
    sync::atomic::{AtomicUsize, Ordering},
    time::Duration,
};

use doukaku_oracle::{
    Dice, Error, Failure, Options, Puzzle, Report, Rooms, Shard, Solver, Verdict, assert_solves,
    check, check_stateful, cross_check,
};

use crate::{
    snapshot::assert_snapshot,
    untimed,
    wrong::{dice, rooms},
};

/// Right, except where `is_wrong` says.
fn wrong_when(is_wrong: impl Fn(&str) -> bool) -> Report {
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
    assert_solves::<Dice>(dice::right);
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
fn shrinking_never_changes_the_kind_of_failure_or_claims_too_much() {
    let solve = |input: &str| {
        assert!(input != "EEWW");
        if input.len() > 5 { "7".to_owned() } else { dice::right(input) }
    };
    let report = check::<Dice>(&untimed(100), solve).unwrap();
    assert_eq!(report.verdict, Verdict::WrongAnswer);
    let failure = failure(report);
    assert_eq!((&failure.inputs[0][..], failure.proven_shortest), ("NNNNNN", false));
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
fn with_no_time_to_shrink_the_first_failure_stands() {
    let options = Options { shrink_time: Duration::ZERO, ..untimed(100) };
    let report =
        check::<Dice>(&options, |input| dice::right(&input[..input.len().min(9_999)])).unwrap();
    assert_eq!(report.cases, 2);
    assert_eq!(failure(report).steps, 10_000);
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
fn a_failure_that_does_not_repeat_is_flaky() {
    for wrong_calls in [0..1, 40..41, 40..43, 40..usize::MAX] {
        let calls = Cell::new(0);
        let report = wrong_when(|_| wrong_calls.contains(&calls.replace(calls.get() + 1)));
        assert_eq!(report.verdict, Verdict::Flaky, "{wrong_calls:?}");
        assert!(report.notes[0].contains("different results") && !failure(report).proven_shortest);
    }
}

#[test]
fn white_space_around_an_answer_does_not_matter_and_all_else_does() {
    let judged = |format: fn(String) -> String| {
        check::<Rooms>(&untimed(30), |input| format(rooms::right(input))).unwrap()
    };
    assert_eq!(judged(|answer| format!("\u{feff} {answer}\t\r\n")).verdict, Verdict::Pass);
    let formats: [fn(String) -> String; 5] = [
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
        ..untimed(0)
    };
    let mut failure = failure(check_stateful::<Dice, _>(&options, start).unwrap());
    failure.saved = None;
    assert_snapshot("report_shortened", &failure.to_string());
}

#[test]
fn a_pass_says_what_was_covered_and_what_that_proves() {
    let report = check::<Dice>(&untimed(3_000), dice::right).unwrap();
    assert_eq!((report.cases, report.out_of_time), (3_000, false));
    assert_snapshot("report_pass", &report.to_string());
    let report =
        check::<Dice>(&Options { max_steps: Some(1), ..untimed(100) }, dice::right).unwrap();
    assert!(report.to_string().contains("every input of 1 roll"), "{report}");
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
fn time_cuts_the_order_short_without_changing_it() {
    let seen = std::cell::RefCell::new(Vec::new());
    let options = Options {
        count: None,
        time: Some(Duration::from_millis(200)),
        max_steps: Some(20),
        ..Options::default()
    };
    let report = check::<Dice>(&options, |input| {
        seen.borrow_mut().push(input.to_owned());
        dice::right(input)
    });
    let (report, seen) = (report.unwrap(), seen.into_inner());
    assert!(report.out_of_time && report.cases == seen.len() as u64);
    assert!(
        doukaku_oracle::cases::<Dice>(&options)
            .unwrap()
            .zip(&seen)
            .all(|(case, seen)| case.to_string() == *seen)
    );
}

#[test]
fn bad_options_are_errors_and_no_case_is_no_pass() {
    let error = |options| check::<Rooms>(&options, rooms::right).unwrap_err();
    assert!(matches!(error(untimed(0)), Error::NoCase));
    assert!(matches!(error(Options { time: Some(Duration::ZERO), ..untimed(1) }), Error::NoCase));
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
        ..untimed(9)
    };
    let report = check::<Rooms>(&options, |input| {
        if input.len() > 2_002 { "1".into() } else { rooms::right(input) }
    })
    .unwrap();
    assert!(
        report.to_string().contains("tree alone")
            && report.to_string().contains("longer than any official sample")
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
    let report = cross_check(&options, &PLANTED, &Rooms::SPECIFICATION).unwrap();
    assert_eq!(
        (report.verdict, report.families[0].name, report.families[0].cases),
        (Verdict::WrongAnswer, "samples", 76)
    );
    let failure = failure(report);
    assert_eq!(failure.steps, 21);
    let input = &failure.inputs[0];
    let replay = format!(
        "doukaku solve rooms {input} --solver geometric; doukaku solve rooms {input} --solver planted"
    );
    assert_eq!(failure.replay, Some(replay));
    assert!(std::fs::read_to_string(failure.saved.unwrap()).unwrap().contains(input));
}

#[test]
fn a_failure_in_a_later_batch_outweighs_the_end_of_the_time() {
    // The batch of samples is still answering at the deadline, when the next has already failed.
    let start = || -> doukaku_oracle::Session<Dice> {
        let mut solve = (Dice::FAST.start)();
        Box::new(move |rolls, answer| {
            solve(rolls, answer);
            match rolls.to_string().as_str() {
                "EEEE" => std::thread::sleep(Duration::from_millis(600)),
                "EENN" if std::thread::current().name().is_none() => answer.push(b'7'),
                _ => {}
            }
        })
    };
    let options = Options {
        time: Some(Duration::from_millis(200)),
        jobs: 4.try_into().unwrap(),
        ..untimed(7)
    };
    let report =
        cross_check(&options, &Solver { start, ..Dice::FAST }, &Dice::SPECIFICATION).unwrap();
    assert_eq!((report.verdict, report.cases), (Verdict::Flaky, 2));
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
    let stuck = Solver::<Dice> {
        name: "stuck",
        start: || Box::new(|_, answer| answer.extend(b"15635624")),
        ..Dice::FAST
    };
    assert_snapshot(
        "report_wrong_sample",
        &cross_check(&untimed(100), &stuck, &stuck).unwrap().to_string(),
    );
}
