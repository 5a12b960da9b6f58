//! Cuts that almost meet, and cuts that meet exactly, built to order.
//!
//! An [`Ending`] asks for one ratio of width to height, and a table of short plans
//! supplies the closest. Steering alone gains a digit every three steps. Trying many
//! endings against the table gains as many digits as there are in the number of pairs,
//! which is what makes short near misses possible.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use super::{
    cuts::Ending,
    shapes::{self, MOST_STEPS, Shape},
};
use crate::{
    Direction::{East, North},
    puzzle::family::{Draw, Scope},
    rooms::{Query, Step},
};

/// Steering is too slow for plans of the samples' size, so up to here they are searched for.
const SEARCHED_STEPS: usize = 20;
/// Past this the distance, an `f64` that only ranks candidates, would leave its range.
const MOST_STEERED_STEPS: usize = 1_000;

/// How hard to look.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Effort {
    table_steps: usize,
    tries: usize,
}

const GLANCE: Effort = Effort { table_steps: 4, tries: 1 };
const SEARCH: Effort = Effort { table_steps: 4, tries: 12_000 };
const SHRINK: Effort = Effort { table_steps: MOST_STEPS, tries: 150_000 };

pub(super) fn near_miss(draw: &mut Draw) -> Query {
    let length = draw.length(4).min(MOST_STEERED_STEPS);
    let endings = if draw.scope.shrinking {
        remembered(length, SHRINK)
    } else if length <= 8 || (length <= SEARCHED_STEPS && !draw.one_in(4)) {
        remembered(length, SEARCH)
    } else {
        closest(draw, length, GLANCE).into()
    };
    endings[draw.between(0, endings.len() - 1)].query(draw)
}

pub(super) fn exact_tie(draw: &mut Draw) -> Query {
    let length = draw.length(3).min(MOST_STEERED_STEPS);
    // Euclid needs some steps to finish, and gets more of them after each failure.
    let mut steered = length.saturating_sub(GLANCE.table_steps);
    loop {
        let mut ending = Ending::new(draw, 1);
        while ending.steps.len() < steered {
            ending.steer(draw, 16);
        }
        while let Some(spare) = length.checked_sub(ending.steps.len()) {
            let nearest = shapes::nearest(spare.min(GLANCE.table_steps), ending.distance.zero());
            if let Some(shape) = nearest.iter().find(|shape| ending.distance.at(shape) == 0.0) {
                return ending.starting_with(shape).query(draw);
            }
            ending.steer_to_tie();
        }
        steered = steered.saturating_sub(2);
    }
}

/// A search is done once, from a seed of its own, and each case varies one of its results.
fn remembered(length: usize, effort: Effort) -> Arc<[Ending]> {
    type Results = BTreeMap<(usize, Effort), Arc<[Ending]>>;
    static RESULTS: Mutex<Results> = Mutex::new(BTreeMap::new());
    let scope = Scope { max_steps: length, with_siblings: false, shrinking: true };
    let search =
        || closest(&mut Draw::new(0, "search", length as u64, scope), length, effort).into();
    RESULTS
        .lock()
        .expect("a search does not panic")
        .entry((length, effort))
        .or_insert_with(search)
        .clone()
}

/// The closest misses found on each side, of at most `length` steps.
fn closest(draw: &mut Draw, length: usize, effort: Effort) -> Vec<Ending> {
    const KEPT_PER_SIDE: usize = 3;
    let table_steps = effort.table_steps.min(length - 3);
    // The steps next to the table's are drawn anew for each try: enough of them to give that many tries.
    let free_steps = (length - 3 - table_steps).min(effort.tries.ilog(12) as usize);
    let steered = length - table_steps - free_steps;
    let tries_per_ending = 4_usize.pow(free_steps as u32);
    // A very short plan has only so many endings.
    let wanted_tries = effort.tries.min(2_000 * 12_usize.pow(free_steps as u32));

    let mut sides: [Vec<(f64, Ending)>; 2] = Default::default();
    let mut tries = 0;
    while tries < wanted_tries || sides.iter().all(Vec::is_empty) {
        let mut ending = Ending::new(draw, 5);
        while ending.steps.len() < steered {
            ending.steer(draw, 10_000);
        }
        for _ in 0..tries_per_ending.min(effort.tries) {
            tries += 1;
            for (distance, shape) in try_steps(draw, &mut ending, free_steps, table_steps) {
                let (kept, gap) = (&mut sides[usize::from(distance < 0.0)], distance.abs());
                let rank = kept.partition_point(|(other, _)| *other < gap);
                if gap > 0.0
                    && rank < KEPT_PER_SIDE
                    && kept.get(rank).is_none_or(|(other, _)| *other > gap)
                {
                    kept.insert(rank, (gap, ending.clone().starting_with(shape)));
                    kept.truncate(KEPT_PER_SIDE);
                }
            }
            ending.steps.truncate(steered);
        }
    }
    sides.into_iter().flatten().map(|(_, ending)| ending).collect()
}

/// Adds random steps to `ending`, and gives the nearest shapes with the distances that they leave.
fn try_steps(
    draw: &mut Draw,
    ending: &mut Ending,
    free_steps: usize,
    table_steps: usize,
) -> impl Iterator<Item = (f64, &'static Shape)> + use<> {
    let mut distance = ending.distance;
    for _ in 0..free_steps {
        // No distance but zero is below one over the product of the counts, so they must be large.
        let count = draw.between(2, 9).max(draw.between(2, 9));
        // Shapes are densest near the square, so most steps head there.
        let step =
            Step::of(if (distance.zero() < 1.0) != draw.one_in(4) { North } else { East }, count);
        if let Some(earlier) = distance.before(step) {
            distance = earlier;
            ending.steps.push(step);
        }
    }
    shapes::nearest(table_steps, distance.zero())
        .iter()
        .map(move |shape| (distance.at(shape), shape))
}
