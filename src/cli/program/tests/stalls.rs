//! Telling a slow program from one that hangs.

use std::{cell::Cell, time::Duration};

use super::script::{Act, FOR_EVER, Line, Script, hang, when, wrong};
use crate::{Dice, Options, Puzzle, Regressions, Verdict, cli::program::Delivery};

/// Takes over the timeout from 1,000 rolls on.
fn slow_when_long(line: &Line) -> Act {
    Act::Slow(5.1 * (line.input.len() as f64 / 1_000.0).powi(4))
}

#[test]
fn a_hang_within_the_official_size_is_a_timeout_that_names_its_option() {
    for flushes in [false, true] {
        let act = &when(|line| line.input.contains("WSW"), hang);
        let script = Script { act, flushes, ..Script::default() };
        let report = script.fails(Verdict::Timeout, &["WSW"]).to_string();
        assert!(report.contains("after 5.0s of silence, a limit that --timeout sets"), "{report}");
        assert!(script.play().seconds < if flushes { 20.0 } else { 30.0 });
    }
}

#[test]
fn an_input_is_held_to_the_timeout_with_the_startup_on_top() {
    for (seconds, verdict) in [(4.9, Verdict::Pass), (9.1, Verdict::Timeout)] {
        let act = &|line: &Line| Act::Slow(if line.input == "ENEWE" { seconds } else { 0.0 });
        assert_eq!(
            Script { act, startup: &|_| 4.0, ..Script::default() }.report().verdict,
            verdict
        );
    }
}

