//! The README's `console` blocks show what the commands really print.

use std::{os::unix::fs::symlink, path::Path};

use crate::run::{Folder, without_times};

/// Runs each `$ ` line that `is_chosen`, and gives how many there were.
fn run_transcripts(is_chosen: fn(&str) -> bool) -> usize {
    let folder = Folder::new();
    symlink(Path::new(env!("CARGO_MANIFEST_DIR")).join("examples"), folder.path("examples"))
        .unwrap();
    let blocks = include_str!("../../README.md").split("```console").skip(1);
    let entries = blocks.flat_map(|block| block.split("```").next().unwrap().split("\n$ ").skip(1));
    let transcripts = entries.map(|entry| entry.split_once('\n').unwrap_or((entry, "")));
    let check = |&(command, shown): &(&str, &str)| {
        // With time to spare, shrinking ends in the same place on any machine.
        let outcome = folder.feed("sh", command.replace(" -- ", " --shrink-time 10m -- "));
        assert!(outcome.status < 2, "{command}: {}", outcome.stderr);
        assert_eq!(
            without_times(outcome.stdout.trim_end()),
            without_times(shown.trim_end()),
            "{command}"
        );
    };
    transcripts.filter(|(command, _)| is_chosen(command)).inspect(check).count()
}

#[test]
fn the_commands_print_what_is_shown() {
    assert!(run_transcripts(|command| !command.contains("python3")) >= 3);
}

#[test]
#[ignore = "needs other programs"]
fn the_commands_that_judge_python_print_what_is_shown() {
    assert!(run_transcripts(|command| command.contains("python3")) >= 1);
}
