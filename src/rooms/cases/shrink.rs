//! Changes to a query that tend to keep a fault alive.

use std::ops::Range;

use crate::{
    Direction,
    puzzle::cases::chunks::{chunks, without},
    rooms::{
        Plan, Query, Step, Symmetry,
        input::plan::{Leaf, rooms_after},
    },
};

/// Up to this length, every room of every plan one step shorter is worth trying.
const FEW_STEPS: usize = 16;
/// Each part of the complexity fits in this many bits, since no plan has a million rooms.
const BITS_PER_PART: u32 = 20;

/// Orders by the room's digits, then the building's rooms, the directions and the room.
pub(super) fn complexity(query: &Query) -> u64 {
    let turns = query.plan().steps().iter().map(|step| step.direction as u32).sum();
    [query.room().ilog10(), query.plan().room_count(), turns, query.room()]
        .into_iter()
        .fold(0, |rank, part| (rank << BITS_PER_PART) + u64::from(part))
}

pub(super) fn variations(query: &Query) -> impl Iterator<Item = Query> + use<> {
    let len = query.plan().steps().len();
    let each = |chunks: Vec<Range<usize>>, change: fn(&Query, &Range<usize>) -> Vec<Query>| {
        let query = query.clone();
        chunks.into_iter().flat_map(move |chunk| change(&query, &chunk))
    };
    let parts: Vec<_> = chunks(len).filter(|chunk| chunk.len() < len).collect();
    let ends = parts.iter().filter(|chunk| chunk.start == 0 || chunk.end == len).cloned().collect();
    let singles =
        parts.iter().filter(|chunk| chunk.len() == 1 && len <= FEW_STEPS).cloned().collect();
    let stretches = std::iter::once(0..len).chain(parts.clone()).collect();

    each(parts, |query, chunk| vec![drop_steps(query, chunk)])
        .chain(each(ends, drop_steps_and_raise_counts))
        .chain(each(singles, drop_steps_and_try_every_room))
        .chain(lower_rooms(query))
        .chain(Symmetry::ALL.map(|symmetry| symmetry.apply(query)))
        .chain(each(stretches, simplify_steps))
}

pub(super) fn drop_steps(query: &Query, chunk: &Range<usize>) -> Query {
    let Leaf { node, place } = query.leaf();
    let dropped_before = node.clamp(chunk.start, chunk.end) - chunk.start;
    let leaf = Leaf { node: node - dropped_before, place };
    Query::at(without(query.plan().steps(), chunk), leaf)
}

/// Some faults need many rooms, a high room number or large denominators, and nines give them soonest.
fn drop_steps_and_raise_counts(query: &Query, chunk: &Range<usize>) -> Vec<Query> {
    let mut steps = without(query.plan().steps(), chunk);
    steps.iter_mut().for_each(|step| step.count = 9);
    let rooms = [query.room(), rooms_after(&steps)];
    let same_place = Query::at(steps, drop_steps(query, chunk).leaf());
    let by_number = with_rooms(same_place.plan(), rooms);
    [vec![same_place], by_number].concat()
}

fn drop_steps_and_try_every_room(query: &Query, chunk: &Range<usize>) -> Vec<Query> {
    Query::every_room(drop_steps(query, chunk).plan()).collect()
}

fn lower_rooms(query: &Query) -> Vec<Query> {
    let round_numbers = (0..=query.room().ilog10()).map(|digits| 10_u32.pow(digits));
    let nearer = (0..=query.room().ilog2()).rev().map(|bit| query.room() - (1 << bit));
    with_rooms(query.plan(), round_numbers.chain(nearer))
}

fn with_rooms(plan: &Plan, rooms: impl IntoIterator<Item = u32>) -> Vec<Query> {
    rooms.into_iter().filter_map(|room| Query::new(plan.clone(), room)).collect()
}

fn simplify_steps(query: &Query, chunk: &Range<usize>) -> Vec<Query> {
    let changes: [fn(&mut Step); 4] = [
        |step| step.count = 1,
        |step| step.direction = Direction::North,
        |step| step.direction = step.direction.min(step.direction.opposite()),
        |step| step.count = step.count.max(2) - 1,
    ];
    let changed = changes.map(|change| {
        let mut steps = query.plan().steps().to_vec();
        steps[chunk.clone()].iter_mut().for_each(change);
        Query::at(steps, query.leaf())
    });
    changed.into()
}
