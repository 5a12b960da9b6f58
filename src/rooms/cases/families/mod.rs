//! Rooms cases aimed at the ways that solutions go wrong.
//!
//! Each family sets its trap facing north, asks about a room at the trap, and
//! then turns or mirrors the building at random.

mod cuts;
mod near_miss;
mod plans;
mod records;
mod shapes;
mod walls;

use plans::{FEW_STEPS, PRIME_POWERS, any_place, any_room, oriented};

use crate::{
    Direction::{self, East, North, South, West},
    Family, catch_panic,
    puzzle::{
        Statement,
        cases::{
            family::{Draw, Extent},
            relatives::{self, Twin},
        },
    },
    rooms::{Plan, Query, Rooms, Step, input::plan::Leaf, tree},
};

/// Room numbers at which a narrow type, a fixed array or one more digit may first matter.
const BOUNDARIES: [usize; 13] =
    [10, 32, 64, 100, 128, 256, 1_000, 1_024, 2_048, 10_000, 32_768, 65_536, 100_000];
/// A plan may go this many rooms past a boundary, so that neighbours lie on both sides of it.
const ROOMS_PAST_BOUNDARY: usize = 20;
/// Smaller counts would only make a plan longer on its way to a boundary.
const LEAST_COUNT_TO_BOUNDARY: usize = 4;
/// The primes in the counts 1 to 9 are 2, 3, 5 and 7.
const PRIMES: usize = 4;

/// Each number is the fewest steps that the trap needs. Traps with more variants get larger shares.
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
        "rounding: cuts that meet exactly because of a long history",
        3,
        near_miss::exact_tie,
    )
    .with_share(2),
    Family::endless("corner", "rescaling: cuts that line up, after any history", 2, corner)
        .with_share(4),
    Family::endless(
        "denominators",
        "overflow and fixed scales: powers of each prime, past 256 bits",
        2,
        denominators,
    )
    .with_share(3),
    Family::endless("moduli", "hashes: a width that a popular prime divides", 7, moduli),
    Family::endless("growth", "range and precision: explosive growth", 1, |draw| {
        with_any_ending(draw, plans::growing)
    }),
    Family::endless(
        "many-neighbours",
        "fixed-size answers: a room beside every strip",
        3,
        many_neighbours,
    ),
    Family::endless("far-apart", "looking only nearby: neighbours built far apart", 2, far_apart),
    Family::endless("thin", "grids and bounds: very thin buildings", 2, thin),
    Family::endless("patterns", "shortcuts: a few steps, over and over", 1, |draw| {
        with_any_ending(draw, plans::patterned)
    }),
    Family::endless(
        "room-numbers",
        "narrow types and text order: digit and byte boundaries",
        1,
        room_numbers,
    ),
    Family::endless("random", "anything else: random plans of every length", 1, |draw| {
        with_any_ending(draw, any_steps)
    })
    .with_share(2),
    Family {
        name: "walls",
        targets: "shortcuts: every order of the cuts on a short wall, ties included",
        share: 4,
        set_size: 1,
        extent: Extent::Listed { size: walls::size, proves: walls::proves },
        case: walls::case,
    },
    Family::twins(twins),
];

/// Any history, then two strips on one side with a pair of cuts that line up whatever came before.
///
/// Both counts are multiples of `parts`, so both strips have a cut after `west` of those parts.
/// Flanks between the strips keep that tie if they widen the two sides in the same ratio.
fn corner(draw: &mut Draw) -> Query {
    let spare = draw.length(2) - 2;
    // Halves and thirds come most often, because the most pairs of counts share them.
    let parts = draw.pick(&[2, 2, 2, 3, 3, 3, 4, 5, 7]);
    let west = draw.between(1, parts - 1);
    let [inner, outer, scale] = [(); 3].map(|()| draw.between(1, 9 / parts));

    let mut between = Vec::new();
    if spare >= 2 && draw.one_in(2) {
        let pairs = if draw.one_in(2) { draw.log_uniform(1, spare / 2) } else { 1 };
        between =
            [Step::of(West, scale * (parts - west)), Step::of(East, scale * west)].repeat(pairs);
    }
    if spare > between.len() && draw.one_in(3) {
        let far_side = draw.log_uniform(1, spare - between.len());
        between.extend(plans::random(draw, far_side, &[South]));
    }
    let spare = spare - between.len();
    // Most traps come last, so the lengths near round numbers slide them across those steps.
    let before = if draw.one_in(4) { draw.between(0, spare) } else { spare };

    let mut steps = plans::history(draw, before);
    steps.push(Step::of(North, inner * parts));
    steps.extend(between);
    steps.push(Step::of(North, outer * parts));
    let (node, per_part) = draw.pick(&[(before + 1, inner), (steps.len(), outer)]);
    let place = (west * per_part - draw.between(0, 1)) as u32;
    steps.extend(plans::history(draw, spare - before));
    oriented(draw, steps, Leaf { node, place })
}

