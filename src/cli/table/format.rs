//! Deciding a file's format from its start, and then streaming its rows.

use std::io::Read;

use anyhow::{Error, Result, ensure};

use super::{
    calls,
    cells::{Splitter, is_input, is_word},
    json,
    layout::Layout,
    row::Row,
};
use crate::{
    Puzzle,
    cli::lines::Lines,
    puzzle::input::parse::{is_blank, narrow},
    text::{around, decode},
};

/// Room for the longest input and several answers to it.
const MOST_LINE_MIB: usize = 64;
/// Lines are read in blocks of at least this many bytes, and the first block decides the format.
const BLOCK_BYTES: usize = 256 << 10;

/// Visits each row with its place, such as `line` and 3. A line with no case in it is `None`.
pub fn read<P: Puzzle>(
    mut source: impl Read,
    visit: &mut impl FnMut(&str, usize, Option<Row>) -> Result<()>,
) -> Result<()> {
    let mut start = Vec::new();
    source.by_ref().take(4096).read_to_end(&mut start)?;
    let (text, source) = (decode(&start), start.chain(source));
    ensure!(!text.contains('\0'), "it is not text: save it as CSV or TSV, in UTF-8");
    if text.trim_start().starts_with(['{', '[']) || text.contains(r#""test_data""#) {
        return json::read(source, &mut |number, row| visit("entry", number, Some(row)));
    }

    let mut lines = Lines::new(source, MOST_LINE_MIB << 20);
    let (mut block, mut has_more) = next_block(&mut lines)?;
    // Source code has commas and spaces of its own, so beside calls a table needs a header.
    let has_calls = block.iter().any(|line| calls::find(line).is_some());
    let layout = Layout::find::<P>(&block, has_calls).map_err(Error::msg)?;
    let mut table = layout.map(|layout| (Splitter::new(layout.delimiter), layout));
    let mut number = 0;
    loop {
        for line in &block {
            number += 1;
            let (mut rest, mut other) = (line.as_str(), String::new());
            while let Some((before, row, after)) = calls::find(rest) {
                visit("line", number, Some(row))?;
                (other, rest) = (other + before + " ", after);
            }
            let is_call = !other.is_empty();
            let header_line = table.as_ref().map_or(0, |(_, layout)| layout.header_line);
            let is_in_table = table.is_some() && number > header_line && !is_call;
            if let Some((splitter, layout)) = table.as_mut().filter(|_| is_in_table)
                && let Some(row) = layout.row::<P>(&splitter.split(line))
            {
                visit("line", number, Some(row))?;
            } else if let Some(cause) = stray_case::<P>(&(other + rest), is_in_table) {
                visit("line", number, Some(Err(cause)))?;
            } else if !is_call && number != header_line && line.contains(char::is_alphanumeric) {
                visit("line", number, None)?;
            }
        }
        if !has_more {
            return Ok(());
        }
        (block, has_more) = next_block(&mut lines)?;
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

/// Why text outside the file's format must not be skipped, if it looks like a case all the same.
fn stray_case<P: Puzzle>(text: &str, is_in_table: bool) -> Option<String> {
    let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '/');
    // Code is full of single digits, and no answer to a roll is that short.
    let least = if P::ANSWER_IS_LIST { 1 } else { 2 };
    let has_answer =
        words.clone().any(|word| word.bytes().take_while(u8::is_ascii_digit).count() >= least);
    let input =
        words.find(|word| (has_answer || is_in_table) && !is_word(word) && is_input::<P>(word))?;
    let table = if is_in_table { "the column of inputs" } else { "a table headed input,answer" };
    Some(format!("{} is neither in a test(…) call, nor in {table}", around(input, 0)))
}
