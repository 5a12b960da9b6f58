//! The text in one panel, placed so that none of it covers any other.

use svg::node::element::Element;

use crate::puzzle::explain::canvas::{self, PANEL, Point};

const LETTER_SIZE: f64 = 14.0;

/// How far a letter reaches from its centre, with its white edge.
const LETTER_REACH: f64 = 8.0;

/// The width of a digit, as a share of the font size, in the widest font that we name.
const DIGIT_WIDTH: f64 = 0.64;

/// The distance between the places that are tried for a letter.
const PITCH: usize = 4;

struct Label {
    centre: Point,
    /// Half its width, and half its height.
    reach: Point,
    shape: Element,
}

/// Numbers stay inside their rooms. Letters are added after them, and go where there is space.
#[derive(Default)]
pub(super) struct Labels(Vec<Label>);

impl Labels {
    /// Puts a room's number in the middle of its visible part, if it can be read there.
    pub(super) fn add_number(&mut self, room: u32, corners: [Point; 2]) {
        let [from, to] = corners.map(|corner| corner.map(|pixel| pixel.clamp(0.0, PANEL)));
        let ([width, height], number) = ([to[0] - from[0], to[1] - from[1]], room.to_string());
        let digits = number.len() as f64;
        let size = (1.25 * width / digits).min(0.8 * height).min(18.0);
        if size >= 6.0 {
            let centre = [from[0] + width / 2.0, from[1] + height / 2.0];
            let reach = [digits * DIGIT_WIDTH * size / 2.0, size / 2.0];
            let shape = canvas::text("label", centre, size, &number);
            self.0.push(Label { centre, reach, shape });
        }
    }

    /// Puts a letter in the free place nearest to a square, and returns a line that joins them.
    pub(super) fn add_letter(
        &mut self,
        letter: char,
        middle: Point,
        radius: f64,
    ) -> Option<Element> {
        let on_square = |place: Point| {
            [0, 1].map(|axis| place[axis].clamp(middle[axis] - radius, middle[axis] + radius))
        };
        let distance = |a: Point, b: Point| (a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2);
        let pixels = (LETTER_REACH as u32..=(PANEL - LETTER_REACH) as u32).step_by(PITCH);
        let places =
            pixels.clone().flat_map(|y| pixels.clone().map(move |x| [x, y].map(f64::from)));
        let centre = places
            .filter(|&place| distance(place, on_square(place)) > LETTER_REACH.powi(2))
            .filter(|&place| self.has_space(place))
            .min_by(|&a, &b| distance(a, middle).total_cmp(&distance(b, middle)))?;
        let shape = canvas::text("label letter", centre, LETTER_SIZE, &letter.to_string());
        self.0.push(Label { centre, reach: [LETTER_REACH; 2], shape });
        Some(canvas::lines("leader", [[on_square(centre), centre]]))
    }

    pub(super) fn into_shapes(self) -> impl Iterator<Item = Element> {
        self.0.into_iter().map(|label| label.shape)
    }

    fn has_space(&self, letter: Point) -> bool {
        self.0.iter().all(|Label { centre, reach, .. }| {
            (0..2).any(|axis| (letter[axis] - centre[axis]).abs() >= reach[axis] + LETTER_REACH)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Labels;

    #[test]
    fn letters_in_a_crowded_place_cover_no_number_and_no_other_letter() {
        let mut labels = Labels::default();
        for room in 0..400 {
            let corner = [room % 20, room / 20].map(|place| 70.0 + 20.0 * f64::from(place));
            labels.add_number(100 + room, [corner, corner.map(|pixel| pixel + 20.0)]);
        }
        for letter in 'A'..='E' {
            labels.add_letter(letter, [270.0, 270.0], 7.0);
        }
        assert_eq!(labels.0.len(), 405);
        for (index, a) in labels.0.iter().enumerate() {
            for b in &labels.0[..index] {
                let gap = |axis: usize| {
                    (a.centre[axis] - b.centre[axis]).abs() - a.reach[axis] - b.reach[axis]
                };
                assert!(gap(0).max(gap(1)) >= 0.0, "{:?} and {:?}", a.centre, b.centre);
            }
        }
    }
}
