//! The eight ways to turn or mirror a building.

use super::plan::{Leaf, start_of};
use crate::{
    Direction,
    rooms::{Query, Step},
};

/// A symmetry of the square: perhaps a mirror that swaps east and west, then a turn.
///
/// ```
/// use doukaku_oracle::rooms::Symmetry;
///
/// let quarter_turn = Symmetry::ALL[1];
/// assert_eq!(quarter_turn.apply(&"N2E3/4".parse()?).to_string(), "E2S3/6");
/// # Ok::<(), doukaku_oracle::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(usize);

impl Symmetry {
    /// The four clockwise turns, from none, and then the same after the mirror.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The same room of the same building, moved by this symmetry and numbered anew.
    pub fn apply(self, query: &Query) -> Query {
        self.apply_at(query.plan().steps().to_vec(), query.leaf())
    }

    pub(crate) fn apply_at(self, mut steps: Vec<Step>, mut leaf: Leaf) -> Query {
        if let Some(strip) = steps[..leaf.node].last()
            && self.move_side(start_of(strip.direction))
                != start_of(self.move_side(strip.direction))
        {
            leaf.place = u32::from(strip.count) - 1 - leaf.place;
        }
        let moved = Direction::ALL.map(|side| self.move_side(side));
        for step in &mut steps {
            step.direction = moved[step.direction as usize];
        }
        Query::at(steps, leaf)
    }

    fn move_side(self, side: Direction) -> Direction {
        let is_mirrored = self.0 >= 4 && matches!(side, Direction::East | Direction::West);
        if is_mirrored { side.opposite() } else { side }.turned(self.0)
    }
}
