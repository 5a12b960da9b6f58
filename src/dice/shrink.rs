//! Changes to a list of rolls that tend to keep a fault alive.

use std::{iter, ops::Range};

use super::{Rolls, rolls_of};
use crate::{Direction, puzzle::chunks::chunks};

/// North is the simplest roll.
pub(super) fn complexity(rolls: &Rolls) -> u64 {
    rolls.iter().map(|direction| direction as u64).sum()
}

pub(super) fn variations(rolls: &Rolls) -> impl Iterator<Item = Rolls> + use<> {
    let each = |change: fn(&Rolls, &Range<usize>) -> Rolls| {
        let rolls = rolls.clone();
        move |chunk| change(&rolls, &chunk)
    };
    let len = rolls.len();
    // A line with no rolls is a blank line, which a program cannot be blamed for skipping.
    let shorter = chunks(len).filter(move |chunk| chunk.len() < len).map(each(drop_rolls));
    shorter.chain(iter::once(0..len).chain(chunks(len)).map(each(roll_north)))
}

pub(super) fn drop_rolls(rolls: &Rolls, chunk: &Range<usize>) -> Rolls {
    rolls_of(rolls.iter().take(chunk.start).chain(rolls.iter().skip(chunk.end)))
}

fn roll_north(rolls: &Rolls, chunk: &Range<usize>) -> Rolls {
    let simplified = |(at, roll)| if chunk.contains(&at) { Direction::North } else { roll };
    rolls_of(rolls.iter().enumerate().map(simplified))
}
