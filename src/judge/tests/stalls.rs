//! Telling a slow program from one that hangs.

use super::script::{Act, FOR_EVER, Line, Script, hang, when, wrong};
use crate::{Options, Verdict};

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
    let late = crate::cases::<crate::Dice>(&options).unwrap().skip(1_000);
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
    let act = &|line: &Line| match line.input {
        "ENEWE" if line.run == 2 => Act::Slow(6.0),
        "ENEWE" => Act::Slow(2.0),
        _ => Act::Right,
    };
    for delivery in [None, Some(crate::judge::subject::Delivery::OneCase)] {
        let seen = std::cell::Cell::new(false);
        let act = &|line: &Line| {
            act(&Line {
                run: if line.input == "ENEWE" && !seen.replace(true) { 2 } else { 0 },
                ..*line
            })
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
