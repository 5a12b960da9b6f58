//! How an older node sits inside a newer one.

use crate::{
    Direction,
    rooms::{
        input::plan::{Step, start_of},
        tree::length::{Int, Length, along},
    },
};

/// A step multiplies sizes by at most 10, so this many fit an `i64`.
pub(super) const MACHINE_STEPS: usize = 18;

/// A node's `[width, height]` after `step`, multiplied by its count to stay whole.
#[inline]
pub(super) fn grown([width, height]: [i64; 2], step: Step) -> [i64; 2] {
    let count = i64::from(step.count());
    let widens = along(step.direction()) as i64;
    [count * width + widens * height, count * height + (1 - widens) * width]
}

/// A newer node's measures, as lengths of an older node, all multiplied by `scale`.
pub(super) struct Nest<N> {
    /// The newer node's width and height.
    pub size: [Length<N>; 2],
    /// From the start of the newer node's wall to the start of the older node's.
    pub lead: Length<N>,
    pub scale: N,
}

impl<N: Int> Nest<N> {
    /// The effect of consecutive `steps`, seen along the walls that face `side`.
    #[inline(always)]
    pub fn of(steps: &[Step], side: Direction) -> Option<Self> {
        if steps.len() > MACHINE_STEPS {
            return Self::of_halves(steps, side);
        }
        // Growth is linear, so following the shapes 1 by 0 and 0 by 1 gives both coefficients.
        let (mut sizes, mut leads, mut scale) = ([[1, 0], [0, 1]], [0, 0], 1);
        for &step in steps {
            let count = i64::from(step.count());
            let shifts = i64::from(step.direction() == start_of(side));
            leads = [0, 1].map(|i| count * leads[i] + shifts * sizes[i][1 - along(side)]);
            sizes = sizes.map(|size| grown(size, step));
            scale *= count;
        }
        let size = [0, 1].map(|axis| Length(sizes.map(|size| size[axis].into())));
        Some(Self { size, lead: Length(leads.map(N::from)), scale: scale.into() })
    }

    /// Halving keeps the recursion shallow, and big multiplications balanced and so subquadratic.
    #[inline(never)]
    fn of_halves(steps: &[Step], side: Direction) -> Option<Self> {
        let (older, newer) = steps.split_at(steps.len() / 2);
        let (inner, outer) = (Self::of(older, side)?, Self::of(newer, side)?);
        Some(Self {
            size: [inner.rewrite(&outer.size[0])?, inner.rewrite(&outer.size[1])?],
            lead: inner.rewrite(&outer.lead)?.plus(&inner.lead.times(&outer.scale)?)?,
            scale: inner.scale.checked_mul(&outer.scale)?,
        })
    }

    /// A length of the newer node as one of the older node, multiplied by `scale`.
    #[inline]
    pub fn rewrite(&self, Length([widths, heights]): &Length<N>) -> Option<Length<N>> {
        self.size[0].times(widths)?.plus(&self.size[1].times(heights)?)
    }
}
