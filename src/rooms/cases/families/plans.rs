//! Plans with no trap of their own, and the choice of a room in them.
//!
//! Some faults show only after a particular history, such as a run of sevens that uses up an
//! integer scale. So any of these plans may come before any trap.

use crate::{
    Direction::{self, North},
    puzzle::cases::{family::Draw, relatives::Letter},
    rooms::{Plan, Query, Step, Symmetry, input::plan::Leaf},
};

/// Sets of counts that bring few primes into the denominators. The first four bring one each.
pub(super) const PRIME_POWERS: [&[usize]; 9] =
    [&[7], &[9], &[8], &[5], &[3], &[2], &[4, 6], &[7, 8, 9], &[5, 7]];

/// A pattern this long can go once round the building.
const LONGEST_PATTERN: usize = 4;
/// A room within this many steps of an end of the plan counts as one of the oldest or the newest.
pub(super) const FEW_STEPS: usize = 3;

impl Letter for Step {
    fn of(direction: Direction, count: usize) -> Self {
        Step::of(direction, count)
    }

    fn direction(self) -> Direction {
        self.direction
    }

    fn count(self) -> usize {
        self.count.into()
    }
}

/// A plan in any of the styles below. Powers of a prime come most often, as there are many kinds.
pub(super) fn history(draw: &mut Draw, len: usize) -> Vec<Step> {
    match draw.between(0, 7) {
        0 | 1 => random(draw, len, &Direction::ALL),
        2..=4 => {
            let counts = draw.pick(&PRIME_POWERS);
            alternating(draw, len, counts)
        }
        5 => growing(draw, len),
        _ => patterned(draw, len),
    }
}

pub(super) fn random(draw: &mut Draw, len: usize, sides: &[Direction]) -> Vec<Step> {
    (0..len).map(|_| Step::of(draw.pick(sides), draw.between(1, 9))).collect()
}

/// Strips that alternate between the axes multiply the denominator at every step.
pub(super) fn alternating(draw: &mut Draw, len: usize, counts: &[usize]) -> Vec<Step> {
    let turns = draw.pick(&[&[0][..], &[0, 2]]);
    // The last strip is east or west, so that it lies across a trap that faces north.
    let side = |draw: &mut Draw, left: usize| North.turned(left % 2 + draw.pick(turns));
    (1..=len).rev().map(|left| Step::of(side(draw, left), draw.pick(counts))).collect()
}

/// Strips of one room grow the sides as the Fibonacci numbers. Half the plans mix in a few others.
pub(super) fn growing(draw: &mut Draw, len: usize) -> Vec<Step> {
    let counts: &[usize] = if draw.one_in(2) { &[1] } else { &[1, 1, 1, 1, 1, 1, 2, 3] };
    alternating(draw, len, counts)
}

/// A few steps, over and over: in turn, or in any order.
pub(super) fn patterned(draw: &mut Draw, len: usize) -> Vec<Step> {
    let period = draw.between(1, LONGEST_PATTERN);
    let pattern = random(draw, period, &Direction::ALL);
    if draw.one_in(2) {
        pattern.into_iter().cycle().take(len).collect()
    } else {
        (0..len).map(|_| draw.pick(&pattern)).collect()
    }
}

/// The oldest rooms are the smallest and the newest have the largest numbers, so both are favoured.
pub(super) fn any_room(draw: &mut Draw, steps: Vec<Step>) -> Query {
    let len = steps.len();
    let (oldest, newest) = draw.pick(&[
        (0, len.min(FEW_STEPS)),
        (len.saturating_sub(FEW_STEPS), len),
        (len, len),
        (0, len),
    ]);
    let node = draw.between(oldest, newest);
    let leaf = any_place(draw, &steps, node);
    oriented(draw, steps, leaf)
}

/// Rounding errors add up toward the far end of a strip, which may be either end once it is turned.
pub(super) fn any_place(draw: &mut Draw, steps: &[Step], node: usize) -> Leaf {
    let count = steps[..node].last().map_or(1, |strip| strip.count.into());
    let place =
        if draw.one_in(3) { draw.pick(&[0, count - 1]) } else { draw.between(0, count - 1) };
    Leaf { node, place: place as u32 }
}

pub(super) fn oriented(draw: &mut Draw, steps: Vec<Step>, leaf: Leaf) -> Query {
    draw.pick(&Symmetry::ALL).apply_at(steps, leaf)
}

/// The steps of a plan that is written out in the source.
pub(super) fn written(plan: &str) -> Vec<Step> {
    plan.parse::<Plan>().expect("the plan is valid").steps().to_vec()
}
