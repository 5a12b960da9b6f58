//! The specification: put every room at its exact coordinates, and see which edges overlap.
//!
//! Room 1 is the unit square; x grows east and y grows south. A step divides one side of
//! the building into equal parts and puts a square on each. This is `N2E3`:
//!
//! ```text
//!      x = 0    1/2    1    3/2
//! y = -1/2 +-----+-----+-----+
//!          |  2  |  3  |  4  |
//!        0 +-----+-----+-----+
//!          |           |  5  |
//!      1/2 |     1     +-----+
//!          |           |  6  |
//!        1 +-----------+-----+
//! ```
//!
//! Two rooms are neighbours when one ends on the line where the other begins, and their
//! edges on that line overlap by a positive length. On the line x = 1, room 1 covers
//! y = 0 to 1, so it is a neighbour of 5 and 6, but not of 4, which covers -1/2 to 0.
//!
//! ```
//! use doukaku_oracle::rooms::{Query, geometric::Layout};
//!
//! let query: Query = "N2E3/1".parse()?;
//! let layout = Layout::new(query.plan())?;
//! assert_eq!(layout.outline().east.to_string(), "3/2");
//! assert_eq!(layout.neighbours()[0], [2, 3, 5, 6]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::{collections::HashMap, io::Write};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Zero};

use super::exact::{Exact, exact};
use crate::{
    Direction, Session, Solver, TooLong,
    rooms::{Plan, Rooms, Step},
};

/// The longest plan that is laid out. Coordinates gain digits with every step.
pub const MAX_STEPS: usize = 1_000;

/// This solver, as the judge and the command line take it.
pub const SOLVER: Solver<Rooms> = Solver { name: "geometric", max_steps: MAX_STEPS, start };

/// A rectangle, in units of room 1's side.
///
/// Rectangles are safe to compare with `==`. Compare single coordinates of long plans by
/// cross-multiplying: `BigRational`'s own comparison is recursive, and can overflow the stack.
#[derive(Clone, Debug)]
pub struct Rect {
    /// The least x.
    pub west: BigRational,
    /// The greatest x.
    pub east: BigRational,
    /// The least y.
    pub north: BigRational,
    /// The greatest y.
    pub south: BigRational,
}

impl PartialEq for Rect {
    fn eq(&self, other: &Self) -> bool {
        let edges = |rect| [Self::xs(rect).map(exact), Self::ys(rect).map(exact)];
        edges(self) == edges(other)
    }
}

impl Eq for Rect {}

impl Rect {
    /// The least and the greatest x.
    pub(crate) fn xs(&self) -> [&BigRational; 2] {
        [&self.west, &self.east]
    }

    /// The least and the greatest y.
    pub(crate) fn ys(&self) -> [&BigRational; 2] {
        [&self.north, &self.south]
    }
}

/// Where every room of a plan is.
#[derive(Clone, Debug)]
pub struct Layout {
    rooms: Vec<Rect>,
    outline: Rect,
}

impl Layout {
    /// Builds the plan, unless it has more than [`MAX_STEPS`] steps.
    pub fn new(plan: &Plan) -> Result<Self, TooLong> {
        if plan.steps().len() > MAX_STEPS {
            return Err(TooLong { limit: MAX_STEPS, unit: "steps" });
        }
        let (zero, one) = (BigRational::zero, BigRational::one);
        let first = Rect { west: zero(), east: one(), north: zero(), south: one() };
        let mut layout = Self { rooms: vec![first.clone()], outline: first };
        for &step in plan.steps() {
            layout.build(step);
        }
        Ok(layout)
    }

    /// The rooms in order: room n is at index n - 1.
    pub fn rooms(&self) -> &[Rect] {
        &self.rooms
    }

    /// The room with this number, if there is one.
    pub fn room(&self, number: u32) -> Option<&Rect> {
        self.rooms.get((number as usize).checked_sub(1)?)
    }

    /// The whole building.
    pub fn outline(&self) -> &Rect {
        &self.outline
    }

