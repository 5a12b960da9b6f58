//! A grammar of rolls. Each rule builds a word of a given length out of shorter words.
//!
//! Random rolls never repeat a block, run on, or come back the way they went. These words do,
//! and since the rules nest, they also do several of those at once.

use crate::{
    Direction,
    puzzle::cases::{
        family::Draw,
        relatives::{Letter, lookalike},
    },
};

/// A longer word takes more lookalikes, but few enough that each recurs in several orientations.
const BLOCKS_PER_TRIO: usize = 16;
/// This many rolls before or after a pattern shift it off the edges of a block, without hiding it.
const FEW_ROLLS: usize = 3;
/// Shortcuts for cycles seldom look for a longer period than this.
const SHORT_PERIOD: usize = 8;
/// A solution might choose any size of block up to this one. Larger sizes are round numbers.
const SMALL_BLOCK: usize = 16;
/// Most blocks are at most this large, so that the rolls fit a few machine words.
const USUAL_BLOCK: usize = 64;

type Word = Vec<Direction>;
pub(super) type Rule = fn(&mut Draw, usize) -> Word;

impl Letter for Direction {
    fn of(direction: Direction, _: usize) -> Self {
        direction
    }

    fn direction(self) -> Direction {
        self
    }

    fn count(self) -> usize {
        1
    }
}

pub(super) fn random(draw: &mut Draw, len: usize) -> Word {
    (0..len).map(|_| draw.pick(&Direction::ALL)).collect()
}

pub(super) fn mostly_random(draw: &mut Draw, len: usize) -> Word {
    if draw.one_in(3) { any(draw, len) } else { random(draw, len) }
}

fn any(draw: &mut Draw, len: usize) -> Word {
    const RULES: [Rule; 8] =
        [random, random, random, leaning, joined, repeated, retraced, colliding];
    // The rules nest, and a word of one or two rolls ends the recursion.
    if len < 3 { random(draw, len) } else { draw.pick(&RULES)(draw, len) }
}

/// Rolls from a few directions, so that the die wanders far and seldom turns back.
fn leaning(draw: &mut Draw, len: usize) -> Word {
    let letters = random(draw, 3);
    (0..len).map(|_| draw.pick(&letters)).collect()
}

fn joined(draw: &mut Draw, len: usize) -> Word {
    let first = draw.between(1, len - 1);
    [any(draw, first), any(draw, len - first)].concat()
}

/// A word repeated: a whole number of times, or between a few other rolls.
pub(super) fn repeated(draw: &mut Draw, len: usize) -> Word {
    let period = match draw.between(0, 5) {
        0 => 1,
        1 => 2,
        2 | 3 => draw.between(3, SHORT_PERIOD),
        _ => draw.log_uniform(1, len.div_ceil(2)),
    };
    if draw.one_in(3) {
        let period = (period..=len / 2).find(|&period| len.is_multiple_of(period)).unwrap_or(1);
        return any(draw, period).repeat(len / period);
    }
    let lead = if draw.one_in(4) { draw.between(0, len / 2) } else { draw.between(0, FEW_ROLLS) };
    let [lead, tail] = [lead, draw.between(0, FEW_ROLLS)].map(|end| end.min(len / 3));
    let mut word = random(draw, lead);
    word.extend(any(draw, period.min(len - 1).max(1)).into_iter().cycle().take(len - lead - tail));
    word.extend(random(draw, tail));
    word
}

/// Ways out, each followed by the way back and by one roll more.
pub(super) fn retraced(draw: &mut Draw, len: usize) -> Word {
    let lead = draw.between(0, FEW_ROLLS).min(len / 4);
    let mut word = random(draw, lead);
    while word.len() < len {
        let farthest = (len - word.len()).div_ceil(2);
        let distance = if draw.one_in(2) { farthest } else { draw.between(1, farthest) };
        word.extend(out_and_back(draw, 2 * distance + 1));
    }
    word.truncate(len);
    word
}

/// If `len` is odd, one more roll follows.
fn out_and_back(draw: &mut Draw, len: usize) -> Word {
    let out = any(draw, len / 2);
    let back = out.iter().rev().map(|roll| roll.opposite());
    out.iter().copied().chain(back).chain(random(draw, len % 2)).collect()
}

/// A few blocks that a weak key confuses, in any order, so that they recur in every orientation.
/// They have a round size, and so line up with those of a solution that works in blocks.
pub(super) fn colliding(draw: &mut Draw, len: usize) -> Word {
    // Two blocks are the fewest that can collide, and eight meet in more orientations.
    let largest = len.div_ceil(draw.pick(&[2, 2, 8]));
    let size = match draw.between(0, 3) {
        0 => draw.between(1, largest.min(SMALL_BLOCK)),
        1 => 1 << largest.ilog2(),
        _ => draw.round_number(largest).max(draw.round_number(largest.min(USUAL_BLOCK))),
    };
    let last = any(draw, len % size);
    let blocks = match draw.between(0, 3) {
        0 => thue_morse(draw, 1 << largest.ilog2()).into(),
        1 if !last.is_empty() => padded(&last, size),
        _ => {
            // A block that goes out and back leaves the die as it was, so the next one collides.
            let block = if draw.one_in(2) { out_and_back(draw, size) } else { any(draw, size) };
            let trio = |_| [block.clone(), lookalike(draw, &block), lookalike(draw, &block)];
            (0..=len / size / BLOCKS_PER_TRIO).flat_map(trio).collect()
        }
    };
    let mut word = blocks[0].clone();
    while word.len() < len - last.len() {
        word.extend(&blocks[draw.between(0, blocks.len() - 1)]);
    }
    word.truncate(len - last.len());
    word.extend(last);
    word
}

/// As a number, a short last block equals itself padded with the roll that stands for zero.
fn padded(word: &[Direction], size: usize) -> Vec<Word> {
    let paddings = Direction::ALL.map(|zero| vec![zero; size - word.len()]);
    paddings
        .iter()
        .flat_map(|padding| [[padding, word].concat(), [word, padding].concat()])
        .collect()
}

/// Two words that start as single rolls, and double from `a, b` to `ab, ba`.
///
/// Their polynomial hashes differ by `(1 - x)(1 - x^2)(1 - x^4)...`, which gathers factors of two
/// for any odd `x`. So blocks of 128 collide in 32 bits, and blocks of 1,024 in 64 bits.
fn thue_morse(draw: &mut Draw, len: usize) -> [Word; 2] {
    let a = draw.pick(&Direction::ALL);
    let rolls = [a, a.turned(draw.between(1, 3))];
    [0, 1].map(|swap| (0..len).map(|at| rolls[(at.count_ones() as usize + swap) % 2]).collect())
}
