//! Deciding a file's form from its start, and then streaming its rows.

use std::io::Read;

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::{
    Case, Visit, calls,
    cells::{is_input, is_word},
    delimited::Table,
    json,
};
use crate::{
    Puzzle,
    cli::lines::Lines,
    puzzle::input::parse::{is_blank, narrow},
    text::{around, decode},
};

/// Room for the longest input and several answers to it.
const MOST_LINE_MIB: usize = 64;
/// Lines are read in blocks of at least this many bytes, and the first block decides the form.
const BLOCK_BYTES: usize = 256 << 10;
/// JSON shows itself within this many bytes.
const JSON_BYTES: u64 = 4096;

enum Form {
    Json,
    Calls,
    /// Calls are judged here too, since a puzzle's page has its cases in both forms.
    Delimited {
        table: Box<Table>,
    },
}

/// Visits every row of the file. `chosen` has the names given to `--column`.
pub fn read<P: Puzzle>(mut source: impl Read, chosen: &[String], visit: &mut Visit) -> Result<()> {
    let mut start = Vec::new();
    source.by_ref().take(JSON_BYTES).read_to_end(&mut start)?;
    let (text, mut source) = (decode(&start), start.chain(source));
    ensure!(!text.contains('\0'), "it is not text: save it as CSV or TSV, in UTF-8");
    let mut lines = Lines::new(&mut source, MOST_LINE_MIB << 20);
    let (mut block, mut has_more) = (Vec::new(), true);
    let mut form = if text.trim_start().starts_with(['{', '[']) || text.contains(r#""test_data""#) {
        Form::Json
    } else {
        (block, has_more) = next_block(&mut lines)?;
        Table::find::<P>(&block, chosen)?.map_or(Form::Calls, |table| Form::Delimited { table })
    };
    let mut table = match &mut form {
        Form::Json => return json::read(source, chosen, visit),
        Form::Calls if chosen.is_empty() => None,
        Form::Calls => bail!("--column needs JSON or a table, and found no {} table", P::NAME),
        Form::Delimited { table } => Some(&mut **table),
    };
    let mut numbers = 1..;
    loop {
        for (line, number) in block.iter().zip(&mut numbers) {
            read_line::<P>(number, line, table.as_deref_mut(), visit)?;
        }
        if !has_more {
            return Ok(());
        }
        (block, has_more) = next_block(&mut lines)?;
    }
}

fn read_line<P: Puzzle>(
    number: usize,
    line: &str,
    table: Option<&mut Table>,
    visit: &mut Visit,
) -> Result<()> {
    let mut visit = |row: Option<Result<Case>>| visit("line", number, row);
    let (mut rest, mut other) = (line, String::new());
    while let Some((before, case, after)) = calls::find(rest) {
        visit(Some(case))?;
        (other, rest) = (other + before + " ", after);
    }
    let is_call = !other.is_empty();
    let header_line = table.as_ref().map_or(0, |table| table.header_line);
    let table = table.filter(|_| number > header_line && !is_call);
    let is_in_table = table.is_some();
    if let Some(row) = table.and_then(|table| table.row::<P>(line)) {
        visit(Some(row))
    } else if let Some(cause) = stray_case::<P>(&(other + rest), is_in_table) {
        visit(Some(Err(cause)))
    } else if !is_call && number != header_line && line.contains(char::is_alphanumeric) {
        visit(None)
    } else {
        Ok(())
    }
}

/// Some lines, with full-width characters and odd spaces made plain, and whether more may come.
fn next_block(lines: &mut Lines<impl Read>) -> Result<(Vec<String>, bool)> {
    let plain = |c: char| if c != '\t' && is_blank(c) { ' ' } else { narrow(c) };
    let (mut block, mut bytes, mut has_more, mut too_long) = (Vec::new(), 0, true, 0);
    while has_more && bytes < BLOCK_BYTES {
        has_more = lines.read(|number, line| match line {
            Some(line) => {
                let text = String::from_utf8_lossy(line);
                block.push(if line.is_ascii() {
                    text.into()
                } else {
                    text.chars().map(plain).collect()
                });
                bytes += line.len() + 1;
            }
            None => too_long = number,
        })?;
        ensure!(too_long == 0, "line {too_long}: too long: the limit is {MOST_LINE_MIB} MiB");
    }
    Ok((block, has_more))
}

/// Why text outside the file's form must not be skipped, if it looks like a case all the same.
fn stray_case<P: Puzzle>(text: &str, is_in_table: bool) -> Option<Error> {
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '/');
    // Code is full of single digits, and no answer to a roll is that short.
    let least = if P::ANSWER_IS_LIST { 1 } else { 2 };
    let has_answer =
        words.clone().any(|word| word.bytes().take_while(u8::is_ascii_digit).count() >= least);
    let input =
        words.find(|word| (has_answer || is_in_table) && !is_word(word) && is_input::<P>(word))?;
    let table = if is_in_table { "the column of inputs" } else { "a table headed input,answer" };
    Some(anyhow!("{} is neither in a test(…) call, nor in {table}", around(input, 0)))
}
