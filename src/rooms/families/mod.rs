//! Rooms cases aimed at the ways that solutions go wrong.
//!
//! Each family sets its trap facing north, asks about a room at the trap, and
//! then turns or mirrors the building at random.

mod cuts;
mod near_miss;
mod shapes;

use super::{Plan, Query, Rooms, Step, Symmetry, plan::Leaf, tree};
use crate::{
    Direction::{self, East, North, South, West},
    Family,
    puzzle::family::Draw,
};

pub(super) const FAMILIES: &[Family<Rooms>] = &[
    Family::endless(
        "near-miss",
        "tolerances: walls and gaps from 1e-3 to below 1e-60",
        4,
        near_miss::near_miss,
    )
    .with_share(3),
    Family::endless(
        "exact-tie",
        "rounding: cuts that meet exactly after a long history",
        3,
        near_miss::exact_tie,
    )
    .with_share(2),
    Family::endless("corner", "a corner taken for a wall", 2, corner),
    Family::endless(
        "denominators",
        "overflow: powers of each prime, past 256 bits",
        1,
        denominators,
    ),
    Family::endless("growth", "range and precision: explosive growth", 1, growth),
    Family::endless(
        "many-neighbours",
        "fixed-size answers: a room beside every strip",
        3,
        many_neighbours,
    ),
    Family::endless("far-apart", "looking only nearby: neighbours built far apart", 2, far_apart),
    Family::endless("thin", "grids and bounds: very thin buildings", 2, thin),
    Family::endless("patterns", "shortcuts: repeated patterns and runs", 1, patterns),
    Family::endless(
        "room-numbers",
        "narrow types and text order: digit and byte boundaries",
        1,
        room_numbers,
    ),
    Family::endless("random", "anything else: random plans of every length", 1, random)
        .with_share(2),
    Family::twins(twins),
];

/// Two strips on one side whose counts share a factor, so that their cuts line up.
fn corner(draw: &mut Draw) -> Query {
    let spare = draw.length(2) - 2;
    let (before, between) = (draw.between(0, spare), draw.between(0, 2));
    let parts = draw.pick(&[2, 2, 3, 3, 4, 5, 7]);
    let [inner, outer] = [(); 2].map(|()| parts * draw.between(1, 9 / parts));

    let mut steps = random_steps(draw, before, &Direction::ALL);
    steps.push(Step::of(North, inner));
    steps.extend(random_steps(draw, between.min(spare - before), &[South]));
    steps.push(Step::of(North, outer));
    let (node, count) = draw.pick(&[(before + 1, inner), (steps.len(), outer)]);
    let place = (draw.between(1, parts - 1) * count / parts - draw.between(0, 1)) as u32;
    steps.extend(random_steps(draw, spare + 2 - steps.len(), &Direction::ALL));
    oriented(draw, steps, Leaf { node, place })
}

/// Strips that alternate between the axes multiply the denominator at every step.
fn denominators(draw: &mut Draw) -> Query {
    const COUNTS: [&[usize]; 9] =
        [&[9], &[7], &[8], &[5], &[3], &[2], &[4, 6], &[7, 8, 9], &[5, 7]];
    // Each kind of count comes at full length first.
    let (counts, length) = match COUNTS.get(draw.index as usize) {
        Some(&counts) => (counts, draw.scope.max_steps),
        None => (draw.pick(&COUNTS), draw.length(1)),
    };
    let steps = alternating_steps(draw, length, counts);
    any_room(draw, steps)
}

/// Strips of one room grow the sides as the Fibonacci numbers.
fn growth(draw: &mut Draw) -> Query {
    let counts: &[usize] = if draw.one_in(2) { &[1] } else { &[1, 1, 1, 1, 1, 1, 2, 3] };
    let length = draw.length(1);
    let steps = alternating_steps(draw, length, counts);
    any_room(draw, steps)
}

fn many_neighbours(draw: &mut Draw) -> Query {
    let run = draw.length(3) - 2;
    let mut steps = random_steps(draw, run, &[East, West]);
    steps.extend([Step::of(North, 1), Step::of(North, 9)]);
    oriented(draw, steps, Leaf { node: run + 1, place: 0 })
}

/// A strip whose north side stays open until the last step.
fn far_apart(draw: &mut Draw) -> Query {
    let spare = draw.length(2) - 2;
    let before = draw.between(0, spare.min(3));
    let sides = draw.pick(&[&[South][..], &[South, East], &[South, East, West]]);
    let parts =
        [(before, &Direction::ALL[..]), (1, &[North]), (spare - before, sides), (1, &[North])];
    let steps: Vec<Step> =
        parts.iter().flat_map(|&(len, sides)| random_steps(draw, len, sides)).collect();
    let leaf = any_place(draw, &steps, before + 1);
    let early = oriented(draw, steps, leaf);
    if draw.one_in(2) {
        return early;
    }
    let late =
        tree::neighbours(&early).pop().and_then(|room| Query::new(early.plan().clone(), room));
    late.unwrap_or(early)
}

