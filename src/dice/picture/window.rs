//! A run of stops short enough to draw one by one.
//!
//! Visits to the same square are spread along its diagonal, the earliest at the top left,
//! so that a path which retraces itself does not hide itself.

use std::ops::RangeInclusive;

use svg::node::element::Element;

use super::grid::{Grid, Square, stops};
use crate::{
    dice::Rolls,
    puzzle::canvas::{self, Point},
};

/// The most rolls in a window. Their table just fits above a panel.
const MAX_ROLLS: usize = 28;

/// The radius of the disc that shows a face.
pub(super) const DISC: f64 = 10.0;

/// The least distance along each axis between visits to one square.
const MIN_SPACING: f64 = 1.8 * DISC;

/// Consecutive stops. Stop 0 is the start, and stop n follows roll n.
pub(super) struct Window {
    first: usize,
    squares: Vec<Square>,
    grid: Grid,
}

impl Window {
    /// The longest readable window that has the stop `focus`, mostly of the stops before it.
    pub(super) fn around(rolls: &Rolls, focus: usize) -> Self {
        let earliest = focus.saturating_sub(MAX_ROLLS);
        let nearby: Vec<Square> = stops(rolls).skip(earliest).take(2 * MAX_ROLLS + 1).collect();
        let mut windows = (0..=rolls.len().min(MAX_ROLLS)).rev().map(|length| {
            let first = focus.saturating_sub(length - length / 4).min(rolls.len() - length);
            let squares = nearby[first - earliest..][..=length].to_vec();
            Self { first, grid: Grid::around(squares.iter().copied()), squares }
        });
        windows
            .find(|window| {
                window.squares.iter().all(|&square| window.spacing(square) >= MIN_SPACING)
            })
            .expect("a single stop is readable")
    }

    /// The stops that it has.
    pub(super) fn stops(&self) -> RangeInclusive<usize> {
        self.first..=self.first + self.squares.len() - 1
    }

    /// Where one of its stops is drawn.
    pub(super) fn place(&self, stop: usize) -> Point {
        let (earlier, square) =
            (&self.squares[..stop - self.first], self.squares[stop - self.first]);
        let rank = visits(earlier, square) - (visits(&self.squares, square) - 1.0) / 2.0;
        self.grid.centre(square).map(|pixel| pixel + rank * self.spacing(square))
    }

    /// The grid, an arrow for each roll, and each stop's face from `tops`.
    pub(super) fn shapes(&self, tops: &[u8]) -> Vec<Element> {
        let arrows =
            self.stops().skip(1).flat_map(|stop| arrow(self.place(stop - 1), self.place(stop)));
        let mut shapes =
            vec![canvas::lines("grid", self.grid.rules()), canvas::lines("path", arrows)];
        for stop in self.stops() {
            shapes.push(canvas::circle("stop", self.place(stop), DISC));
            shapes.push(canvas::text("label", self.place(stop), 14.0, &tops[stop].to_string()));
        }
        shapes
    }

    fn spacing(&self, square: Square) -> f64 {
        (self.grid.pitch() / visits(&self.squares, square)).min(4.0 * DISC)
    }
}

fn visits(squares: &[Square], square: Square) -> f64 {
    squares.iter().filter(|&&visited| visited == square).count() as f64
}

/// The shaft and barbs of an arrow that ends at the rim of the disc around `to`.
fn arrow(from: Point, to: Point) -> [[Point; 2]; 3] {
    let [x, y] = [to[0] - from[0], to[1] - from[1]];
    let length = (x * x + y * y).sqrt();
    let near_tip = |back: f64, aside: f64| {
        [to[0] - (back * x + aside * y) / length, to[1] - (back * y - aside * x) / length]
    };
    let tip = near_tip(DISC + 1.0, 0.0);
    [[from, tip], [near_tip(DISC + 9.0, 4.0), tip], [near_tip(DISC + 9.0, -4.0), tip]]
}
