//! Nothing that a judged program starts outlives the judge, and replay commands work in a shell.

use std::{fs, path::Path, thread, time::Duration};

use crate::run::{Folder, check_one_batch, run};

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
    folder.run("doukaku check dice --count 1 --timeout 30s -- subject leaves-a-child pid").exits(0);
    assert!(eventually(|| is_dead(&folder.path("pid"))));
}

#[test]
#[cfg(target_os = "linux")]
fn a_descendant_that_left_its_group_does_not_survive() {
    let folder = Folder::new();
    let script = "setsid subject sleeps pid & until [ -s pid ]; do sleep 0.01; done; subject right";
    folder.run(&format!("doukaku check dice --count 1 -- sh -c '{script}'")).exits(0);
    assert!(eventually(|| is_dead(&folder.path("pid"))));
}

#[test]
fn batches_run_side_by_side_and_a_failure_ends_the_others() {
    // The first batch fails only once the second is running.
    let script = "read rolls; if [ $rolls != N ]; then touch second; sleep 9; touch survived; fi;
        for try in $(seq 999); do [ -e second ] || sleep 0.02; done; echo 7";
    let options = "--family short --count 3 --jobs 2 --timeout 10s --shrink-time 1ms --json";
    let folder = Folder::new();
    let outcome = folder.run(&format!("doukaku check dice {options} -- sh -c '{script}'"));
    assert_eq!(outcome.exits(1).json()["verdict"], "wrong-answer");
    assert!(!folder.path("survived").exists());
}

#[test]
fn a_program_may_answer_more_than_a_pipe_holds_before_it_has_read_everything() {
    check_one_batch(&("NE".repeat(100_000) + "\n").repeat(4), "-- doukaku solve dice").exits(0);
}

#[test]
fn a_filter_may_still_be_passing_answers_on_when_the_program_exits() {
    run("doukaku check dice --count 1 -- sh -c 'answer=$(subject right); (sleep 0.2; echo $answer) &'").exits(0);
}

#[test]
fn a_tree_that_ignores_sigterm_is_killed_at_the_timeout() {
    let folder = Folder::new();
    let program = "sh -c 'trap \"\" TERM; subject sleeps pid & wait'";
    let outcome = folder.run(&format!("doukaku check dice --count 1 --max-steps 1 --shrink-time 1ms --timeout 400ms --json -- {program}"));
    assert_eq!(outcome.exits(1).json()["verdict"], "timeout");
    assert!(eventually(|| is_dead(&folder.path("pid"))));
}

#[test]
fn an_interrupt_kills_the_tree_and_gives_no_verdict() {
    let escape = if cfg!(target_os = "linux") { "setsid" } else { "" };
    for (signal, prefix) in [("INT", ""), ("TERM", escape)] {
        let folder = Folder::new();
        let line = format!(
            "doukaku check dice --jobs 1 --timeout 50s -- sh -c 'trap \"\" INT TERM; {prefix} subject sleeps pid & wait'"
        );
        let judge = folder.command(&line).spawn().unwrap();
        assert!(eventually(|| fs::read(folder.path("pid")).is_ok_and(|pid| !pid.is_empty())));
        run(&format!("sh -c 'kill -{signal} {}'", judge.id())).exits(0);
        let output = judge.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout), (Some(130), vec![]));
        assert!(eventually(|| is_dead(&folder.path("pid"))));
    }
}

#[test]
fn a_replay_command_reproduces_the_answer_whatever_is_in_the_arguments() {
    for (options, program) in [
        ("", r#"subject keeps-the-die "it's \$(touch x) `odd`""#),
        (
            "--regressions 'a b' --mode one-case --max-steps 900 --shrink-time 1ms",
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
