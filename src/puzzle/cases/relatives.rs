//! Inputs that differ from one another only in what the key of a cache might leave out.

use super::family::{Draw, TWINS_PER_SET};
use crate::Direction::{self, East, North, South, West};

/// Every member of a set but the first and the last is made by an edit.
const EDITS_PER_SET: usize = TWINS_PER_SET as usize - 2;
/// The most steps that the edits of one set add.
const ADDED_STEPS: usize = 2;

/// One step of either puzzle. A roll has a count of 1, whatever it is given.
pub(crate) trait Letter: Copy + PartialEq {
    fn of(direction: Direction, count: usize) -> Self;
    fn direction(self) -> Direction;
    fn count(self) -> usize;
}

pub(crate) struct Twin<T> {
    pub steps: Vec<T>,
    /// The room to ask about, if the plan has that many. It stays put, since a key may hold it.
    pub room: usize,
    /// The step that is edited, which is the one that built the room in the first input.
    at: usize,
}

type Edit<T> = (&'static str, fn(&mut Twin<T>, &mut Draw));

impl<T: Letter> Twin<T> {
    /// For keys that leave out some steps, their order, their directions or counts, or the room.
    const INSIDE: [Edit<T>; EDITS_PER_SET] = [
        ("one step faces back", |t, _| turn(&mut t.steps[t.at..=t.at], 2)),
        ("one step is turned", |t, draw| turn(&mut t.steps[t.at..=t.at], draw.pick(&[1, 3]))),
        ("one count changes", |t, draw| recount(&mut t.steps[t.at], draw)),
        ("the earlier steps are turned", |t, _| turn(&mut t.steps[..t.at], 1)),
        ("the later steps are turned", |t, _| turn(&mut t.steps[t.at + 1..], 1)),
        ("two steps are swapped", |t, _| t.swap(|_, other| other)),
        ("two directions are swapped", |t, _| t.swap(|a, b| T::of(b.direction(), a.count()))),
        ("the next room is asked about", |t, _| t.room += 1),
        ("a step and its opposite are added", |t, _| t.add_detour()),
        ("its start is cut off", |t, draw| _ = t.steps.drain(..t.cut(draw))),
    ];

    /// For keys that leave out an end, the length or a symmetry, and for results that are extended
    /// in place. The room is in the last strip, so doubling that strip always changes the answer.
    const WHOLE: [Edit<T>; EDITS_PER_SET] = [
        ("the last step is doubled", |t, _| t.steps.push(t.steps[t.at])),
        ("it is as it was at first", |t, _| t.steps.truncate(t.at + 1)),
        ("a zero is put last", |t, draw| t.steps.push(zero(draw))),
        ("the last step is turned", |t, _| turn(t.steps.last_mut(), 1)),
        ("a zero is put first", |t, draw| t.steps.insert(0, zero(draw))),
        ("the first step is turned", |t, _| turn(t.steps.first_mut(), 1)),
        ("it is mirrored", |t, _| turn(t.steps.iter_mut().filter(|step| is_sideways(**step)), 2)),
        ("it is turned about", |t, _| turn(&mut t.steps, 2)),
        ("it is reversed", |t, _| t.steps.reverse()),
        ("its end is cut off", |t, draw| t.steps.truncate(t.steps.len() - t.cut(draw))),
    ];

    /// Exchanges something between the edited step and the nearest one that differs from it.
    fn swap(&mut self, exchanged: fn(T, T) -> T) {
        let (steps, at) = (&mut self.steps, self.at);
        let mut others = (at..steps.len()).chain((0..at).rev());
        let other = others.find(|&other| steps[other] != steps[at]).unwrap_or(at);
        let (a, b) = (steps[at], steps[other]);
        (steps[at], steps[other]) = (exchanged(a, b), exchanged(b, a));
    }

    fn add_detour(&mut self) {
        let mut detour = [self.steps[self.at]; 2];
        turn(&mut detour[1..], 2);
        self.steps.splice(self.at..self.at, detour);
    }

    /// How many steps to cut off. At least one is left.
    fn cut(&self, draw: &mut Draw) -> usize {
        draw.log_uniform(1, self.steps.len()).min(self.steps.len() - 1)
    }
}

/// The member of its set that `draw` asks for. The sets use the two tables in turn.
///
/// Each edit is made to the member before, so a cache that holds only one input is caught too.
/// The last member is the first of an earlier set, which a cache may have evicted since.
pub(crate) fn twin<T: Letter>(
    draw: &Draw,
    official_steps: usize,
    steps: fn(&mut Draw, usize) -> Vec<T>,
) -> Twin<T> {
    let (set, member) = (draw.index / TWINS_PER_SET, (draw.index % TWINS_PER_SET) as usize);
    let (set, member) = if member > EDITS_PER_SET { (set / 2, 0) } else { (set, member) };
    // Sets are numbered within their table, so that each table starts short and then long.
    let draw = &mut draw.of_case(set);
    draw.index = set / 2;
    // Long sets are slow to answer, and the lesser of two lengths makes them rarer.
    let length = draw.length(1).min(draw.length(1));
    let length = if draw.index == 0 { length.min(official_steps) } else { length };
    let len = length - ADDED_STEPS.min(length / 2);
    let steps = steps(draw, len);
    let place = places(draw, len)[draw.index as usize % 4];
    let (edits, at) = if set % 2 == 0 { (Twin::INSIDE, place) } else { (Twin::WHOLE, len - 1) };
    let room = 2 + steps[..at].iter().map(|step| step.count()).sum::<usize>();
    let mut twin = Twin { steps, room, at };
    for (_, edit) in &edits[..member] {
        edit(&mut twin, draw);
        twin.steps.truncate(draw.scope.max_steps);
    }
    twin
}

/// Other steps, as many as these, that some edit makes of them.
pub(crate) fn lookalike<T: Letter>(draw: &mut Draw, steps: &[T]) -> Vec<T> {
    loop {
        let places = places(draw, steps.len());
        let mut twin = Twin { steps: steps.to_vec(), room: 1, at: draw.pick(&places) };
        let edits = draw.pick(&[&Twin::INSIDE, &Twin::WHOLE]);
        let (_, edit) = draw.pick(edits);
        edit(&mut twin, draw);
        if twin.steps.len() == steps.len() && twin.steps != steps {
            return twin.steps;
        }
    }
}

/// The steps that are worth editing. The middle is second, which gives it to the longest sets.
fn places(draw: &mut Draw, len: usize) -> [usize; 4] {
    [0, len / 2, draw.between(0, len - 1), len - 1]
}

fn turn<'a, T: Letter + 'a>(steps: impl IntoIterator<Item = &'a mut T>, quarters: usize) {
    for step in steps {
        *step = T::of(step.direction().turned(quarters), step.count());
    }
}

fn is_sideways(step: impl Letter) -> bool {
    matches!(step.direction(), East | West)
}

fn recount<T: Letter>(step: &mut T, draw: &mut Draw) {
    *step = T::of(step.direction(), (step.count() + draw.between(0, 7)) % 9 + 1);
}

/// A step that a key might write as the digit 0, and so overlook. North is the likeliest.
/// The edit that follows turns it, which tries east and west too.
fn zero<T: Letter>(draw: &Draw) -> T {
    T::of([North, North, South][draw.index as usize % 3], 1)
}