/// A run of counts that uses up an integer scale, and then a trap for rooms whose size was rounded
/// down. Each set of counts gets two cases in turn, and each prime starts at full length.
fn denominators(draw: &mut Draw) -> Query {
    let turn = draw.index as usize / 2;
    let is_first = turn < PRIMES;
    let length = if is_first { draw.scope.max_steps } else { draw.length(2) };
    let mut steps = plans::alternating(draw, length, PRIME_POWERS[turn % PRIME_POWERS.len()]);
    if !is_first && draw.one_in(3) {
        any_room(draw, steps)
    } else if draw.index.is_multiple_of(2) || length < 3 {
        // Rooms that were rounded down stop short of the strip at their far end.
        (steps[length - 2].direction, steps[length - 1].direction) = (North, East);
        Query::at(steps, Leaf { node: length - 1, place: 8 })
    } else {
        // The middle room of the three has a tie at each corner, so any drift gives it a new wall.
        steps.drain(..3);
        steps.extend([6, 3, 9].map(|count| Step::of(North, count)));
        oriented(draw, steps, Leaf { node: length - 1, place: 1 })
    }
}

/// When the width is zero modulo a prime, the west and east sides of the building look like one
/// line, and so do all the cuts of the strips that are added on the north.
fn moduli(draw: &mut Draw) -> Query {
    let max_steps = draw.scope.max_steps;
    let fitting: Vec<_> =
        records::MULTIPLES.iter().filter(|plan| plan.len() / 2 <= max_steps).collect();
    let mut steps = plans::written(fitting[draw.index as usize % fitting.len()]);
    let added = draw.between(1, 2).min(max_steps - steps.len());
    steps.extend((0..added).map(|_| Step::of(North, draw.between(3, 9))));
    let leaf = any_place(draw, &steps, steps.len());
    oriented(draw, steps, leaf)
}

fn many_neighbours(draw: &mut Draw) -> Query {
    let run = draw.length(3) - 2;
    let mut steps = plans::random(draw, run, &[East, West]);
    steps.extend([Step::of(North, 1), Step::of(North, 9)]);
    oriented(draw, steps, Leaf { node: run + 1, place: 0 })
}

/// A strip whose north side stays open until the last step.
fn far_apart(draw: &mut Draw) -> Query {
    let spare = draw.length(2) - 2;
    let before = draw.between(0, spare.min(FEW_STEPS));
    let mut between = plans::history(draw, spare - before);
    // With no strips on the east or the west, the first strip also stays as large as the last.
    let closed = draw.pick(&[&[North][..], &[North, West], &[North, West, East]]);
    for step in between.iter_mut().filter(|step| closed.contains(&step.direction)) {
        step.direction = South;
    }
    let [first, last] = [(); 2].map(|()| plans::random(draw, 1, &[North]));
    let steps = [any_steps(draw, before), first, between, last].concat();
    let leaf = any_place(draw, &steps, before + 1);
    let early = oriented(draw, steps, leaf);
    if draw.one_in(2) {
        return early;
    }
    // If the solver panics or names no room, the query stays, so that the fault is reported.
    let latest = catch_panic(|| tree::neighbours(&early).pop()).ok().flatten();
    latest.and_then(|room| Query::new(early.plan().clone(), room)).unwrap_or(early)
}

fn thin(draw: &mut Draw) -> Query {
    let run = draw.length(2) - 1;
    let widest = draw.pick(&[1, 2, 9]);
    let mut steps: Vec<Step> =
        (0..run).map(|_| Step::of(draw.pick(&[East, West]), draw.between(1, widest))).collect();
    // A north strip that comes first leaves the building thin. One that comes last makes a long
    // wall, on which low counts bring ties.
    let at = draw.pick(&[0, run, run]);
    steps.insert(at, Step::of(North, draw.between(1, 9)));
    if at == 0 || draw.one_in(3) {
        return any_room(draw, steps);
    }
    let leaf = any_place(draw, &steps, run + 1);
    oriented(draw, steps, leaf)
}

fn room_numbers(draw: &mut Draw) -> Query {
    let max_steps = draw.scope.max_steps;
    let reachable = &BOUNDARIES[..BOUNDARIES.partition_point(|&rooms| rooms <= 1 + 9 * max_steps)];
    // The boundaries take turns, from the highest, so that a few cases meet them all.
    let boundary = reachable[reachable.len() - 1 - (draw.index % reachable.len() as u64) as usize];
    let wanted = (boundary + draw.between(0, ROOMS_PAST_BOUNDARY)).min(1 + 9 * max_steps);

    let (mut steps, mut rooms) = (Vec::new(), 1);
    while rooms < wanted {
        let least = (wanted - rooms).div_ceil(max_steps - steps.len());
        let count = draw.between(least.max(LEAST_COUNT_TO_BOUNDARY), 9);
        steps.push(Step::of(draw.pick(&Direction::ALL), count));
        rooms += count;
    }
    room_or_last(steps, draw.between(boundary - 1, boundary + 1))
}

/// A plan in one style, whose last few steps may be random.
fn with_any_ending(draw: &mut Draw, style: fn(&mut Draw, usize) -> Vec<Step>) -> Query {
    let length = draw.length(1);
    let ending = draw.between(0, 2).min(length - 1);
    let steps = [style(draw, length - ending), any_steps(draw, ending)].concat();
    any_room(draw, steps)
}

fn any_steps(draw: &mut Draw, len: usize) -> Vec<Step> {
    plans::random(draw, len, &Direction::ALL)
}

fn twins(draw: &mut Draw) -> Query {
    let Twin { steps, room, .. } = relatives::twin(draw, Rooms::OFFICIAL_STEPS, any_steps);
    room_or_last(steps, room)
}

fn room_or_last(steps: Vec<Step>, room: usize) -> Query {
    let plan = Plan::new(steps).expect("the plan is within the limit");
    let room = plan.room_count().min(room as u32);
    Query::new(plan, room).expect("the plan has the room")
}
