//! Drawing the rooms that one view shows.

use super::{labels::Labels, view::View};
use crate::{
    puzzle::explain::canvas::{self, PANEL, Panel, Point},
    rooms::{
        explain::{contact::meeting_place, difference::Difference},
        geometric::Layout,
    },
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
        let mut labels = Labels::default();
        for (room, rect) in (1..).zip(self.layout.rooms()) {
            let corners @ [from, to] = view.project(rect);
            if (0..2).all(|axis| to[axis] - from[axis] >= 1.0) {
                shapes.push(canvas::rectangle(self.class(room), from, to));
                labels.add_number(room, corners);
            }
        }
        let wall = |&room| {
            view.project(&meeting_place(self.layout.rect(self.chosen), self.layout.rect(room)))
        };
        let is_visible = |[from, to]: &[Point; 2]| to[0] - from[0] + to[1] - from[1] >= 0.2;
        shapes.push(canvas::lines("wall", self.neighbours.iter().map(wall).filter(is_visible)));
        for inner in index + 1..self.views.len() {
            if let Some((centre, radius)) = self.locator(index, inner) {
                shapes.push(canvas::square("locator", centre, radius));
                shapes.extend(labels.add_letter(letter(inner), centre, radius));
            }
        }
        shapes.extend(labels.into_shapes());

        let heading = match index {
            0 => "The whole building, with north at the top".to_owned(),
            _ => {
                format!("{}: magnified {} times", letter(index), view.magnification(&self.views[0]))
            }
        };
        Panel { heading, caption: view.caption.clone(), height: PANEL, shapes }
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

    /// The centre and radius of view `inner`, if `outer` is the last wider view to show its place.
    fn locator(&self, outer: usize, inner: usize) -> Option<(Point, f64)> {
        let target = &self.views[inner];
        let place = |view: &View| view.find(target).filter(|_| view.width_of(target) < PANEL);
        if self.views[outer + 1..inner].iter().any(|view| place(view).is_some()) {
            return None;
        }
        let radius = (self.views[outer].width_of(target) / 2.0).max(7.0);
        Some((place(&self.views[outer])?, radius))
    }
}

/// The name of a close-up: view 1 is A.
fn letter(index: usize) -> char {
    char::from(b'A' + index as u8 - 1)
}
