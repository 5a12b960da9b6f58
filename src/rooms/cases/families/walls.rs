//! Every way in which two rows of cuts can interleave on a short wall.
//!
//! Room 1 and the strips that flank it make one row, and a last strip makes the other:
//!
//! ```text
//!   +----+----+----+
//!   |    |    |    |      N3
//!   +----+----+----+
//!   | W2 |         |
//!   +----+    1    |      The cut of the lower row ties with the first cut of the upper.
//!   |    |         |
//!   +----+---------+
//! ```
//!
//! A solution that walks along both rows takes the same branches on any two walls whose cuts
//! come in the same order, ties included. So one plan for each such kind of wall tries them all.
//! A strip in place of room 1 makes far more kinds, so only those with several ties are listed.

use std::{cmp::Reverse, iter, ops::RangeInclusive, sync::OnceLock};

use fnv::FnvHashSet;

use super::plans::any_place;
use crate::{
    Direction::{East, North, South, West},
    catch_panic,
    puzzle::cases::family::{Draw, Scope},
    rooms::{Query, Step, Symmetry, input::plan::Leaf, tree},
    text::counted,
};

/// Each step more takes ten times as long to list.
const MOST_STEPS: usize = 6;
/// How many walls there are of 1, 2 or more steps. Listing them to count them would be slow.
const SIZES: [usize; MOST_STEPS] = [9, 63, 227, 933, 3_347, 8_134];
/// Fewer steps make too few ties to mislead a shortcut, and more would delay the first case.
const MISLEADING_STEPS: [usize; 2] = [4, 5];
/// About this many walls at the front of a list have several ties that look regular.
const FRONT: usize = 32;
/// Shortcuts mostly take a row for one of equal rooms, so a tie that it would have counts for more.
const REGULAR_TIE: usize = 4;
/// The strips that may replace room 1, and their most flanks. More would only lengthen the lists.
const CORE_COUNTS: RangeInclusive<usize> = 2..=6;
const CORE_FLANKS: RangeInclusive<usize> = 1..=3;
/// A side of room 1 that every count divides twice, so that all widths are whole numbers.
const UNIT: usize = 2_520 * 2_520;

/// Steps that end in the upper row. They make the same ties on any square building.
type Wall = Vec<Step>;

pub(super) fn size(scope: Scope) -> u64 {
    2 * SIZES.iter().take(scope.max_steps).sum::<usize>() as u64
}

pub(super) fn proves(passed: u64, scope: Scope) -> Option<String> {
    let flanks = counted(MOST_STEPS.min(scope.max_steps) as u64 - 1, "strips");
    let claim = format!("a room on every kind of wall that room 1 and up to {flanks} make");
    (passed >= size(scope)).then_some(claim)
}

/// A shortcut may fail for only one room on a wall, seen from one side. So the first half of the
/// cases keep returning to misleading walls, and the second half go through all the walls in order.
pub(super) fn case(draw: &mut Draw) -> Query {
    let wall = match draw.index.checked_sub(size(draw.scope) / 2) {
        None => any_misleading(draw, draw.scope.max_steps),
        Some(at) => (1..=MOST_STEPS).flat_map(listed).nth(at as usize).expect("it is in the list"),
    };
    room_on(draw, Vec::new(), wall)
}

/// A wall of at most `steps` steps, from the front of its list. Later cases reach further back.
pub(super) fn any_misleading(draw: &mut Draw, steps: usize) -> &'static Wall {
    let walls = listed(draw.pick(&MISLEADING_STEPS).min(steps));
    let reach = draw.log_uniform(FRONT, 2 * FRONT + draw.index as usize);
    &walls[draw.between(0, reach.min(walls.len()) - 1)]
}

