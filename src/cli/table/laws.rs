//! The two laws of the table reader, over every form that it reads and some that it refuses.

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use super::{Exit, exit, judge};
use crate::{Dice, Puzzle, Rooms, dice, rooms};

/// What stands above the rows, a row, and what stands below.
///
/// In a row, `#` is its number, `<in>` its input, and `<a>` and `<b>` are answers.
/// `<csv>` and `<json>` are answers as strings of those formats. `¦` is any of the delimiters.
type Form = (&'static str, &'static str, &'static str);

const SUPPORTED: &[Form] = &[
    ("", "<in>¦<a>", ""),
    ("", "#¦<in>¦<csv>", ""),
    ("My results\n\n", "#¦\"<in>\"¦<csv>", "\nthat is all"),
    ("", "#\t<in>\t<a>\ta note, with commas", "Total\t\t99"),
    ("", "  #   <in>     <a>", ""),
    ("", "<in>,<a>,,,", ",,,,"),
    ("input¦answer\n", "<in>¦<a>", ""),
    ("No¦Input¦Result¦Note\n", "#¦<in>¦<csv>¦fine", ""),
    ("n¦input¦expected¦got¦status¦link\n", "#¦<in>¦<csv>¦<csv>¦done¦e28/#.html", ""),
    (",input,answer\n", "#,<in>,<csv>", ""),
    ("Moves;Faces\n", "<in>;<a>", ""),
    ("New results\nanswer¦input\n", "<csv>¦<in>", ""),
    ("input actual expected\n", "<in> <a> <b>", ""),
    ("Input;Expected output;actual_answers\n", "<in>;<a>;<b>", ""),
    ("| # | input | answer |\n|--|--|--|\n", "| # | `<in>` | <a> |", ""),
    ("例\nN1/1\nNNE\n1563\n#\t入力\t期待\t図\n", "#\t`<in>`\t`<a>`\tリンク", "data.json"),
    ("#\t入力\t期待\n", "#\t<in>\t<a>\n/*#*/ test( \"<in>\", <json> );", ""),
    ("def test(src, expected):\n  turn = {'N': 1}\n", "test(\"<in>\", <json>);", "latest(3)"),
    ("", "test( #, \"<in>\", <json> ); test('<in>', <json>)", ""),
    ("[", r#"{"src": "<in>", "expected": <json>},"#, "]"),
    ("[", r#"{"expected": <json>, "src": "<in>", "expected": <json>, "url": "e28"},"#, "]"),
    (r#"{"test_data": ["#, r#"{"actual": <json>, "src": "<in>", "expected": <json>},"#, "]}"),
];

/// Each may be read or refused, but never misread.
const DOUBTFUL: &[Form] = &[
    ("", "<in>¦<a>¦<b>", ""),
    ("", "<csv>¦<in>¦3", ""),
    ("", "<in>,<a>,35", ""),
    ("", "<in> <a> (cached)", ""),
    ("", "<in>\t\t<a>", ""),
    ("", "<in>¦<a>¦<in>¦<b>", ""),
    ("New tests\n", "<in> <a>", "see above"),
    ("input,answer,note\n", "<in>,<a>", ""),
    ("input,expected,actual\n", "<in>,<a>,<b>", ""),
    ("input¦answer¦answer length\n", "<in>¦<csv>¦7", ""),
    ("\u{fffd}\u{fffd}¦\u{fffd}¦\u{fffd}\n", "<in>¦<csv>¦<csv>", ""),
    ("", "assert_equal(<json>, solve(\"<in>\"))", ""),
    ("", "check(#, \"<in>\", <json>);", ""),
    ("", "test(\"<in>\", <a>)", ""),
    ("", "test(\"<in>\",\n<json>)", ""),
    ("", "<csv>¦<in>¦<csv>", ""),
    ("", "<in>¦35¦<csv>", ""),
    ("mine¦input¦expected\n", "<csv>¦<in>¦<csv>", ""),
    ("input¦expected¦result\n", "<in>¦<csv>¦<csv>", ""),
    ("input¦seconds¦result\n", "<in>¦35¦<csv>", ""),
    ("input¦expected¦my_answer\n", "<in>¦<csv>¦<csv>", ""),
    ("mine¦moves¦theirs\n", "<csv>¦<in>¦<csv>", ""),
    ("input;answer;note\n", "<in>;<a>;\ninput;answer;got\n<in>;<a>;<b>\ninput;answer;note", ""),
    ("[", r#"{"src": "<in>", "expected": <json>, "result": <json>},"#, "]"),
    ("[", r#"{"src": "<in>", "expected": <json>, "src": "<in>", "expected": <json>},"#, "]"),
    ("[", r#"{"src": "<in>", "expected": [<a>]},"#, "]"),
    ("| input | answer |\n|--|--|\n", "| <in> | **<a>** |", ""),
    ("", "<in>¦=\"<a>\"", ""),
    ("rows = [\n", "[\"#\",\"<in>\",<json>],", "]"),
];

#[derive(Clone, Debug)]
struct Table {
    form: Form,
    delimiter: &'static str,
    line_end: &'static str,
    is_dice: bool,
    inputs: Vec<String>,
}

fn answer<P: Puzzle>(input: &str) -> String {
    P::FAST.answer(&P::parse(input).unwrap()).unwrap()
}

/// The same few cases in each of the forms.
fn tables(forms: &'static [Form]) -> impl Strategy<Value = Vec<Table>> {
    let dice = dice::strategies::rolls(24).prop_map(|rolls| rolls.to_string());
    let rooms = rooms::strategies::query(6).prop_map(|query| query.to_string());
    // With no header, nothing tells the answer 1 before an input from the first row's number.
    let rooms = rooms.prop_filter("the answer is 1", |input| answer::<Rooms>(input) != "1");
    let inputs = prop_oneof![(Just(true), vec(dice, 1..4)), (Just(false), vec(rooms, 1..4))];
    let (delimiters, line_ends) = (&["\t", ",", ";", "|", " "], &["\n", "\r\n", "\r"]);
    (select(delimiters), select(line_ends), inputs).prop_map(
        |(delimiter, line_end, (is_dice, inputs))| {
            let table =
                |&form| Table { form, delimiter, line_end, is_dice, inputs: inputs.clone() };
            forms.iter().map(table).collect()
        },
    )
}

impl Table {
    /// The text, with each answer as `change` gives it, from its number and the right one.
    fn text(&self, mut change: impl FnMut(usize, &str) -> String) -> String {
        let (above, row, below) = self.form;
        let (mut text, mut count) = (above.to_owned(), 0..);
        for (number, input) in self.inputs.iter().enumerate() {
            let right = if self.is_dice { answer::<Dice>(input) } else { answer::<Rooms>(input) };
            let mut next = || change(count.next().unwrap(), &right);
            for piece in row.replace('#', &number.to_string()).split(['<', '>']) {
                text += &match piece {
                    "in" => input.clone(),
                    "a" | "b" => next(),
                    "csv" => format!("\"{}\"", next().replace('"', "\"\"")),
                    "json" => serde_json::to_string(&next()).unwrap(),
                    other => other.to_owned(),
                };
            }
            text.push('\n');
        }
        let text = (text + below).replace("},\n]", "}\n]");
        text.replace('¦', self.delimiter).replace('\n', self.line_end)
    }

    fn answers_in_a_row(&self) -> usize {
        self.form.1.matches('<').count() - self.form.1.matches("<in>").count()
    }

    fn answer_count(&self) -> usize {
        self.answers_in_a_row() * self.inputs.len()
    }

    fn judge(&self, text: &str) -> (u8, u64) {
        if self.is_dice { outcome::<Dice>(text) } else { outcome::<Rooms>(text) }
    }
}

/// The exit status, and how many rows were judged.
fn outcome<P: Puzzle>(text: &str) -> (u8, u64) {
    judge::<P>(text.as_bytes(), &[], |_| ())
        .map_or((2, 0), |report| (exit::<P>(&report).unwrap_or(Exit::NotDone) as u8, report.cases))
}

/// `@` stands for the right answer. A tab, bar or semicolon would only begin a note.
fn wrong_answers() -> impl Strategy<Value = String> {
    let known = "|None|-1|[3]|2,4,NaN|@,NaN|@ NaN|@,0|0,@|[@]|@0|@.5|@')0|@,\"0|N|N1/1|answer|total|test(|\"";
    let known: Vec<String> = known.split('|').map(str::to_owned).collect();
    prop_oneof![select(known), "@?[ -~&&[^;|@]]{0,4}[a-z0]"]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn one_wrong_answer_anywhere_never_passes(
        tables in tables(SUPPORTED),
        place: Index,
        wrong in wrong_answers(),
    ) {
        for table in tables {
            let place = place.index(table.answer_count());
            let text = table.text(|number, right| {
                if number == place { wrong.replace('@', right) } else { right.to_owned() }
            });
            prop_assert_ne!(table.judge(&text).0, 0, "{}", text);
        }
    }

    #[test]
    fn right_answers_in_a_supported_form_pass_and_none_is_lost(tables in tables(SUPPORTED)) {
        for table in tables {
            let text = table.text(|_, right| right.to_owned());
            let rows = table.form.1.matches("<in>").count() * table.inputs.len();
            prop_assert_eq!(table.judge(&text), (0, rows as u64), "{}", text);
        }
    }

    #[test]
    fn right_answers_in_any_other_form_are_never_called_wrong(tables in tables(DOUBTFUL)) {
        for table in tables {
            let text = table.text(|_, right| right.to_owned());
            prop_assert_ne!(table.judge(&text).0, 1, "{}", text);
        }
    }

    #[test]
    fn a_wrong_number_in_any_other_form_never_passes(tables in tables(DOUBTFUL), place: Index) {
        for table in tables {
            let place = place.index(table.answer_count());
            let text = table.text(|at, right| if at == place { "999" } else { right }.to_owned());
            prop_assert_ne!(table.judge(&text).0, 0, "{}", text);
        }
    }

    #[test]
    fn a_wholly_wrong_column_never_passes(
        supported in tables(SUPPORTED),
        doubtful in tables(DOUBTFUL),
        column: Index,
        wrong in select(&["@0", "9@", "999", "0"]),
    ) {
        // A lone 0 before the input is the row's number.
        let is_fair = |table: &Table| wrong != "0" || table.inputs.len() > 1;
        for table in supported.into_iter().chain(doubtful).filter(is_fair) {
            let width = table.answers_in_a_row();
            let text = table.text(|at, right| {
                if at % width == column.index(width) { wrong } else { "@" }.replace('@', right)
            });
            prop_assert_ne!(table.judge(&text).0, 0, "{}", text);
        }
    }

    #[test]
    fn right_numbers_in_a_wrapping_are_refused(
        tables in tables(SUPPORTED),
        place: Index,
        wrapping in select(&["**@**", "[@]", "(@)", "=@", "@."]),
    ) {
        for table in tables {
            let place = place.index(table.answer_count());
            let text =
                table.text(|at, right| if at == place { wrapping } else { "@" }.replace('@', right));
            prop_assert_eq!(table.judge(&text).0, 2, "{}", text);
        }
    }

    #[test]
    fn any_text_is_refused_or_has_a_judged_row(
        text in r#"(N1/1|NE|2|1\.2E\+3|test\(|input|answer|[\t,; |"`)\n\r，\[-]){0,40}"#,
    ) {
        for (status, cases) in [outcome::<Dice>(&text), outcome::<Rooms>(&text)] {
            prop_assert!(status == 2 || cases > 0);
        }
    }
}
