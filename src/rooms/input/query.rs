//! The puzzle's input, such as `N7N4E5/8`, and its text form.

use std::{fmt, str::FromStr, sync::Arc};

use super::plan::{Leaf, rooms_after};
use crate::{
    Direction, ParseError,
    puzzle::input::Input,
    rooms::{Plan, Step},
};

/// A plan, and one of its rooms.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Query {
    plan: Plan,
    room: u32,
}

impl Query {
    /// A query about `room`, if the plan has it.
    pub fn new(plan: Plan, room: u32) -> Option<Self> {
        (1..=plan.room_count()).contains(&room).then_some(Self { plan, room })
    }

    /// One query for each room of the plan, in order.
    pub fn every_room(plan: &Plan) -> impl ExactSizeIterator<Item = Self> + use<> {
        let plan = plan.clone();
        (1..plan.room_count() + 1).map(move |room| Self { plan: plan.clone(), room })
    }

    /// How the building was built.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The room whose neighbours are wanted.
    pub fn room(&self) -> u32 {
        self.room
    }

    /// A query about the room at `leaf`, or the last of its strip if that is shorter.
    pub(crate) fn at(steps: Vec<Step>, leaf: Leaf) -> Self {
        let room = match steps[..leaf.node].split_last() {
            None => 1,
            Some((strip, older)) => rooms_after(older) + (leaf.place + 1).min(strip.count.into()),
        };
        Self { plan: Plan::new(steps).expect("callers keep to the limits of a plan"), room }
    }

    #[inline]
    pub(crate) fn leaf(&self) -> Leaf {
        let (mut node, mut first, mut last) = (0, 1, 1);
        while last < self.room {
            (first, last) = (last + 1, last + u32::from(self.plan.steps()[node].count));
            node += 1;
        }
        Leaf { node, place: self.room - first }
    }

    pub(super) fn read_strictly(&mut self, text: &[u8]) -> Result<(), ParseError> {
        let rooms = self.plan.read_start(text)?;
        let end = 2 * self.plan.steps().len();
        let what = match text.get(end) {
            Some(b'/') => return read_room(text, end + 1, rooms).map(|room| self.room = room),
            Some(b'0'..=b'9') => "N, E, S, W or '/' (a count is 1 to 9)",
            _ => "N, E, S, W or '/' and a room number",
        };
        Err(ParseError::expected(what, text, end))
    }
}

fn read_room(text: &[u8], start: usize, rooms: u32) -> Result<u32, ParseError> {
    let mut room = 0_u32;
    let mut end = start;
    while let Some(digit @ b'0'..=b'9') = text.get(end) {
        room = room.saturating_mul(10).saturating_add(u32::from(digit - b'0'));
        end += 1;
    }
    if end == start {
        Err(ParseError::expected("a room number", text, end))
    } else if end < text.len() {
        Err(ParseError::expected("nothing after the room number", text, end))
    } else if (1..=rooms).contains(&room) {
        Ok(room)
    } else {
        let name = if room == u32::MAX { "that room".to_owned() } else { format!("room {room}") };
        Err(ParseError::at(
            start,
            format_args!("{name} does not exist: this plan has rooms 1 to {rooms}"),
        ))
    }
}

/// The smallest query, `N1/1`.
impl Default for Query {
    fn default() -> Self {
        Self { plan: Plan(Arc::new(vec![Step { count: 1, direction: Direction::North }])), room: 1 }
    }
}

impl FromStr for Query {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut query = Self::default();
        query.read(text.as_bytes()).map(|()| query)
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.plan, self.room)
    }
}

impl fmt::Debug for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
