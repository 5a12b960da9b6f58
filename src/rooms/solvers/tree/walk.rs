//! From a room across each of its walls, in the order that gives ascending room numbers.

use std::cmp::Ordering;

use crate::{
    Direction,
    rooms::{
        Query, Step,
        input::plan::{Leaf, start_of},
        tree::{
            length::{Int, Length, along},
            nest::Nest,
            ruler::Ruler,
        },
    },
};

/// An end of a room's wall, moved a hair inward so that a corner touches nothing.
#[derive(Clone, Copy)]
enum End {
    Start,
    Finish,
}

impl End {
    /// Whether this end is past a cut, given the sign of its distance from it.
    fn is_past(self, distance: Ordering) -> bool {
        match self {
            Self::Start => distance.is_ge(),
            Self::Finish => distance.is_gt(),
        }
    }
}

/// A room's place along one side of a node. The derived order is the order along that side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// The end room of the strip of this node, negated: newer strips lie farther out.
    Before(isize),
    /// A room of the newest strip that faces this side, or room 1.
    Core(u32),
    /// The end room of the strip of this node.
    After(usize),
}

struct Walk<'a, N> {
    steps: &'a [Step],
    leaf: Leaf,
    ruler: Ruler<'a, N>,
    rooms: &'a mut Vec<u32>,
}

/// Replaces `rooms` with the answer, or gives `None` if `N` is too narrow.
pub(super) fn neighbours<N: Int>(query: &Query, rooms: &mut Vec<u32>) -> Option<()> {
    rooms.clear();
    let (steps, room, leaf) = (query.plan().steps(), query.room(), query.leaf());
    let mut walk = Walk::<N> { steps, leaf, ruler: Ruler::new(&steps[..leaf.node]), rooms };
    let Some(&strip) = steps[..leaf.node].last() else {
        return walk.climb([true; 4], 2);
    };
    let (count, first_room) = (u32::from(strip.count()), room - leaf.place);
    walk.descend(strip, first_room)?;

    let mut outer_walls = [false; 4];
    outer_walls[strip.direction() as usize] = true;
    let start = start_of(strip.direction());
    for (side, end, sibling) in [(start, 0, room - 1), (start.opposite(), count - 1, room + 1)] {
        if leaf.place == end {
            outer_walls[side as usize] = true;
        } else {
            walk.rooms.push(sibling);
        }
    }
    walk.climb(outer_walls, first_room + count)
}

