//! Dice solutions that remember results, within an input or from one to the next.

use std::{collections::HashMap, hash::Hash};

use super::{Die, START, plain_step, right, tops};
use crate::wrong::{
    Wrong,
    caches::{cached, ends, evicting, if_long, relettered},
    wrong,
};

/// Works in blocks of rolls, and remembers what each showed and left, within one input.
fn blocks<K: Eq + Hash>(size: usize, key: fn(Die, &str) -> K) -> impl Fn(&str) -> String {
    move |input| {
        let (mut die, mut memo, mut answer) = (START, HashMap::new(), String::from("1"));
        for start in (0..input.len()).step_by(size) {
            let block = &input[start..input.len().min(start + size)];
            let (seen, after) = memo
                .entry(key(die, block))
                .or_insert_with(|| (tops(&mut die, block, plain_step), die));
            answer += &seen[1..];
            die = *after;
        }
        answer
    }
}

fn polynomial(block: &str, base: u64) -> u64 {
    block.bytes().fold(0, |hash, letter| hash.wrapping_mul(base).wrapping_add(letter.into()))
}

fn base_4(digits: &str, rolls: impl Iterator<Item = char>) -> u64 {
    rolls.fold(0, |number, roll| number << 2 | digits.find(roll).unwrap() as u64)
}

fn or_reversed(rolls: &str) -> String {
    rolls.chars().rev().collect::<String>().min(rolls.to_owned())
}

#[rustfmt::skip]
pub const WRONG: &[Wrong] = &[
    wrong!("the die is not reset", "stale state", 1 steps => {
        let mut die = START;
        move |input: &str| tops(&mut die, input, plain_step)
    }),
    wrong!("a cache keyed by length and last four rolls", "stale state", 5 steps =>
        cached(|input| ends(input, 0, 4), right)),
    // The top face leaves four ways for the die to point.
    wrong!("blocks of 16 memoised by the top face", "memo key", 32 steps =>
        blocks(16, |die, block| (die[0], block.to_owned()))),
    wrong!("blocks of 64 under Java's string hash", "memo key", 128 steps =>
        blocks(64, |die, block| (die, polynomial(block, 31) as u32))),
    wrong!("blocks of 256 under a 32-bit hash", "memo key", 512 steps =>
        blocks(256, |die, block| (die, polynomial(block, 1_000_003) as u32))),
    wrong!("blocks of 1,024 under a 64-bit hash", "memo key", 2048 steps =>
        blocks(1_024, |die, block| (die, polynomial(block, 131)))),
    wrong!("blocks of 16 in base 4, without their length", "memo key", 17 steps =>
        blocks(16, |die, block| (die, base_4("NESW", block.chars())))),
    wrong!("blocks of 20 in base 4 from the end, without their length", "memo key", 21 steps =>
        blocks(20, |die, block| (die, base_4("ENSW", block.chars().rev())))),
    wrong!("blocks of 32 packed into 32 bits", "memo key", 64 steps =>
        blocks(32, |die, block| (die, block.len(), base_4("NESW", block.chars()) as u32))),
    wrong!("blocks of 50 keyed by the count of each roll", "memo key", 100 steps =>
        blocks(50, |die, block| (die, ['N', 'E', 'S', 'W'].map(|roll| block.matches(roll).count())))),
    wrong!("a cache keyed by length and 64 rolls at each end", "stale state", 129 steps =>
        cached(|input| ends(input, 64, 64), right)),
    wrong!("a cache keyed by length and first 1,000 rolls", "stale state", 1001 steps =>
        cached(|input| ends(input, 1_000, 0), right)),
    wrong!("blocks of 32 share a key with their mirror image", "memo key", 64 steps =>
        blocks(32, |die, block| (die, relettered(block, b"NWSE").min(block.to_owned())))),
    wrong!("long inputs keyed as a number, which loses leading zeros", "stale state", 101 steps =>
        cached(|input| if_long(input, 100, |rolls| rolls.trim_start_matches('N').to_owned()), right)),
    wrong!("long inputs share a key with their reversal", "stale state", 100 steps =>
        cached(|input| if_long(input, 100, or_reversed), right)),
    wrong!("a long input that is extended keeps the longer answer", "stale state", 32 steps => {
        let mut kept: HashMap<String, String> = HashMap::new();
        move |input: &str| {
            if !kept.contains_key(input) {
                let start = kept.iter_mut().filter(|(start, _)| start.len() >= 32 && input.starts_with(*start));
                start.for_each(|(_, answer)| *answer = right(input));
                kept.insert(input.to_owned(), right(input));
            }
            kept[input].clone()
        }
    }),
    wrong!("a ring of 32 answers keeps the keys that it evicts", "stale state", 3 steps => evicting(32, right)),
];
