//! `doukaku check`, on programs that misbehave in every way.

use std::fs;

use serde_json::json;

use crate::run::{Folder, Outcome, check_one_batch, run};

fn check(options: &str, habit: &str) -> Outcome {
    run(&format!("doukaku check dice --count 4000 --max-steps 30 {options} -- subject {habit}"))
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
    check("", "right").snapshot("check_pass");
    assert_eq!(check("--json", "windows").exits(0).json()["cases"], 4000);
    run("doukaku check dice --count 30 -- subject noisy").exits(0);
    run("doukaku check rooms --count 2000 -- doukaku solve rooms").exits(0);
}

#[test]
fn a_wrong_answer_is_shown_at_once_then_shrunk_explained_and_saved() {
    check("", "mirrored").snapshot("check_wrong_answer");
    check("--json --no-regressions", "mirrored").snapshot("check_json");
}

#[test]
fn a_crash_is_traced_through_lost_output() {
    check("", "crashes").snapshot("check_crash");
    finds(check("--json", "exits-with-1"), "crash", &["N"]);
}

#[test]
fn a_crash_long_after_a_right_answer_is_traced_to_that_input() {
    let rest = "--json --shrink-time 1ns -- subject crashes-at-exit";
    finds(check_one_batch("WSW\nN\nE\nS\n", rest), "crash", &["WSW"]);
}

#[test]
fn a_hang_is_traced_to_its_input() {
    let report = check("--json --timeout 500ms --shrink-time 1ms", "hangs").exits(1).json();
    assert_eq!(report["verdict"], "timeout");
    assert!(
        matches!(&report["failure"]["inputs"].as_array().unwrap()[..], [input] if input.to_string().contains("WSW"))
    );
}

#[test]
fn output_without_a_line_end_earns_no_time() {
    let outcome = check("--json --timeout 400ms --family short --shrink-time 1ms", "dribbles");
    finds(outcome, "timeout", &["N"]);
}

#[test]
fn a_hang_is_shrunk_too() {
    finds(
        check("--json --timeout 400ms --shrink-time 60s --family twins", "hangs"),
        "timeout",
        &["WSW"],
    );
}

#[test]
fn a_hang_is_not_shrunk_to_an_input_that_is_merely_slow() {
    let report =
        check("--json --timeout 800ms --shrink-time 500ms", "dawdles-or-hangs").exits(1).json();
    assert!(
        report["verdict"] == "timeout" && report["failure"]["steps"].as_u64() > Some(4),
        "{report}"
    );
}

#[test]
fn extra_and_missing_lines_are_wrong_answers() {
    finds(check("--json", "extra-line"), "wrong-answer", &["WSW"]);
    finds(check("--json", "skips"), "wrong-answer", &["WSW"]);
    check("--no-regressions", "silent").snapshot("check_silent");
}

#[test]
fn endless_output_is_cut_short() {
    let outcome = check("--json", "floods");
    assert!(outcome.stdout.len() < 300_000 && outcome.stderr.len() < 500);
    finds(outcome, "wrong-answer", &["N"]);
}

#[test]
fn leaked_state_is_reported_as_the_shortest_sequence() {
    check("", "keeps-the-die").snapshot("check_leaked_state");
    finds(check("--json", "crashes-later"), "crash", &["WSW", "N"]);
    finds(check("--json", "crashes-on-the-second"), "crash", &["N", "N"]);
}

#[test]
fn a_hang_from_leaked_state_is_a_timeout_of_the_sequence() {
    let report = check("--json --timeout 400ms --shrink-time 1ms", "hangs-later").exits(1).json();
    let inputs = report["failure"]["inputs"].as_array().unwrap();
    assert!(
        report["verdict"] == "timeout" && inputs[inputs.len() - 2].to_string().contains("WSW"),
        "{report}"
    );
}

#[test]
fn a_failure_that_does_not_repeat_is_flaky() {
    assert_eq!(check("--json", "wrong-once marker").exits(1).json()["verdict"], "flaky");
    assert_eq!(
        check("--json --timeout 500ms --jobs 1", "hangs-once marker").exits(1).json()["verdict"],
        "flaky"
    );
}

#[test]
fn a_slow_start_is_not_taken_for_a_hang_while_shrinking() {
    finds(check("--json --timeout 1s --shrink-time 60s", "starts-slowly"), "wrong-answer", &["N"]);
}

#[test]
fn a_slow_batch_is_no_timeout() {
    let outcome = run(
        "doukaku check dice --count 25 --max-steps 5 --family short --timeout 500ms --jobs 1 --json -- subject slow",
    );
    assert_eq!(outcome.exits(0).json()["cases"], 25);
}

