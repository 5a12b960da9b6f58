//! A list of inputs that proves a solution right, if it is a machine with few states.

use crate::{
    Direction,
    dice::{
        Rolls,
        input::{nth_word, rolls_of},
    },
    puzzle::cases::family::{Draw, Scope},
};

/// A shortest word to each of the 24 orientations, nearest first. They are written out, so that a
/// broken solver cannot stop the very cases that would name it.
const ACCESS_WORDS: [&str; 24] = [
    "", "N", "E", "S", "W", "NN", "NE", "NW", "EN", "EE", "ES", "SE", "SW", "WN", "WS", "NNE",
    "NNW", "NEN", "NEE", "NES", "NWN", "NWS", "EEN", "NNEE",
];

/// These two rolls show the south and the west face, which tell any two orientations apart.
pub(super) const TELLING_ROLLS: [Direction; 2] = [Direction::North, Direction::East];
/// This already makes over 500 million cases, which is more than any run completes.
const LONGEST_MIDDLE: usize = 12;

/// Chow's W-method: reach each state, add every word, then tell the states apart.
pub(super) fn case(draw: &mut Draw) -> Rolls {
    let states = ACCESS_WORDS.len() as u64;
    let middle =
        (0..).find(|&len| draw.index < cases_through(len)).expect("counts grow without bound");
    let index = draw.index - middle.checked_sub(1).map_or(0, cases_through);
    let access = ACCESS_WORDS[(index % states) as usize].bytes().filter_map(Direction::from_letter);
    rolls_of(access.chain(nth_word(middle, index / states)).chain(TELLING_ROLLS))
}

/// How many cases have a middle word of at most this length.
fn cases_through(middle: usize) -> u64 {
    ACCESS_WORDS.len() as u64 * (4_u64.pow(middle as u32 + 1) - 1) / 3
}

pub(super) fn size(scope: Scope) -> u64 {
    let around = ACCESS_WORDS[ACCESS_WORDS.len() - 1].len() + TELLING_ROLLS.len();
    scope
        .max_steps
        .checked_sub(around)
        .map_or(0, |middle| cases_through(middle.min(LONGEST_MIDDLE)))
}

/// Middle words of up to `k + 1` rolls expose any wrong machine with up to `k` extra states.
pub(super) fn proves(passed: u64, _: Scope) -> Option<String> {
    let extra =
        (0..LONGEST_MIDDLE).take_while(|extra| cases_through(extra + 1) <= passed).last()?;
    let states = ACCESS_WORDS.len() + extra;
    Some(format!("right on every input, if it is a machine of at most {states} states"))
}
