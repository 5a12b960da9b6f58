//! Every ratio of width to height that a few steps can build.

use std::{ops::RangeInclusive, sync::OnceLock};

use crate::{
    Direction::{East, North},
    rooms::Step,
};

/// Each step more makes the table over ten times as slow to build, and gains only about a digit.
pub(super) const MOST_STEPS: usize = 4;

/// A short plan, and the width and height of its building times `scale`.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub size: [u32; 2],
    pub scale: u32,
    ratio: f64,
    len: u8,
    steps: [Step; MOST_STEPS],
}

impl Shape {
    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.len.into()]
    }

    fn extended(mut self, step: Step) -> Self {
        let (count, kept) = (u32::from(step.count), step.direction as usize % 2);
        let added = self.size[kept];
        self.size = self.size.map(|side| side * count);
        self.size[1 - kept] += added;
        self.scale *= count;
        self.ratio = f64::from(self.size[0]) / f64::from(self.size[1]);
        self.steps[usize::from(self.len)] = step;
        self.len += 1;
        self
    }
}

/// The shapes of at most `steps` steps whose ratios lie next to `ratio`, on both sides.
pub(super) fn nearest(steps: usize, ratio: f64) -> &'static [Shape] {
    let shapes = table(steps.min(MOST_STEPS));
    let above = shapes.partition_point(|shape| shape.ratio < ratio);
    &shapes[above.saturating_sub(1)..shapes.len().min(above + 1)]
}

/// One shortest plan for each ratio, sorted by ratio.
fn table(steps: usize) -> &'static [Shape] {
    static TABLES: [OnceLock<Vec<Shape>>; MOST_STEPS + 1] =
        [const { OnceLock::new() }; MOST_STEPS + 1];
    TABLES[steps].get_or_init(|| shapes_within(steps))
}

fn shapes_within(steps: usize) -> Vec<Shape> {
    let Some(fewer) = steps.checked_sub(1).map(table) else {
        let steps = [Step::of(North, 1); MOST_STEPS];
        return vec![Shape { size: [1, 1], scale: 1, ratio: 1.0, len: 0, steps }];
    };
    let mut shapes = fewer.to_vec();
    for step in steps_on_each_axis(1..=9) {
        shapes.extend(fewer.iter().map(|shape| shape.extended(step)));
    }
    // The sort is stable, so of equal ratios the earlier and shorter plan stays, on every platform.
    shapes.sort_by(|a, b| a.ratio.total_cmp(&b.ratio));
    shapes.dedup_by_key(|shape| shape.ratio);
    shapes
}

/// South and west change the shape just as north and east do.
pub(super) fn steps_on_each_axis(counts: RangeInclusive<usize>) -> impl Iterator<Item = Step> {
    counts.flat_map(|count| [North, East].map(|side| Step::of(side, count)))
}
