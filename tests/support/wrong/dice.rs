//! Wrong dice solutions, and the usual right one that they are built on.

use std::collections::HashMap;

use super::{Wrong, wrong};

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

#[rustfmt::skip]
pub const WRONG: &[Wrong] = &[
    wrong!("a mirrored die", "table typo", 10 cases, 1 steps => |input: &str| tops(&mut [1, 2, 4], input, plain_step)),
    wrong!("one wrong entry of 96", "table typo", 20 cases, 6 steps =>
        stepping(|die, rolls| if die == [6, 4, 5] && rolls.ends_with(b"S") { [4, 1, 2] } else { plain_step(die, rolls) })),
    wrong!("the die is not reset", "stale state", 10 cases, 1 steps => {
        let mut die = START;
        move |input: &str| tops(&mut die, input, plain_step)
    }),
    wrong!("a cache keyed by length and last four rolls", "stale state", 500 cases, 5 steps => {
        let mut cache = HashMap::new();
        move |input: &str| {
            let key = (input.len(), input[input.len().saturating_sub(4)..].to_owned());
            cache.entry(key).or_insert_with(|| right(input)).clone()
        }
    }),
    wrong!("a 100-byte line buffer", "limit", 10 cases, 100 steps => |input: &str| right(&input[..input.len().min(99)])),
    wrong!("recursion 4,096 deep", "limit", 10 cases, 4097 steps => |input: &str| {
        assert!(input.len() <= 4_096, "stack level too deep");
        right(input)
    }),
    wrong!("loses the last roll of a full 1,024-byte block", "off-by-one", 1000 cases, 1024 steps =>
        |input: &str| right(&input[..input.len() - usize::from(input.len().is_multiple_of(1_024))])),
    wrong!("the answer is built in a u64", "overflow", 10 cases, 20 steps => |input: &str| {
        right(input).bytes().fold(0_u64, |n, digit| n.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'))).to_string()
    }),
    wrong!("run lengths in a byte", "overflow", 100 cases, 256 steps => stepping(|die, rolls| {
        let run = rolls.iter().rev().take(257).take_while(|&&roll| roll == rolls[rolls.len() - 1]).count();
        if run == 256 { die } else { plain_step(die, rolls) }
    })),
    wrong!("twice round a square is taken to reset the die", "shortcut", 10000 cases, 9 steps =>
        stepping(|die, rolls| if rolls.ends_with(b"NESWNESW") { START } else { plain_step(die, rolls) })),
];
