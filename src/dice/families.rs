//! Dice cases aimed at the ways that solutions go wrong.

use std::sync::LazyLock;

use super::{Dice, Rolls, matrix::Die, nth_word, rolls_of};
use crate::{
    Direction, Family,
    puzzle::family::{Draw, Extent, Scope},
};

pub(super) const FAMILIES: &[Family<Dice>] = &[
    Family::endless("random", "anything else: random rolls of every length", 1, random)
        .with_share(2),
    Family::endless("boundaries", "buffers: lengths around powers of two and ten", 1, boundaries),
    Family::endless("cycles", "counters and shortcuts: long runs and cycles", 1, cycles),
    Family::endless(
        "motifs",
        "memos: a few blocks of rolls, recurring in every orientation",
        1,
        motifs,
    ),
    Family::endless("retrace", "undo stacks: long ways out, and back along them", 1, retrace),
    Family {
        name: "w-method",
        targets: "hidden state: proves a machine with few states right",
        share: 2,
        set_size: 1,
        extent: Extent::Listed { size: w_method_size, proves: w_method_proves },
        case: w_method,
    },
    Family::twins(twins),
];

fn random(draw: &mut Draw) -> Rolls {
    let length = draw.length(1);
    rolls_of(random_rolls(draw, length))
}

fn boundaries(draw: &mut Draw) -> Rolls {
    let max = draw.scope.max_steps;
    let base: usize = draw.pick(&[2, 2, 10]);
    let power = base.pow(draw.between(0, max.ilog(base) as usize) as u32);
    let length = (power + draw.between(0, 3)).saturating_sub(2).clamp(1, max);
    rolls_of(random_rolls(draw, length))
}

/// A short pattern, repeated between a few random rolls.
fn cycles(draw: &mut Draw) -> Rolls {
    let (length, period) = (draw.length(1), draw.pick(&[1, 1, 1, 2, 2, 3, 4, 6]));
    let [lead, tail] = [(); 2].map(|()| draw.between(0, 3).min(length / 3));
    let [first, pattern, last] = [lead, period, tail].map(|len| random_rolls(draw, len));
    let middle = pattern.into_iter().cycle().take(length - lead - tail);
    rolls_of(first.into_iter().chain(middle).chain(last))
}

/// Blocks of one size, so that they line up with those of a solution that works in blocks.
fn motifs(draw: &mut Draw) -> Rolls {
    let length = draw.length(1);
    let size = if draw.one_in(2) {
        1 << draw.between(0, length.ilog2() as usize / 2 + 1)
    } else {
        draw.between(2, 20)
    };
    let blocks = [(); 3].map(|()| random_rolls(draw, size));
    rolls_of(std::iter::repeat_with(|| &blocks[draw.between(0, 2)]).flatten().copied().take(length))
}

fn retrace(draw: &mut Draw) -> Rolls {
    let (length, mut rolls) = (draw.length(1), Vec::new());
    while rolls.len() < length {
        let distance = draw.between(1, length.div_ceil(2));
        let out = random_rolls(draw, distance);
        rolls.extend(&out);
        rolls.extend(out.iter().rev().map(|roll| roll.opposite()));
        rolls.push(draw.pick(&Direction::ALL));
    }
    rolls_of(rolls.into_iter().take(length))
}

/// Some rolls, then the same again, with the first turned, and with any one turned.
fn twins(draw: &mut Draw) -> Rolls {
    let (twin, length) = draw.twin();
    let mut rolls = random_rolls(draw, length);
    if twin >= 2 {
        let changed = if twin == 2 { 0 } else { draw.between(0, length - 1) };
        rolls[changed] = rolls[changed].turned(draw.between(1, 3));
    }
    rolls_of(rolls)
}

fn random_rolls(draw: &mut Draw, len: usize) -> Vec<Direction> {
    (0..len).map(|_| draw.pick(&Direction::ALL)).collect()
}

/// A shortest word to each of the 24 orientations, nearest first.
static ACCESS_WORDS: LazyLock<Vec<Vec<Direction>>> = LazyLock::new(|| {
    let mut found = vec![(Die::START, Vec::new())];
    let mut next = 0;
    while let Some((die, word)) = found.get(next).cloned() {
        for direction in Direction::ALL {
            if found.iter().all(|(known, _)| *known != die.roll(direction)) {
                found.push((die.roll(direction), [&word[..], &[direction]].concat()));
            }
        }
        next += 1;
    }
    found.into_iter().map(|(_, word)| word).collect()
});

/// These two rolls show the south and the west face, which tell any two orientations apart.
const TELLING_ROLLS: [Direction; 2] = [Direction::North, Direction::East];
const LONGEST_MIDDLE: usize = 12;

/// Chow's W-method: reach each state, add every word, then tell the states apart.
fn w_method(draw: &mut Draw) -> Rolls {
    let states = ACCESS_WORDS.len() as u64;
    let middle =
        (0..).find(|&len| draw.index < cases_through(len)).expect("counts grow without bound");
    let index = draw.index - middle.checked_sub(1).map_or(0, cases_through);
    let access = ACCESS_WORDS[(index % states) as usize].iter().copied();
    rolls_of(access.chain(nth_word(middle, index / states)).chain(TELLING_ROLLS))
}

/// How many cases have a middle word of at most this length.
fn cases_through(middle: usize) -> u64 {
    ACCESS_WORDS.len() as u64 * (4_u64.pow(middle as u32 + 1) - 1) / 3
}

fn w_method_size(scope: Scope) -> u64 {
    let around = ACCESS_WORDS.last().map_or(0, Vec::len) + TELLING_ROLLS.len();
    scope
        .max_steps
        .checked_sub(around)
        .map_or(0, |middle| cases_through(middle.min(LONGEST_MIDDLE)))
}

/// Middle words of up to `k + 1` rolls expose any wrong machine with up to `k` extra states.
fn w_method_proves(passed: u64, _: Scope) -> Option<String> {
    let extra =
        (0..LONGEST_MIDDLE).take_while(|extra| cases_through(extra + 1) <= passed).last()?;
    let states = ACCESS_WORDS.len() + extra;
    Some(format!("right on every input, if it is a machine of at most {states} states"))
}
