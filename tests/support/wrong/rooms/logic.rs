//! Rooms solutions with exact numbers and faulty reasoning.

use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use num_bigint::BigInt;

use super::{
    keeping, neighbours, room_count, shared, size,
    skeleton::{Skeleton, exact, parse, print},
    solving,
    sweep::{self, Pairs, Span, Sweep, overlapping, pairs_where},
};
use crate::wrong::{Wrong, wrong};

fn matching(pairs: fn(&[Span], &[Span]) -> Pairs) -> impl Fn(&str) -> String {
    move |input| Sweep { pairs, ..sweep::RIGHT }.solve(input)
}

fn with_corners(old: &[Span], new: &[Span]) -> Pairs {
    pairs_where(old, new, |a, b| a.from <= b.to && b.from <= a.to)
}

/// The cuts that both rows have, as the places of the rooms before them.
fn ties(old: &[Span], new: &[Span]) -> Pairs {
    pairs_where(&old[..old.len() - 1], new, |a, b| a.to == b.to)
}

#[rustfmt::skip]
pub const WRONG: &[Wrong] = &[
    wrong!("corners count as walls", "off-by-one", 2 steps => solving(Skeleton { counts_corners: true, ..exact() })),
    wrong!("the last room is never tested", "off-by-one", 1 steps => |input: &str| {
        print(neighbours(input).into_iter().filter(|&room| room < room_count(input)))
    }),
    wrong!("west strips run south to north", "ordering", 2 steps =>
        solving(Skeleton { place: |side, index, count| if side == b'W' { count - 1 - index } else { index }, ..exact() })),
    wrong!("sorted as text", "ordering", 1 steps => |input: &str| {
        let mut rooms: Vec<String> = neighbours(input).iter().map(ToString::to_string).collect();
        rooms.sort();
        print(rooms)
    }),
    wrong!("looks only 100 steps away", "shortcut", 101 steps =>
        solving(Skeleton { considers: |step, built| step.abs_diff(built) <= 100, ..exact() })),
    wrong!("ignores steps 20 past the room", "shortcut", 21 steps =>
        solving(Skeleton { considers: |step, built| step <= built + 20, ..exact() })),
    // A short enough stretch of wall falls between two probes.
    wrong!("1,000 probes along each wall", "sampling", 5 steps =>
        |input: &str| keeping(input, |mine, other, _| {
            let (axis, from, to) = shared(mine, other);
            let probes_up_to = |end: &BigInt| ((end - &mine[axis]) * 2_000 / size(mine) + 1) / 2;
            probes_up_to(from) != probes_up_to(to)
        })),
    // Rooms on the diagonal, or mirrored in it, share a key, so one passes for a duplicate.
    wrong!("rooms keyed by the xor of their edges", "hashing", 2 steps =>
        |input: &str| {
            let hash = |edge: &BigInt| BuildHasherDefault::<DefaultHasher>::new().hash_one(edge);
            let mut seen = HashSet::new();
            keeping(input, |_, other, _| seen.insert(other.iter().fold(0, |key, e| key ^ hash(e))))
        }),
    // Nine times nine looks like the worst case, but a strip can run past many others.
    wrong!("skips rooms over 81 times as big or small", "pruning", 7 steps =>
        |input: &str| keeping(input, |mine, other, _| {
            size(mine) <= size(other) * 81 && size(other) <= size(mine) * 81
        })),
    // Four later sides do wall a room in, but the room's own strip is counted as one of them.
    wrong!("stops building once all sides are seen", "early exit", 5 steps =>
        |input: &str| {
            let (steps, room) = parse(input);
            let (mut last, mut sides) = (1, HashSet::new());
            let needed = steps.iter().take_while(|&&(side, count)| {
                let open = sides.len() < 4;
                last += count;
                if last >= room {
                    sides.insert(side);
                }
                open
            });
            print(exact().neighbours(&steps[..needed.count()], room))
        }),
    wrong!("equal counts whose end rooms line up are matched one to one", "several ties", 5 steps => matching(|old, new| {
        let last = new.len() - 1;
        let lines_up = old.len() == new.len() && old[0].to == new[0].to && old[last].from == new[last].from;
        if lines_up { (0..=last).map(|place| (place, place)).collect() } else { overlapping(old, new) }
    })),
    wrong!("twice the rooms, and the first two line up, are matched in twos", "several ties", 4 steps => matching(|old, new| {
        let lines_up = old.len() > 2 && new.len() == 2 * old.len() && ties(old, new).starts_with(&[(0, 1), (1, 3)]);
        if lines_up { (0..new.len()).map(|place| (place / 2, place)).collect() } else { overlapping(old, new) }
    })),
    wrong!("a tie just after a tie is missed, among rooms of unequal size", "several ties", 3 steps => matching(|old, new| {
        let size = |place: usize| &old[place].to - &old[place].from;
        let (ties, mut pairs) = (ties(old, new), overlapping(old, new));
        let missed = ties.iter().filter(|&&(a, b)| a > 0 && b > 0 && ties.contains(&(a - 1, b - 1)) && size(a) != size(a + 1));
        pairs.extend(missed.map(|&(a, b)| (a + 1, b)));
        pairs
    })),
    wrong!("bisection in a row of over 24 rooms counts corners", "long wall", 18 steps =>
        matching(|old, new| if old.len() > 24 { with_corners(old, new) } else { overlapping(old, new) })),
    wrong!("big numbers take a path that counts corners", "long history", 29 steps =>
        matching(|old, new| if old[0].to.bits() > 90 { with_corners(old, new) } else { overlapping(old, new) })),
];
