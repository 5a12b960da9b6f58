//! Named families of cases, and the seeded source that they draw from.

use std::hash::Hasher;

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

use crate::Puzzle;

const TWINS_PER_SET: u64 = 4;

/// Cases that target one weakness.
pub struct Family<P: Puzzle> {
    /// What `--family` calls it.
    pub name: &'static str,
    /// The weakness, in a few words.
    pub targets: &'static str,
    /// Its cases per round of the case order.
    pub(crate) share: u64,
    /// This many cases in a row are a set, which reaches one instance of a solution whole.
    pub(crate) set_size: u64,
    pub(crate) extent: Extent,
    pub(crate) case: fn(&mut Draw) -> P::Input,
}

// A derive would ask the same of `P`.
impl<P: Puzzle> Copy for Family<P> {}

impl<P: Puzzle> Clone for Family<P> {
    fn clone(&self) -> Self {
        *self
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Extent {
    /// Random cases without end, provided that this many steps are allowed.
    Endless { min_steps: usize },
    /// A fixed list, whose cases are cheap.
    Listed {
        size: fn(Scope) -> u64,
        /// What passing the first so many cases proves.
        proves: fn(u64, Scope) -> Option<String>,
    },
}

impl<P: Puzzle> Family<P> {
    pub(crate) const fn endless(
        name: &'static str,
        targets: &'static str,
        min_steps: usize,
        case: fn(&mut Draw) -> P::Input,
    ) -> Self {
        Self { name, targets, share: 1, set_size: 1, extent: Extent::Endless { min_steps }, case }
    }

    /// Each round brings one set of twins: see [`Draw::twin`].
    pub(crate) const fn twins(case: fn(&mut Draw) -> P::Input) -> Self {
        let targets = "caches: inputs in a row that are almost the same";
        Self {
            share: TWINS_PER_SET,
            set_size: TWINS_PER_SET,
            ..Self::endless("twins", targets, 1, case)
        }
    }

    pub(crate) const fn with_share(self, share: u64) -> Self {
        Self { share, ..self }
    }

    /// How many cases there are, or `None` if they never end.
    pub(crate) fn size(&self, scope: Scope) -> Option<u64> {
        match self.extent {
            Extent::Endless { min_steps } => (scope.max_steps < min_steps).then_some(0),
            Extent::Listed { size, .. } => Some(size(scope)),
        }
    }
}

/// The settings that change what a family holds.
#[derive(Clone, Copy)]
pub(crate) struct Scope {
    pub max_steps: usize,
    /// Each case will be joined by its siblings, so lists need only one of them.
    pub with_siblings: bool,
    /// A short counterexample is wanted: use all of `max_steps`, and spend time to use them well.
    pub shrinking: bool,
}

/// The randomness of one case. It depends on nothing but the seed, the family and the
/// index, and uses integers alone, so a seed means the same on every platform and shard.
pub(crate) struct Draw {
    pub index: u64,
    pub scope: Scope,
    family_seed: u64,
    rng: Xoshiro256PlusPlus,
}

impl Draw {
    pub fn new(seed: u64, family: &str, index: u64, scope: Scope) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&seed.to_le_bytes());
        hasher.write(family.as_bytes());
        let family_seed = hasher.finish();
        Self {
            index,
            scope,
            family_seed,
            rng: Xoshiro256PlusPlus::seed_from_u64(family_seed ^ index),
        }
    }

    /// Switches to the randomness that a whole set of twins shares. Gives which twin this is, and their length.
    pub fn twin(&mut self) -> (u64, usize) {
        self.rng =
            Xoshiro256PlusPlus::seed_from_u64(self.family_seed ^ (self.index / TWINS_PER_SET));
        (self.index % TWINS_PER_SET, self.between(1, self.scope.max_steps.min(24)))
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        let choices = (high - low) as u128 + 1;
        low + ((u128::from(self.rng.next_u64()) * choices) >> 64) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.between(1, odds) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() - 1)]
    }

    /// A length of at least `min`. Each doubling is equally likely, so most cases are cheap,
    /// and the longest comes second, so that even a slow program meets it.
    pub fn length(&mut self, min: usize) -> usize {
        let max = self.scope.max_steps;
        if self.scope.shrinking || self.index % 16 == 1 {
            return max;
        }
        let doublings = self.between(min.ilog2() as usize, max.ilog2() as usize);
        self.between(min.max(1 << doublings), max.min((2 << doublings) - 1))
    }
}
