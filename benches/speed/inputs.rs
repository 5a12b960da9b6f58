//! Plain random inputs. The seed is new at every run, so nothing can be tuned to them.

use std::{
    hash::{BuildHasher, RandomState},
    ops::RangeInclusive,
};

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

fn source() -> impl FnMut(RangeInclusive<usize>) -> usize {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(RandomState::new().hash_one(()));
    move |range| range.start() + rng.next_u64() as usize % (range.end() - range.start() + 1)
}

pub fn rooms(lines: usize, steps: RangeInclusive<usize>) -> String {
    let (mut pick, mut text) = (source(), String::new());
    for _ in 0..lines {
        let mut rooms = 1;
        for _ in 0..pick(steps.clone()) {
            let count = pick(1..=9);
            rooms += count;
            text.extend([b"NESW"[pick(0..=3)], b'0' + count as u8].map(char::from));
        }
        text += &format!("/{}\n", pick(1..=rooms));
    }
    text
}

pub fn dice(lines: usize, rolls: RangeInclusive<usize>) -> String {
    let (mut pick, mut text) = (source(), String::new());
    for _ in 0..lines {
        for _ in 0..pick(rolls.clone()) {
            text.push(char::from(b"NESW"[pick(0..=3)]));
        }
        text.push('\n');
    }
    text
}
