//! `doukaku draw`, and the picture of a counterexample.

use std::{
    fs,
    io::{self, Read, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};

use super::{
    args::Draw,
    console::{self, Exit},
    diagnostic,
    solve::max_text_len,
};
use crate::{Failure, Puzzle, text::decode};

pub fn run<P: Puzzle>(args: &Draw) -> Result<Exit> {
    let mut bytes = args.input.as_encoded_bytes().to_vec();
    if args.input == "-" {
        bytes.clear();
        io::stdin().take(max_text_len::<P>() as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() <= max_text_len::<P>(),
            "too long: the limit is {} {}",
            P::FAST.max_steps,
            P::UNIT
        );
    }
    let text = decode(&bytes);
    let input = match P::parse(text.trim_ascii_end()) {
        Ok(input) => input,
        Err(error) => {
            diagnostic::bad_input("the input", 1, &text, &error);
            return Ok(Exit::NotDone);
        }
    };
    match &args.output {
        Some(path) => save::<P>(path, &input, None)?,
        None => writeln!(io::stdout(), "{}", picture::<P>(&input, None)?)?,
    }
    Ok(Exit::Agreed)
}

/// Draws a failure, if there is one and a picture was asked for. The verdict stands even if this fails.
pub fn counterexample<P: Puzzle>(path: Option<&Path>, failure: Option<&Failure>) {
    let Some((path, failure)) = path.zip(failure) else { return };
    let input = failure.inputs.last().and_then(|input| P::parse(input).ok());
    let wrong = failure.ending.is_none().then_some(failure.actual.as_str());
    match input.context("there is no input").and_then(|input| save::<P>(path, &input, wrong)) {
        Ok(()) => console::note(&format!("drew the counterexample in {}", path.display())),
        Err(error) => console::error(&format!("{error:#}")),
    }
}

fn picture<P: Puzzle>(input: &P::Input, wrong: Option<&str>) -> Result<String> {
    P::draw(input, wrong).context("could not draw it")
}

fn save<P: Puzzle>(path: &Path, input: &P::Input, wrong: Option<&str>) -> Result<()> {
    fs::write(path, picture::<P>(input, wrong)? + "\n")
        .with_context(|| format!("could not write {}", path.display()))
}
