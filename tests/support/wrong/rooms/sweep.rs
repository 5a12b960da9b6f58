//! The other usual rooms solution: keep the rooms along each side, and match each new strip with them.

use std::collections::BTreeSet;

use num_bigint::BigInt;

use super::skeleton::{Steps, parse, print, product};

/// A room's stretch of a side.
#[derive(Clone)]
pub struct Span {
    pub room: usize,
    pub from: BigInt,
    pub to: BigInt,
}

/// West, north, east and south, each in the order of the coordinates.
pub type Sides = [Vec<Span>; 4];

/// Places in the old row and in the new strip.
pub type Pairs = Vec<(usize, usize)>;

pub struct Sweep {
    /// The side of room 1.
    pub unit: fn(&Steps) -> BigInt,
    /// Which rooms of the old row and the new strip share a wall.
    pub pairs: fn(&[Span], &[Span]) -> Pairs,
    /// Runs before each step, given the steps that are built and those that are to come.
    pub prepare: fn(&mut Sides, usize, &Steps),
}

pub const RIGHT: Sweep = Sweep { unit: product, pairs: overlapping, prepare: |_, _, _| {} };

pub fn overlapping(old: &[Span], new: &[Span]) -> Pairs {
    pairs_where(old, new, |a, b| a.from < b.to && b.from < a.to)
}

pub fn pairs_where(old: &[Span], new: &[Span], touch: impl Fn(&Span, &Span) -> bool) -> Pairs {
    let all = (0..old.len()).flat_map(|a| (0..new.len()).map(move |b| (a, b)));
    all.filter(|&(a, b)| touch(&old[a], &new[b])).collect()
}

impl Sweep {
    pub fn solve(&self, input: &str) -> String {
        let (steps, room) = parse(input);
        let first = Span { room: 1, from: BigInt::ZERO, to: (self.unit)(&steps) };
        let mut sides: Sides = [(); 4].map(|()| vec![first.clone()]);
        let (mut rooms, mut walls) = (1, Vec::new());
        for (built, &(letter, count)) in steps.iter().enumerate() {
            (self.prepare)(&mut sides, built, &steps[built..]);
            let side = b"WNES".iter().position(|&known| known == letter).unwrap();
            let old = std::mem::take(&mut sides[side]);
            let size = (&old[old.len() - 1].to - &old[0].from) / count;
            let cut = |index: usize| &old[0].from + &size * index;
            let span =
                |index| Span { room: rooms + 1 + index, from: cut(index), to: cut(index + 1) };
            let new: Vec<Span> = (0..count).map(span).collect();
            walls.extend(
                (self.pairs)(&old, &new).into_iter().map(|(a, b)| [old[a].room, new[b].room]),
            );
            walls.extend((1..count).map(|index| [rooms + index, rooms + index + 1]));
            for (flank, room) in [(1 - side % 2, rooms + 1), (3 - side % 2, rooms + count)] {
                let row = &mut sides[flank];
                let (at, from) = if side < 2 {
                    (0, &row[0].from - &size)
                } else {
                    (row.len(), row[row.len() - 1].to.clone())
                };
                row.insert(at, Span { room, to: &from + &size, from });
            }
            (sides[side], rooms) = (new, rooms + count);
        }
        let mine = walls.iter().filter(|wall| wall.contains(&room));
        print(mine.map(|[a, b]| a + b - room).collect::<BTreeSet<_>>())
    }
}
