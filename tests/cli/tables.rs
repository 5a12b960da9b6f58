//! `doukaku check --answers`, on tables as people have them.

use std::fs::File;

use proptest::{
    collection::vec,
    sample::select,
    strategy::{Strategy, ValueTree},
    test_runner::TestRunner,
};

use crate::run::{Folder, Outcome, feed, utf16};

fn judge(puzzle: &str, table: impl AsRef<[u8]>) -> Outcome {
    feed(&format!("doukaku check {puzzle} --answers -"), table)
}

/// Each holds two cases, whose first answer ends in `14`.
const TABLES: &[&str] = &[
    "N7N4E5/8\t1,7,12,13,14\nE1/1\t2",
    "増築の果ての隣室\n\nN1/1\nサンプルデータ\n#\t入力\t期待\t図へのリンク\n0\t`N7N4E5/8`\t`1,7,12,13,14`\tリンク\n1\t`E1/1`\t`2`\tリンク\n",
    "/*0*/ test( \"N7N4E5/8\", \"1,7,12,13,14\" );\n/*1*/ test( \"E1/1\", \"2\" );",
    "def test(src, expected):\n  x = N1/1, 5\ntest('N7N4E5/8','1,7,12,13,14'); test(“E1/1”, 2)",
    r#"{"event_url": "", "test_data": [{"src": "N7N4E5/8", "expected": "1,7,12,13,14"}, {"src": "E1/1", "expected": 2}]}"#,
    r#"[{"number": 0, "src": "n7n4e5/8", "expected": "1,7,12,13,14"}, {"src": "E1/1", "expected": "2\n"}]"#,
    "No,Input,Result\r\n0,N7N4E5/8,\"1,7,12,13,14\"\r\n,,\r\n1,E1/1,2\r\n",
    "0,N7N4E5/8,1,7,12,13,14\r1,E1/1,2,,,,\r",
    "sep=;\n\"N7N4E5/8\";\"1,7,12,13,14\";a note, with commas\n\"E1/1\";\"2\";\"a stray quote\n",
    "| # | input | answer |\n|--|--|--|\n| 0 | N7N4E5/8 | 1,7,12,13,14 |\n| 1 | E1/1 | 2 |",
    "N7N4E5/8\t1,7,12,13,14\nE1/1\t\t2\n",
    "test,0,N7N4E5/8,1,7,12,13,14\ntest,1,E1/1,2",
    "2018/11/03\t0\tN7N4E5/8\t1,7,12,13,14\t3 ms\n2018/11/03\t1\tE1/1\t2\t1 ms",
    "test( \"N7N4E5/8\", \"1,7,12,13,14\" );\nE1/1\t2",
    "0   N7N4E5/8   1,7,12,13,14\n1   E1/1       2\n",
    "answer\tinput\tseconds\n1,7,12,13,14\tN7N4E5/8\t3\n2\tE1/1\t4",
    "ｎ７ ｎ４ ｅ５／８\t１，７，１２，１３，14\n\n　\nＥ１／１\t２\n",
];

#[test]
fn every_layout_gives_the_same_result_and_loses_no_row() {
    for table in TABLES {
        assert_eq!(judge("rooms", table).exits(0).stdout, "rooms: pass on all 2 rows\n", "{table}");
        let wrong = judge("rooms", table.replace("14", "15")).exits(1).stdout;
        assert!(
            wrong.contains("1 of 2 rows") && wrong.contains("actual    1,7,12,13,15\n"),
            "{table}\n{wrong}"
        );
    }
}

#[test]
fn the_encoding_does_not_matter() {
    let shift_jis_header =
        b"\x94\xd4\x8d\x86,\x93\xfc\x97\xcd,\x83\x7c\x8a\xfa\x91\xd2\r\n0,NNE,1563\r\n".to_vec();
    for bytes in
        [shift_jis_header, utf16("n\tinput\tanswer\r\n0\tNNE\t1563\r\n"), "\u{feff}NNE;1563".into()]
    {
        assert_eq!(judge("dice", bytes).exits(0).stdout, "dice: pass on all 1 row\n");
    }
    judge("dice", &utf16("NNE\t1563")[2..]).refuses("is not text");
}

#[test]
fn wrong_rows_are_listed_with_their_reasons() {
    let table = "0\tN1E2/1\t2,3,4\n1\tE1/1\t2\n2\tE6S5E9S7N9W6N9/32\t1,31,33,48\n3\tN6/5\t1, 4, 6\n4\tW5/3\t\n5\tE1/2\tERROR\nTotal\t6\n";
    judge("rooms", table).snapshot("table_wrong_rows");
    let report = feed("doukaku check rooms --answers - --json", table).exits(1).json();
    assert_eq!(
        (&report["verdict"], &report["cases"], &report["failure"]["expected"]),
        (&"wrong-answer".into(), &6.into(), &"2,4".into())
    );
    assert_eq!(report["wrong_rows"][1]["place"], "line 3");
}

