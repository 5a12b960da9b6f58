//! The die's path, with the top face at each stop.
//!
//! A path too long for that is drawn in outline, beside a window on the rolls that matter.

mod grid;
mod window;

use std::collections::BTreeSet;

use svg::node::element::Element;

use self::{
    grid::{Grid, stops},
    window::{DISC, Window},
};
use super::{
    Rolls,
    difference::{faces, first_difference},
    matrix,
};
use crate::{
    TooLong,
    puzzle::canvas::{self, Page, Panel, Point},
};

const STYLE: &str = "
.grid { stroke: #bbb }
.path { stroke: #2a6496; stroke-width: 1.5; stroke-linecap: round }
.stop { fill: #fff; stroke: #2a6496 }
.start { fill: none; stroke: #00705a; stroke-width: 2.5 }
.end { fill: none; stroke: #111; stroke-width: 2.5 }
.wrong { stroke: #d0301a; stroke-width: 3.5 }";

/// An outline has about this many blocks a side at most, which bounds its size.
const OUTLINE_BLOCKS: u32 = 90;

/// The path as SVG. Given a `wrong` answer, the first stop that differs is marked.
///
/// No input is too long to draw.
pub(super) fn draw(rolls: &Rolls, wrong: Option<&str>) -> Result<String, TooLong> {
    let tops: Vec<u8> = matrix::tops(rolls).collect();
    let given = wrong.map(faces);
    let difference = given.as_ref().and_then(|given| first_difference(&tops, given));
    let end = rolls.len();
    // An answer that goes on too long differs after the last stop.
    let wrong_stop = difference.filter(|&stop| stop <= end);

    let mut marks = vec![(Mark::Start, 0), (Mark::End, end)];
    marks.extend(wrong_stop.map(|stop| (Mark::Wrong, stop)));

    let window = Window::around(rolls, wrong_stop.unwrap_or(end));
    let mut shapes = window.shapes(&tops);
    let in_window = marks.iter().filter(|(_, stop)| window.stops().contains(stop));
    shapes.extend(in_window.map(|&(mark, stop)| mark.at(window.place(stop))));
    let caption =
        "The top face at each stop. Later visits to a square are further south-east.".to_owned();
    let panels = match window.stops().into_inner() {
        (0, last) if last == end => {
            vec![Panel { heading: "The whole path".to_owned(), caption, shapes }]
        }
        (first, last) => {
            let heading = format!("Rolls {} to {last} of {end}, as in the table above", first + 1);
            vec![Panel { heading, caption, shapes }, outline(rolls, &marks)]
        }
    };

    let mut notes = table(rolls, &window, &tops, given.as_deref());
    notes.extend(difference.map(|stop| match stop {
        0 => "The answer differs at the start.".to_owned(),
        _ if stop > end => "The answer goes on after the last roll.".to_owned(),
        _ => format!("The answer first differs at roll {stop}."),
    }));
    let legend = marks.iter().map(|&(mark, _)| (mark.at([0.0, 0.0]), mark.meaning())).collect();
    Ok(Page { title: format!("dice {rolls}"), notes, panels, legend, style: STYLE }.render())
}

/// The window's rolls, each above the face that it brings up and the face that was given.
fn table(rolls: &Rolls, window: &Window, tops: &[u8], given: Option<&[u8]>) -> Vec<String> {
    let letters = rolls.iter().skip(*window.stops().start()).zip(window.stops().skip(1));
    let letters: String = letters.flat_map(|(roll, _)| [' ', roll.letter().into()]).collect();
    let row = |faces: &[u8]| -> String {
        let face = |stop| faces.get(stop).map_or('-', |&face: &u8| char::from(b'0' + face));
        window.stops().flat_map(|stop| [' ', face(stop)]).collect()
    };
    let mut rows = vec![format!("roll    {letters}"), format!("top   {}", row(tops))];
    rows.extend(given.map(|given| format!("given {}", row(given))));
    rows
}

/// The whole path without its faces, as the moves between square blocks of the grid.
fn outline(rolls: &Rolls, marks: &[(Mark, usize)]) -> Panel {
    let [columns, rows] = Grid::around(stops(rolls)).size();
    let block = columns.max(rows).cast_unsigned().div_ceil(OUTLINE_BLOCKS).cast_signed();
    let blocks = || stops(rolls).map(|square| square.map(|place| place.div_euclid(block)));
    let mut moves = BTreeSet::new();
    for (from, to) in blocks().zip(blocks().skip(1)).filter(|(from, to)| from != to) {
        moves.insert([from.min(to), from.max(to)]);
    }

    let grid = Grid::around(blocks());
    let mut shapes =
        vec![canvas::lines("path", moves.into_iter().map(|ends| ends.map(|end| grid.centre(end))))];
    shapes.extend(
        marks.iter().filter_map(|&(mark, stop)| Some(mark.at(grid.centre(blocks().nth(stop)?)))),
    );
    let scale =
        if block > 1 { format!(", drawn in blocks of {block} by {block}") } else { String::new() };
    let caption = format!("{columns} by {rows} squares{scale}");
    Panel { heading: "The whole path, in outline".to_owned(), caption, shapes }
}

/// A stop that is singled out. The shapes differ, so they can share a stop and need no colour.
#[derive(Clone, Copy)]
enum Mark {
    Start,
    End,
    Wrong,
}

impl Mark {
    fn at(self, centre @ [x, y]: Point) -> Element {
        match self {
            Self::Start => canvas::square("start", centre, DISC + 2.0),
            Self::End => canvas::circle("end", centre, DISC + 3.0),
            // A cross without its middle, which would hide the face.
            Self::Wrong => canvas::lines(
                "wrong",
                [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].map(|[east, south]| {
                    [0.6 * DISC, 1.5 * DISC].map(|reach| [x + east * reach, y + south * reach])
                }),
            ),
        }
    }

    fn meaning(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::End => "end",
            Self::Wrong => "first wrong face",
        }
    }
}
