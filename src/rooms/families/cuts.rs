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

use num_integer::Integer;

use super::{
    oriented,
    shapes::{Shape, steps_on_each_axis},
};
use crate::{
    Direction::{East, North, West},
    puzzle::family::Draw,
    rooms::{Query, Step, plan::Leaf},
};

/// `(p*W + q*H) / scale`, with `p` negative and `q` positive.
#[derive(Clone, Copy)]
pub(super) struct Distance {
    /// `[-p, q]`.
    sizes: [i64; 2],
    scale: f64,
}

impl Distance {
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
    pub fn before(self, step: Step) -> Option<Self> {
        let lessened = step.direction as usize % 2;
        let mut sizes = self.sizes.map(|size| size * i64::from(step.count));
        sizes[lessened] -= self.sizes[1 - lessened];
        (sizes[lessened] > 0).then_some(Self { sizes, scale: self.scale * f64::from(step.count) })
    }
}

/// The end of a plan, and the distance that it leaves between two cuts.
#[derive(Clone)]
pub(super) struct Ending {
    /// Newest first.
    pub steps: Vec<Step>,
    pub distance: Distance,
    inner_cut: usize,
    outer_cut: usize,
}

impl Ending {
    /// Three random closing steps with counts of `least` or more, whose cuts can meet.
    pub fn new(draw: &mut Draw, least: usize) -> Self {
        loop {
            let [a, b, c] = [least, least, least.max(2)].map(|least| draw.between(least, 9));
            let (inner_cut, outer_cut) = (draw.between(0, a - 1), draw.between(1, c - 1));
            let [inner, side, outer, i, j] = [a, b, c, inner_cut, outer_cut].map(|n| n as i64);
            let sizes = [side * (j * inner - i * outer) - (outer - j), inner * (outer - j)];
            // Far from square, a building takes many steps to steer.
            if sizes[0] <= 3 * sizes[1] && sizes[1] <= 3 * sizes[0] {
                let steps = vec![Step::of(North, c), Step::of(West, b), Step::of(North, a)];
                let distance = Distance { sizes, scale: (a * b * c) as f64 };
                return Self { steps, distance, inner_cut, outer_cut };
            }
        }
    }

    /// Adds an earlier step that shrinks the distance.
    ///
    /// Counts of 1 shrink it fastest, while the coefficients stay near the golden ratio. But they
    /// use up the integers, and at 1 and 1 only a tie is left. So below `reserve` a large count
    /// tops them up, and far above it they are spent, which keeps them within an `i64`.
    pub fn steer(&mut self, draw: &mut Draw, reserve: i64) {
        let counts = match self.distance.sizes[0].max(self.distance.sizes[1]) {
            large if large < reserve => 5..=9,
            large if large < 64 * reserve && !(1.57..1.67).contains(&self.distance.skew()) => 1..=9,
            _ => 1..=1,
        };
        let target = 1.6 + draw.between(0, 36) as f64 / 1000.0;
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

    /// Makes `shape` the start of the plan.
    pub fn starting_with(mut self, shape: &Shape) -> Self {
        self.steps.extend(shape.steps().iter().rev());
        self
    }

    /// Asks about one of the four rooms around the two cuts.
    pub fn query(&self, draw: &mut Draw) -> Query {
        let mut steps: Vec<Step> = self.steps.iter().rev().copied().collect();
        let len = steps.len();
        // Before the closing steps only the size matters, so either side will do.
        for step in &mut steps[..len - 3] {
            step.direction = step.direction.turned(2 * draw.between(0, 1));
        }
        let west_of_inner_cut =
            self.inner_cut.checked_sub(1).map_or((len - 1, 0), |place| (len - 2, place));
        let around = [
            (len, self.outer_cut - 1),
            (len, self.outer_cut),
            west_of_inner_cut,
            (len - 2, self.inner_cut),
        ];
        let (node, place) = draw.pick(&around);
        oriented(draw, steps, Leaf { node, place: place as u32 })
    }
}
