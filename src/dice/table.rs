//! The default dice solver: a lookup table, four rolls at a time.
//!
//! A roll moves four faces round a ring, and leaves the two on its axis:
//!
//! ```text
//!   north:  top -> north -> bottom -> south -> top
//!   east:   top -> east  -> bottom -> west  -> top
//! ```
//!
//! Following the rings from the start finds the 24 orientations, and a table of
//! 24 by 4. Playing that table four times gives the one that the solver uses.

use std::sync::LazyLock;

use super::{Rolls, rolls::unpack};
use crate::Direction;

/// The faces toward north, east, south and west, then the top and the bottom.
type Faces = [u8; 6];
const TOP: usize = 4;
const BOTTOM: usize = 5;
const STARTING_FACES: Faces = [2, 4, 5, 3, 1, 6];

/// Rows are padded to a power of two, so that finding one is a shift.
const ROW: usize = 32;

struct Tables {
    top: Vec<u8>,
    after_roll: Vec<[Orientation; 4]>,
    /// By group of four rolls, then orientation: the top after each, as ASCII digits.
    digits: [[[u8; 4]; ROW]; 256],
    after_group: [[Orientation; ROW]; 256],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let (mut found, mut after_roll) = (vec![STARTING_FACES], Vec::new());
    while let Some(&faces) = found.get(after_roll.len()) {
        after_roll.push(Direction::ALL.map(|direction| {
            let next = tipped(faces, direction);
            if !found.contains(&next) {
                found.push(next);
            }
            Orientation(found.iter().take_while(|&&known| known != next).count() as u8)
        }));
    }
    let top: Vec<u8> = found.iter().map(|faces| faces[TOP]).collect();
    let mut digits = [[[0; 4]; ROW]; 256];
    let mut after_group = [[Orientation::START; ROW]; 256];
    for group in 0..=u8::MAX {
        for start in 0..found.len() {
            let mut now = Orientation(start as u8);
            digits[usize::from(group)][start] = [0, 1, 2, 3].map(|place| {
                now = after_roll[now.index()][unpack(group, place) as usize];
                b'0' + top[now.index()]
            });
            after_group[usize::from(group)][start] = now;
        }
    }
    Tables { top, after_roll, digits, after_group }
});

fn tipped(faces: Faces, direction: Direction) -> Faces {
    let (ahead, behind) = (direction as usize, direction.opposite() as usize);
    let mut next = faces;
    for (from, to) in [(TOP, ahead), (ahead, BOTTOM), (BOTTOM, behind), (behind, TOP)] {
        next[to] = faces[from];
    }
    next
}

/// One of the 24 ways that the die can lie: the state of this solver.
///
/// ```
/// use doukaku_oracle::dice::table::Orientation;
///
/// let mut answer = Vec::new();
/// Orientation::START.write_tops(&"NNESWWS".parse()?, &mut answer);
/// assert_eq!(answer, b"15635624");
/// # Ok::<(), doukaku_oracle::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Orientation(u8);

impl Orientation {
    /// 1 up, 2 north, 3 west.
    pub const START: Self = Self(0);

    /// The orientation after one roll.
    pub fn roll(self, direction: Direction) -> Self {
        TABLES.after_roll[self.index()][direction as usize]
    }

    /// Appends the top face now and after each roll, as ASCII digits.
    ///
    /// Returns the orientation that it would carry into a further group of four
    /// rolls. A short last group counts as filled up with rolls to the north.
    #[inline]
    pub fn write_tops(self, rolls: &Rolls, answer: &mut Vec<u8>) -> Self {
        let tables = &*TABLES;
        answer.push(b'0' + tables.top[self.index()]);
        let (mut now, end) = (self, answer.len() + rolls.len());
        answer.extend(rolls.groups().iter().flat_map(|&group| {
            let digits = tables.digits[usize::from(group)][now.index()];
            now = tables.after_group[usize::from(group)][now.index()];
            digits
        }));
        answer.truncate(end);
        now
    }

    fn index(self) -> usize {
        usize::from(self.0)
    }
}
