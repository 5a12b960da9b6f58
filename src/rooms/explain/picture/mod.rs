//! A floor plan, with close-ups of whatever is too small to see in it.

mod details;
mod labels;
mod scene;
mod view;

use self::scene::Scene;
use super::difference::{Difference, existing, name, numbers};
use crate::{
    TooLong,
    puzzle::explain::canvas::{self, Page},
    rooms::{Query, geometric::Layout},
};

const STYLE: &str = "
.building { fill: #bbb; stroke: #555 }
.room { fill: #f7f7f4; stroke: #555; stroke-width: 0.7 }
.chosen { fill: #ffc233; stroke: #111; stroke-width: 1.5 }
.neighbour { fill: url(#dots) }
.missing { fill: url(#stripes) }
.extra { fill: url(#mesh) }
.wall { stroke: #111; stroke-width: 4 }
.leader { stroke: #00705a; stroke-width: 1.5 }
.letter { fill: #00705a; font-weight: bold }
.locator { fill: none; stroke: #00705a; stroke-width: 2; stroke-dasharray: 5 2 }";

/// The most wrong numbers that are considered for a close-up.
const MAX_FAULTS: usize = 40;

/// The most characters in a list of numbers.
const LIST_LENGTH: usize = 42;

/// The plan as SVG. Given a `wrong` answer, its missing and extra rooms are marked.
pub(super) fn draw(query: &Query, wrong: Option<&str>) -> Result<String, TooLong> {
    let layout = Layout::new(query.plan())?;
    let chosen = query.room();
    let neighbours = layout.neighbours().swap_remove(chosen as usize - 1);
    let expected: Vec<i64> = neighbours.iter().map(|&room| room.into()).collect();
    let difference =
        wrong.map(|wrong| Difference::new(&expected, &numbers(wrong))).unwrap_or_default();

    let faults = difference.faults().take(MAX_FAULTS);
    let wrong_rooms: Vec<u32> =
        faults.filter_map(|(number, _)| existing(query.plan(), number)).collect();
    let (views, left_out) = details::views(&layout, chosen, wrong.and(Some(&wrong_rooms)));

    let mut notes = Vec::from_iter(listing("Neighbours", expected.iter()));
    notes.extend(listing("Missing", difference.missing.iter()));
    notes.extend(listing("Extra", difference.extra.iter()));
    if left_out > 0 {
        notes.push(format!("Contacts too small to see in any view: {left_out}"));
    }

    let swatch = |class, meaning| (canvas::square(class, [0.0, 0.0], 10.0), meaning);
    let mut legend = vec![
        swatch("room chosen", "the chosen room"),
        swatch("room neighbour", "neighbour"),
        (canvas::lines("wall", [[[-10.0, 0.0], [10.0, 0.0]]]), "shared wall"),
    ];
    if wrong.is_some() {
        legend.extend([
            swatch("room missing", "missing neighbour"),
            swatch("room extra", "extra room"),
        ]);
    }
    if views.len() > 1 {
        legend.extend([
            swatch("locator", "magnified view"),
            swatch("building", "rooms under a pixel"),
        ]);
    }

    let scene = Scene { layout, chosen, neighbours, difference, views };
    let panels = (0..scene.views.len()).map(|index| scene.panel(index)).collect();
    Ok(Page { title: format!("rooms {query}"), notes, panels, legend, style: STYLE }.render())
}

/// A note of as many of the numbers as fit on a line, if there are any.
fn listing<'a>(label: &str, numbers: impl ExactSizeIterator<Item = &'a i64>) -> Option<String> {
    let count = numbers.len();
    let mut names: Vec<String> = numbers.take(LIST_LENGTH).map(|&number| name(number)).collect();
    while names.join(",").len() > LIST_LENGTH {
        names.pop();
    }
    let more = match count - names.len() {
        0 => String::new(),
        more => format!(" and {more} more"),
    };
    (count > 0).then(|| format!("{label}: {}{more}", names.join(",")))
}
