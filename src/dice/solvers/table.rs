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
//! Each roll crosses from one half of the orientations to the other, so groups
//! of four stay within one half.

use std::sync::LazyLock;

use crate::{
    Direction, Solver,
    dice::{Dice, Rolls},
};

/// This solver, as the judge and the command line take it.
pub const SOLVER: Solver<Dice> = Solver {
    name: "table",
    max_steps: Rolls::MAX,
    start: || Box::new(|rolls, answer| _ = Orientation::START.write_tops(rolls, answer)),
};

/// The faces toward north, east, south and west, then the top and the bottom.
type Faces = [u8; 6];
const TOP: usize = 4;
const BOTTOM: usize = 5;
const STARTING_FACES: Faces = [2, 4, 5, 3, 1, 6];

/// How many orientations an even number of rolls can reach.
const HALF: usize = 12;

struct Tables {
    top: Vec<u8>,
    after_roll: Vec<[Orientation; 4]>,
    /// For each half of the orientations, and each group of four rolls.
    effects: [[Effect; 256]; 2],
}

/// What four rolls do to each orientation of one half.
#[derive(Clone, Copy, Default)]
struct Effect {
    /// The top after each roll, as ASCII digits. Padded, so that no index needs a check.
    digits: [[u8; 4]; 16],
    /// The next orientation, in four bits each. Each group waits for this, and a shift beats a load.
    next: u64,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let found = orientations();
    let number = |faces| Orientation(found.iter().take_while(|&&f| f != faces).count() as u8);
    let after_roll: Vec<_> =
        found.iter().map(|&faces| Direction::ALL.map(|roll| number(tipped(faces, roll)))).collect();
    let top: Vec<u8> = found.iter().map(|faces| faces[TOP]).collect();

    let mut effects = [[Effect::default(); 256]; 2];
    for word in 0..256 {
        let rolls = [1, 4, 16, 64].map(|place| Direction::ALL[word / place % 4]);
        for start in 0..found.len() {
            let effect = &mut effects[start / HALF][group(rolls.map(Direction::letter))];
            let mut now = Orientation(start as u8);
            effect.digits[start % HALF] = rolls.map(|roll| {
                now = after_roll[now.index()][roll as usize];
                b'0' + top[now.index()]
            });
            effect.next |= ((now.index() % HALF) as u64) << (4 * (start % HALF));
        }
    }
    Tables { top, after_roll, effects }
});

/// A different number under 256 for each word of four letters.
///
/// The low two bits of `letter ^ letter >> 2` are 1 for N, 0 for E, 3 for S and 2 for W.
/// The multiplication gathers those of all four letters in the top byte.
#[inline]
fn group(letters: [u8; 4]) -> usize {
    let letters = u32::from_le_bytes(letters);
    let codes = (letters ^ (letters >> 2)) & 0x0303_0303;
    (codes.wrapping_mul(0x0104_1040) >> 24) as usize
}

/// Those that pairs of rolls reach, then the other half.
fn orientations() -> Vec<Faces> {
    let (mut found, mut visited) = (vec![STARTING_FACES], 0);
    while let Some(&faces) = found.get(visited) {
        for first in Direction::ALL {
            for next in Direction::ALL.map(|second| tipped(tipped(faces, first), second)) {
                if !found.contains(&next) {
                    found.push(next);
                }
            }
        }
        visited += 1;
    }
    let other_half = found.iter().map(|&faces| tipped(faces, Direction::North));
    found.iter().copied().chain(other_half).collect()
}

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

    /// Appends the top face now and after each roll, as ASCII digits, and gives the last orientation.
    #[inline]
    pub fn write_tops(self, rolls: &Rolls, answer: &mut Vec<u8>) -> Self {
        let tables = &*TABLES;
        answer.push(b'0' + tables.top[self.index()]);
        let (half, mut now) = (self.index() / HALF, self.index() % HALF);
        let effects = &tables.effects[half];
        let (groups, tail) = rolls.letters().as_chunks();
        answer.extend(groups.iter().flat_map(|&letters| {
            let effect = &effects[group(letters)];
            let digits = effect.digits[now];
            now = (effect.next >> (4 * now)) as usize % 16;
            digits
        }));
        let mut last = Self((half * HALF + now) as u8);
        for roll in tail.iter().filter_map(|&letter| Direction::from_letter(letter)) {
            last = tables.after_roll[last.index()][roll as usize];
            answer.push(b'0' + tables.top[last.index()]);
        }
        last
    }

    fn index(self) -> usize {
        usize::from(self.0)
    }
}
