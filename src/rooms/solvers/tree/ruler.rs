//! The exact sign of a length.

use std::cmp::Ordering;

use crate::{
    Direction,
    rooms::{
        Step,
        tree::{
            length::{Int, Length},
            nest::{MACHINE_STEPS, Nest, grown},
        },
    },
};

/// How many steps to look back, each time, before paying for a node's exact shape.
const LOOK_BACKS: [usize; 5] = [2, 6, 12, 40, 200];

/// Knows nodes' shapes: width and height, up to a common factor.
pub(super) struct Ruler<'a, N> {
    steps: &'a [Step],
    first_shapes: [[i64; 2]; MACHINE_STEPS + 1],
    /// Kept so that a search along a long wall does not start from room 1 at every probe.
    later_shapes: Vec<(usize, [N; 2])>,
}

impl<'a, N: Int> Ruler<'a, N> {
    /// A ruler for the nodes that `steps` build.
    #[inline]
    pub fn new(steps: &'a [Step]) -> Self {
        let mut first_shapes = [[1, 1]; MACHINE_STEPS + 1];
        let mut shape = first_shapes[0];
        for (slot, &step) in first_shapes[1..].iter_mut().zip(steps) {
            shape = grown(shape, step);
            *slot = shape;
        }
        Self { steps, first_shapes, later_shapes: Vec::new() }
    }

    /// How a length of `node` compares with zero.
    #[inline(always)]
    pub fn sign(&mut self, length: &Length<N>, node: usize) -> Option<Ordering> {
        match self.first_shapes.get(node) {
            Some(shape) => Some(length.at(&shape.map(N::from))?.cmp(&N::zero())),
            None => self.sign_far_from_room_1(length, node),
        }
    }

    /// Widths and heights are positive, so the sign is plain once the two
    /// coefficients stop pulling against each other. That is nearly always soon.
    #[inline(never)]
    fn sign_far_from_room_1(&mut self, length: &Length<N>, node: usize) -> Option<Ordering> {
        let (mut rewritten, mut older) = (length.clone(), node);
        for look_back in LOOK_BACKS {
            let newer = older;
            older = newer.saturating_sub(look_back);
            rewritten = self.nest(older, newer)?.rewrite(&rewritten)?;
            let [a, b] = rewritten.0.each_ref().map(|n| n.cmp(&N::zero()));
            if a != b.reverse() || a.is_eq() {
                return Some(a.then(b));
            }
            if older <= MACHINE_STEPS {
                return self.sign(&rewritten, older);
            }
        }
        Some(length.at(self.shape(node)?)?.cmp(&N::zero()))
    }

    fn shape(&mut self, node: usize) -> Option<&[N; 2]> {
        let room_1 = (0, [N::one(), N::one()]);
        let known = self.later_shapes.iter().filter(|(older, _)| *older <= node);
        let (older, shape) = known.max_by_key(|(older, _)| *older).unwrap_or(&room_1);
        let [width, height] = self.nest(*older, node)?.size;
        let shape = [width.at(shape)?, height.at(shape)?];
        self.later_shapes.push((node, shape));
        self.later_shapes.last().map(|(_, shape)| shape)
    }

    fn nest(&self, older: usize, newer: usize) -> Option<Nest<N>> {
        // Sizes are the same from every side.
        Nest::of(&self.steps[older..newer], Direction::North)
    }
}
