//! `doukaku check --answers`, on tables as people have them.

use serde_json::json;

use crate::run::{Outcome, feed, utf16};

fn judge(puzzle: &str, table: impl AsRef<[u8]>) -> Outcome {
    feed(&format!("doukaku check {puzzle} --answers -"), table)
}

/// Each holds two cases, whose first answer ends in `14`.
const TABLES: &[&str] = &[
    "N7N4E5/8\t1,7,12,13,14\nE1/1\t2",
    "増築の果ての隣室\n\nN1/1\nサンプルデータ\n#\t入力\t期待\t図へのリンク\n0\t`N7N4E5/8`\t`1,7,12,13,14`\tリンク\n1\t`E1/1`\t`2`\tリンク\n",
    "/*0*/ test( \"N7N4E5/8\", \"1,7,12,13,14\" );\n/*1*/ test( \"E1/1\", \"2\" );",
    "def test(src, expected):\n  x = 1, 5\ntest('N7N4E5/8','1,7,12,13,14'); test(“E1/1”, 2)",
    r#"{"event_url": "", "test_data": [{"src": "N7N4E5/8", "expected": "1,7,12,13,14"}, {"src": "E1/1", "expected": 2}]}"#,
    r#"[{"number": 0, "src": "n7n4e5/8", "expected": "1,7,12,13,14"}, {"src": "E1/1", "expected": "2\n"}]"#,
    "No,Input,Result\r\n0,N7N4E5/8,\"1,7,12,13,14\"\r\n,,\r\n1,E1/1,2\r\n",
    "0,N7N4E5/8,1,7,12,13,14\r1,E1/1,2,,,,\r",
    "sep=;\n\"N7N4E5/8\";\"1,7,12,13,14\";a note, with commas\n\"E1/1\";\"2\";\"a stray quote\n",
    "| # | input | answer |\n|--|--|--|\n| 0 | N7N4E5/8 | 1,7,12,13,14 |\n| 1 | E1/1 | 2 |",
    "test,0,N7N4E5/8,1,7,12,13,14\ntest,1,E1/1,2",
    "2018/11/03\t0\tN7N4E5/8\t1,7,12,13,14\t3 ms\n2018/11/03\t1\tE1/1\t2\t1 ms",
    "0   N7N4E5/8   1,7,12,13,14\n1   E1/1       2\n",
    "answer\tinput\tseconds\n1,7,12,13,14\tN7N4E5/8\t3\n2\tE1/1\t4",
    "ｎ７ ｎ４ ｅ５／８\t１，７，１２，１３，14\n\n　\nＥ１／１\t２\n",
];