impl<N: Int> Walk<'_, N> {
    /// Crosses the wall between the room's strip and the older node.
    fn descend(&mut self, strip: Step, first_room: u32) -> Option<()> {
        let (side, older) = (strip.direction(), &self.steps[..self.leaf.node - 1]);
        // The newest strip on the same side hides everything older.
        let (mut core, mut room) = (older.len(), first_room);
        while core > 0 && older[core - 1].direction() != side {
            core -= 1;
            room -= u32::from(older[core].count());
        }
        let core_count = older[..core].last().map_or(1, |step| u32::from(step.count()));
        let touched = self.place_of(End::Start, strip, core, core_count)?
            ..=self.place_of(End::Finish, strip, core, core_count)?;

        let core_places = (0..core_count).filter(|&place| touched.contains(&Place::Core(place)));
        self.rooms.extend(core_places.map(|place| room - core_count + place));
        for (node, &step) in (core + 1..).zip(&older[core..]) {
            let count = u32::from(step.count());
            if along(step.direction()) != along(side) && touched.contains(&flank(node, step, side))
            {
                self.rooms.push(if side == start_of(step.direction()) {
                    room
                } else {
                    room + count - 1
                });
            }
            room += count;
        }
        Some(())
    }

    /// Follows one end of the room's inner wall down the older node, toward `core`.
    ///
    /// Nodes nest, so the oldest that still spans the end is found by bisection.
    fn place_of(&mut self, end: End, strip: Step, core: usize, core_count: u32) -> Option<Place> {
        let side = strip.direction();
        let cut = i64::from(self.leaf.place) + end as i64;
        let mut scale = N::from(strip.count().into());
        let mut offset = Length::of_side(side, &N::from(cut));
        let (mut oldest, mut node) = (core, self.leaf.node - 1);
        while oldest < node {
            let middle = oldest.midpoint(node);
            let nest = Nest::of(&self.steps[middle..node], side)?;
            let inner_offset = nest.rewrite(&offset)?.minus(&nest.lead.times(&scale)?)?;
            let inner_scale = nest.scale.checked_mul(&scale)?;
            let overshoot = inner_offset.minus(&Length::of_side(side, &inner_scale))?;
            if end.is_past(self.ruler.sign(&inner_offset, middle)?)
                & !end.is_past(self.ruler.sign(&overshoot, middle)?)
            {
                (node, offset, scale) = (middle, inner_offset, inner_scale);
            } else {
                oldest = middle + 1;
            }
        }
        if node > core {
            return Some(flank(node, self.steps[node - 1], side));
        }
        let wall = Length::of_side(side, &scale);
        self.place_in_strip(end, &offset, &wall, core_count, core).map(Place::Core)
    }

    /// Crosses each outer wall into the first later strip on its side, if there is one.
    fn climb(&mut self, mut outer_walls: [bool; 4], mut first_room: u32) -> Option<()> {
        let (node, later) = (self.leaf.node, &self.steps[self.leaf.node..]);
        for (index, step) in later.iter().enumerate() {
            let (side, count) = (step.direction(), u32::from(step.count()));
            if std::mem::take(&mut outer_walls[side as usize]) {
                let nest = Nest::of(&later[..index], side)?;
                let (parts, start, finish) = self.outer_wall(side)?;
                let (wall, lead) =
                    (nest.size[along(side)].times(&parts)?, nest.lead.times(&parts)?);
                let mut place = |end, offset: Length<N>| {
                    let offset = lead.plus(&offset.times(&nest.scale)?)?;
                    Some(first_room + self.place_in_strip(end, &offset, &wall, count, node)?)
                };
                let touched = place(End::Start, start)?..place(End::Finish, finish)? + 1;
                self.rooms.extend(touched);
                if outer_walls == [false; 4] {
                    break;
                }
            }
            first_room += count;
        }
        Some(())
    }

    /// Where the room starts and finishes on its own node's `side`, after a common multiplier.
    fn outer_wall(&self, side: Direction) -> Option<(N, Length<N>, Length<N>)> {
        let newest = self.steps[..self.leaf.node].last();
        let (facing, count) = newest.map_or((side, 1), |step| (step.direction(), step.count()));
        let parts = N::from(count.into());
        let room_side = Length::of_side(facing, &N::one());
        let start = if facing == side {
            room_side.times(&N::from(self.leaf.place.into()))?
        } else if facing == start_of(side) {
            Length::of_side(side, &N::zero())
        } else {
            Length::of_side(side, &parts).minus(&room_side)?
        };
        let finish = start.plus(&room_side)?;
        Some((parts, start, finish))
    }

    /// Which of the `count` equal rooms along `wall` holds the end at `offset`.
    #[inline]
    fn place_in_strip(
        &mut self,
        end: End,
        offset: &Length<N>,
        wall: &Length<N>,
        count: u32,
        node: usize,
    ) -> Option<u32> {
        let offset = offset.times(&N::from(count.into()))?;
        let (mut first, mut last) = (0, count - 1);
        while first < last {
            let cut = first.midpoint(last) + 1;
            let distance = offset.minus(&wall.times(&N::from(cut.into()))?)?;
            let is_past = end.is_past(self.ruler.sign(&distance, node)?);
            (first, last) = std::hint::select_unpredictable(is_past, (cut, last), (first, cut - 1));
        }
        Some(first)
    }
}

/// The place on `side` of a strip that runs at right angles to it.
fn flank(node: usize, step: Step, side: Direction) -> Place {
    if step.direction() == start_of(side) {
        Place::Before(-node.cast_signed())
    } else {
        Place::After(node)
    }
}