    /// The neighbours of every room, ascending: those of room n are at index n - 1.
    pub fn neighbours(&self) -> Vec<Vec<u32>> {
        let mut neighbours = vec![Vec::new(); self.rooms.len()];
        let lines = self.lines(Rect::xs, Rect::ys).chain(self.lines(Rect::ys, Rect::xs));
        for (a, b) in lines.flat_map(Line::walls) {
            neighbours[a as usize - 1].push(b);
            neighbours[b as usize - 1].push(a);
        }
        neighbours.iter_mut().for_each(|rooms| rooms.sort_unstable());
        neighbours
    }

    /// The rectangle of a room that is known to exist.
    pub(crate) fn rect(&self, number: u32) -> &Rect {
        self.room(number).expect("the caller checked the number")
    }

    fn build(&mut self, step: Step) {
        let Rect { west, east, north, south } = &mut self.outline;
        let (mut start, end) = match step.direction() {
            Direction::North | Direction::South => (west.clone(), &*east),
            Direction::East | Direction::West => (north.clone(), &*south),
        };
        let side = (end - &start) / BigInt::from(step.count());

        let old = self.outline.clone();
        match step.direction() {
            Direction::North => self.outline.north -= &side,
            Direction::East => self.outline.east += &side,
            Direction::South => self.outline.south += &side,
            Direction::West => self.outline.west -= &side,
        }
        let new = &self.outline;

        for _ in 0..step.count() {
            let end = &start + &side;
            let [west, east, north, south] = match step.direction() {
                Direction::North => [&start, &end, &new.north, &old.north],
                Direction::East => [&old.east, &new.east, &start, &end],
                Direction::South => [&start, &end, &old.south, &new.south],
                Direction::West => [&new.west, &old.west, &start, &end],
            }
            .map(BigRational::clone);
            self.rooms.push(Rect { west, east, north, south });
            start = end;
        }
    }

    /// The edges that run `along` one axis, grouped by their place `across` it.
    fn lines(&self, across: Axis, along: Axis) -> impl Iterator<Item = Line<'_>> {
        let mut lines: HashMap<Exact, Line> = HashMap::with_capacity(self.rooms.len());
        for (room, rect) in (1..).zip(&self.rooms) {
            let [near, far] = across(rect).map(exact);
            let [start, end] = along(rect).map(exact);
            lines.entry(near).or_default().after.push(Edge { room, start, end });
            lines.entry(far).or_default().before.push(Edge { room, start, end });
        }
        lines.into_values()
    }
}

/// [`Rect::xs`] or [`Rect::ys`].
type Axis = fn(&Rect) -> [&BigRational; 2];

/// The stretch of a line that one room covers.
struct Edge<'a> {
    room: u32,
    start: Exact<'a>,
    end: Exact<'a>,
}

/// The edges on one line, of the rooms on either side of it.
#[derive(Default)]
struct Line<'a> {
    before: Vec<Edge<'a>>,
    after: Vec<Edge<'a>>,
}

impl Line<'_> {
    /// The pairs of rooms whose edges overlap by a positive length.
    fn walls(mut self) -> Vec<(u32, u32)> {
        // Edges on the same side never overlap, so this orders their ends too.
        self.after.sort_by_key(|edge| edge.start);
        let mut walls = Vec::new();
        for a in &self.before {
            let first = self.after.partition_point(|b| b.end <= a.start);
            let overlapping = self.after[first..].iter().take_while(|b| b.start < a.end);
            walls.extend(overlapping.map(|b| (a.room, b.room)));
        }
        walls
    }
}

/// One layout answers for every room, so the latest is kept.
fn start() -> Session<Rooms> {
    let (mut plan, mut neighbours) = (None, Vec::new());
    Box::new(move |query, answer| {
        if plan.as_ref() != Some(query.plan()) {
            let layout = Layout::new(query.plan()).expect("the caller keeps to the limit");
            (plan, neighbours) = (Some(query.plan().clone()), layout.neighbours());
        }
        for (index, room) in neighbours[query.room() as usize - 1].iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            write!(answer, "{comma}{room}").expect("a vector takes any bytes");
        }
    })
}
