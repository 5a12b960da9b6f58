//! Named families of cases, and the seeded source that they draw from.

use std::hash::Hasher;

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

use crate::Puzzle;

/// How many related inputs make a set of `twins`. With more, 40 cases would not meet every family.
pub(crate) const TWINS_PER_SET: u64 = 12;
/// The length of the longest official sample of either puzzle. Most solutions are written for
/// inputs like those and answer them quickly, so short cases come most often.
const USUAL_STEPS: usize = 20;
/// One case in this many has the most steps allowed. Such cases are the slowest to answer.
const LONGEST_EVERY: u64 = 128;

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

// Deriving `Copy` and `Clone` would require them of `P` too.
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

    /// Each round brings one set of twins: see [`super::relatives::twin`].
    pub(crate) const fn twins(case: fn(&mut Draw) -> P::Input) -> Self {
        let targets = "caches: related inputs in a row";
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
    /// The subject asks about the siblings of each case itself, so a list needs only one of them.
    pub skips_siblings: bool,
    /// The shrinker wants cases of one length, so families use all of `max_steps`.
    pub shrinking: bool,
}

/// The randomness of one case, which depends on nothing but the seed, the family and the index.
///
/// A seed means the same on every platform and shard. Some families rank their candidates with
/// floats, but they use only basic arithmetic, which IEEE 754 rounds alike everywhere.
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

    /// The randomness of another case of the same family.
    pub fn of_case(&self, index: u64) -> Self {
        Self { index, rng: Xoshiro256PlusPlus::seed_from_u64(self.family_seed ^ index), ..*self }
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

    /// A length of at least `min`. A family's first case has the usual length, and its second is
    /// the longest. The others are short, near a round number, or anywhere, a third of them each.
    pub fn length(&mut self, min: usize) -> usize {
        let max = self.scope.max_steps;
        if self.scope.shrinking || self.index % LONGEST_EVERY == 1 {
            return max;
        }
        let usual = max.min(USUAL_STEPS);
        match self.between(0, 2) {
            _ if self.index == 0 => usual,
            0 => self.between(min, usual),
            1 => self.near_round_number(min),
            _ => self.log_uniform(min, max),
        }
    }

    /// From `low` to `high`, with each doubling equally likely.
    pub fn log_uniform(&mut self, low: usize, high: usize) -> usize {
        let doublings = self.between(low.ilog2() as usize, high.ilog2() as usize);
        self.between(low.max(1 << doublings), high.min((2 << doublings) - 1))
    }

    /// A number of at most `max` that a programmer might choose for a block, a period or a limit.
    /// That is most often a power of two, and otherwise a number such as 100, 200 or 500.
    pub fn round_number(&mut self, max: usize) -> usize {
        let any = self.log_uniform(1, max);
        let power_of_ten = 10_usize.pow(any.ilog10());
        let decimal = [5, 2, 1].map(|digit| digit * power_of_ten).into_iter().find(|&n| n <= any);
        decimal.filter(|_| self.one_in(3)).unwrap_or(1 << any.ilog2())
    }

    /// A length from one below a round number to two above it, where the last steps cross it.
    pub fn near_round_number(&mut self, min: usize) -> usize {
        let max = self.scope.max_steps;
        (self.round_number(max) + self.between(0, 3) - 1).clamp(min, max)
    }
}
