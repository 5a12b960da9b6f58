//! The distance between two cuts, and the earlier steps that would make it small.
//!
//! Three steps `N a, W b, N c` put a strip of `c` rooms over one of `a`:
//!
//! ```text
//!   +------+------+------+   outer cut j of c
//!   +---+--+-+----+---+--+
//!   | b |    |    |   |      inner cut i of a
//!   +---+----+----+---+
//!   |   |    W by H   |
//! ```
//!
//! The distance between the two cuts is `p*W + q*H`. A step before these three
//! turns it into another such form, of the older building. While `p` and `q` keep
//! opposite signs, this is Euclid's algorithm, and the distance shrinks with them.
//! So a plan is written backward, from its last step to its first.

use std::ops::Range;

use num_integer::Integer;

use super::{
    plans::oriented,
    shapes::{Shape, steps_on_each_axis},
};
use crate::{
    Direction::{East, North, West},
    puzzle::cases::family::Draw,
    rooms::{Query, Step, input::plan::Leaf},
};

/// A closing is the three steps `N a, W b, N c`.
pub(super) const CLOSING_STEPS: usize = 3;
/// Counts from this one up divide a distance the most, and add the most to its coefficients.
pub(super) const LARGE_COUNT: usize = 5;
/// A closing that needs a building further from square than this takes many steps to steer to.
const MOST_SKEW: i64 = 3;
/// A count of 1 keeps the coefficients near the golden ratio only if they start this close to it.
const NEAR_GOLDEN: Range<f64> = 1.57..1.67;
/// Steering aims at a random skew in this range of thousandths, so that its plans differ.
const TARGET_SKEWS: [usize; 2] = [1_600, 1_636];
/// Coefficients this many times their reserve get only counts of 1, so that they fit an `i64`.
const MOST_RESERVES: i64 = 64;

/// `(p*W + q*H) / scale`, with `p` negative and `q` positive.
#[derive(Clone, Copy)]
pub(super) struct Distance {
    /// `[-p, q]`.
    sizes: [i64; 2],
    scale: f64,
}

impl Distance {
    /// The height less the width, which is zero for a square.
    pub const FROM_SQUARE: Self = Self { sizes: [1, 1], scale: 1.0 };

    /// The width over the height at which the cuts meet.
    pub fn zero(self) -> f64 {
        self.sizes[1] as f64 / self.sizes[0] as f64
    }

    /// The larger coefficient over the smaller.
    fn skew(self) -> f64 {
        let [first, second] = self.sizes;
        first.max(second) as f64 / first.min(second) as f64
    }

    /// The distance, in sides of room 1, if the earlier steps are those of `shape`.
    /// It is zero only if the cuts meet exactly.
    pub fn at(self, shape: &Shape) -> f64 {
        let [width, height] = [0, 1].map(|axis| self.sizes[axis] * i64::from(shape.size[axis]));
        (height - width) as f64 / (self.scale * f64::from(shape.scale))
    }

    /// The distance before `step`, if the cuts could still meet.
    fn before(self, step: Step) -> Option<Self> {
        let lessened = step.direction as usize % 2;
        let mut sizes = self.sizes.map(|size| size * i64::from(step.count));
        sizes[lessened] -= self.sizes[1 - lessened];
        (sizes[lessened] > 0).then_some(Self { sizes, scale: self.scale * f64::from(step.count) })
    }
}

/// Two cuts on the wall that three closing steps make.
#[derive(Clone, Copy)]
pub(super) struct Closing {
    /// The counts `a`, `b` and `c`.
    pub counts: [usize; 3],
    pub inner_cut: usize,
    pub outer_cut: usize,
}

impl Closing {
    /// Random steps with counts of `least` or more, whose cuts can meet.
    pub fn new(draw: &mut Draw, least: usize) -> Self {
        loop {
            let counts = [least, least, least.max(2)].map(|least| draw.between(least, 9));
            let inner_cut = draw.between(0, counts[0] - 1);
            let closing = Self { counts, inner_cut, outer_cut: draw.between(1, counts[2] - 1) };
            let sizes = closing.distance().sizes;
            if sizes[0] <= MOST_SKEW * sizes[1] && sizes[1] <= MOST_SKEW * sizes[0] {
                return closing;
            }
        }
    }

