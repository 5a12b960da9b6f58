//! The steps that build a building, and how they number its rooms.

use std::{fmt, str::FromStr, sync::Arc};

use crate::{Direction, ParseError, TooLong, puzzle::input::parse::leniently};

/// One extension, such as `N7`: a strip of equal square rooms along one whole side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Step {
    pub(crate) count: u8,
    pub(crate) direction: Direction,
}

impl Step {
    /// A step of `count` rooms, if that is 1 to 9.
    pub fn new(direction: Direction, count: u8) -> Option<Self> {
        (1..=9).contains(&count).then_some(Self { count, direction })
    }

    /// For callers whose `count` is 1 to 9 by construction.
    pub(crate) fn of(direction: Direction, count: usize) -> Self {
        Self::new(direction, count as u8).expect("a count is 1 to 9")
    }

    /// The side that is built on.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// How many rooms are added: 1 to 9.
    pub fn count(self) -> u8 {
        self.count
    }
}

/// From 1 to [`Plan::MAX_STEPS`] steps, oldest first. Cheap to clone.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Plan(pub(crate) Arc<Vec<Step>>);

impl Plan {
    /// The longest plan.
    pub const MAX_STEPS: usize = 100_000;

    /// A plan of these steps, unless there are none or too many.
    pub fn new(steps: Vec<Step>) -> Option<Self> {
        (1..=Self::MAX_STEPS).contains(&steps.len()).then(|| Self(Arc::new(steps)))
    }

    /// The steps, oldest first.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    /// How many rooms the finished building has. They are numbered from 1.
    pub fn room_count(&self) -> u32 {
        rooms_after(self.steps())
    }

    /// Replaces the steps with those that `text` starts with, and gives the number of rooms.
    #[inline]
    pub(super) fn read_start(&mut self, text: &[u8]) -> Result<u32, ParseError> {
        let steps = Arc::make_mut(&mut self.0);
        steps.clear();
        let mut rooms = 1;
        let pairs = text.as_chunks().0.iter().take(Self::MAX_STEPS + 1);
        steps.extend(pairs.map_while(|&[letter, digit]| {
            let step = Step::new(Direction::from_letter(letter)?, digit.wrapping_sub(b'0'))?;
            rooms += u32::from(step.count);
            Some(step)
        }));
        let end = 2 * steps.len();
        if steps.len() > Self::MAX_STEPS {
            let too_long = TooLong { limit: Self::MAX_STEPS, unit: "steps" };
            Err(ParseError::at(2 * Self::MAX_STEPS, too_long))
        } else if text.get(end).copied().and_then(Direction::from_letter).is_some() {
            Err(ParseError::expected("a count from 1 to 9", text, end + 1))
        } else if steps.is_empty() {
            Err(ParseError::expected("a step such as N7", text, end))
        } else {
            Ok(rooms)
        }
    }
}

/// Reads steps with no room, such as `N7N4E5`, as leniently as a whole input.
impl FromStr for Plan {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        leniently(text.as_bytes(), |text| {
            let mut plan = Self(Arc::default());
            plan.read_start(text)?;
            match 2 * plan.steps().len() {
                end if end < text.len() => Err(ParseError::expected("N, E, S or W", text, end)),
                _ => Ok(plan),
            }
        })
    }
}

/// The highest room number once these steps are built.
pub(crate) fn rooms_after(steps: &[Step]) -> u32 {
    1 + steps.iter().map(|step| u32::from(step.count)).sum::<u32>()
}

/// The end that a strip on this side is numbered from.
pub(crate) fn start_of(side: Direction) -> Direction {
    match side {
        Direction::North | Direction::South => Direction::West,
        Direction::East | Direction::West => Direction::North,
    }
}

/// A room, named in a way that survives changes to other steps.
#[derive(Clone, Copy)]
pub(crate) struct Leaf {
    /// How many steps had been built once the room existed: 0 for room 1.
    pub node: usize,
    /// The room's place in its strip, from 0.
    pub place: u32,
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<[u8; 2]> =
            self.steps().iter().map(|step| [step.direction.letter(), b'0' + step.count]).collect();
        f.write_str(str::from_utf8(pairs.as_flattened()).expect("letters and digits are ASCII"))
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