#[test]
fn every_layout_gives_the_same_result_and_loses_no_row() {
    for table in TABLES {
        assert!(judge("rooms", table).exits(0).stdout.contains("pass on all 2 rows"), "{table}");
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
        assert!(judge("dice", bytes).exits(0).stdout.starts_with("dice: pass on 1 row\n"));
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
    let table = "N1/1\nE1/1\t2\nN7X4/8\t1,2\nN7/9\t1\n\t1,2\n4\tN6/5\nE1/1\t2\t3\n5\tN7X4/8\t1,2\n";
    judge("rooms", table).snapshot("table_broken_rows");
    judge("dice", "test(\"N\", \"15\");\ntest(\"E\",\n \"13\");").refuses("line 2: expected test(");
    judge("dice", r#"[{"src": "N", "expected": "15"}, {"src": "E"}]"#).refuses("entry 2");
    judge("dice", "{\"test_data\": [").refuses("in its JSON");
    judge("dice", "0,N,15\n1,\"NN\nmore\",156\n").refuses("line 2: NN is neither");
    judge("dice", "// mine\n{\"test_data\": []}").refuses("in its JSON");
    judge("dice", "input\tanswer\n").refuses("found no dice cases");
}

#[test]
fn a_wrong_row_is_one_wherever_it_stands_and_an_unreadable_one_outranks_it() {
    judge("rooms", "E1/2\tERROR\nE1/1\t2").exits(1);
    judge("rooms", "E1/2\t2\tanswer\nE1/1\t2").exits(1);
    judge("rooms", "E1/1\t2\nN1/1\nthe end").refuses("line 2: the input has no answer");
    assert!(judge("rooms", "E1/1\t3\nN7/9\t1").exits(2).stdout.contains("wrong answer on 1 row"));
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
fn ten_rows_of_each_kind_are_listed_and_all_are_counted() {
    let table = "N,12\nNX,15\na remark\nE,13\n".repeat(20_000);
    let outcome = judge("dice", &table).exits(2);
    assert!(outcome.stdout.starts_with("dice: wrong answer on 20,000 of 40,000 rows\n"));
    assert!(outcome.stdout.ends_with("\nand 19,990 more wrong rows\n"));
    assert_eq!(outcome.stdout.matches("\nline ").count(), 10);
    assert_eq!(outcome.stderr.matches("error: line ").count(), 10);

    let report = feed("doukaku check dice --answers - --json", table).json();
    for count in ["wrong_row_count", "unreadable_rows", "skipped_line_count"] {
        assert_eq!(report[count], 20_000);
    }
    assert_eq!(report["wrong_rows"][9]["place"], "line 37");
    assert_eq!(report["skipped_lines"], json!([3, 7, 11, 15, 19, 23, 27, 31, 35, 39]));
}

#[test]
fn every_column_of_answers_is_judged() {
    for table in [
        "input,expected,got\nE,13,14",
        "Actual output\tInput\t期待値\n14\tE\t13",
        r#"[{"src": "E", "expected": 13, "actual": 14}]"#,
    ] {
        assert!(judge("dice", table).exits(1).stdout.contains("actual    14\n"), "{table}");
    }
}

#[test]
fn a_long_number_in_json_keeps_its_digits() {
    let (input, answer) = ("E".repeat(28), "1364".repeat(7) + "1");
    judge("dice", utf16(&format!(r#"[{{"src": "{input}", "expected": {answer}}}]"#))).exits(0);
}

#[test]
fn a_form_that_cannot_be_read_for_sure_is_refused_with_the_cause() {
    for (table, cause) in [
        ("test('E', '13')\nexpect(f('NN')).toBe('11')", "line 2: NN is neither in a test(…) call"),
        ("E\t13\nNN None", "line 2: NN is neither"),
        ("E\t13\tN\t11", "several cells could be the input"),
        ("E\t13\t11", "several cells could be the answer"),
        ("input,expected,mine\nNN,156,156\nE,13,11", "line 2: several cells could be the answer"),
        ("input,expected,mine\nEEE,1364,1463", "line 2: several cells could be the answer"),
        (r#"[{"src": "EEE", "expected": "1364", "result": 1463}]"#, "entry 1: another key"),
        ("E,13,a note", "holds the right answer, but not as one answer cell"),
        ("E,13\nN,\"15\nmore\"", "line 2: the answer's quote is not closed"),
        ("input,answer,note\nE,13,14,ok", "the cells do not match the header"),
        ("input,answer,answer time\nE,13,2", "\"answer time\" may or may not hold answers"),
        ("input,answer,note\nE,13,\ninput,answer,got\nE,13,x", "line 3: other columns begin"),
        ("E 13\nsee above", "line 2: this could be a case or a remark"),
        ("E,13\n東,13", "line 2: in the input 東"),
    ] {
        judge("dice", table).refuses(cause);
    }
    judge("dice", b"\x93\xfc,\x8a\xfa,\x8e\xc0\nE,13,ERROR").refuses("header cannot be decoded");
}

#[test]
fn an_echo_of_the_input_gets_a_hint_unless_there_is_no_input() {
    let report = judge("dice", r#"test("", "15");"#).exits(1).stdout;
    assert!(report.contains("expected  1\n") && !report.contains("standard error"), "{report}");
    assert!(judge("dice", r#"test("NE", "NE: 15");"#).stdout.contains("standard error"));
}

#[test]
fn a_line_past_the_limit_is_refused() {
    judge("dice", "N".repeat(65 << 20)).refuses("line 1: too long: the limit is 64 MiB");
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
