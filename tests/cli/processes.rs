//! The judge kills all that it started and nothing else, and replay commands work in a shell.

use std::{
    fmt::Display, fs, os::unix::process::ExitStatusExt, path::Path, process::Child, thread,
    time::Duration,
};

use crate::run::{Folder, check_saved, run};

fn eventually(mut is_so: impl FnMut() -> bool) -> bool {
    (0..2_000).any(|_| is_so() || (thread::sleep(Duration::from_millis(5)), false).1)
}

/// A zombie is dead too.
fn is_dead(pid_file: &Path) -> bool {
    let state = run(&format!("ps -o stat= -p {}", fs::read_to_string(pid_file).unwrap())).stdout;
    state.trim().is_empty() || state.contains('Z')
}

#[test]
fn a_grandchild_that_holds_the_pipe_neither_delays_nor_survives() {
    let folder = Folder::new();
    folder.run("doukaku check dice --family short --count 1 --timeout 30s -- subject leaves-a-child pid").exits(0);
    assert!(eventually(|| is_dead(&folder.path("pid"))));
}

#[test]
#[cfg(target_os = "linux")]
fn a_descendant_that_left_its_group_does_not_survive() {
    let folder = Folder::new();
    let script = "[ -e pid ] || setsid subject sleeps pid & until [ -s pid ]; do sleep 0.01; done; subject right";
    folder
        .run(&format!("doukaku check dice --family short --count 1 -- sh -c '{script}'"))
        .exits(0);
    assert!(eventually(|| is_dead(&folder.path("pid"))));
}

#[test]
fn a_program_may_answer_more_than_a_pipe_holds_before_it_has_read_everything() {
    check_saved(&("NE".repeat(100_000) + "\n").repeat(4), "-- doukaku solve dice").exits(0);
}

#[test]
#[ignore = "waits on the clock"]
fn a_filter_may_still_be_passing_answers_on_when_the_program_exits() {
    run("doukaku check dice --family short --count 1 -- sh -c 'answer=$(subject right); (sleep 0.2; echo \"$answer\") &'").exits(0);
}

#[test]
fn a_replay_command_reproduces_the_answer_whatever_is_in_the_arguments() {
    for (options, program) in [
        ("", r#"subject keeps-the-die "it's \$(touch x) `odd`""#),
        (
            "--regressions 'a b' --family random --max-steps 900 --shrink-time 1ms",
            "sh -c 'cut -c-800 | subject right'",
        ),
    ] {
        let folder = Folder::new();
        let failure = folder
            .run(&format!("doukaku check dice --json {options} -- {program}"))
            .exits(1)
            .json()["failure"]
            .take();
        let replay = failure["replay"].as_str().unwrap();
        let replayed = folder.feed("sh", replay).exits(0).stdout;
        assert_eq!(replayed.lines().last(), failure["actual"].as_str());
        assert!(replay.len() < 200 && !folder.path("x").exists());
    }
}

/// Starts a judge, and waits until its program has written the file `pid`.
fn judge_with_a_pid(folder: &Folder, line: &str) -> Child {
    let judge = folder.command(line).spawn().unwrap();
    assert!(eventually(|| fs::read(folder.path("pid")).is_ok_and(|pid| !pid.is_empty())));
    judge
}

fn signal(name: &str, id: impl Display) {
    run(&format!("sh -c 'kill -{name} {id}'")).exits(0);
}

#[test]
#[ignore = "waits on the clock"]
fn a_tree_that_ignores_sigterm_is_killed_at_the_timeout() {
    let folder = Folder::new();
    let program = "sh -c 'trap \"\" TERM; subject sleeps pid & until [ -s pid ]; do sleep 0.01; done; subject right; wait'";
    let outcome = folder.run(&format!("doukaku check dice --timeout 300ms --json -- {program}"));
    assert_eq!(outcome.exits(1).json()["verdict"], "timeout");
    assert!(eventually(|| is_dead(&folder.path("pid"))));
}

#[test]
fn a_signal_kills_the_tree_and_then_the_judge() {
    let escape = if cfg!(target_os = "linux") { "setsid" } else { "" };
    for (name, number, prefix) in [("INT", 2, ""), ("QUIT", 3, ""), ("TERM", 15, escape)] {
        let folder = Folder::new();
        let program = format!("sh -c 'trap \"\" INT TERM; {prefix} subject sleeps pid & wait'");
        let judge = judge_with_a_pid(&folder, &format!("doukaku check dice -- {program}"));
        signal(name, judge.id());
        let output = judge.wait_with_output().unwrap();
        assert_eq!((output.status.signal(), output.stdout), (Some(number), vec![]));
        assert!(eventually(|| is_dead(&folder.path("pid"))));
    }
}

#[test]
fn an_interrupt_during_shrinking_keeps_and_shows_the_best_so_far() {
    let folder = Folder::new();
    // It is wrong from 20 rolls on, and waits in the first round of shrinking, which is its fifth start.
    let program = "sh -c 'echo >>starts; [ $(wc -l <starts) = 5 ] && subject sleeps pid; cut -c-19 | subject right'";
    fs::create_dir_all(folder.path("saved/dice")).unwrap();
    fs::write(folder.path("saved/dice/long"), "SW".repeat(50)).unwrap();
    let judge = judge_with_a_pid(
        &folder,
        &format!("doukaku check dice --regressions saved --json -- {program}"),
    );
    fs::remove_file(folder.path("saved/dice/long")).unwrap();
    signal("INT", judge.id());
    let output = judge.wait_with_output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.signal(), Some(2));
    assert!(report["notes"].to_string().contains("interrupted"), "{report}");
    let saved =
        fs::read_to_string(folder.path(report["failure"]["saved"].as_str().unwrap())).unwrap();
    assert!(saved.ends_with(&format!("\n{}\n", "SW".repeat(50))), "{saved}");
}

