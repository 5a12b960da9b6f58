//! Wrong dice solutions, and the usual right one that they are built on.

mod logic;
mod memos;

use super::Wrong;

pub fn all() -> impl Iterator<Item = &'static Wrong> {
    [logic::WRONG, memos::WRONG].into_iter().flatten()
}

/// Top, north and west.
pub type Die = [u8; 3];
pub const START: Die = [1, 2, 3];

pub fn roll([top, north, west]: Die, letter: u8) -> Die {
    match letter {
        b'N' => [7 - north, top, west],
        b'S' => [north, 7 - top, west],
        b'E' => [west, north, 7 - top],
        _ => [7 - west, north, top],
    }
}

/// `step` is given the die and the rolls so far, the current one last.
pub fn tops(die: &mut Die, input: &str, step: impl Fn(Die, &[u8]) -> Die) -> String {
    let mut answer = String::from(char::from(b'0' + die[0]));
    for len in 1..=input.len() {
        *die = step(*die, &input.as_bytes()[..len]);
        answer.push(char::from(b'0' + die[0]));
    }
    answer
}

pub fn plain_step(die: Die, rolls: &[u8]) -> Die {
    roll(die, rolls[rolls.len() - 1])
}

pub fn right(input: &str) -> String {
    stepping(plain_step)(input)
}

pub fn stepping(step: fn(Die, &[u8]) -> Die) -> impl Fn(&str) -> String {
    move |input| tops(&mut { START }, input, step)
}
