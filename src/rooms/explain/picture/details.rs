//! Choosing what to magnify.

use num_bigint::BigInt;
use num_rational::BigRational;

use super::view::View;
use crate::{
    puzzle::explain::canvas::PANEL,
    rooms::{
        explain::contact::{Contact, meeting_place},
        geometric::Layout,
        solvers::exact::{exact, sorted},
    },
};

const MAX_VIEWS: usize = 6;

/// A wall or a gap is a sliver if the smaller room is this many times as wide.
const SLIVER_RATIO: u32 = 3;

/// A gap is a near miss if the smaller room is this many times as wide.
const NEAR_MISS_RATIO: u32 = 30;

/// A view of a detail is this many times as wide as the detail.
const SURROUNDINGS: u32 = 6;

/// The fewest pixels in which a wall or a gap is plain to see.
const VISIBLE_CONTACT: f64 = 6.0;

/// The fewest pixels in which a room's number can be read.
const VISIBLE_ROOM: f64 = 18.0;

/// The fewest pixels in which a room stands out from those around it.
const PROMINENT_ROOM: f64 = 36.0;

/// A view that is wanted unless another already shows its subject at `pixels` or more.
struct Detail {
    view: View,
    pixels: f64,
}

/// The whole building, then close-ups; and how many more close-ups did not fit.
///
/// Given the `wrong` rooms of an answer, only they get close-ups. Otherwise the chosen room does,
/// then its slivers and near misses, then its small neighbours.
pub(super) fn views(layout: &Layout, chosen: u32, wrong: Option<&[u32]>) -> (Vec<View>, usize) {
    let room_count = layout.rooms().len() as u32;
    let span = layout.outline().extent() * BigRational::new(11.into(), 10.into());
    let caption = format!("Rooms 1 to {room_count}. Lengths are in units of room 1's side.");
    let mut views = vec![View::new(layout.outline(), span, caption)];

    let details = match wrong {
        Some(rooms) => {
            rooms.iter().filter_map(|&other| contact_detail(layout, chosen, other, true)).collect()
        }
        None => surroundings(layout, chosen),
    };

    let mut left_out = 0;
    for detail in details {
        if views.iter().any(|view| detail.is_visible_in(view)) {
            continue;
        }
        if views.len() < MAX_VIEWS {
            views.push(detail.view);
        } else {
            left_out += 1;
        }
    }
    (views, left_out)
}

/// The chosen room, and each of its contacts that may need a close-up.
fn surroundings(layout: &Layout, chosen: u32) -> Vec<Detail> {
    let around = room_detail(layout, chosen, format!("Around room {chosen}"));
    // Exact contacts are slow in a long plan, so rooms that are plainly far away get none.
    let reach = PANEL / f64::from(SURROUNDINGS) * (0.5 + 1.0 / f64::from(NEAR_MISS_RATIO));
    let nearby = (1..).zip(layout.rooms()).filter(|(_, rect)| around.view.reaches(rect, reach));
    let mut contacts: Vec<Detail> =
        nearby.filter_map(|(other, _)| contact_detail(layout, chosen, other, false)).collect();
    contacts.sort_by(|a, b| a.pixels.total_cmp(&b.pixels));
    [around].into_iter().chain(contacts).collect()
}

impl Detail {
    fn is_visible_in(&self, view: &View) -> bool {
        let pixels = view.width_of(&self.view) / f64::from(SURROUNDINGS);
        view.find(&self.view).is_some() && (self.pixels..PANEL).contains(&pixels)
    }
}

fn room_detail(layout: &Layout, room: u32, caption: String) -> Detail {
    let rect = layout.rect(room);
    let view = View::new(rect, rect.extent() * BigInt::from(SURROUNDINGS), caption);
    Detail { view, pixels: PROMINENT_ROOM }
}

/// What shows how `other` meets the chosen room, if that is of interest.
fn contact_detail(layout: &Layout, chosen: u32, other: u32, is_wrong: bool) -> Option<Detail> {
    if other == chosen {
        return None;
    }
    let (a, b) = (layout.rect(chosen), layout.rect(other));
    let contact = Contact::between(a, b);
    let sides = [a, b].map(|room| &room.east - &room.west);
    let smaller_side = sorted(sides.each_ref())[0];
    let is_under =
        |size: &BigRational, ratio: u32| exact(&(size * BigInt::from(ratio))) < exact(smaller_side);
    let caption = || format!("Rooms {chosen} and {other} {contact}");

    let (size, pixels) = match (&contact, contact.size()) {
        (Contact::Wall(length), _) if is_under(length, SLIVER_RATIO) => (length, VISIBLE_CONTACT),
        (Contact::Wall(_), _) => (smaller_side, VISIBLE_ROOM),
        (_, Some(gap)) if is_under(gap, NEAR_MISS_RATIO) => (gap, VISIBLE_CONTACT),
        _ if !is_wrong => return None,
        (_, None) => (smaller_side, VISIBLE_ROOM),
        (_, Some(gap)) if is_under(gap, SLIVER_RATIO) => (gap, VISIBLE_CONTACT),
        (_, Some(_)) => return Some(room_detail(layout, other, caption())),
    };
    let view = View::new(&meeting_place(a, b), size * BigInt::from(SURROUNDINGS), caption());
    Some(Detail { view, pixels })
}
