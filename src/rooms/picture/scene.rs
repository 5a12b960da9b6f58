//! Drawing the rooms that one view shows.

use svg::node::element::Element;

use super::view::View;
use crate::{
    puzzle::canvas::{self, PANEL, Panel, Point},
    rooms::{contact::meeting_place, difference::Difference, geometric::Layout},
};

/// Everything that the panels show.
pub(super) struct Scene {
    pub(super) layout: Layout,
    pub(super) chosen: u32,
    pub(super) neighbours: Vec<u32>,
    pub(super) difference: Difference,
    /// The whole building first.
    pub(super) views: Vec<View>,
}

impl Scene {
    /// The drawing of one view.
    pub(super) fn panel(&self, index: usize) -> Panel {
        let view = &self.views[index];
        let [from, to] = view.project(self.layout.outline());
        let mut shapes = vec![canvas::rectangle("building", from, to)];
        let mut labels = Vec::new();
        for (room, rect) in (1..).zip(self.layout.rooms()) {
            let corners @ [from, to] = view.project(rect);
            if sides(corners).iter().all(|&side| side >= 1.0) {
                shapes.push(canvas::rectangle(self.class(room), from, to));
                labels.extend(label(room, corners));
            }
        }
        let wall = |&room| {
            view.project(&meeting_place(self.layout.room(self.chosen), self.layout.room(room)))
        };
        shapes.push(canvas::lines(
            "wall",
            self.neighbours.iter().map(wall).filter(|[from, to]| from != to),
        ));
        shapes.extend(labels);
        shapes.extend(
            (index + 1..self.views.len()).filter_map(|inner| self.locator(index, inner)).flatten(),
        );

        let heading = match index {
            0 => "The whole building".to_owned(),
            _ => {
                format!("{}: magnified {} times", letter(index), view.magnification(&self.views[0]))
            }
        };
        Panel { heading, caption: view.caption.clone(), shapes }
    }

    fn class(&self, room: u32) -> &'static str {
        match room {
            _ if room == self.chosen => "room chosen",
            _ if self.difference.missing.contains(&room.into()) => "room missing",
            _ if self.difference.extra.contains(&room.into()) => "room extra",
            _ if self.neighbours.contains(&room) => "room neighbour",
            _ => "room",
        }
    }

    /// A lettered box around view `inner`, if `outer` is the last wider view to show its place.
    fn locator(&self, outer: usize, inner: usize) -> Option<[Element; 2]> {
        let target = &self.views[inner];
        let place = |view: &View| view.find(target).filter(|_| view.width_of(target) < PANEL);
        if self.views[outer + 1..inner].iter().any(|view| place(view).is_some()) {
            return None;
        }
        let centre @ [x, y] = place(&self.views[outer])?;
        let radius = (self.views[outer].width_of(target) / 2.0).max(7.0);
        // Boxes often coincide, so their letters take turns at the corners.
        let [east, south] = [[-1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [1.0, 1.0]][inner % 4];
        let corner = [x + east * (radius + 7.0), y + south * (radius + 7.0)]
            .map(|c| c.clamp(8.0, PANEL - 8.0));
        Some([
            canvas::square("locator", centre, radius),
            canvas::text("label heading", corner, 14.0, &letter(inner).to_string()),
        ])
    }
}

/// A room's number in the middle of its visible part, if it can be read there.
fn label(room: u32, corners: [Point; 2]) -> Option<Element> {
    let [from, to] = corners.map(|corner| corner.map(|pixel| pixel.clamp(0.0, PANEL)));
    let ([width, height], number) = (sides([from, to]), room.to_string());
    let size = (1.25 * width / number.len() as f64).min(0.8 * height).min(18.0);
    let middle = [from[0] + width / 2.0, from[1] + height / 2.0];
    (size >= 6.0).then(|| canvas::text("label", middle, size, &number))
}

fn sides([from, to]: [Point; 2]) -> [f64; 2] {
    [to[0] - from[0], to[1] - from[1]]
}

/// The name of a close-up: view 1 is A.
fn letter(index: usize) -> char {
    char::from(b'A' + index as u8 - 1)
}
