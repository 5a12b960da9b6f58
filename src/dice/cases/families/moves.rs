//! A few inputs of the official size that try every entry of a table of 24 orientations by 4 rolls.

use super::w_method::TELLING_ROLLS;
use crate::{
    dice::{Rolls, input::rolls_of},
    puzzle::cases::family::{Draw, Scope},
};

/// Between them these make all 96 moves. A search found them, and a test checks them.
#[rustfmt::skip]
const TOURS: [&str; 12] = [
    "EEENEWNNSS", "NEWSENWSNE", "NNEENSSNEN", "SESWNSESWN", "SNENENNSWE", "SSSWSWWEEN",
    "SWEESESSNE", "SWSSEEEWNW", "SWWNWWWSSW", "WNWNESNWWN", "WWSWSNNWNW", "WWWSWESENE",
];

/// Rolls never bring two different orientations together, so the last two show any wrong move.
pub(super) fn case(draw: &mut Draw) -> Rolls {
    let tour: Rolls = TOURS[draw.index as usize].parse().expect("the tours are valid");
    rolls_of(tour.iter().chain(TELLING_ROLLS))
}

pub(super) fn size(scope: Scope) -> u64 {
    let fits = TOURS[0].len() + TELLING_ROLLS.len() <= scope.max_steps;
    if fits { TOURS.len() as u64 } else { 0 }
}
