//! Counterexamples are saved as text, and replayed first.

use std::{fs, path::Path, thread};

use doukaku_oracle::{Dice, Options, Puzzle, Regressions, Report, Verdict, check, check_stateful};

use crate::{untimed, wrong::dice};

fn saving_in(folder: &Path, count: u64) -> Options {
    Options { regressions: Some(folder.into()), ..untimed(count) }
}

fn cannot_roll_west_twice(folder: &Path, count: u64) -> Report {
    check::<Dice>(&saving_in(folder, count), |input| dice::right(&input.replace("WW", "W")))
        .unwrap()
}

fn write(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.join("dice")).unwrap();
    fs::write(folder.join("dice").join(name), bytes).unwrap();
}

fn saved(folder: &Path) -> Vec<String> {
    let saved = Regressions::<Dice>::load(folder).unwrap();
    saved.sequences().map(|inputs| format!("{inputs:?}")).collect()
}

#[test]
fn a_counterexample_is_saved_once_and_replayed_first() {
    let folder = tempfile::tempdir().unwrap();
    let first = cannot_roll_west_twice(folder.path(), 100);
    let again = cannot_roll_west_twice(folder.path(), 1);
    assert_eq!(
        (again.verdict, again.cases, again.failure.as_ref().unwrap().family),
        (Verdict::WrongAnswer, 1, "saved")
    );
    assert_eq!(again.failure.unwrap().saved, first.failure.unwrap().saved);
    assert_eq!(saved(folder.path()), ["[WW]"]);
    assert_eq!(
        check::<Dice>(&saving_in(folder.path(), 10), dice::right).unwrap().cases,
        1 + 43 + 10
    );
}

/// These bytes are the format. What users saved must keep opening.
#[test]
fn files_open_as_they_were_written_and_as_people_edit_them() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "1.txt", "# wrong answer, from the family random with seed 0\nWW\n");
    write(folder.path(), "2.txt", "\u{feff}ne # mine\r\n\r\n　ＳＷ\rE");
    write(folder.path(), "3.txt", b"\xff\xfeN\0\r\0\n\0");
    write(folder.path(), ".tmp123", "half a wri");
    fs::create_dir(folder.path().join("dice/old")).unwrap();
    assert_eq!(saved(folder.path()), ["[WW]", "[NE, SW, E]", "[N]"]);
}

#[test]
fn a_bad_line_is_an_error_that_names_it() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "mine.txt", "NE\r\nNX\r\n");
    let error = check::<Dice>(&saving_in(folder.path(), 10), dice::right).unwrap_err().to_string();
    assert!(
        error.ends_with("mine.txt: line 2, column 2: expected N, E, S or W, found 'X'"),
        "{error}"
    );
}

#[test]
fn an_edited_file_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = cannot_roll_west_twice(folder.path(), 100).failure.unwrap().saved.unwrap();
    fs::write(&path, "NEWS\n").unwrap();
    assert_ne!(cannot_roll_west_twice(folder.path(), 100).failure.unwrap().saved.unwrap(), path);
    assert_eq!(
        (fs::read_to_string(path).unwrap(), saved(folder.path()).len()),
        ("NEWS\n".to_owned(), 2)
    );
}

#[test]
fn runs_at_once_lose_nothing_and_repeat_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let store = Regressions::<Dice>::load(folder.path()).unwrap();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                (1..=16).for_each(|rolls| {
                    drop(
                        store.save(&[Dice::parse(&"N".repeat(rolls)).unwrap()], "a\ntest").unwrap(),
                    )
                })
            });
        }
    });
    assert_eq!(
        (saved(folder.path()).len(), fs::read_dir(folder.path().join("dice")).unwrap().count()),
        (16, 16)
    );
}

#[test]
fn an_unwritable_folder_does_not_hide_the_verdict() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let report = cannot_roll_west_twice(file.path(), 100);
    assert_eq!(report.verdict, Verdict::WrongAnswer);
    assert!(
        report.notes[0].starts_with("could not save") && report.failure.unwrap().saved.is_none()
    );
}

#[test]
fn the_most_steps_leaves_out_longer_regressions_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "long.txt", "NNNN\n");
    write(folder.path(), "short.txt", "NNN\n");
    let report =
        check::<Dice>(&Options { max_steps: Some(3), ..saving_in(folder.path(), 1) }, dice::right)
            .unwrap();
    assert_eq!(
        (report.families[0].cases, &report.notes[0][..]),
        (1, "skipped 1 saved regression of more than 3 rolls")
    );
}

#[test]
fn a_saved_sequence_is_never_split_into_batches() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "three.txt", "N\nN\nN\n");
    let start = || {
        let mut calls = 0;
        move |input: &str| {
            calls += 1;
            if calls == 3 { "7".to_owned() } else { dice::right(input) }
        }
    };
    let report = check_stateful::<Dice, _>(&saving_in(folder.path(), 1), start).unwrap();
    assert_eq!(report.failure.unwrap().inputs, ["N", "N", "N"]);
}

#[test]
#[cfg(unix)]
fn a_folder_that_cannot_be_read_is_an_error_and_not_an_empty_one() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("dice", folder.path().join("dice")).unwrap();
    let error = check::<Dice>(&saving_in(folder.path(), 10), dice::right).unwrap_err();
    assert!(error.to_string().starts_with("could not read"), "{error}");
}

#[test]
fn a_saved_input_that_a_new_bug_trips_is_shrunk_again_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "old.txt", "NESWWSEN\n");
    assert_eq!(cannot_roll_west_twice(folder.path(), 1).failure.unwrap().inputs, ["WW"]);
    assert_eq!(saved(folder.path()), ["[WW]", "[NESWWSEN]"]);
}
