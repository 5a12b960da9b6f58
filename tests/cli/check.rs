//! `doukaku check` on real processes. The judge's own tests script every kind of timing.

use std::fs;

use serde_json::json;

use crate::run::{Folder, Outcome, check_saved, run};

fn check(options: &str, habit: &str) -> Outcome {
    run(&format!("doukaku check dice --count 1000 --max-steps 30 {options} -- subject {habit}"))
}

#[track_caller]
fn finds(outcome: Outcome, verdict: &str, inputs: &[&str]) {
    let report = outcome.exits(1).json();
    assert_eq!(
        (&report["verdict"], &report["failure"]["inputs"]),
        (&json!(verdict), &json!(inputs)),
        "{report}"
    );
}

#[test]
fn a_right_program_passes_whatever_its_line_ends_and_standard_error() {
    check("--verbose", "right").snapshot("check_pass");
    assert_eq!(check("--json", "windows").exits(0).json()["cases"], 43 + 1000);
    run("doukaku check dice --family random --count 5 -- subject noisy").exits(0);
    run("doukaku check rooms --count 100 -- doukaku solve rooms").exits(0);
}

#[test]
fn a_wrong_answer_is_shown_at_once_then_shrunk_explained_and_saved() {
    check("", "mirrored").snapshot("check_wrong_answer");
    check("--json --no-regressions", "mirrored").snapshot("check_json");
}

#[test]
fn a_crash_is_traced_through_lost_output() {
    check("", "crashes").snapshot("check_crash");
}

#[test]
fn endless_output_is_cut_short() {
    let outcome = check("--json", "floods");
    assert!(outcome.stdout.len() < 300_000 && outcome.stderr.len() < 500);
    finds(outcome, "wrong-answer", &["N"]);
}

#[test]
fn braces_take_the_input_as_an_argument() {
    let code = "'d = {}' 'd={}' '-I{}' '-e d={}'";
    for (placeholder, filled) in [("{}", "WS"), ("--input={}", "'--input=WS'")] {
        let outcome = check("--json --family short", &format!("argument {placeholder} {code}"));
        assert_eq!(
            outcome.json()["failure"]["replay"],
            format!("subject argument {filled} {code}")
        );
        finds(outcome, "wrong-answer", &["WS"]);
    }
    // Standard input is empty, so it holds no second answer to give.
    run("doukaku check dice --family short --count 3 -- subject both {}").exits(0);
}

#[test]
fn control_characters_never_come_out_raw() {
    for (options, habit) in [("", "escapes"), ("--json", "escapes"), ("", "crashes")] {
        let outcome = check(options, habit).exits(1);
        assert!(
            !(outcome.stdout + &outcome.stderr).contains(|c: char| c.is_control() && c != '\n')
        );
    }
}

#[test]
fn options_choose_where_regressions_go_or_turn_them_off() {
    let folder = Folder::new();
    folder.run("doukaku check dice --no-regressions -- subject crashes").exits(1);
    folder.run("doukaku check dice --regressions mine -- subject crashes").exits(1);
    assert!(!folder.path("doukaku-regressions").exists());
    let report = folder
        .run("doukaku check dice --regressions mine --json -- subject crashes")
        .exits(1)
        .json();
    assert_eq!(report["failure"]["family"], "saved");
}

#[test]
fn leaked_state_is_reported_as_the_shortest_sequence() {
    check("", "keeps-the-die").snapshot("check_leaked_state");
    finds(check("--json --mode batch", "first-line"), "wrong-answer", &["N", "N"]);
}

#[test]
#[ignore = "waits on the clock"]
fn a_program_that_waits_for_a_second_line_and_dies_on_it_leaks_state() {
    finds(check("--json", "dies-on-the-second"), "crash", &["N", "N"]);
}

#[test]
fn a_one_case_program_is_recognised_and_the_first_line_says_so() {
    let report =
        run("doukaku check dice --family short --count 9 -- subject first-line").exits(0).stdout;
    assert!(report.starts_with("dice: pass as a one-case program, after 9 cases"), "{report}");
}

#[test]
#[ignore = "waits on the clock"]
fn a_program_that_reads_everything_and_fails_on_two_lines_needs_a_mode() {
    for habit in ["whole-input", "whole-input-strictly"] {
        let check = |mode| {
            run(&format!(
                "doukaku check dice --family short --count 9 --timeout 1s {mode} -- subject {habit}"
            ))
        };
        check("").refuses("--mode one-case");
        check("--mode one-case").exits(0);
        check("--mode batch").exits(1);
    }
}

#[test]
#[ignore = "waits on the clock"]
fn a_long_input_that_never_ends_gives_no_verdict_and_saves_nothing() {
    let folder = Folder::new();
    let line =
        "doukaku check dice --json --timeout 500ms --shrink-time 1ns -- subject counts-in-a-byte";
    let report = folder.run(line).exits(2).json();
    assert!(report["verdict"].is_null() && report["failure"].is_null(), "{report}");
    assert!(report["too_slow"]["steps"].as_u64() >= Some(256), "{report}");
    assert!(
        report["notes"].to_string().contains("--max-steps")
            && !folder.path("doukaku-regressions").exists()
    );
}

#[test]
fn a_program_that_wants_an_argument_is_told_of_the_braces() {
    run("doukaku check dice -- subject broken").refuses("unless {} passes an argument");
}

#[test]
#[ignore = "waits on the clock"]
fn output_without_a_line_end_earns_no_time() {
    finds(check("--json --timeout 300ms --shrink-time 1ns", "dribbles"), "timeout", &["E"]);
}

#[test]
fn one_process_runs_at_a_time_unless_jobs_asks_for_more() {
    check("", "locks").exits(0);
    let report = check("--json --jobs 4", "awaits-a-rival").exits(1).json();
    assert!(report["verdict"] == "flaky" && report["notes"].to_string().contains("--jobs 1"));
}

#[test]
fn it_sends_the_cases_that_gen_writes() {
    let (folder, options) = (Folder::new(), "dice --count 600 --seed 5 --max-steps 50 --shard 2/3");
    folder.run(&format!("doukaku check {options} -- subject logs")).exits(0);
    let sent = fs::read_to_string(folder.path("log")).unwrap();
    let generated = folder.run(&format!("doukaku gen {options} --format inputs")).stdout;
    let probe_and_samples = 3 + 43;
    let mut sent: Vec<_> = sent.lines().skip(probe_and_samples).collect();
    let mut generated: Vec<_> = generated.lines().collect();
    sent.sort_unstable();
    generated.sort_unstable();
    assert_eq!(sent, generated);
}

#[test]
fn a_program_that_answers_nothing_is_not_judged_and_saves_nothing() {
    let folder = Folder::new();
    folder.run("doukaku check dice -- subject broken").snapshot("check_silent");
    assert!(!folder.path("doukaku-regressions").exists());
}

#[test]
fn a_command_that_cannot_start_gets_its_likely_cause() {
    let folder = Folder::new();
    fs::write(folder.path("mine"), "").unwrap();
    folder.run("doukaku check dice -- no-such-program").refuses("could not run no-such-program");
    folder.run("doukaku check dice -- mine").refuses("./mine");
    folder.run("doukaku check dice -- 'subject right'").refuses("quotes");
    folder.run("doukaku check dice subject right").refuses("goes after --");
    folder.run("doukaku check dice").refuses("required");
    if cfg!(unix) {
        folder.run("doukaku check dice -- ./mine").refuses("make it executable");
    }
    check_saved(&"N".repeat(3_000_000), "-- subject argument {}").refuses("too long for {}");
}
