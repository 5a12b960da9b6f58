//! The one order in which generated cases come: round after round, each family taking its share.

use std::iter::{self, Peekable};

use super::{
    Case,
    lists::{SAMPLES, families, samples},
    take_batch,
};
use crate::{
    Family, Puzzle, Solver,
    judge::{
        error::Error,
        options::{Options, Shard},
    },
    puzzle::cases::family::{Draw, Extent, Scope},
};

/// A pass needs this many sets from the start of the order, however long they take.
const REQUIRED_SETS: usize = 300;
/// Listed cases are cheap, so their share grows once the traps have had this many more rounds.
const ROUNDS_PER_SPEED_UP: u64 = 4;
/// It grows no more than this, so that a long hunt still sets traps.
const MOST_SPEED_UP: u64 = 32;

/// The cases that these options choose, which are those that a judge generates.
/// The official samples are among them only if their family is named.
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
    let order = Order::<P>::new(options, &P::FAST, false)?;
    let mut samples = samples::<P>(order.scope.max_steps);
    samples.retain(|_| options.names_family(SAMPLES));
    let samples = (0..).zip(samples).filter(move |&(position, _)| order.shard.takes(position));
    let generated = order.cases().map(|case| case.input);
    Ok(samples.map(|(_, input)| input).chain(generated).take(order.count))
}

pub(crate) struct Order<P: Puzzle> {
    pub families: Vec<Family<P>>,
    pub scope: Scope,
    pub seed: u64,
    pub shard: Shard,
    pub count: usize,
}

impl<P: Puzzle> Order<P> {
    pub fn new(options: &Options, solver: &Solver<P>, skips_siblings: bool) -> Result<Self, Error> {
        let max_steps = options.max_steps_for(solver)?;
        let mut families = families::<P>();
        let names: Vec<&str> = families.iter().map(|family| family.name).collect();
        if let Some(name) = options.families.iter().find(|name| !names.contains(&name.as_str())) {
            return Err(Error::UnknownFamily {
                puzzle: P::NAME,
                name: name.clone(),
                known: names.join(", "),
            });
        }
        families.retain(|family| family.name != SAMPLES);
        families.retain(|family| options.families.is_empty() || options.names_family(family.name));
        Ok(Self {
            families,
            scope: Scope { max_steps, skips_siblings, shrinking: false },
            seed: options.seed,
            shard: options.shard,
            count: options.count.and_then(|count| count.try_into().ok()).unwrap_or(usize::MAX),
        })
    }

    pub fn cases(&self) -> impl Iterator<Item = Case<P>> + use<P> {
        let (seed, shard, scope) = (self.seed, self.shard, self.scope);
        let taken = (0..).zip(self.turns()).filter(move |&(position, _)| shard.takes(position));
        let cases = taken.flat_map(move |(_, (family, first_index))| {
            let inputs = (first_index..first_index + family.set_size)
                .map(move |index| (family.case)(&mut Draw::new(seed, family.name, index, scope)));
            Case::set(inputs, family.name)
        });
        cases.take(self.count)
    }

    /// Whose turn it is to make a set of cases, and the index of the first.
    fn turns(&self) -> impl Iterator<Item = (Family<P>, u64)> + use<P> {
        let unused = |family: &Family<P>| {
            let indexes = 0..family.size(self.scope).unwrap_or(u64::MAX);
            (*family, indexes.step_by(family.set_size as usize))
        };
        let mut lanes: Vec<_> = self.families.iter().map(unused).collect();
        let rounds = (0..).map(move |round: u64| {
            let mut turns = Vec::new();
            for (family, indexes) in &mut lanes {
                let is_listed = matches!(family.extent, Extent::Listed { .. });
                let speed_up = (1 + round / ROUNDS_PER_SPEED_UP).min(MOST_SPEED_UP);
                let share = family.share * if is_listed { speed_up } else { 1 };
                let sets = indexes.take((share / family.set_size) as usize);
                turns.extend(sets.map(|first_index| (*family, first_index)));
            }
            turns
        });
        rounds.take_while(|turns| !turns.is_empty()).flatten()
    }
}

/// Takes the required cases from the start of an order. They go shortest first, so that the
/// first failure is nearly the shortest, and the sizes below it are known to hold.
pub(crate) fn take_required<P: Puzzle>(
    cases: &mut Peekable<impl Iterator<Item = Case<P>>>,
) -> Vec<Case<P>> {
    let sets = iter::from_fn(|| take_batch(cases, |case| case.follows));
    let mut sets: Vec<_> = sets.take(REQUIRED_SETS).collect();
    sets.sort_by_cached_key(|set| set.iter().map(Case::steps).max());
    sets.into_iter().flatten().collect()
}
