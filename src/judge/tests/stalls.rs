//! Telling a slow program from one that hangs.

use std::{cell::Cell, time::Duration};

use super::script::{Act, FOR_EVER, Line, Script, hang, when, wrong};
use crate::{
    Dice, Options, Puzzle, Regressions, Verdict,
    judge::{
        cases::{Case, order::Order},
        subject::Delivery,
    },
};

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
        assert!(report.contains("limit of 5.0s of silence, which --timeout sets"), "{report}");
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
fn a_long_input_that_is_too_slow_ends_the_climb() {
    for flushes in [false, true] {
        let report = Script { act: &slow_when_long, flushes, ..Script::default() }.passes();
        let (slow, longer) = (report.too_slow.as_ref().unwrap(), &report.holds.longer);
        assert!(
            (1_000..1_300).contains(&slow.steps) && longer.fails_at == Some(slow.steps),
            "{report}"
        );
        assert!(longer.right_up_to.is_some_and(|steps| (500..1_000).contains(&steps)), "{report}");
        assert!(report.to_string().starts_with("dice: pass up to "), "{report}");
        assert!(report.families.iter().all(|family| family.proves.is_none()));
    }
}

#[test]
fn the_hunt_goes_on_below_an_input_that_was_too_slow() {
    let options = Options { count: Some(2_000), time: None, ..Options::default() };
    let late = crate::cases::<Dice>(&options).unwrap().skip(1_000);
    let late = late
        .map(|rolls| rolls.to_string())
        .find(|rolls| (100..400).contains(&rolls.len()))
        .unwrap();
    let act = &|line: &Line| if line.input == late { wrong() } else { slow_when_long(line) };
    let report = Script { act, options, ..Script::default() }.fails(Verdict::WrongAnswer, &[&late]);
    assert!(report.too_slow.is_none());
}

#[test]
fn a_timeout_fails_up_to_the_official_size_or_an_explicit_limit() {
    let verdict = |shortest: usize, max_steps| {
        let act = &when(|line| line.input.len() >= shortest, hang);
        let options = Options { max_steps, count: Some(400), ..Options::default() };
        Script { act, options, ..Script::default() }.report().verdict
    };
    assert_eq!([verdict(12, None), verdict(13, None)], [Verdict::Timeout, Verdict::Pass]);
    assert_eq!(verdict(30, Some(30)), Verdict::Timeout);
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
fn a_stalled_batch_is_split_only_between_sets() {
    let options = Options {
        families: vec!["twins".into()],
        count: Some(200),
        max_steps: Some(12),
        ..Options::default()
    };
    let cases: Vec<_> = Order::<Dice>::new(&options, &Dice::FAST, false).unwrap().cases().collect();
    let act = &|line: &Line| Act::Slow(if line.run > 1 { 0.2 } else { 0.0 });
    let runs = Script { act, options, ..Script::default() }.play().runs;
    let short_runs: Vec<_> = runs.iter().filter(|run| run.len() < 25).collect();
    for set in Case::sets(&cases) {
        let set: Vec<_> = set.iter().map(|case| case.input.to_string()).collect();
        assert!(short_runs.iter().any(|run| run.windows(set.len()).any(|inputs| inputs == set)));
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
