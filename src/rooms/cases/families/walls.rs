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

use std::{collections::HashMap, hash::Hash, sync::OnceLock};

use fnv::FnvHashSet;

use super::plans::{any_place, oriented};
use crate::{
    Direction::{East, North, South, West},
    puzzle::cases::family::{Draw, Scope},
    rooms::{Query, Step, input::plan::Leaf, tree},
    text::counted,
};

const MOST_STEPS: usize = 6;
/// How many walls there are of up to 1, 2 or more steps. Listing them to count them would be slow.
const SIZES: [u64; MOST_STEPS] = [9, 72, 295, 1_189, 4_222, 12_188];
/// Flanks of these counts make most of the ties, and are quick to list, so they come first.
const TYING_COUNTS: &[usize] = &[1, 2, 3, 4, 6];
const ALL_COUNTS: &[usize] = &[1, 2, 3, 4, 5, 6, 7, 8, 9];
/// A side of room 1 that every count divides twice.
const UNIT: usize = 2_520 * 2_520;
/// The most cuts in a lower row.
const MOST_CUTS: usize = 8;

/// Steps that end in the upper row. They make the same ties on any square building.
type Wall = Vec<Step>;

/// The count of the upper row, and for each cut of the lower row its place in the upper:
/// `2 * n` on the cut after `n` rooms, and `2 * n + 1` inside the next room. The rest are zero.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Kind {
    count: u8,
    places: [u8; MOST_CUTS],
}

impl Kind {
    fn of(widths: &[usize], count: usize) -> Self {
        let whole: usize = widths.iter().sum();
        let (mut places, mut cut) = ([0; MOST_CUTS], 0);
        for (place, width) in places.iter_mut().zip(&widths[..widths.len() - 1]) {
            cut += width * count;
            *place = (cut / whole + cut.div_ceil(whole)) as u8;
        }
        Self { count: count as u8, places }
    }

    fn cuts(&self) -> &[u8] {
        &self.places[..self.places.partition_point(|&place| place > 0)]
    }

    fn ties(&self) -> usize {
        self.cuts().iter().filter(|&place| place % 2 == 0).count()
    }

    /// What a shortcut might test: whether one row's count divides the other's, whether each
    /// end has a tie, how many ties there are, whether a row has one at every cut, and
    /// whether the cuts are evenly spaced.
    fn class(&self) -> impl Eq + Hash + use<> {
        let (cuts, ties) = (self.cuts(), self.ties());
        let (lower, upper) = (cuts.len() + 1, usize::from(self.count));
        let ends = [cuts.first(), cuts.last()].map(|end| end.is_some_and(|place| place % 2 == 0));
        let lines_up = cuts.first() == Some(&2) && cuts.last() == Some(&(2 * self.count - 2));
        let is_even = cuts.windows(2).all(|pair| pair[1] - pair[0] == cuts[0]);
        let divides = [lower.is_multiple_of(upper), upper.is_multiple_of(lower)];
        (divides, ends, lines_up, ties.min(4), ties + 1 == lower.min(upper), is_even)
    }
}

pub(super) fn size(scope: Scope) -> u64 {
    2 * SIZES[MOST_STEPS.min(scope.max_steps) - 1]
}

pub(super) fn proves(passed: u64, scope: Scope) -> Option<String> {
    let flanks = counted(MOST_STEPS.min(scope.max_steps) as u64 - 1, "strips");
    let claim = format!("a room on every kind of wall that room 1 and up to {flanks} make");
    (passed >= size(scope)).then_some(claim)
}

/// A case asks about one room, from one side. So every other case goes back to a rare wall.
pub(super) fn case(draw: &mut Draw) -> Query {
    let (steps, index) = (draw.scope.max_steps, draw.index as usize / 2);
    let wall = if draw.index % 2 == 1 {
        any_rare(draw, steps)
    } else {
        listed(steps, false).get(index).unwrap_or_else(|| &listed(steps, true)[index])
    };
    room_on(draw, Vec::new(), wall)
}

/// One of the first few walls of each class, of at most `steps` steps.
pub(super) fn any_rare(draw: &mut Draw, steps: usize) -> &'static Wall {
    let walls = listed(steps, false);
    let first_few = draw.pick(&[100, 400]);
    &walls[draw.between(0, walls.len().min(first_few) - 1)]
}

