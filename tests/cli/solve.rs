//! `doukaku solve`.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
};

use doukaku_oracle::{Dice, Puzzle, Rooms};

use crate::run::{Folder, feed, run, utf16};

#[test]
fn every_solver_answers_the_official_samples() {
    fn answers_samples<P: Puzzle>() {
        let (inputs, answers): (String, String) =
            P::samples().map(|(i, a)| (format!("{i}\n"), format!("{a}\n"))).unzip();
        for solver in [P::FAST.name, P::SPECIFICATION.name] {
            assert_eq!(
                feed(&format!("doukaku solve {} --solver {solver}", P::NAME), &inputs)
                    .exits(0)
                    .stdout,
                answers
            );
        }
    }
    answers_samples::<Rooms>();
    answers_samples::<Dice>();
}

#[test]
fn inputs_may_be_arguments_and_no_rolls_is_an_input() {
    assert_eq!(run("doukaku solve dice '' N 'n e'").exits(0).stdout, "1\n15\n153\n");
    run("doukaku solve rooms ''").refuses("argument 1, column 1: expected a step");
}

#[test]
fn a_file_as_people_save_it_gives_the_clean_result() {
    let text = "n7 n4 e5 / 8\r\n\r\n　\rＥ１／１ \r`N6/5`";
    let big_endian = utf16(text).chunks(2).flat_map(|unit| [unit[1], unit[0]]).collect();
    for bytes in [text.into(), format!("\u{feff}{text}").into(), utf16(text), big_endian] {
        let folder = Folder::new();
        fs::write(folder.path("in.txt"), bytes).unwrap();
        assert_eq!(
            folder.run("doukaku solve rooms --file in.txt").exits(0).stdout,
            "1,7,12,13,14\n2\n1,4,6\n"
        );
    }
}

#[test]
fn a_bad_line_is_named_and_the_answers_stay_aligned() {
    let huge = format!("{0}X{0}/1", "N1".repeat(5_000));
    feed("doukaku solve rooms", format!("E1/1\r\n\r\nＮ７／９\rN7\u{1b}[2J\n{huge}\nN6/5\n"))
        .snapshot("solve_bad_lines");
}

#[test]
fn lines_are_counted_across_reads() {
    // Five bytes a line, so that some read ends between a CR and its LF.
    let outcome = feed("doukaku solve dice", "NNN\r\n".repeat(200_000) + "X");
    assert_eq!(outcome.stdout, "1562\n".repeat(200_000) + "\n");
    outcome.refuses("line 200001, column 1");
}

#[test]
fn input_past_a_limit_is_refused_and_the_next_line_answered() {
    for steps in [100_001, 1_000_000] {
        let outcome = feed("doukaku solve rooms", format!("{}/1\nE1/1\nX", "N1".repeat(steps)));
        assert!(
            outcome.stdout == "\n2\n\n"
                && outcome.stderr.len() < 500
                && outcome.stderr.contains("line 3,")
        );
        outcome.refuses("too long: the limit is 100000 steps");
    }
    feed("doukaku solve rooms --solver geometric", "N1".repeat(1_001) + "/1")
        .refuses("the limit is 1000 steps");
    assert_eq!(feed("doukaku solve rooms", "Ｎ１".repeat(100_000) + "/1").exits(0).stdout, "2\n");
}

#[test]
fn it_answers_as_a_co_process_even_when_the_first_line_is_two_bytes() {
    let folder = Folder::new();
    let mut child = folder.command("doukaku solve dice").spawn().unwrap();
    let (mut stdin, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (input, answer) in [("N\n", "15"), ("X\n", ""), ("EE\r\n", "136")] {
        stdin.write_all(input.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    // An endless line is refused while it is still coming.
    stdin.write_all(&vec![b'N'; 41_000_000]).unwrap();
    assert_eq!(answers.next().unwrap().unwrap(), "");
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_closed_output_pipe_ends_it_quietly() {
    let folder = Folder::new();
    for line in ["doukaku solve dice", "doukaku gen dice --count 100000000"] {
        let mut child = folder.command(line).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.as_mut().unwrap().write_all(b"N\n").ok();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn a_closed_output_pipe_does_not_hide_a_bad_line() {
    let folder = Folder::new();
    let mut child = folder.command("doukaku solve dice").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.as_mut().unwrap().write_all(b"X\nN\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(2));
}

#[test]
fn a_missing_file_or_solver_is_named() {
    run("doukaku solve dice --file nowhere.txt").refuses("could not read nowhere.txt");
    run("doukaku solve dice --file .").refuses("could not read .");
    run("doukaku solve dice N --solver tree").refuses("it has table and matrix");
}
