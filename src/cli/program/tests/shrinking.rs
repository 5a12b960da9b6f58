//! From a failed batch to a short counterexample, in few starts.

use std::{cell::Cell, time::Duration};

use super::script::{Act, Line, Script, when, wrong};
use crate::{Options, Verdict};

type IsWrong = fn(&Line) -> bool;

const ORDINARY_BUGS: [(IsWrong, usize); 5] = [
    (|line| line.input.contains("WSW"), 3),
    (|line| line.input.contains("NESWNE"), 6),
    (|line| line.input.len() >= 20, 20),
    (|line| line.input.len() >= 100, 100),
    (|line| line.input.len() > 4_096, 4_097),
];

#[test]
fn an_ordinary_bug_takes_at_most_twenty_starts() {
    for (is_wrong, steps) in ORDINARY_BUGS {
        let played =
            Script { act: &when(is_wrong, wrong), seconds_per_input: 2e-5, ..Script::default() }
                .play();
        let failure = played.result.unwrap().failure.unwrap();
        assert_eq!((failure.steps, failure.proven_shortest), (steps, steps < 8));
        assert!(played.runs.len() <= 20, "{} starts for {steps} rolls", played.runs.len());
    }
}

#[test]
fn a_slow_starter_is_shrunk_within_the_default_time() {
    for (is_wrong, steps) in ORDINARY_BUGS {
        let script = Script {
            act: &when(is_wrong, wrong),
            startup: &|_| 0.7,
            seconds_per_input: 2e-5,
            ..Script::default()
        };
        let played = script.play();
        let failure = played.result.unwrap().failure.unwrap();
        assert_eq!((failure.steps, failure.shrinking_cut_short), (steps, false));
        assert!(
            steps > 100 || played.runs.len() <= 13,
            "{} starts for {steps} rolls",
            played.runs.len()
        );
    }
}

#[test]
fn shrinking_that_time_cuts_short_says_so() {
    let options = Options { shrink_time: Duration::ZERO, ..Options::default() };
    let report =
        Script { act: &when(ORDINARY_BUGS[3].0, wrong), options, ..Script::default() }.report();
    assert!(
        report.notes[0].contains("--shrink-time")
            && report.to_string().contains("not fully shrunk")
    );
    assert!(report.failure.unwrap().shrinking_cut_short);
}

#[test]
fn a_fault_is_traced_to_its_cause_wherever_it_shows() {
    let is_cause = |line: &Line| line.input == "ENEWE";
    let faults: [(fn() -> Act, Verdict); 3] = [
        (|| Act::Crash, Verdict::Crash),
        (|| Act::Print(""), Verdict::WrongAnswer),
        (|| Act::Print("135656\nextra"), Verdict::WrongAnswer),
    ];
    for (fault, verdict) in faults {
        Script { act: &when(is_cause, fault), ..Script::default() }.fails(verdict, &["ENEWE"]);
    }
    let at_end = &|inputs: &[&str]| if inputs.contains(&"ENEWE") { Act::Crash } else { Act::Exit };
    Script { at_end, flushes: true, ..Script::default() }.fails(Verdict::Crash, &["ENEWE"]);
}

#[test]
fn a_slow_candidate_neither_becomes_the_counterexample_nor_proves_it_shortest() {
    let act = &|line: &Line| match line.input {
        "ENEWE" => wrong(),
        "SWSE" => super::script::hang(),
        _ => Act::Right,
    };
    let options = Options { shrink_time: Duration::from_secs(100), ..Options::default() };
    let report =
        Script { act, options, ..Script::default() }.fails(Verdict::WrongAnswer, &["ENEWE"]);
    assert!(!report.failure.unwrap().proven_shortest);
}

#[test]
fn another_fault_that_shows_while_shrinking_does_not_displace_a_steady_one() {
    let once = Cell::new(true);
    let others: [&dyn Fn(&Line) -> bool; 2] =
        [&|line| line.input == "SWSE" && once.replace(false), &|line| {
            line.input == "SWSE" && !line.earlier.is_empty()
        }];
    for is_wrong in others {
        let act = &when(|line| line.input == "ENEWE" || is_wrong(line), wrong);
        Script { act, ..Script::default() }.fails(Verdict::WrongAnswer, &["ENEWE"]);
    }
}

#[test]
fn a_bug_that_depends_only_on_length_ends_on_the_simplest_input() {
    let act = &when(|line| line.input.len() >= 37, wrong);
    Script { act, ..Script::default() }.fails(Verdict::WrongAnswer, &[&"N".repeat(37)]);
}

#[test]
fn a_slow_program_has_time_left_for_edits() {
    let act = &when(|line| line.input.contains("WSW") && line.input.len() > 8, wrong);
    let report = Script { act, seconds_per_input: 0.02, ..Script::default() }.report();
    let failure = report.failure.unwrap();
    assert_eq!((failure.steps, failure.inputs[0].matches('N').count()), (9, 6));
}
