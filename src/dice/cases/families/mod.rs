//! Dice cases aimed at the ways that solutions go wrong.

mod moves;
mod w_method;
mod words;

use crate::{
    Direction, Family,
    dice::{Dice, Rolls, input::rolls_of},
    puzzle::{
        Statement,
        cases::{
            family::{Draw, Extent},
            relatives,
        },
    },
};

/// Families with more variants get larger shares.
pub(super) const FAMILIES: &[Family<Dice>] = &[
    Family::endless("random", "anything else: random rolls of every length", 1, |draw| {
        of_any_length(draw, words::random)
    })
    .with_share(2),
    Family::endless("boundaries", "buffers: lengths around round numbers", 1, boundaries)
        .with_share(2),
    Family::endless("cycles", "counters and shortcuts: long runs and cycles", 1, cycles)
        .with_share(3),
    Family::endless("motifs", "memos and hashes: recurring blocks whose keys collide", 1, |draw| {
        of_any_length(draw, words::colliding)
    })
    .with_share(5),
    Family::endless("retrace", "undo stacks: long ways out, and back along them", 1, |draw| {
        of_any_length(draw, words::retraced)
    })
    .with_share(2),
    Family {
        name: "moves",
        targets: "lookup tables: every roll from every orientation",
        // The first 100 cases give this family three turns, which must complete it.
        share: 4,
        set_size: 1,
        extent: Extent::Listed { size: moves::size, proves: |_, _| None },
        case: moves::case,
    },
    Family {
        name: "w-method",
        targets: "hidden state: proves a machine with few states right",
        share: 3,
        set_size: 1,
        extent: Extent::Listed { size: w_method::size, proves: w_method::proves },
        case: w_method::case,
    },
    Family::twins(twins),
];

fn twins(draw: &mut Draw) -> Rolls {
    rolls_of(relatives::twin(draw, Dice::OFFICIAL_STEPS, words::mostly_random).steps)
}

fn of_any_length(draw: &mut Draw, rule: words::Rule) -> Rolls {
    let length = draw.length(1);
    rolls_of(rule(draw, length))
}

/// Each direction gets one of the first 16 cases to itself, as a run of nearly the most rolls.
/// The length of the run is odd, so that it ends in the middle of any block of an even size.
fn cycles(draw: &mut Draw) -> Rolls {
    match Direction::ALL.get(draw.index as usize / 4) {
        Some(&roll) if draw.index % 4 == 2 => rolls_of(vec![roll; (draw.scope.max_steps - 1) | 1]),
        _ => of_any_length(draw, words::repeated),
    }
}

/// The even cases take each power of two in turn, from the highest. The odd ones lie near any
/// round number.
fn boundaries(draw: &mut Draw) -> Rolls {
    let highest = u64::from(draw.scope.max_steps.ilog2());
    let length = if draw.index.is_multiple_of(2) {
        1 << (highest - draw.index / 2 % (highest + 1))
    } else {
        draw.near_round_number(1)
    };
    rolls_of(words::mostly_random(draw, length))
}