#[test]
fn a_row_that_looks_like_a_case_is_never_dropped() {
    let table = "N1/1\nE1/1\t2\n1\tN7X4/8\t1,2\n2\tN7/9\t1\n3\t\t1,2\n4\tN6/5\nE1/1\t2\t3\nN1/1\n5 N7X4/8 1,2\n";
    judge("rooms", table).snapshot("table_broken_rows");
    judge("dice", "test(\"N\", \"15\");\ntest(\"E\",\n \"13\");").refuses("line 2: expected test(");
    judge("dice", r#"[{"src": "N", "expected": "15"}, {"src": "E"}]"#).refuses("entry 2");
    judge("dice", "{\"test_data\": [").refuses("expected JSON");
    judge("dice", "0,N,15\n1,\"NN\nmore\",156\n")
        .refuses("line 3: this row has numbers, but no input");
    judge("dice", "// mine\n{\"test_data\": []}").refuses("expected JSON");
    judge("dice", "input\tanswer\n").refuses("found no dice cases");
}

#[test]
fn a_wrong_row_is_one_wherever_it_stands_and_an_unreadable_one_outranks_it() {
    judge("rooms", "E1/2\tERROR\nE1/1\t2").exits(1);
    judge("rooms", "E1/2\t2\tanswer\nE1/1\t2").exits(1);
    judge("rooms", "E1/1\t2\nN1/1\nthe end").refuses("line 2: the input has no answer");
    assert!(judge("rooms", "E1/1\t3\nN7/9\t1").exits(2).stdout.contains("1 of 1 row"));
}

#[test]
fn prose_among_the_rows_is_skipped_and_its_lines_are_named() {
    let outcome =
        judge("dice", "N,15\n\"\",,\nwe go west\nthat makes 2 rows\nNew tests\n").exits(0);
    assert!(outcome.stderr.ends_with("skipped 3 lines with no case: 3, 4, 5\n"), "{outcome:?}");
    let outcome = judge("dice", "N,15\n".to_owned() + &"a remark\n".repeat(11)).exits(0);
    assert!(outcome.stderr.ends_with("10, 11, …\n"), "{outcome:?}");
}

#[test]
fn every_wrong_row_is_listed_and_the_first_ten_are_explained() {
    let report = judge("dice", "N,12\n".repeat(12)).exits(1).stdout;
    let explained = report.split("\nline ").skip(1).map(|row| row.contains("  why"));
    assert_eq!(explained.collect::<Vec<_>>(), [&[true; 10][..], &[false; 2]].concat());
}

#[test]
fn an_echo_of_the_input_gets_a_hint_unless_there_is_no_input() {
    let report = judge("dice", r#"test("", "15");"#).exits(1).stdout;
    assert!(report.contains("expected  1\n") && !report.contains("standard error"), "{report}");
    assert!(judge("dice", r#"test("NE", "NE: 15");"#).stdout.contains("standard error"));
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let folder = Folder::new();
    File::create(folder.path("big")).unwrap().set_len((1 << 30) + 1).unwrap();
    folder.run("doukaku check dice --answers big").refuses("the limit is 1 GiB");
}

#[test]
fn an_answer_that_a_spreadsheet_took_for_a_number_is_named_as_such() {
    let rows = [
        "SENWSWSNSWE;1.23E+11",
        "SENWSWSNSWE;1,23E+11",
        "NNESWWS;15,635,624",
        "SENWSWSNSWE 1.23E+11",
        "NNESWWS 15.635.624",
        "NNE;1563.0",
        "NNNNNNNNNNNNNNNN;15621562156215600",
    ];
    for row in rows {
        judge("dice", row).refuses("a spreadsheet has turned this answer into a number");
    }
    judge("rooms", "W9W5N7E6W8W6W9S1E8S9W6S8S7N9W6S8E3S8/120\t110111119121").refuses("spreadsheet");
    judge("rooms", "N6/5\t146").exits(1);
    judge("dice", "NNESWWS;15,635,625").exits(1);
    judge("dice", "NNNNNNNNNNNNNN;156215621562155").exits(1);
}

#[test]
fn no_bytes_make_the_table_reader_panic() {
    let pieces: [&[u8]; 20] = [
        b"N1/1",
        b"NE",
        b"2",
        b"1.2E+3",
        b"\t",
        b"\t",
        b",",
        b";",
        b" ",
        b"|",
        b"\"",
        b"\n",
        b"\n",
        b"\r",
        b"`",
        b"\xff",
        b"test(",
        b")",
        b"answer",
        "，".as_bytes(),
    ];
    let mut runner = TestRunner::deterministic();
    for puzzle in ["rooms", "dice"].repeat(10) {
        let table = vec(select(pieces.to_vec()), 0..4_000)
            .new_tree(&mut runner)
            .unwrap()
            .current()
            .concat();
        assert!((0..=2).contains(&judge(puzzle, table).status));
    }
}
