//! Lists of steps that differ from one another as little as a cache's key might overlook.

use super::family::{Draw, TWINS_PER_SET};

/// One step of either puzzle.
pub(crate) trait Letter: Copy + PartialEq {
    /// A different step in one respect. The two `ways` differ in different respects.
    fn changed(self, draw: &mut Draw, way: bool) -> Self;
}

/// A member of a set of related inputs.
pub(crate) struct Twin<T> {
    pub steps: Vec<T>,
    /// The step, from 0, at which it differs from its relatives.
    pub focus: usize,
}

/// The member of its set that `draw` asks for. A set is an input of any length, and then:
///
/// 1. that input with two steps swapped, for keys that ignore the order;
/// 2. that input changed in one place, for keys that look only at the length and the ends;
/// 3. the same place changed in another way;
/// 4. that one extended, and
/// 5. that one again, for results that are extended in place;
/// 6. that one yet again, cut short, padded or reversed, as the sets take turns. Or else it is
///    the first of an earlier set, which a cache may have evicted.
pub(crate) fn twin<T: Letter>(draw: &Draw, steps: fn(&mut Draw, usize) -> Vec<T>) -> Twin<T> {
    let (set, member) = match (draw.index / TWINS_PER_SET, draw.index % TWINS_PER_SET) {
        (set, 6) if set % 8 == 2 => (set - 2, 0),
        own => own,
    };
    let draw = &mut draw.of_case(set);
    // A set costs seven times its length, so it takes the shorter of two.
    let least = draw.scope.max_steps.min(2);
    let length = draw.length(least).min(draw.length(least));
    let mut steps = steps(draw, length);
    let added = draw.log_uniform(1, 8).min(steps.len() / 2);
    let len = steps.len() - added;
    let extension = steps.split_off(len);
    // A long input that changes in the middle catches the most keys, so it comes first.
    let at = if set < 2 { len / 2 } else { place(draw, len) };
    let [once, twice] = [false, true].map(|way| steps[at].changed(draw, way));
    match member {
        0 => {}
        1 => swap_with_another(&mut steps, at),
        2 => steps[at] = once,
        _ => steps[at] = twice,
    }

    let cut = draw.log_uniform(1, len).min(len - 1);
    let (steps, focus) = match (member, set % 8) {
        (0..=3, _) | (6, 3) => (steps, at),
        (4, _) => ([steps, extension].concat(), len - 1),
        (5, _) | (_, 0) => (steps, len - 1),
        (_, 1 | 4) => (steps[..len - cut].to_vec(), len - cut - 1),
        (_, 5) => (steps[cut..].to_vec(), at.saturating_sub(cut)),
        (_, 6) => ([vec![once; added], steps].concat(), at + added),
        _ => (steps.into_iter().rev().collect(), at),
    };
    Twin { steps, focus }
}

/// As many steps, with one changed or two swapped.
pub(crate) fn lookalike<T: Letter>(draw: &mut Draw, steps: &[T]) -> Vec<T> {
    let (mut steps, at) = (steps.to_vec(), place(draw, steps.len()));
    match draw.between(0, 2) {
        0 => swap_with_another(&mut steps, at),
        way => steps[at] = steps[at].changed(draw, way == 1),
    }
    steps
}

fn swap_with_another<T: Letter>(steps: &mut [T], at: usize) {
    let other = (at..steps.len()).chain((0..at).rev()).find(|&other| steps[other] != steps[at]);
    steps.swap(at, other.unwrap_or(at));
}

fn place(draw: &mut Draw, len: usize) -> usize {
    let anywhere = draw.between(0, len - 1);
    draw.pick(&[0, len / 2, len - 1, anywhere])
}
