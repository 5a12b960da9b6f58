//! Counting and numbering all the queries of one length.

use super::plan::Leaf;
use crate::{
    Direction,
    rooms::{Query, Step},
};

const KINDS_OF_STEP: u64 = 4 * 9;
/// The rooms of all kinds of step together: 1 + 2 + ... + 9 in each direction.
const ROOMS_OF_ALL_KINDS: u64 = 4 * 45;

pub(super) fn count_plans(steps: usize) -> u64 {
    KINDS_OF_STEP.pow(steps as u32)
}

pub(super) fn count_queries(steps: usize) -> u64 {
    count_plans(steps) + steps as u64 * ROOMS_OF_ALL_KINDS * count_plans(steps - 1)
}

/// Every plan with room 1 comes first, then the rooms of the first strip, and so on.
pub(super) fn nth_query(steps: usize, index: u64) -> Query {
    let Some(index) = index.checked_sub(count_plans(steps)) else {
        return Query::at(nth_steps(steps, index), Leaf { node: 0, place: 0 });
    };
    let others = count_plans(steps - 1);
    let (choice, mut plan) = (index / others, nth_steps(steps - 1, index % others));
    let rooms_of_kind = |step: Step| (0..u32::from(step.count)).map(move |place| (step, place));
    let (step, place) = (0..KINDS_OF_STEP)
        .map(nth_kind)
        .flat_map(rooms_of_kind)
        .nth((choice % ROOMS_OF_ALL_KINDS) as usize)
        .expect("the remainder is in range");
    let position = (choice / ROOMS_OF_ALL_KINDS) as usize;
    plan.insert(position, step);
    Query::at(plan, Leaf { node: position + 1, place })
}

fn nth_steps(steps: usize, index: u64) -> Vec<Step> {
    (0..steps).rev().map(|place| nth_kind(index / count_plans(place) % KINDS_OF_STEP)).collect()
}

fn nth_kind(index: u64) -> Step {
    Step::of(Direction::ALL[index as usize % 4], index as usize / 4 + 1)
}
