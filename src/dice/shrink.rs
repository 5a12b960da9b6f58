//! Changes to a list of rolls that tend to keep a fault alive.

use std::rc::Rc;

use super::{Rolls, rolls_of};
use crate::{
    Direction,
    puzzle::chunks::{chunks, without},
};

/// North is the simplest roll.
pub(super) fn complexity(rolls: &Rolls) -> u64 {
    rolls.iter().map(|direction| direction as u64).sum()
}

pub(super) fn variations(rolls: &Rolls) -> impl Iterator<Item = Rolls> + use<> {
    let (len, rolls) = (rolls.len(), rolls.iter().collect::<Rc<[Direction]>>());
    // A line with no rolls is a blank line, which a program cannot be blamed for skipping.
    let shorter = chunks(len).filter(move |chunk| chunk.len() < len).map({
        let rolls = Rc::clone(&rolls);
        move |chunk| without(&rolls, &chunk)
    });
    let simpler = std::iter::once(0..len).chain(chunks(len)).map(move |chunk| {
        let mut rolls = rolls.to_vec();
        rolls[chunk].fill(Direction::North);
        rolls
    });
    shorter.chain(simpler).map(rolls_of)
}
