//! quickcheck generators of valid inputs.

use quickcheck::{Arbitrary, Gen};

use crate::{
    Direction, Puzzle, Rooms,
    puzzle::arbitrary::below,
    rooms::{Plan, Query, Step},
};

impl Arbitrary for Step {
    fn arbitrary(g: &mut Gen) -> Self {
        Self::of(Direction::arbitrary(g), below(g, 9) + 1)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let smaller = (self.direction, self.count).shrink();
        Box::new(smaller.filter_map(|(direction, count)| Self::new(direction, count)))
    }
}

/// From 1 step to the generator's size.
impl Arbitrary for Plan {
    fn arbitrary(g: &mut Gen) -> Self {
        let len = below(g, g.size().clamp(1, Self::MAX_STEPS)) + 1;
        Self::new((0..len).map(|_| Step::arbitrary(g)).collect()).expect("the length is in range")
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(self.0.shrink().filter_map(|steps| Self::new(steps.to_vec())))
    }
}

/// Shrinks by the judge's own moves.
impl Arbitrary for Query {
    fn arbitrary(g: &mut Gen) -> Self {
        let plan = Plan::arbitrary(g);
        let room = below(g, plan.room_count() as usize) as u32 + 1;
        Self::new(plan, room).expect("the room is in range")
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(Rooms::shrink(self))
    }
}
