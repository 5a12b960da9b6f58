//! The recursive solver: a building is its newest strip of rooms, beside an older building.
//!
//! ```text
//!   N2E3    +---+---+---+              Extended: E, rooms 4 to 6, share 1/3
//!           | 2 | 3 | 4 |                 |
//!           +---+---+---+              Extended: N, rooms 2 to 3, share 1/3
//!           |       | 5 |                 |
//!           |   1   +---+              Room1
//!           |       | 6 |
//!           +-------+---+
//! ```
//!
//! There are no coordinates. Each side of a building is subdivided among the rooms that
//! face it, in exact fractions of that side. The last strip above cuts the east side into
//! three parts. Of the older building, room 3 has that side from 0 to 1 part, and room 1 has
//! it from 1 to 3. So room 4 meets room 3, and rooms 5 and 6 meet room 1.

use std::{collections::BTreeSet, ops::Range};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};

use crate::{
    Direction::{self, East, North, South, West},
    Session, Solver,
    rooms::{Plan, Rooms},
};

/// Each step is one level of recursion. This many fit a stack of 1 MB, even unoptimised.
const MAX_STEPS: usize = 1_000;

/// This solver, as the judge and the command line take it.
pub const SOLVER: Solver<Rooms> = Solver { name: "subdivision", max_steps: MAX_STEPS, start };

enum Building {
    Room1,
    /// The strip takes `share` of the building's depth, and `older` takes the rest.
    Extended {
        older: Box<Building>,
        strip: Strip,
        share: BigRational,
    },
}

struct Strip {
    side: Direction,
    rooms: Range<u32>,
}

/// A part of a side, measured from its north or west end.
type Span = Range<BigRational>;

impl Building {
    fn new(plan: &Plan) -> Self {
        let (mut building, mut next_room) = (Self::Room1, 2);
        let (mut width, mut height) = (BigRational::one(), BigRational::one());
        for step in plan.steps() {
            let rooms = next_room..next_room + u32::from(step.count());
            next_room = rooms.end;
            let (length, depth) = match step.direction() {
                North | South => (&width, &mut height),
                East | West => (&height, &mut width),
            };
            let thickness = length / BigInt::from(rooms.len());
            *depth += &thickness;
            let (strip, share) = (Strip { side: step.direction(), rooms }, thickness / &*depth);
            building = Self::Extended { older: Box::new(building), strip, share };
        }
        building
    }

    /// Subdivides `span`, where this building's `side` lies, among the rooms along that side.
    fn facing(&self, side: Direction, span: &Span) -> Vec<(u32, Span)> {
        match self {
            Self::Room1 => Strip { side, rooms: 1..2 }.divide(span),
            Self::Extended { strip, .. } if strip.side == side => strip.divide(span),
            Self::Extended { older, strip, .. } if strip.side == side.opposite() => {
                older.facing(side, span)
            }
            // A strip at right angles shows one end room, before or after the older building.
            Self::Extended { older, strip, share } => {
                let (taken, rest) = &strip.take_share(share, span);
                let mut rooms = older.facing(side, rest);
                let is_first = matches!(side, North | West);
                let room = if is_first { strip.rooms.start } else { strip.rooms.end - 1 };
                rooms.push((room, taken.clone()));
                rooms
            }
        }
    }

    /// The pairs of rooms that share a wall.
    fn walls(&self) -> Vec<(u32, u32)> {
        let Self::Extended { older, strip, .. } = self else { return Vec::new() };
        let mut walls = older.walls();
        walls.extend(strip.new_walls(older));
        walls
    }
}

// These are not inlined, so that their many temporaries stay out of the recursion's frames.
impl Strip {
    /// Gives each room an equal part of `span`.
    #[inline(never)]
    fn divide(&self, span: &Span) -> Vec<(u32, Span)> {
        let part = (&span.end - &span.start) / BigInt::from(self.rooms.len());
        let mut cut = span.start.clone();
        let mut next_part = || {
            let start = cut.clone();
            cut += &part;
            start..cut.clone()
        };
        self.rooms.clone().map(|room| (room, next_part())).collect()
    }

    /// The strip's `share` of a span that runs across it, and the rest.
    #[inline(never)]
    fn take_share(&self, share: &BigRational, Span { start, end }: &Span) -> (Span, Span) {
        let thickness = (end - start) * share;
        if let North | West = self.side {
            let cut = start + thickness;
            (start.clone()..cut.clone(), cut..end.clone())
        } else {
            let cut = end - thickness;
            (cut.clone()..end.clone(), start.clone()..cut)
        }
    }

    /// The walls within the strip, and where its rooms overlap those that `older` shows it.
    #[inline(never)]
    fn new_walls(&self, older: &Building) -> Vec<(u32, u32)> {
        let mut walls: Vec<_> = self.rooms.clone().skip(1).map(|room| (room - 1, room)).collect();
        // Measured in the strip's own rooms, the cuts between them are the whole numbers.
        let whole_side = BigRational::zero()..BigInt::from(self.rooms.len()).into();
        let room_at = |cut: BigRational| self.rooms.start + cut.to_u32().expect("0 to 9");
        for (old, Span { start, end }) in older.facing(self.side, &whole_side) {
            walls.extend((room_at(start.floor())..room_at(end.ceil())).map(|new| (old, new)));
        }
        walls
    }
}

/// One building answers for every room, so the walls of the latest are kept.
fn start() -> Session<Rooms> {
    let (mut plan, mut walls) = (None, BTreeSet::new());
    Box::new(move |query, answer| {
        if plan.as_ref() != Some(query.plan()) {
            plan = Some(query.plan().clone());
            let one_way = Building::new(query.plan()).walls();
            walls = one_way.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).collect();
        }
        let own_walls = walls.range((query.room(), 0)..(query.room() + 1, 0));
        let neighbours: Vec<String> = own_walls.map(|(_, other)| other.to_string()).collect();
        answer.extend(neighbours.join(",").bytes());
    })
}