#[test]
fn a_batch_that_outlasts_the_timeout_still_has_every_case_judged() {
    let rest = "--json --timeout 500ms --shrink-time 1ns -- subject plods";
    let outcome = check_one_batch(&("N\n".repeat(7) + "WSW\n"), rest);
    assert_eq!(outcome.json()["cases"], 8);
    finds(outcome, "wrong-answer", &["WSW"]);
}

#[test]
fn a_batch_that_hangs_only_once_is_flaky() {
    let outcome = check_one_batch(
        "N\nE\nS\n",
        "--json --mode batch --timeout 800ms -- subject hangs-once marker",
    );
    assert_eq!(outcome.exits(1).json()["verdict"], "flaky");
}

#[test]
fn a_program_that_is_still_answering_at_the_deadline_is_stopped_and_passes() {
    let report =
        run("doukaku check dice --time 500ms --family short --json -- subject slow-and-flushing")
            .exits(0)
            .json();
    assert!(report["out_of_time"] == true && report["cases"].as_u64() < Some(30), "{report}");
}

#[test]
fn a_one_case_program_is_recognised_and_the_report_says_so() {
    for habit in ["first-line", "whole-input", "whole-input-strictly"] {
        let report = run(&format!("doukaku check dice --count 40 --json -- subject {habit}"))
            .exits(0)
            .json();
        assert!(
            report["cases"] == 40 && report["notes"][0].to_string().contains("one-case"),
            "{report}"
        );
    }
}

#[test]
fn a_crash_that_loses_every_answer_does_not_make_a_one_case_program() {
    let outcome = check_one_batch("N\nE\nWSW\n", "--json -- subject crashes");
    assert_eq!(outcome.json()["notes"], json!([]));
    finds(outcome, "crash", &["WSW"]);
}

#[test]
fn a_process_for_each_case_is_held_to_its_exit_status_and_to_the_deadline() {
    let options = "--json --mode one-case --family short --jobs 1";
    finds(check(options, "crashes-after-answering"), "crash", &["EN"]);
    let report = run(&format!("doukaku check dice --time 400ms {options} -- subject slows-down"));
    let report = report.exits(0).json();
    assert!(report["out_of_time"] == true && report["cases"].as_u64() <= Some(6), "{report}");
}

#[test]
fn the_mode_can_be_forced_either_way() {
    finds(check("--json --mode batch", "first-line"), "wrong-answer", &["N", "N"]);
    let report =
        run("doukaku check dice --count 40 --json --mode one-case -- subject keeps-the-die")
            .exits(0)
            .json();
    assert_eq!(report["notes"], json!([]));
}

#[test]
fn braces_take_the_input_as_an_argument() {
    let code = "'d = {}' 'd={}' '-I{}' '-e d={}'";
    for (placeholder, filled) in [("{}", "WS"), ("--input={}", "'--input=WS'")] {
        let outcome = check("--json", &format!("argument {placeholder} {code}"));
        assert_eq!(
            outcome.json()["failure"]["replay"],
            format!("subject argument {filled} {code}")
        );
        finds(outcome, "wrong-answer", &["WS"]);
    }
    // Standard input is empty, so it holds no second answer to give.
    run("doukaku check dice --count 3 -- subject both {}").exits(0);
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
fn it_sends_the_cases_that_gen_writes() {
    let (folder, options) = (Folder::new(), "dice --count 200 --seed 5 --max-steps 50 --shard 2/3");
    folder.run(&format!("doukaku check {options} --jobs 1 -- subject logs log")).exits(0);
    let generated = folder.run(&format!("doukaku gen {options} --format inputs")).stdout;
    assert_eq!(fs::read_to_string(folder.path("log")).unwrap(), generated);
}

#[test]
fn options_choose_where_regressions_go_or_turn_them_off() {
    let folder = Folder::new();
    folder.run("doukaku check dice --no-regressions -- subject mirrored").exits(1);
    folder.run("doukaku check dice --regressions mine -- subject mirrored").exits(1);
    assert!(!folder.path("doukaku-regressions").exists());
    let report = folder
        .run("doukaku check dice --regressions mine --json -- subject mirrored")
        .exits(1)
        .json();
    assert_eq!((&report["cases"], &report["failure"]["family"]), (&json!(1), &json!("saved")));
}

#[test]
fn a_job_that_cannot_be_done_is_no_verdict() {
    run("doukaku check dice -- no-such-program").refuses("could not run no-such-program");
    run("doukaku check dice --count 0 -- subject right").refuses("no case was judged");
    run("doukaku check dice").refuses("required");
}
