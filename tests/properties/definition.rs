//! The statement of rooms, in big integers, for plans of any length.
//!
//! Room 1's side is the product of all the counts, so every division is exact. The rooms are
//! streamed, because each coordinate of a plan of 100,000 steps takes 30 kB.

use doukaku_oracle::{
    Direction::{East, North, South, West},
    rooms::{Plan, Query},
};
use num_bigint::BigInt;

/// The least and the greatest x, then the same for y, which grows to the south.
pub type Square = [[BigInt; 2]; 2];

/// Shows `visit` every room, in the order of their numbers.
pub fn each_square(plan: &Plan, mut visit: impl FnMut(u32, &Square)) {
    let unit = plan.steps().iter().fold(BigInt::from(1), |unit, step| unit * step.count());
    let mut outline: Square = [[0.into(), unit.clone()], [0.into(), unit]];
    let mut number = 1;
    visit(number, &outline);
    for step in plan.steps() {
        let (along, across, end) = match step.direction() {
            North => (0, 1, 0),
            South => (0, 1, 1),
            West => (1, 0, 0),
            East => (1, 0, 1),
        };
        let side = (&outline[along][1] - &outline[along][0]) / step.count();
        let mut square = Square::default();
        square[across][1 - end] = outline[across][end].clone();
        outline[across][end] += if end == 0 { -&side } else { side.clone() };
        square[across][end] = outline[across][end].clone();
        square[along][1] = outline[along][0].clone();
        for _ in 0..step.count() {
            let [start, finish] = &mut square[along];
            start.clone_from(finish);
            *finish += &side;
            number += 1;
            visit(number, &square);
        }
    }
}

/// The rooms that abut the query's room on one axis, and overlap it on the other.
pub fn neighbours(query: &Query) -> Vec<u32> {
    let mut own = Square::default();
    each_square(query.plan(), |room, square| {
        if room == query.room() {
            own = square.clone();
        }
    });
    let mut found = Vec::new();
    each_square(query.plan(), |room, other| {
        let abut = |axis: usize| own[axis][0] == other[axis][1] || own[axis][1] == other[axis][0];
        let overlap = |axis: usize| own[axis][0] < other[axis][1] && other[axis][0] < own[axis][1];
        if (abut(0) && overlap(1)) || (abut(1) && overlap(0)) {
            found.push(room);
        }
    });
    found
}

pub fn listed(rooms: &[u32]) -> String {
    rooms.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}
