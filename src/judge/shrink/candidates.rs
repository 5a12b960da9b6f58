//! The smaller cases that a round of shrinking tries, the most promising first.

use std::iter;

use crate::{
    Puzzle,
    judge::{
        cases::{
            Case,
            lists::{families, inputs_of_length},
            order::Order,
        },
        options::Shard,
        runner::trial::Counterexample,
    },
    puzzle::{
        chunks::{chunks, without},
        family::{Extent, Scope},
    },
};

const CASES_PER_RUNG: usize = 8;
/// A fresh search of all families gets this many steps.
const STEPS_PER_SEARCH: usize = 120_000;
/// Each kind of guess may use this share of the time that is left, so that edits always get some.
const SHARE_PER_GUESS: f64 = 0.25;

pub(super) struct Round<I> {
    pub cases: I,
    /// The round begins with every input up to this length that has not passed yet.
    pub clears: usize,
}

/// For one input. `share` gives the part of the time left that an input of some length takes.
pub(super) fn single<P: Puzzle>(
    best: &P::Input,
    family: &'static str,
    cleared: usize,
    share: &dyn Fn(usize) -> f64,
) -> Round<impl Iterator<Item = Case<P>> + use<P>> {
    let steps = P::steps(best);
    let is_affordable = |&length: &usize| {
        P::count_of_length(length, false) as f64 * share(length) <= SHARE_PER_GUESS
    };
    let lengths = (cleared + 1..steps.min(P::SHORT_STEPS + 1)).take_while(is_affordable);
    let clears = lengths.last().unwrap_or(cleared);
    let short = (cleared + 1..=clears).flat_map(inputs_of_length::<P>);

    // A near miss survives no edit, but its family has shorter ones.
    let rungs: Vec<usize> = rungs(steps).filter(|&rung| rung > clears).collect();
    let ladder_share: f64 = rungs.iter().map(|&rung| share(rung)).sum();
    let per_rung = CASES_PER_RUNG.min((SHARE_PER_GUESS / ladder_share) as usize);
    let ladder = rungs.into_iter().flat_map(move |rung| fresh::<P>(rung, per_rung, Some(family)));

    let most = if steps > clears + 1 { STEPS_PER_SEARCH / (steps + 16) } else { 0 };
    let others = fresh::<P>(steps - 1, most.min((SHARE_PER_GUESS / share(steps)) as usize), None);

    let is_shorter = move |input: &P::Input| P::steps(input) < steps;
    let shorter = P::shrink(best).take_while(is_shorter);
    let simpler = P::shrink(best).skip_while(is_shorter);
    let inputs = short.chain(ladder).chain(shorter).chain(others).chain(simpler);
    Round { cases: inputs.map(move |input| Case::new(input, family)), clears }
}

/// For inputs that leak state: fewer of them, then all edited alike, then each edited alone.
pub(super) fn sequence<P: Puzzle>(best: &Counterexample<P>) -> impl Iterator<Item = Case<P>> {
    let inputs = &best.inputs;
    let fewer = chunks(inputs.len() - 1).map(|chunk| without(inputs, &chunk));
    let mut edits: Vec<_> = inputs.iter().map(P::variations).collect();
    let together = iter::from_fn(move || edits.iter_mut().map(Iterator::next).collect());
    let steps = |inputs: &Vec<P::Input>| inputs.iter().map(P::steps).sum::<usize>();
    let together = together.take_while(move |edited| steps(edited) < steps(inputs));
    let each = move |index: usize, is_shorter: bool| {
        let steps = P::steps(&inputs[index]);
        let shortest = (steps > 1).then(|| P::nth_of_length(1, 0));
        let edited = shortest.into_iter().chain(P::shrink(&inputs[index]));
        let replaced = move |input| [&inputs[..index], &[input], &inputs[index + 1..]].concat();
        edited.filter(move |input| (P::steps(input) < steps) == is_shorter).map(replaced)
    };
    let alone = [true, false].into_iter().flat_map(move |is_shorter| {
        (0..inputs.len()).flat_map(move |index| each(index, is_shorter))
    });
    fewer.chain(together).chain(alone).flat_map(|inputs| Case::set(inputs, best.family))
}

/// For each short length below that of `best`, all of its inputs in a row.
pub(super) fn short_sequences<P: Puzzle>(
    best: &Counterexample<P>,
) -> impl Iterator<Item = Case<P>> {
    let lengths = 1..best.steps().min(P::SHORT_STEPS + 1);
    lengths.flat_map(|length| Case::set(inputs_of_length::<P>(length), best.family))
}

/// The lengths below `top`: a quarter apart, and closer as they near it.
fn rungs(top: usize) -> impl Iterator<Item = usize> {
    let next =
        move |&rung: &usize| Some(rung + (rung / 4).min(top.saturating_sub(rung) / 8).max(1));
    iter::successors(Some(1), next).take_while(move |&rung| rung < top)
}

/// New inputs of just `steps` steps, from one random family or from all.
fn fresh<P: Puzzle>(
    steps: usize,
    count: usize,
    name: Option<&str>,
) -> impl Iterator<Item = P::Input> + use<P> {
    let mut families = families::<P>();
    families.retain(|family| matches!(family.extent, Extent::Endless { .. }));
    families.retain(|family| name.is_none_or(|name| name == family.name));
    let scope = Scope { max_steps: steps, with_siblings: false, shrinking: true };
    let order = Order { families, scope, seed: steps as u64, shard: Shard::EVERYTHING, count };
    order.cases().map(|case| case.input)
}
