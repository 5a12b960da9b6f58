//! `doukaku gen`: cases with their answers, in the series' formats.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};

use super::{
    args::{Format, Gen},
    console::{self, Exit},
};
use crate::{Options, Puzzle, cases, text::counted};

const DEFAULT_COUNT: u64 = 100;

pub fn run<P: Puzzle>(args: &Gen) -> Result<Exit> {
    let options = args.selection.options();
    let count = options.count.unwrap_or(DEFAULT_COUNT);
    // A long line would overflow the buffer of an ordinary test harness.
    let is_for_pasting = matches!(args.format, Format::C | Format::Calls);
    let max_steps = options.max_steps.or(is_for_pasting.then_some(P::OFFICIAL_STEPS));
    let mut inputs = cases::<P>(&Options { count: Some(count), max_steps, ..options })?.peekable();
    ensure!(
        inputs.peek().is_some(),
        "there are no cases: try a larger --count or --max-steps, or fewer shards"
    );

    let mut out = BufWriter::with_capacity(128 * 1024, io::stdout().lock());
    let (mut solve, mut bytes, mut number) = ((P::FAST.start)(), Vec::new(), 0_u64);
    // Inputs and answers are letters, digits, commas and slashes, so no format escapes any.
    if args.format == Format::Json {
        let (id, url) = (P::EVENT_ID, P::EVENT_URL);
        write!(out, r#"{{"event_id": "{id}", "event_url": "{url}", "test_data": ["#)?;
    }
    for input in inputs {
        bytes.clear();
        if args.format != Format::Inputs {
            solve(&input, &mut bytes);
        }
        let answer = str::from_utf8(&bytes)?;
        match args.format {
            Format::Tsv => writeln!(out, "{number}\t{input}\t{answer}"),
            Format::C => writeln!(out, r#"/*{number}*/ test( "{input}", "{answer}" );"#),
            Format::Calls => writeln!(out, r#"test("{input}", "{answer}");"#),
            Format::Inputs => writeln!(out, "{input}"),
            Format::Json => {
                let separator = if number == 0 { "\n" } else { ",\n" };
                write!(
                    out,
                    r#"{separator}  {{"number": {number}, "src": "{input}", "expected": "{answer}"}}"#
                )
            }
        }?;
        number += 1;
    }
    if args.format == Format::Json {
        writeln!(out, "\n]}}")?;
    }
    out.flush()?;
    if number < count {
        console::note(&format!("these families have only {}", counted(number, "cases")));
    }
    Ok(Exit::Agreed)
}
