//! A square part of the plane, and its exact projection onto a panel.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use crate::{
    puzzle::explain::canvas::{PANEL, Point},
    rooms::{explain::notation::scientific, geometric::Rect},
};

/// How far outside the panel a shape may reach, so that its cut edges stay out of sight.
const BLEED: f64 = 5.0;

/// What one panel shows.
pub(super) struct View {
    centre: [BigRational; 2],
    /// The length that fills the panel.
    span: BigRational,
    pub(super) caption: String,
}

impl View {
    pub(super) fn new(middle: &Rect, span: BigRational, caption: String) -> Self {
        let centre = [middle.xs(), middle.ys()].map(|[from, to]| (from + to) / BigInt::from(2));
        Self { centre, span, caption }
    }

    /// The top left and bottom right corners of `rect`, cut to just outside the panel.
    pub(super) fn project(&self, rect: &Rect) -> [Point; 2] {
        [self.locate([&rect.west, &rect.north]), self.locate([&rect.east, &rect.south])]
    }

    /// Whether any part of `rect` is within `pixels` of the centre along both axes.
    pub(super) fn reaches(&self, rect: &Rect, pixels: f64) -> bool {
        let [from, to] = self.project(rect);
        (0..2).all(|axis| from[axis] < PANEL / 2.0 + pixels && to[axis] > PANEL / 2.0 - pixels)
    }

    /// Where the centre of another view is, if this one shows it.
    pub(super) fn find(&self, other: &Self) -> Option<Point> {
        let point = self.locate(other.centre.each_ref());
        point.iter().all(|pixel| (0.0..=PANEL).contains(pixel)).then_some(point)
    }

    /// How many pixels wide the other view is in this one.
    pub(super) fn width_of(&self, other: &Self) -> f64 {
        self.pixels(other.span.numer(), other.span.denom())
    }

    /// How many times larger things look here than in `whole`.
    pub(super) fn magnification(&self, whole: &Self) -> String {
        let ratio = &whole.span / &self.span;
        match ratio.to_f64() {
            Some(ratio @ ..10.0) => format!("{ratio:.1}"),
            Some(ratio @ ..100_000.0) => format!("{ratio:.0}"),
            _ => scientific(&ratio),
        }
    }

    fn locate(&self, point: [&BigRational; 2]) -> Point {
        [0, 1].map(|axis| {
            // Subtracting before rounding keeps any magnification sharp. Doing it on the
            // parts avoids a gcd for each coordinate of each room in each view.
            let (at, centre) = (point[axis], &self.centre[axis]);
            let offset = at.numer() * centre.denom() - centre.numer() * at.denom();
            let pixel = PANEL / 2.0 + self.pixels(&offset, &(at.denom() * centre.denom()));
            pixel.clamp(-BLEED, PANEL + BLEED)
        })
    }

    fn pixels(&self, numerator: &BigInt, denominator: &BigInt) -> f64 {
        let share =
            BigRational::new_raw(numerator * self.span.denom(), denominator * self.span.numer());
        PANEL * share.to_f64().expect("a span is positive")
    }
}
