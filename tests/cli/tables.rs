//! `doukaku check --answers`, on tables as people have them.

use serde_json::json;

use crate::run::{Outcome, feed, utf16};

fn judge(puzzle: &str, table: impl AsRef<[u8]>) -> Outcome {
    feed(&format!("doukaku check {puzzle} --answers -"), table)
}

fn judge_column(puzzle: &str, column: &str, table: &str) -> Outcome {
    feed(&format!("doukaku check {puzzle} --answers - --column {column}"), table)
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
    "0   N7N4E5/8   1,7,12,13,14\n1   E1/1       2\n",
    "answer\tinput\tMy notes\n1,7,12,13,14\tN7N4E5/8\t3\n2\tE1/1\t4",
    "ｎ７ ｎ４ ｅ５／８\t１，７，１２，１３，14\n\n　\nＥ１／１\t２\n",
];

#[test]
fn every_layout_gives_the_same_result_and_loses_no_row() {
    for table in TABLES {
        assert!(
            judge("rooms", table).exits(0).stdout.starts_with("rooms: the 2 answers in"),
            "{table}"
        );
        let wrong = judge("rooms", table.replace("14", "15")).exits(1).stdout;
        assert!(
            wrong.contains("1 of the 2 answers") && wrong.contains("actual    1,7,12,13,15\n"),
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
        assert!(judge("dice", bytes).exits(0).stdout.starts_with("dice: the 1 answer in"));
    }
    judge("dice", &utf16("NNE\t1563")[2..]).refuses("is not text");
}

#[test]
fn wrong_rows_are_listed_with_their_reasons() {
    let table = "0\tN1E2/1\t2,3,4\n1\tE1/1\t2\n2\tE6S5E9S7N9W6N9/32\t1,31,33,48\n3\tN6/5\t1,6,4\n4\tW5/3\t\n5\tE1/2\tERROR\nTotal\t6\n";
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
    let table = "N1/1\nE1/1\t2\nN7X4/8\t1,2\nN7/9\t1\n\t1,2\n4\tN6/5\nE1/1\t2\t3\n";
    judge("rooms", table).snapshot("table_broken_rows");
    judge("dice", "test(\"N\", \"15\");\ntest(\"E\",\n \"13\");").refuses("line 2: expected test(");
    judge("dice", r#"[{"src": "N", "expected": "15"}, {"src": "E"}]"#).refuses("entry 2");
    judge("dice", "{\"test_data\": [").refuses("in its JSON");
    judge("dice", "0,N,15\n1,\"NN\nmore\",156\n").refuses("line 2: the input has no");
    judge("dice", "// mine\n{\"test_data\": []}").refuses("in its JSON");
    judge("dice", "input\tanswer\n").refuses("found no dice cases");
}

#[test]
fn a_wrong_row_is_one_wherever_it_stands_and_an_unreadable_one_outranks_it() {
    judge("rooms", "E1/2\tERROR\nE1/1\t2").exits(1);
    judge("rooms", "E1/2\t2\tanswer\nE1/1\t2").exits(1);
    judge("rooms", "E1/1\t2\nN1/1\nthe end").refuses("line 2: the input has no answer");
    assert!(judge("rooms", "E1/1\t3\nN7/9\t1").exits(2).stdout.contains("in column 2 is wrong"));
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
    assert!(outcome.stdout.starts_with("dice: 20,000 of the 40,000 answers"));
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
        r#"[{"src": "E", "expected": 14, "expected": 13}]"#,
        r#"{"src": "E", "expected": 14, "test_data": [{"src": "E", "expected": 13}]}"#,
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
        ("E,13,NaN", "the answer's end is unclear"),
        ("E,13\nN,\"15\nmore\"", "line 2: 15\\n: the digits are right, but not their form"),
        ("input,answer,note\nE,13,\nmoves,answer,got\nE,13,x", "line 3: other columns begin"),
        ("input answer answer length\nE 13 2", "line 2: this row lacks a column"),
        ("E 13\nsee above", "line 2: this may be a case or a remark"),
        ("E,13\n東,13", "line 2: in the input 東"),
        (r#"[{"src": "W", "expected": 41, "src": "E", "expected": 13}]"#, "exactly one column"),
    ] {
        judge("dice", table).refuses(cause);
    }
    judge("rooms", "N6/5,1,4,6,35").refuses("may be the right answer and another column");
    judge("rooms", "input,answer,note\nS1E1/3,1,2").refuses("the answer's end is unclear");
}

#[test]
fn the_first_line_says_what_was_judged() {
    for (table, headline) in [
        ("input,expected\nE,13\nW,14", "the 2 answers in the column expected are right"),
        ("0\tE\t13", "the 1 answer in column 3 is right"),
        ("Moves;Faces\nE;13\nW;41", "1 of the 2 answers in the column Faces is wrong"),
        (
            "input\tgot\nE\t13\ntest('W', 14)",
            "the 2 answers in the column got and the test(…) calls are right",
        ),
    ] {
        assert_eq!(judge("dice", table).stdout.lines().next(), Some(&*format!("dice: {headline}")));
    }
}

#[test]
fn another_column_with_a_digit_is_refused_until_the_answers_are_chosen() {
    for (table, doubted, right, wrong) in [
        ("input,expected,result\nEE,136,36", "the column result", "expected", "Result"),
        ("mine;input;answer\n137;EE;136", "the column mine", "answer", "mine"),
        ("moves,theirs,mine\nEE,136,1", "the column mine", "theirs", "mine"),
        ("input,got,my_answer\nEE,136,None", "the column my_answer", "got", "my_answer"),
        ("EE\t136\t2018/11/03", "column 3", "2", "3"),
        ("137 EE 136", "column 1", "3", "1"),
        ("1,EE,136\n14,E,13", "column 1", "3", "1"),
        ("0,EE,136\n0,E,13", "column 1", "3", "1"),
        (r#"[{"src": "EE", "expected": 136, "ours": [1]}]"#, "the column ours", "expected", "ours"),
    ] {
        let cause = format!("{doubted} may hold answers too: say which to judge with --column");
        judge("dice", table).refuses(&cause);
        judge_column("dice", right, table).exits(0);
        judge_column("dice", wrong, table).exits(1);
        judge_column("dice", &format!("{wrong} --column {right}"), table).exits(1);
    }
}

#[test]
fn a_chosen_column_is_the_only_one_judged() {
    judge_column("rooms", "got", "input,expected,got,ms\nE1/1,3,2,40").exits(0);
    judge_column("rooms", "2", "E1/1,2,40\nN6/5,\"1,4,6\",35").exits(0);
}

#[test]
fn a_choice_of_column_that_would_be_ignored_is_refused() {
    judge_column("dice", "mine", "input,expected\nE,13").refuses("columns are input and expected");
    judge_column("dice", "input", "input,expected\nE,13").refuses("--column input names no");
    judge_column("dice", "3", "E,13").refuses("the columns are 1 and 2");
    judge_column("dice", "mine", r#"[{"src": "E", "got": 13}]"#).refuses("are src and got");
    judge_column("dice", "2", "test('E', '13')").refuses("--column needs JSON or a table");
}

#[test]
fn the_right_numbers_in_a_wrapping_are_refused_and_wrong_ones_are_wrong() {
    for (puzzle, table) in [
        ("dice", "| input | answer |\n|---|---|\n| EE | *136* |"),
        ("dice", "EE;[1, 3, 6]"),
        ("dice", "EEEEEE;1,364,136"),
        ("rooms", r#"[{"src": "N6/5", "expected": [1, 4, 6]}]"#),
        ("rooms", "N6/5\t1, 4, 6"),
        ("rooms", "N6/5\t146"),
    ] {
        judge(puzzle, table).refuses("the digits are right, but not their form");
        judge(puzzle, table.replace("4, 6", "4, 7").replace("46", "47").replace("3", "2")).exits(1);
    }
}

#[test]
fn only_the_name_test_makes_a_call() {
    judge("dice", "self.test('E', 13)\nfastest(2)\nrun_test(7)").exits(0);
    judge("dice", "test('E', 13)\nmy_test('W', 14)").refuses("line 2: W is neither");
}

#[test]
fn a_first_row_may_be_longer_than_a_block() {
    let (input, answer) = ("E".repeat(400_000), "1364".repeat(100_000) + "1");
    judge("dice", format!("{input},{answer}")).exits(0);
}

#[test]
fn an_echo_of_the_input_gets_a_hint_unless_there_is_no_input() {
    let report = judge("dice", r#"test("", "15");"#).exits(1).stdout;
    assert!(report.contains("expected  1\n") && !report.contains("standard error"), "{report}");
    assert!(judge("dice", r#"test("NE", "NE: 15");"#).stdout.contains("standard error"));
}

#[test]
#[ignore = "slow"]
fn a_line_past_the_limit_is_refused() {
    judge("dice", "N".repeat(65 << 20)).refuses("line 1: too long: the limit is 64 MiB");
}

#[test]
fn an_answer_that_a_spreadsheet_took_for_a_number_is_named_as_such() {
    let rows = [
        "SENWSWSNSWE;1.23E+11",
        "SENWSWSNSWE;1,23E+11",
        "SENWSWSNSWE 1.23E+11",
        "NNE;1563.0",
        "NNNNNNNNNNNNNNNN;15621562156215600",
    ];
    for row in rows {
        judge("dice", row).refuses("a spreadsheet has turned this answer into a number");
    }
    judge("rooms", "W9W5N7E6W8W6W9S1E8S9W6S8S7N9W6S8E3S8/120\t110111119121").refuses("spreadsheet");
    judge("dice", "NNNNNNNNNNNNNN;156215621562155").exits(1);
}