/// Builds `wall` on a square building, and asks about a room on it. Rooms with many neighbours
/// are favoured, since they are where the two rows differ.
pub(super) fn room_on(draw: &mut Draw, mut steps: Vec<Step>, wall: &Wall) -> Query {
    let first = steps.len();
    steps.extend(wall);
    let rivals = draw.between(2, 5);
    let leaves = (0..rivals).map(|_| {
        let node = if draw.one_in(4) { draw.between(first, steps.len()) } else { steps.len() };
        let is_flank = steps[..node].last().is_some_and(|step| step.direction != North);
        if is_flank { Leaf { node, place: 0 } } else { any_place(draw, &steps, node) }
    });
    let leaf = leaves.max_by_key(|&leaf| tree::neighbours(&Query::at(steps.clone(), leaf)).len());
    oriented(draw, steps, leaf.expect("there are rivals"))
}

/// The walls of the tying counts, and with `is_whole` the others after them.
fn listed(steps: usize, is_whole: bool) -> &'static [Wall] {
    static LISTS: [[OnceLock<Vec<Wall>>; 2]; MOST_STEPS] =
        [const { [OnceLock::new(), OnceLock::new()] }; MOST_STEPS];
    let steps = steps.min(MOST_STEPS);
    LISTS[steps - 1][usize::from(is_whole)].get_or_init(|| {
        let mut seen = FnvHashSet::default();
        let mut found = new_kinds(&mut seen, &[], steps - 1, TYING_COUNTS);
        for north in (2..=6).map(|count| Step::of(North, count)) {
            for core in [&[north][..], &[Step::of(South, 1), north]] {
                let flanks = steps.saturating_sub(core.len() + 1).min(3);
                found.extend(new_kinds(&mut seen, core, flanks, TYING_COUNTS));
            }
        }
        let mut walls = rarest_first(found);
        if is_whole {
            walls.extend(rarest_first(new_kinds(&mut seen, &[], steps - 1, ALL_COUNTS)));
        }
        walls
    })
}

/// The walls not yet `seen` that the north side of `core` makes with flanks of these counts.
fn new_kinds(
    seen: &mut FnvHashSet<Kind>,
    core: &[Step],
    most_flanks: usize,
    counts: &[usize],
) -> Vec<(Kind, Wall)> {
    let height = UNIT + core.iter().map(|step| UNIT / usize::from(step.count)).sum::<usize>();
    let rooms = core.last().map_or(1, |north| north.count.into());
    let mut found = Vec::new();
    for flanks in (usize::from(!core.is_empty())..=most_flanks).flat_map(|len| words(counts, len)) {
        for (west, east) in (0..=flanks.len()).map(|at| flanks.split_at(at)) {
            // A flank of one room is as wide as room 1, so that row has been met already.
            if core.is_empty() && west.contains(&1) {
                break;
            }
            let mut widths: Vec<usize> = flanks.iter().map(|count| height / count).collect();
            widths.splice(west.len()..west.len(), vec![UNIT / rooms; rooms]);
            for &count in ALL_COUNTS {
                let kind = Kind::of(&widths, count);
                if (core.is_empty() || kind.ties() >= 2) && seen.insert(kind) {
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

/// The classes take turns, so that a rare class is met as early as a common one.
fn rarest_first(found: Vec<(Kind, Wall)>) -> Vec<Wall> {
    let mut members = HashMap::new();
    let turn = |(kind, wall): (Kind, Wall)| {
        (*members.entry(kind.class()).and_modify(|met| *met += 1).or_insert(1), kind, wall)
    };
    let mut ranked: Vec<_> = found.into_iter().map(turn).collect();
    ranked.sort_by_cached_key(|(turn, kind, _)| (*turn, members[&kind.class()]));
    ranked.into_iter().map(|(.., wall)| wall).collect()
}

fn words(letters: &[usize], len: usize) -> impl Iterator<Item = Vec<usize>> {
    let (base, len) = (letters.len(), len as u32);
    let word = move |number: usize| (0..len).map(move |at| letters[number / base.pow(at) % base]);
    (0..base.pow(len)).map(move |number| word(number).collect())
}

#[test]
fn the_sizes_are_those_of_the_lists() {
    let sizes: Vec<u64> = (1..=MOST_STEPS).map(|steps| listed(steps, true).len() as u64).collect();
    assert_eq!(sizes, SIZES);
}
