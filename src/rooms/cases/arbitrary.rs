//! quickcheck generators of valid inputs.

use quickcheck::{Arbitrary, Gen};

use crate::{
    Direction, Puzzle, Rooms,
    puzzle::cases::arbitrary::input,
    rooms::{Plan, Query, Step},
};

impl Arbitrary for Step {
    fn arbitrary(g: &mut Gen) -> Self {
        Self::of(
            Direction::arbitrary(g),
            *g.choose(&[1, 2, 3, 4, 5, 6, 7, 8, 9]).expect("there are nine"),
        )
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let smaller = (self.direction, self.count).shrink();
        Box::new(smaller.filter_map(|(direction, count)| Self::new(direction, count)))
    }
}

/// The plan of an arbitrary [`Query`].
impl Arbitrary for Plan {
    fn arbitrary(g: &mut Gen) -> Self {
        Query::arbitrary(g).plan().clone()
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(self.0.shrink().filter_map(|steps| Self::new(steps.to_vec())))
    }
}

/// A case from the judge's families, traps included, of 1 step up to the generator's size.
/// It shrinks by the judge's own moves.
impl Arbitrary for Query {
    fn arbitrary(g: &mut Gen) -> Self {
        input::<Rooms>(g)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(Rooms::shrink(self))
    }
}
