//! Dice inputs that reveal faults, and the edits that shrink them.

#[cfg(feature = "quickcheck")]
mod arbitrary;
mod families;
#[cfg(feature = "proptest")]
pub mod strategies;

use std::{iter, ops::Range};

use super::{Dice, Rolls, input::rolls_of};
use crate::{
    Direction::North,
    Family,
    puzzle::cases::{Cases, chunks::chunks},
};

impl Cases<Dice> for Rolls {
    const FAMILIES: &[Family<Dice>] = families::FAMILIES;
    const SHORT_STEPS: usize = 7;
    const EXHAUSTIVE_STEPS: usize = 12;

    fn simplest(length: usize) -> Self {
        rolls_of(iter::repeat_n(North, length))
    }

    fn complexity(&self) -> u64 {
        self.iter().map(|direction| direction as u64).sum()
    }

    fn without(&self, chunk: &Range<usize>) -> Self {
        rolls_of(self.iter().take(chunk.start).chain(self.iter().skip(chunk.end)))
    }

    fn variations(&self) -> impl Iterator<Item = Self> + use<> {
        let each = |change: fn(&Self, &Range<usize>) -> Self| {
            let rolls = self.clone();
            move |chunk| change(&rolls, &chunk)
        };
        let len = self.len();
        // A line with no rolls is a blank line, which a program cannot be blamed for skipping.
        let shorter = chunks(len).filter(move |chunk| chunk.len() < len).map(each(Self::without));
        shorter.chain(iter::once(0..len).chain(chunks(len)).map(each(roll_north)))
    }
}

fn roll_north(rolls: &Rolls, chunk: &Range<usize>) -> Rolls {
    let simplified = |(at, roll)| if chunk.contains(&at) { North } else { roll };
    rolls_of(rolls.iter().enumerate().map(simplified))
}