#[test]
fn a_helper_that_holds_the_pipe_costs_no_time_even_with_no_last_line_end() {
    let program = "sh -c 'sleep 60 & printf %s \"$(subject right)\"'";
    let report = run(&format!("doukaku check dice --count 9 --timeout 30s --json -- {program}"))
        .exits(0)
        .json();
    assert!(report["timing"]["startup_seconds"].as_f64() < Some(30.0), "{report}");
}

/// Right, but from its second start on it waits for the file `go`.
const WAITING: &str = "sh -c '[ -e started ] && echo $$ >pid && until [ -e go ]; do sleep 0.01; done; touch started; subject right'";

#[test]
fn a_hang_up_is_survived_under_nohup() {
    let folder = Folder::new();
    let line = format!("nohup doukaku check dice --count 1 --timeout 60s -- {WAITING}");
    let judge = judge_with_a_pid(&folder, &line);
    signal("HUP", judge.id());
    fs::write(folder.path("go"), "").unwrap();
    assert_eq!(judge.wait_with_output().unwrap().status.code(), Some(0));
}

#[test]
#[ignore = "waits on the clock"]
fn time_while_the_judge_is_suspended_is_not_held_against_the_program() {
    let folder = Folder::new();
    let line = format!("doukaku check dice --count 1 --timeout 1500ms -- {WAITING}");
    let judge = judge_with_a_pid(&folder, &line);
    signal("STOP", judge.id());
    thread::sleep(Duration::from_secs(2));
    signal("CONT", judge.id());
    fs::write(folder.path("go"), "").unwrap();
    let output = judge.wait_with_output().unwrap();
    assert!(output.status.success() && !String::from_utf8_lossy(&output.stdout).contains("note"));
}

#[test]
fn a_child_that_a_shell_handed_down_is_left_alone() {
    let folder = Folder::new();
    let script = "subject sleeps pid >/dev/null 2>&1 & until [ -s pid ]; do sleep 0.01; done;
        exec doukaku check dice --count 1 -- subject right";
    folder.run(&format!("sh -c '{script}'")).exits(0);
    assert!(!is_dead(&folder.path("pid")));
    signal("KILL", fs::read_to_string(folder.path("pid")).unwrap());
}
