//! Every ratio of width to height that a few steps can build.

use std::{ops::RangeInclusive, sync::OnceLock};

use crate::{
    Direction::{East, North},
    rooms::Step,
};

/// Five steps reach about 300,000 ratios.
pub(super) const MOST_STEPS: usize = 5;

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

/// One shortest plan for each ratio, sorted by ratio.
struct Table {
    shapes: Vec<Shape>,
    /// Where each bucket of ratios starts. Bisecting the whole table would miss the cache at every probe.
    starts: Vec<u32>,
}

/// Rises with the ratio: 4,096 buckets to an octave, from 1/8 to 8, which no table exceeds.
fn bucket(ratio: f64) -> usize {
    ((ratio.clamp(0.125, 8.0).to_bits() - 0.125_f64.to_bits()) >> 40) as usize
}

/// The shapes of at most `steps` steps whose ratios lie next to `ratio`, on both sides.
pub(super) fn nearest(steps: usize, ratio: f64) -> &'static [Shape] {
    let Table { shapes, starts } = table(steps);
    let [start, end] = [0, 1].map(|next| starts[bucket(ratio) + next] as usize);
    let above = start + shapes[start..end].partition_point(|shape| shape.ratio < ratio);
    &shapes[above.saturating_sub(1)..shapes.len().min(above + 1)]
}

fn table(steps: usize) -> &'static Table {
    static TABLES: [OnceLock<Table>; MOST_STEPS + 1] = [const { OnceLock::new() }; _];
    TABLES[steps].get_or_init(|| {
        let shapes = shapes_within(steps);
        let mut starts = Vec::new();
        for (index, shape) in (0..).zip(&shapes) {
            starts.resize(bucket(shape.ratio) + 1, index);
        }
        starts.resize(bucket(f64::MAX) + 2, shapes.len() as u32);
        Table { shapes, starts }
    })
}

fn shapes_within(steps: usize) -> Vec<Shape> {
    let Some(fewer) = steps.checked_sub(1).map(|fewer| &table(fewer).shapes) else {
        let steps = [Step::of(North, 1); MOST_STEPS];
        return vec![Shape { size: [1, 1], scale: 1, ratio: 1.0, len: 0, steps }];
    };
    let mut shapes = fewer.to_vec();
    for step in steps_on_each_axis(1..=9) {
        shapes.extend(fewer.iter().map(|shape| shape.extended(step)));
    }
    // Stable, so that of equal ratios the earlier and shorter plan stays, on every platform.
    shapes.sort_by(|a, b| a.ratio.total_cmp(&b.ratio));
    shapes.dedup_by_key(|shape| shape.ratio);
    shapes
}

/// South and west change the shape just as north and east do.
pub(super) fn steps_on_each_axis(counts: RangeInclusive<usize>) -> impl Iterator<Item = Step> {
    counts.flat_map(|count| [North, East].map(|side| Step::of(side, count)))
}