/// Builds `wall` on a square building, and asks about a room on it. Of a few rooms, it takes the
/// one with the most neighbours, since that is where the two rows differ.
pub(super) fn room_on(draw: &mut Draw, mut steps: Vec<Step>, wall: &Wall) -> Query {
    let first = steps.len();
    steps.extend(wall);
    let (rivals, symmetry) = (draw.between(2, 5), draw.pick(&Symmetry::ALL));
    let queries = (0..rivals).map(|_| {
        let node = if draw.one_in(4) { draw.between(first, steps.len()) } else { steps.len() };
        let is_flank = steps[..node].last().is_some_and(|step| step.direction != North);
        let leaf = if is_flank { Leaf { node, place: 0 } } else { any_place(draw, &steps, node) };
        symmetry.apply_at(steps.clone(), leaf)
    });
    // A query on which the solver panics wins, so that the panic is reported with its input.
    let rank = |query: &Query| catch_panic(|| tree::neighbours(query).len()).unwrap_or(usize::MAX);
    queries.max_by_key(rank).expect("there are rivals")
}

/// One wall of each kind that exactly `steps` steps make, the most misleading first.
fn listed(steps: usize) -> &'static [Wall] {
    static LISTS: [OnceLock<Vec<Wall>>; MOST_STEPS] = [const { OnceLock::new() }; MOST_STEPS];
    LISTS[steps - 1].get_or_init(|| {
        let mut seen = FnvHashSet::default();
        let mut found = new_kinds(&mut seen, &[], steps - 1);
        for north in CORE_COUNTS.map(|count| Step::of(North, count)) {
            for core in [&[north][..], &[Step::of(South, 1), north]] {
                let flanks = steps.saturating_sub(core.len() + 1);
                if CORE_FLANKS.contains(&flanks) {
                    found.extend(new_kinds(&mut seen, core, flanks));
                }
            }
        }
        found.sort_by_key(|(kind, _)| Reverse(kind.misleads));
        found.into_iter().map(|(_, wall)| wall).collect()
    })
}

/// The walls not yet `seen` that the north side of `core` makes with this many flanks.
fn new_kinds(seen: &mut FnvHashSet<u64>, core: &[Step], flanks: usize) -> Vec<(Kind, Wall)> {
    let height = UNIT + core.iter().map(|step| UNIT / usize::from(step.count)).sum::<usize>();
    let rooms = core.last().map_or(1, |north| north.count.into());
    let powers = (0..flanks as u32).map(|at| 9_usize.pow(at));
    let mut found = Vec::new();
    for number in 0..9_usize.pow(flanks as u32) {
        let counts: Vec<usize> = powers.clone().map(|power| number / power % 9 + 1).collect();
        for (west, east) in (0..=flanks).map(|at| counts.split_at(at)) {
            let mut widths: Vec<usize> = counts.iter().map(|count| height / count).collect();
            widths.splice(west.len()..west.len(), iter::repeat_n(UNIT / rooms, rooms));
            for count in 1..=9 {
                let kind = Kind::of(&widths, count);
                if (core.is_empty() || kind.ties > 1) && seen.insert(kind.key) {
                    let mut wall = core.to_vec();
                    wall.extend(west.iter().rev().map(|&count| Step::of(West, count)));
                    wall.extend(east.iter().map(|&count| Step::of(East, count)));
                    wall.push(Step::of(North, count));
                    found.push((kind, wall));
                }
            }
        }
    }
    found
}

struct Kind {
    /// The count of the upper row, and then two decimal digits for each cut of the lower row.
    /// They are `2 * n` on the cut after `n` rooms, and `2 * n + 1` inside the next room.
    key: u64,
    ties: usize,
    /// The weight of the ties for each room of the shorter row, in hundredths.
    misleads: usize,
}

impl Kind {
    fn of(widths: &[usize], count: usize) -> Self {
        let (whole, rooms): (usize, _) = (widths.iter().sum(), widths.len());
        let (mut key, mut ties, mut weight, mut cut) = (count as u64, 0, 0, 0);
        for (passed, width) in (1..rooms).zip(widths) {
            cut += width * count;
            key = 100 * key + (cut / whole + cut.div_ceil(whole)) as u64;
            if cut % whole == 0 {
                ties += 1;
                weight += if cut / whole * rooms == passed * count { REGULAR_TIE } else { 1 };
            }
        }
        Self { key, ties, misleads: 100 * weight / rooms.min(count) }
    }
}

#[test]
fn the_sizes_are_those_of_the_lists() {
    let sizes: Vec<usize> = (1..=MOST_STEPS).map(|steps| listed(steps).len()).collect();
    assert_eq!(sizes, SIZES);
}
