//! Cuts that almost meet, and cuts that meet exactly, built to order.
//!
//! Steering asks for one ratio of width to height, and a table of short plans supplies the
//! closest. That gains a digit every three steps, which is slow for short plans,
//! so many of those come from a list of the closest that are known.

use super::{
    cuts::{CLOSING_STEPS, Closing, Distance, LARGE_COUNT, Steering},
    plans,
    records::NEAR_MISSES,
    shapes, walls,
};
use crate::{
    puzzle::cases::family::Draw,
    rooms::{Query, Step},
};

/// Past this the distance, an `f64` that only ranks candidates, would leave its range.
const MOST_STEERED_STEPS: usize = 1_000;
/// In a shorter plan, steering has too few steps to come near the records.
const LEAST_STEERED_STEPS: usize = 9;
/// One case in this many asks about a thin gap, since a thin wall shows more faults. It is odd, so
/// that gaps come in both steered and recorded plans.
const GAP_EVERY: u64 = 7;
/// Coefficients this large are unlikely to match a short plan exactly, which would make a tie.
const RESERVE_FOR_MISS: i64 = 10_000;
/// Coefficients this small can be brought to a tie in a few more steps.
const RESERVE_FOR_TIE: i64 = 16;

pub(super) fn near_miss(draw: &mut Draw) -> Query {
    let length = draw.length(CLOSING_STEPS + 1).min(MOST_STEERED_STEPS);
    let longest_record = NEAR_MISSES[NEAR_MISSES.len() - 1].0.len() / 2;
    // Each length has only one record, so half the cases are steered for the sake of variety.
    let is_steered =
        length > longest_record || (length >= LEAST_STEERED_STEPS && draw.index % 2 == 1);
    let (mut steps, closing, inner_is_east) =
        if is_steered { steered(draw, length) } else { recorded(length) };
    pick_sides(draw, &mut steps);
    let asks_about_gap = (draw.index + 1).is_multiple_of(GAP_EVERY);
    closing.query(draw, steps, inner_is_east != asks_about_gap)
}

/// Either one pair of cuts that meet, or a wall with several ties on a building that is square.
pub(super) fn exact_tie(draw: &mut Draw) -> Query {
    let length = draw.length(CLOSING_STEPS).min(MOST_STEERED_STEPS);
    if draw.one_in(3) {
        let wall = walls::any_misleading(draw, length);
        let square = closing_up(draw, Distance::FROM_SQUARE, length - wall.len());
        return walls::room_on(draw, square.expect("room 1 is square"), wall);
    }
    loop {
        let closing = Closing::new(draw, 1);
        if let Some(steps) = closing_up(draw, closing.distance(), length - CLOSING_STEPS) {
            let either_pair = draw.one_in(2);
            return closing.query(draw, steps, either_pair);
        }
    }
}

/// The steps before the closing, the closing, and whether its inner cut lies to the east.
type NearMiss = (Vec<Step>, Closing, bool);

fn recorded(length: usize) -> NearMiss {
    let fitting = NEAR_MISSES.partition_point(|(plan, ..)| plan.len() / 2 <= length);
    let (plan, inner_cut, outer_cut, inner_is_east) = NEAR_MISSES[fitting - 1];
    let mut steps = plans::written(plan);
    let last = steps.split_off(steps.len() - CLOSING_STEPS);
    let counts = [0, 1, 2].map(|index| last[index].count.into());
    (steps, Closing { counts, inner_cut, outer_cut }, inner_is_east)
}

fn steered(draw: &mut Draw, length: usize) -> NearMiss {
    let closing = Closing::new(draw, LARGE_COUNT);
    let len = length - CLOSING_STEPS - shapes::MOST_STEPS;
    let steering = Steering::new(draw, closing.distance(), len, RESERVE_FOR_MISS);
    let nearest = shapes::nearest(shapes::MOST_STEPS, steering.distance.zero()).iter();
    let misses = nearest.map(|shape| (steering.distance.at(shape), shape));
    let (distance, shape) = misses
        .filter(|&(distance, _)| distance != 0.0)
        .min_by(|a, b| a.0.abs().total_cmp(&b.0.abs()))
        .expect("two shapes are nearest, and they differ");
    (steering.after(shape), closing, distance > 0.0)
}

/// A plan of at most `length` steps, and not many fewer, that brings `distance` to zero.
fn closing_up(draw: &mut Draw, distance: Distance, length: usize) -> Option<Vec<Step>> {
    // Euclid's algorithm needs some steps to finish, so each failure leaves it two more.
    for steered in (0..=length.saturating_sub(shapes::MOST_STEPS)).rev().step_by(2).chain([0]) {
        let mut steering = Steering::new(draw, distance, steered, RESERVE_FOR_TIE);
        while let Some(spare) = length.checked_sub(steering.len()) {
            let nearest = shapes::nearest(spare, steering.distance.zero());
            if let Some(shape) = nearest.iter().find(|shape| steering.distance.at(shape) == 0.0) {
                let mut steps = steering.after(shape);
                pick_sides(draw, &mut steps);
                return Some(steps);
            }
            steering.steer_to_tie();
        }
    }
    None
}

/// Only the size of the building matters to a closing, so a strip may go on either side.
fn pick_sides(draw: &mut Draw, steps: &mut [Step]) {
    for step in steps {
        step.direction = step.direction.turned(2 * draw.between(0, 1));
    }
}
