//! The one order in which cases come: round after round, each family taking its share.

use super::{Error, Options, Shard, families, lists::SAMPLES};
use crate::{
    Family, Puzzle, Solver,
    puzzle::family::{Draw, Extent, Scope},
};

/// An input on its way to a subject.
pub(crate) struct Case<P: Puzzle> {
    pub input: P::Input,
    pub family: &'static str,
    /// Whether it belongs in one batch with the case before it.
    pub follows: bool,
}

impl<P: Puzzle> Case<P> {
    pub fn new(input: P::Input, family: &'static str) -> Self {
        Self { input, family, follows: false }
    }

    /// Cases that stay together.
    pub fn group(
        inputs: impl IntoIterator<Item = P::Input>,
        family: &'static str,
    ) -> impl Iterator<Item = Self> {
        inputs.into_iter().enumerate().map(move |(index, input)| Self {
            input,
            family,
            follows: index > 0,
        })
    }
}

/// The cases that these options choose, in the order that a judge tries them.
///
/// ```
/// use doukaku_oracle::{Options, Rooms, cases};
///
/// let options = Options { count: Some(100), max_steps: Some(20), ..Options::default() };
/// assert_eq!(cases::<Rooms>(&options)?.count(), 100);
/// # Ok::<(), doukaku_oracle::Error>(())
/// ```
pub fn cases<P: Puzzle>(
    options: &Options,
) -> Result<impl Iterator<Item = P::Input> + use<P>, Error> {
    Ok(Order::<P>::new(options, &P::FAST, false)?.cases().map(|case| case.input))
}

pub(super) struct Order<P: Puzzle> {
    pub families: Vec<Family<P>>,
    pub scope: Scope,
    pub seed: u64,
    pub shard: Shard,
    pub count: Option<u64>,
}

impl<P: Puzzle> Order<P> {
    pub fn new(options: &Options, solver: &Solver<P>, with_siblings: bool) -> Result<Self, Error> {
        let max_steps = options.max_steps.unwrap_or(P::DEFAULT_MAX_STEPS);
        if max_steps == 0 {
            return Err(Error::NoSteps);
        }
        solver
            .admit(max_steps)
            .map_err(|limit| Error::TooManySteps { solver: solver.name, limit })?;

        let mut families = families::<P>();
        let names: Vec<&str> = families.iter().map(|family| family.name).collect();
        if let Some(name) = options.families.iter().find(|name| !names.contains(&name.as_str())) {
            return Err(Error::UnknownFamily {
                puzzle: P::NAME,
                name: name.clone(),
                known: names.join(", "),
            });
        }
        families.retain(|family| {
            options.families.is_empty() || options.families.iter().any(|name| name == family.name)
        });
        if with_siblings {
            // A cross-check means little until both solvers have answered the samples.
            families.sort_by_key(|family| family.name != SAMPLES);
            families
                .iter_mut()
                .filter(|family| family.name == SAMPLES)
                .for_each(|family| family.share = 1_000);
        }
        let scope = Scope { max_steps, with_siblings, shrinking: false };
        Ok(Self { families, scope, seed: options.seed, shard: options.shard, count: options.count })
    }

    pub fn cases(&self) -> impl Iterator<Item = Case<P>> + use<P> {
        let (scope, seed, shard) = (self.scope, self.seed, self.shard);
        let taken = (0..).zip(self.turns()).filter(move |&(position, _)| shard.takes(position));
        let cases = taken.flat_map(move |(_, (family, index))| {
            let input = (family.case)(&mut Draw::new(seed, family.name, index, scope));
            let siblings =
                (scope.with_siblings && family.name != SAMPLES).then(|| P::siblings(&input));
            let alone = siblings.is_none().then(|| Case {
                input,
                family: family.name,
                follows: family.follows_on(index),
            });
            alone.into_iter().chain(Case::group(siblings.into_iter().flatten(), family.name))
        });
        cases.take(self.count.map_or(usize::MAX, |count| count.try_into().unwrap_or(usize::MAX)))
    }

    /// Which family's turn it is, and for which of its cases.
    fn turns(&self) -> impl Iterator<Item = (Family<P>, u64)> + use<P> {
        let unused = |family: &Family<P>| (*family, 0..family.size(self.scope).unwrap_or(u64::MAX));
        let mut lanes: Vec<_> = self.families.iter().map(unused).collect();
        let rounds = (0..).map(move |round: u64| {
            let mut turns = Vec::new();
            for (family, indexes) in &mut lanes {
                // Listed cases are cheap, so they speed up once every trap has been tried.
                let is_listed = matches!(family.extent, Extent::Listed { .. });
                let share = family.share * if is_listed { (1 + round / 4).min(32) } else { 1 };
                turns.extend(indexes.take(share as usize).map(|index| (*family, index)));
            }
            turns
        });
        rounds.take_while(|turns| !turns.is_empty()).flatten()
    }
}