#[test]
fn a_long_input_that_is_too_slow_ends_the_run_with_no_verdict_and_is_not_saved() {
    let folder = tempfile::tempdir().unwrap();
    for flushes in [false, true] {
        let options = Options { regressions: Some(folder.path().into()), ..Options::default() };
        let report =
            Script { act: &slow_when_long, flushes, options, ..Script::default() }.is_too_slow();
        let (slow, longer) = (report.too_slow.as_ref().unwrap(), &report.holds.longer);
        assert!(slow.steps >= 1_000 && longer.fails_at == Some(slow.steps), "{report}");
        assert!(longer.right_up_to.is_some_and(|steps| steps >= 500), "{report}");
        let text = report.to_string();
        assert!(text.starts_with("dice: no verdict after "), "{text}");
        assert!(text.contains("--max-steps") && text.contains("raise --timeout"), "{text}");
        assert!(report.families.iter().all(|family| family.proves.is_none()));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_timeout_fails_up_to_the_official_size_or_an_explicit_limit() {
    for (shortest, max_steps, is_failure) in
        [(12, None, true), (13, None, false), (256, None, false), (30, Some(30), true)]
    {
        let act = &when(|line| line.input.len() >= shortest, hang);
        let options = Options { max_steps, count: Some(400), ..Options::default() };
        let report = Script { act, options, ..Script::default() }.report();
        assert_eq!((report.verdict, report.failure.is_some()), (Verdict::Timeout, is_failure));
        assert_eq!(report.failure.or(report.too_slow).unwrap().steps, shortest);
    }
}

#[test]
fn a_saved_input_that_is_too_slow_follows_the_same_rule() {
    let folder = tempfile::tempdir().unwrap();
    let long = Dice::parse(&"E".repeat(5_000)).unwrap();
    Regressions::<Dice>::load(folder.path()).unwrap().save(&[long], "").unwrap();
    let options = Options { regressions: Some(folder.path().into()), ..Options::default() };
    let act = &when(|line| line.input.len() > 4_000, || Act::Slow(6.0));
    Script { act, options, ..Script::default() }.is_too_slow();
}

#[test]
fn a_killed_batch_whose_parts_pass_must_also_pass_whole() {
    let act = &when(|line| line.earlier.len() == 40, hang);
    let report = Script { act, seconds_per_input: 0.1, ..Script::default() }.report();
    assert_eq!(report.verdict, Verdict::Timeout, "{report}");
    assert!(report.failure.unwrap().inputs.len() > 40);
}

#[test]
fn a_right_program_of_cubic_time_waits_little_more_than_its_own_work() {
    for longest in [0.5, 1.0, 2.0, 4.0] {
        let seconds = |input: &str| longest * (input.len() as f64 / 1e4).powi(3);
        let options = Options { time: Some(Duration::ZERO), ..Options::default() };
        let played =
            Script { act: &|line| Act::Slow(seconds(line.input)), options, ..Script::default() }
                .play();
        assert_eq!(played.result.unwrap().verdict, Verdict::Pass);
        let distinct: std::collections::HashSet<_> = played.runs.iter().flatten().collect();
        let work: f64 = distinct.iter().map(|input| seconds(input) + 0.001).sum();
        assert!(played.seconds < 1.9 * work, "{} s for {work} s of work", played.seconds);
    }
}

#[test]
fn a_hang_is_not_shrunk_to_an_input_that_is_merely_slow() {
    let act = &|line: &Line| {
        Act::Slow(match line.input {
            "ENEWE" => FOR_EVER,
            "WWS" => 2.0,
            _ => 0.0,
        })
    };
    let report = Script { act, ..Script::default() }.fails(Verdict::Timeout, &["ENEWE"]);
    assert!(!report.failure.unwrap().proven_shortest);
}

#[test]
fn a_hang_that_needs_earlier_inputs_is_leaked_state_at_any_size() {
    let on_second = &when(|line| line.earlier.len() == 1, hang);
    Script { act: on_second, ..Script::default() }.fails(Verdict::Timeout, &["N", "N"]);

    let after_long = &when(|line| line.earlier.iter().any(|input| input.len() > 5_000), hang);
    let report = Script { act: after_long, ..Script::default() }.report();
    assert_eq!(report.verdict, Verdict::Timeout, "{report}");
    assert!(report.failure.unwrap().inputs.len() > 1);
}

#[test]
fn a_hang_that_happens_once_is_flaky() {
    for (run, flushes, seconds_per_input) in [(0, false, 0.001), (2, false, 0.005), (2, true, 0.25)]
    {
        let act = &when(|line| line.run == run && line.earlier.len() == run * 2, hang);
        let report = Script { act, flushes, seconds_per_input, ..Script::default() }.report();
        assert_eq!(report.verdict, Verdict::Flaky, "{report}");
    }
    let act = &when(|line| line.run == 2, hang);
    assert_eq!(
        Script { act, startup: &|_| 6.0, ..Script::default() }.report().verdict,
        Verdict::Flaky
    );
}

#[test]
fn a_stall_that_a_busy_machine_could_explain_passes_with_a_note() {
    for delivery in [None, Some(Delivery::OneCase)] {
        let seconds = Cell::new(6.0);
        let act = &|line: &Line| {
            Act::Slow(if line.input == "ENEWE" { seconds.replace(2.0) } else { 0.0 })
        };
        let report = Script { act, delivery, ..Script::default() }.passes();
        assert!(
            report.notes.len() == 1 && report.notes[0].contains("killed at the timeout"),
            "{report}"
        );
        assert_eq!(report.cases, 543);
    }
}

#[test]
fn a_batch_that_is_too_big_is_no_timeout_and_has_each_case_judged_once() {
    let report = Script {
        seconds_per_input: 0.25,
        options: Options { time: None, ..Script::default().options },
        ..Script::default()
    }
    .passes();
    assert_eq!((report.cases, report.notes.len()), (543, 0));
}

#[test]
fn a_wrong_answer_that_a_stalled_batch_hid_is_found_at_any_size() {
    let act = &|line: &Line| {
        if line.input.len() > 12 {
            wrong()
        } else {
            Act::Slow(if line.run > 1 { 3.0 } else { 0.0 })
        }
    };
    let options = Options {
        families: vec!["random".into()],
        count: Some(20),
        shrink_time: Duration::ZERO,
        ..Options::default()
    };
    assert_eq!(Script { act, options, ..Script::default() }.report().verdict, Verdict::WrongAnswer);
}

#[test]
fn a_set_that_is_too_slow_for_one_timeout_still_runs_whole() {
    let folder = tempfile::tempdir().unwrap();
    Regressions::<Dice>::load(folder.path())
        .unwrap()
        .save(&vec![Dice::parse("SS").unwrap(); 4], "")
        .unwrap();
    let options = Options { regressions: Some(folder.path().into()), ..Options::default() };
    for (fault, verdict) in [(wrong as fn() -> Act, Verdict::WrongAnswer), (hang, Verdict::Timeout)]
    {
        let act = &|line: &Line| match line.input {
            "SS" if line.earlier == ["SS"; 3] => fault(),
            "SS" => Act::Slow(3.0),
            _ => Act::Right,
        };
        Script { act, options: options.clone(), ..Script::default() }.fails(verdict, &["SS"; 4]);
    }
}

#[test]
fn a_wrong_line_before_a_stall_is_a_wrong_answer() {
    let act = &|line: &Line| match line.earlier.len() {
        20 => wrong(),
        21.. => hang(),
        _ => Act::Right,
    };
    let report = Script { act, flushes: true, ..Script::default() }.report();
    assert_eq!((report.verdict, report.failure.unwrap().inputs.len()), (Verdict::WrongAnswer, 21));
}

#[test]
fn the_first_start_may_be_slow_and_is_not_taken_for_the_usual_one() {
    let report =
        Script { startup: &|run| if run == 0 { 59.0 } else { 0.5 }, ..Script::default() }.passes();
    assert!((0.5..0.51).contains(&report.timing.unwrap().startup_seconds));
    Script { startup: &|_| 30.0, ..Script::default() }.passes();
}

#[test]
fn a_long_input_that_stalls_once_and_is_then_wrong_is_a_wrong_answer() {
    let is_first = Cell::new(true);
    let act = &|line: &Line| match line.input.len() {
        ..=12 => Act::Right,
        _ if is_first.replace(false) => hang(),
        _ => wrong(),
    };
    let options = Options { shrink_time: Duration::ZERO, ..Script::default().options };
    let script = Script { act, delivery: Some(Delivery::OneCase), options, ..Script::default() };
    assert_eq!(script.report().verdict, Verdict::WrongAnswer);
}
