//! The die itself, roll by roll, with three faces visible.

use std::iter;

use svg::node::element::Element;

use super::{
    difference::{faces, first_difference},
    reasons::name,
};
use crate::{
    Direction, TooLong,
    dice::{Rolls, matrix::Die},
    puzzle::explain::canvas::{self, PANEL, Page, Panel, Point},
};

const STYLE: &str = "
.top, .south, .east { stroke: #111; stroke-linejoin: round }
.top { fill: #ffc233 }
.south { fill: #f7f7f4 }
.east { fill: #d5d5d0 }
.face { text-anchor: middle }
.wrong { fill: #c8402a; font-weight: bold }
.first { fill: #fdf0ed; stroke: #c8402a; stroke-width: 2 }";

const COLUMNS: usize = 5;
const MAX_DICE: usize = 5 * COLUMNS;
/// The width and height of the space for one die.
const CELL: Point = [PANEL / COLUMNS as f64, 130.0];

/// The first rolls as SVG or, given a `wrong` answer, those around its first difference.
///
/// No input is too long to draw.
pub(super) fn draw(rolls: &Rolls, wrong: Option<&str>) -> Result<String, TooLong> {
    let given = wrong.map(faces);
    let tops: Vec<u8> = stops(rolls).map(|(_, die)| die.top()).collect();
    let difference = given.as_ref().and_then(|given| first_difference(&tops, given));
    let count = tops.len().min(MAX_DICE);
    let first = difference.unwrap_or(0).saturating_sub(MAX_DICE / 2).min(tops.len() - count);

    let mut shapes = Vec::new();
    for (place, (roll, die)) in stops(rolls).skip(first).take(count).enumerate() {
        let stop = first + place;
        let step = roll.map_or("start".to_owned(), |roll| format!("{stop}: {}", name(roll)));
        let frame = canvas::rectangle("first", [3.0, 3.0], CELL.map(|side| side - 3.0));
        let mut cell = Vec::from_iter((difference == Some(stop)).then_some(frame));
        cell.push(canvas::text("face", [CELL[0] / 2.0, 16.0], 12.0, &step));
        cell.extend(cube(die));
        cell.extend(given.as_ref().map(|given| answer(given.get(stop), die)));
        let corner = [(place % COLUMNS) as f64 * CELL[0], (place / COLUMNS) as f64 * CELL[1]];
        shapes.push(canvas::moved(corner, cell));
    }

    let panel = Panel {
        heading: format!("Rolls {} to {} of {}", first.max(1), first + count - 1, rolls.len()),
        caption: "The die after each roll, from the south-east. Opposite faces sum to 7.".into(),
        height: count.div_ceil(COLUMNS) as f64 * CELL[1],
        shapes,
    };
    let notes = Vec::from_iter(difference.map(|stop| match stop {
        0 => "The answer differs at the start.".to_owned(),
        _ if stop > rolls.len() => "The answer goes on after the last roll.".to_owned(),
        _ => format!("The answer first differs at roll {stop}."),
    }));
    let legend = [("top", "top face"), ("south", "south face"), ("east", "east face")]
        .map(|(class, meaning)| (canvas::square(class, [0.0, 0.0], 10.0), meaning));
    let title = format!("dice {rolls}");
    Ok(Page { title, notes, panels: vec![panel], legend: legend.into(), style: STYLE }.render())
}

/// The die at the start, then each roll with the die that it leaves.
fn stops(rolls: &Rolls) -> impl Iterator<Item = (Option<Direction>, Die)> {
    let rolled = rolls.iter().scan(Die::START, |die, roll| {
        *die = die.roll(roll);
        Some((Some(roll), *die))
    });
    iter::once((None, Die::START)).chain(rolled)
}

/// The three faces, each a parallelogram that has the nearest corner of the die.
fn cube(die: Die) -> impl Iterator<Item = Element> {
    let [x, y] = [CELL[0] / 2.0 + 8.0, 58.0];
    let [west, north, down] = [[-42.0, -9.0], [26.0, -18.0], [0.0, 43.0]];
    let visible = [
        ("top", die.top(), [west, north]),
        ("south", die.facing(Direction::South), [west, down]),
        ("east", die.facing(Direction::East), [north, down]),
    ];
    visible.into_iter().flat_map(move |(class, face, [a, b])| {
        let at = |[s, t]: Point| [x + s * a[0] + t * b[0], y + s * a[1] + t * b[1]];
        [
            canvas::polygon(class, [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(at)),
            canvas::text("face", at([0.5, 0.5]), 17.0, &face.to_string()),
        ]
    })
}

/// What the answer has in place of this die's top face.
fn answer(given: Option<&u8>, die: Die) -> Element {
    let (class, words) = match given {
        Some(&face) if face == die.top() => ("face", format!("given {face}")),
        Some(face) => ("face wrong", format!("given {face}, not {}", die.top())),
        None => ("face wrong", "not given".to_owned()),
    };
    canvas::text(class, [CELL[0] / 2.0, CELL[1] - 16.0], 11.5, &words)
}