    /// How far the inner cut lies to the east of the outer one.
    pub fn distance(self) -> Distance {
        let [a, b, c] = self.counts.map(|count| count as i64);
        let [i, j] = [self.inner_cut, self.outer_cut].map(|cut| cut as i64);
        Distance { sizes: [b * (j * a - i * c) - (c - j), a * (c - j)], scale: (a * b * c) as f64 }
    }

    /// Adds the closing steps, and asks about a room at the cuts: one of the two that would
    /// share a wall if the inner cut lay to the east, or one of the other two.
    pub fn query(self, draw: &mut Draw, mut steps: Vec<Step>, inner_is_east: bool) -> Query {
        let [a, b, c] = self.counts;
        steps.extend([Step::of(North, a), Step::of(West, b), Step::of(North, c)]);
        let len = steps.len();
        let west_of_inner_cut =
            self.inner_cut.checked_sub(1).map_or((len - 1, 0), |place| (len - 2, place));
        let (node, place) = draw.pick(&if inner_is_east {
            [(len, self.outer_cut), west_of_inner_cut]
        } else {
            [(len, self.outer_cut - 1), (len - 2, self.inner_cut)]
        });
        oriented(draw, steps, Leaf { node, place: place as u32 })
    }
}

/// The steps before a closing, chosen backward, and the distance as it stands before them.
pub(super) struct Steering {
    /// The newest step comes first.
    steps: Vec<Step>,
    pub distance: Distance,
}

impl Steering {
    /// Steers for `len` steps. See [`Self::steer`] for `reserve`.
    pub fn new(draw: &mut Draw, distance: Distance, len: usize, reserve: i64) -> Self {
        let mut steering = Self { steps: Vec::with_capacity(len), distance };
        (0..len).for_each(|_| steering.steer(draw, reserve));
        steering
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Adds an earlier step that shrinks the distance.
    ///
    /// Counts of 1 shrink it fastest, while the coefficients stay near the golden ratio. But they
    /// shrink the coefficients too, and once both are 1, no step can bring the cuts closer without
    /// making them meet. So whenever they fall below `reserve`, a large count multiplies them.
    fn steer(&mut self, draw: &mut Draw, reserve: i64) {
        let is_golden = NEAR_GOLDEN.contains(&self.distance.skew());
        let counts = match self.distance.sizes[0].max(self.distance.sizes[1]) {
            large if large < reserve => LARGE_COUNT..=9,
            large if large < MOST_RESERVES * reserve && !is_golden => 1..=9,
            _ => 1..=1,
        };
        let target = draw.between(TARGET_SKEWS[0], TARGET_SKEWS[1]) as f64 / 1000.0;
        let steps = steps_on_each_axis(counts);
        let scored = steps
            .filter_map(|step| Some(((self.distance.before(step)?.skew() - target).abs(), step)));
        let (_, best) =
            scored.min_by(|a, b| a.0.total_cmp(&b.0)).expect("the larger can be lessened");
        self.push(best);
    }

    /// Adds a step of plain Euclid, which ends in a tie. The coefficients must differ.
    pub fn steer_to_tie(&mut self) {
        let [first, second] = self.distance.sizes;
        self.push(Step::of(if first > second { North } else { East }, 1));
    }

    fn push(&mut self, step: Step) {
        let Distance { sizes, scale } =
            self.distance.before(step).expect("the step keeps the signs opposite");
        // A count of 1 brings in no new factor.
        let common = if step.count == 1 { 1 } else { sizes[0].gcd(&sizes[1]) };
        self.distance =
            Distance { sizes: sizes.map(|size| size / common), scale: scale / common as f64 };
        self.steps.push(step);
    }

    /// The plan so far, oldest first, with `shape` as its start.
    pub fn after(&self, shape: &Shape) -> Vec<Step> {
        shape.steps().iter().chain(self.steps.iter().rev()).copied().collect()
    }
}