fn thin(draw: &mut Draw) -> Query {
    let run = draw.length(2) - 1;
    let widest = draw.pick(&[1, 2, 9]);
    let mut steps: Vec<Step> =
        (0..run).map(|_| Step::of(draw.pick(&[East, West]), draw.between(1, widest))).collect();
    // First, it leaves the building thin. Last, it runs the whole length of a thin building.
    steps.insert(draw.pick(&[0, run]), Step::of(North, draw.between(1, 9)));
    any_room(draw, steps)
}

fn patterns(draw: &mut Draw) -> Query {
    let (length, period) = (draw.length(1), draw.between(1, 4));
    let ending = draw.between(0, 2).min(length - 1);
    let pattern = random_steps(draw, period, &Direction::ALL);
    let mut steps: Vec<Step> = pattern.into_iter().cycle().take(length - ending).collect();
    steps.extend(random_steps(draw, ending, &Direction::ALL));
    any_room(draw, steps)
}

fn room_numbers(draw: &mut Draw) -> Query {
    const BOUNDARIES: [usize; 13] =
        [10, 32, 64, 100, 128, 256, 1_000, 1_024, 2_048, 10_000, 32_768, 65_536, 100_000];
    let max_steps = draw.scope.max_steps;
    let reachable = &BOUNDARIES[..BOUNDARIES.partition_point(|&rooms| rooms <= 1 + 9 * max_steps)];
    // In turn, from the highest, so that a few cases meet them all.
    let boundary = reachable[reachable.len() - 1 - (draw.index % reachable.len() as u64) as usize];
    let wanted = (boundary + draw.between(0, 20)).min(1 + 9 * max_steps);

    let (mut steps, mut rooms) = (Vec::new(), 1);
    while rooms < wanted {
        let least = (wanted - rooms).div_ceil(max_steps - steps.len());
        let count = draw.between(least.max(4), 9);
        steps.push(Step::of(draw.pick(&Direction::ALL), count));
        rooms += count;
    }
    let room = draw.between(boundary - 1, boundary + 1) as u32;
    let query = Plan::new(steps).and_then(|plan| Query::new(plan, room.min(rooms as u32)));
    query.expect("the plan is within the limit, and has the room")
}

fn random(draw: &mut Draw) -> Query {
    let length = draw.length(1);
    let steps = random_steps(draw, length, &Direction::ALL);
    any_room(draw, steps)
}

/// A plan, then the same with another room, with one step turned, and with one count changed.
fn twins(draw: &mut Draw) -> Query {
    let (twin, length) = draw.twin();
    let mut steps = random_steps(draw, length, &Direction::ALL);
    let (node, changed) = (draw.between(0, length), draw.between(0, length - 1));
    let mut leaf = any_place(draw, &steps, node);
    match twin {
        0 => {}
        1 => leaf.node = (node + 1) % (length + 1),
        2 => steps[changed].direction = steps[changed].direction.turned(draw.between(1, 3)),
        _ => steps[changed].count = steps[changed].count % 9 + 1,
    }
    Query::at(steps, leaf)
}

fn random_steps(draw: &mut Draw, len: usize, sides: &[Direction]) -> Vec<Step> {
    (0..len).map(|_| Step::of(draw.pick(sides), draw.between(1, 9))).collect()
}

fn alternating_steps(draw: &mut Draw, len: usize, counts: &[usize]) -> Vec<Step> {
    let turns = draw.pick(&[&[0][..], &[0, 2]]);
    let side = |draw: &mut Draw, index: usize| North.turned(index % 2 + draw.pick(turns));
    (0..len).map(|index| Step::of(side(draw, index), draw.pick(counts))).collect()
}

/// The oldest rooms are the smallest and the newest have the largest numbers, so both are favoured.
fn any_room(draw: &mut Draw, steps: Vec<Step>) -> Query {
    let len = steps.len();
    let (oldest, newest) = draw.pick(&[(0, len.min(3)), (len.saturating_sub(3), len), (0, len)]);
    let node = draw.between(oldest, newest);
    let leaf = any_place(draw, &steps, node);
    oriented(draw, steps, leaf)
}

/// Rounding errors add up toward the far end of a strip, which may be either end once it is turned.
fn any_place(draw: &mut Draw, steps: &[Step], node: usize) -> Leaf {
    let count = steps[..node].last().map_or(1, |strip| strip.count.into());
    let place =
        if draw.one_in(3) { draw.pick(&[0, count - 1]) } else { draw.between(0, count - 1) };
    Leaf { node, place: place as u32 }
}

fn oriented(draw: &mut Draw, steps: Vec<Step>, leaf: Leaf) -> Query {
    draw.pick(&Symmetry::ALL).apply_at(steps, leaf)
}
