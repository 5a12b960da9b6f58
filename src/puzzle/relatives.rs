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
/// 6. any other relative of the first, or an earlier set's first, which a cache may have evicted.
pub(crate) fn twin<T: Letter>(draw: &Draw, steps: fn(&mut Draw, usize) -> Vec<T>) -> Twin<T> {
    let (set, member) = match (draw.index / TWINS_PER_SET, draw.index % TWINS_PER_SET) {
        (set, 6) if set % 4 == 2 && !draw.scope.shrinking => (set - 2, 0),
        own => own,
    };
    let draw = &mut draw.of_case(set);
    let max = draw.scope.max_steps;
    let length = draw.length(1);
    let longer = steps(draw, length.max(2).min(max));
    let added = draw.log_uniform(1, 8).min(longer.len() / 2);
    let mut first = longer[..longer.len() - added].to_vec();
    let len = first.len();
    // A long input that changes in the middle catches the most keys, so it comes first.
    let focus = if draw.index < 2 { len / 2 } else { place(draw, len) };
    let [once, twice] = [false, true].map(|way| first[focus].changed(draw, way));
    match member {
        0 => {}
        1 => swap_with_another(&mut first, focus),
        2 => first[focus] = once,
        3 | 5 => first[focus] = twice,
        4 => {
            first = longer;
            first[focus] = twice;
        }
        _ => first = relative(draw, &first, max),
    }
    let focus = if matches!(member, 4 | 5) { len - 1 } else { focus.min(first.len() - 1) };
    Twin { steps: first, focus }
}

/// `steps` as they are, cut short at either end, padded at the front or reversed.
fn relative<T: Letter>(draw: &mut Draw, steps: &[T], max: usize) -> Vec<T> {
    let len = steps.len();
    let kept = len + 1 - draw.log_uniform(len.min(2), len);
    let padding = draw.log_uniform(1, 8).min(max - len);
    match draw.between(0, 5) {
        0 => steps.to_vec(),
        1 | 2 => steps[..kept].to_vec(),
        3 => steps[len - kept..].to_vec(),
        4 => [&vec![steps[0].changed(draw, false); padding], steps].concat(),
        _ => steps.iter().rev().copied().collect(),
    }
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
