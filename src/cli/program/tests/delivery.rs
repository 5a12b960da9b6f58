//! What the probe finds out about a program.

use super::script::{Act, FOR_EVER, Line, Reads, Script, hang, when, wrong};
use crate::{Error, Options, Verdict, cli::program::Delivery};

fn is_later(line: &Line) -> bool {
    !line.earlier.is_empty()
}

#[test]
fn a_program_that_takes_one_case_gets_a_process_for_each() {
    let act = &when(is_later, || Act::Exit);
    let first_line = Script { act, reads: Reads::OneLine, ..Script::default() };
    let first_of_all = Script { act, reads: Reads::Everything, ..Script::default() };
    for script in [first_line, first_of_all] {
        let played = script.play();
        assert!(played.runs[4..].iter().all(|inputs| inputs.len() == 1));
        let text = played.result.unwrap().to_string();
        assert!(text.starts_with("dice: pass as a one-case program, after 543 cases"), "{text}");
    }
}

#[test]
fn a_program_that_reads_everything_and_then_fails_on_two_lines_has_no_verdict() {
    let dies = Script { act: &when(is_later, || Act::Crash), ..Script::default() };
    let garbles = Script {
        act: &|line| match (line.earlier, line.later) {
            ([], []) => Act::Right,
            ([], _) => wrong(),
            _ => Act::Exit,
        },
        ..Script::default()
    };
    for script in [dies, garbles] {
        let error =
            Script { reads: Reads::Everything, ..script }.play().result.unwrap_err().to_string();
        assert!(error.contains("--mode one-case") && error.contains("--mode batch"), "{error}");
    }
}

#[test]
fn a_batch_program_that_fails_on_its_second_line_leaks_state() {
    let faults: [(fn() -> Act, _, _); 6] = [
        (|| Act::Exit, false, Verdict::WrongAnswer),
        (|| Act::Print(""), false, Verdict::WrongAnswer),
        (wrong, false, Verdict::WrongAnswer),
        (|| Act::Crash, false, Verdict::Crash),
        (|| Act::Crash, true, Verdict::Crash),
        (hang, true, Verdict::Timeout),
    ];
    for (fault, flushes, verdict) in faults {
        let script = Script { act: &when(is_later, fault), flushes, ..Script::default() };
        let report = script.fails(verdict, &["N", "N"]);
        assert!(report.to_string().contains("leaked state") && report.notes.is_empty(), "{report}");
    }
}

#[test]
fn a_program_that_quits_after_a_long_input_leaks_state() {
    let act = &when(|line| line.earlier.last().is_some_and(|last| last.len() > 30), || Act::Exit);
    let script = Script { act, startup: &|_| 0.1, ..Script::default() };
    let report = script.report();
    let lengths: Vec<_> = report.failure.unwrap().inputs.iter().map(String::len).collect();
    assert_eq!((report.verdict, lengths), (Verdict::WrongAnswer, vec![31, 1]));
}

#[test]
fn a_crash_on_the_second_input_is_not_excused_as_taking_one_case() {
    let act = &when(|line| line.input == "E", || Act::Crash);
    let options = Options { families: vec!["samples".into()], ..Options::default() };
    Script { act, reads: Reads::Everything, options, ..Script::default() }
        .fails(Verdict::Crash, &["E"]);
}

#[test]
fn a_delivery_that_was_asked_for_is_kept() {
    let act = &when(is_later, || Act::Exit);
    Script { act, delivery: Some(Delivery::Batch), ..Script::default() }
        .fails(Verdict::WrongAnswer, &["N", "N"]);
    let played = Script { act, delivery: Some(Delivery::OneCase), ..Script::default() }.play();
    assert!(played.runs.iter().all(|inputs| inputs.len() == 1));
    let report = played.result.unwrap();
    assert!(report.verdict == Verdict::Pass && report.notes.is_empty());
}

#[test]
fn a_program_that_answers_nothing_is_not_judged() {
    let fail: &dyn Fn(&[&str]) -> Act = &|_| Act::Crash;
    let scripts = [
        (Script { act: &|_| Act::Crash, ..Script::default() }, "exit status: 1; it must read"),
        (Script { act: &|_| Act::Exit, ..Script::default() }, "must read standard input"),
        (Script { act: &|_| hang(), ..Script::default() }, "after 65s in all"),
        (
            Script {
                act: &|_| Act::Print("syntax error"),
                at_end: fail,
                flushes: true,
                ..Script::default()
            },
            "failed",
        ),
    ];
    for (script, advice) in scripts {
        let played = script.play();
        let Err(Error::NoAnswer { cause, output }) = played.result else { panic!("{advice}") };
        assert!(cause.contains(advice) && output.ends_with("trace"), "{cause}");
        assert!(played.runs.len() == 2 && played.seconds < 66.0);
    }
}

#[test]
fn a_program_that_fails_only_on_the_simplest_input_is_judged() {
    let act = &when(|line| line.input == "N", || Act::Crash);
    assert!(Script { act, ..Script::default() }.fails(Verdict::Crash, &["N"]).notes.is_empty());
}

#[test]
fn the_likely_cause_is_named() {
    let deaf = Script { act: &|_| wrong(), ..Script::default() };
    assert!(deaf.fails(Verdict::WrongAnswer, &["N"]).notes[0].contains("must read standard input"));

    let stays = Script {
        at_end: &|_| Act::Slow(FOR_EVER),
        startup: &|_| 8.0,
        flushes: true,
        ..Script::default()
    };
    let report = stays.fails(Verdict::Timeout, &["N"]);
    let failure = report.failure.unwrap();
    assert!(failure.actual == "15" && failure.explanation[0].contains("did not exit"));
    assert!(stays.play().seconds < 30.0 && report.timing.unwrap().startup_seconds == 8.001);

    let dies = Script { at_end: &|_| Act::Crash, flushes: true, ..Script::default() };
    let failure = dies.fails(Verdict::Crash, &["N"]).failure.unwrap();
    assert!(failure.explanation[0].contains("the end of its input"));
}
