//! The smaller cases that a round of shrinking tries, the most promising first.

use std::{collections::BTreeSet, iter, ops::Range};

use crate::{
    Puzzle,
    judge::{
        cases::{Case, lists::inputs_of_length, order::Order},
        options::Shard,
        runner::trial::Counterexample,
    },
    puzzle::{
        cases::{
            Cases,
            chunks::{chunks, without},
            family::Scope,
        },
        input::Input,
    },
};

/// The new inputs on one rung of the ladder have about this many steps in all.
const STEPS_PER_RUNG: usize = 3_000;
/// The same for each length of the last search, which comes when nothing else has helped.
const STEPS_PER_SEARCH: usize = 20_000;
/// Each kind of guess may use this share of the time that is left, so that edits always get some.
const SHARE_PER_GUESS: f64 = 0.25;
/// Each edit to a sequence costs a run, so only the boldest of each sort are tried.
const MOST_EDITS: usize = 32;

/// What has passed, and need not be tried again.
#[derive(Clone, Default)]
pub(super) struct Passed {
    /// Every input up to this length.
    pub all_up_to: usize,
    /// The new inputs of these lengths.
    rungs: BTreeSet<usize>,
    /// The last search below this length.
    searched: usize,
}

impl Passed {
    /// A round tries the shortest first, so it has passed these if it failed at `steps`.
    pub fn below(mut self, steps: usize) -> Self {
        self.rungs.retain(|&rung| rung < steps);
        Self { all_up_to: self.all_up_to.min(steps - 1), ..self }
    }
}

/// For one input. `share` gives the part of the time left that an input of some length takes.
/// Also gives what will have passed if all of the candidates do.
pub(super) fn single<P: Puzzle>(
    best: &P::Input,
    family: &'static str,
    passed: &Passed,
    share: &dyn Fn(usize) -> f64,
) -> (impl Iterator<Item = Case<P>> + use<P>, Passed) {
    let steps = P::steps(best);
    let is_affordable = |&length: &usize| {
        P::Input::count_of_length(length, false) as f64 * share(length) <= SHARE_PER_GUESS
    };
    let lengths =
        (passed.all_up_to + 1..steps.min(P::Input::SHORT_STEPS + 1)).take_while(is_affordable);
    let all_up_to = lengths.last().unwrap_or(passed.all_up_to);
    let short = (passed.all_up_to + 1..=all_up_to).flat_map(inputs_of_length::<P>);

    // A coincidence survives no edit, but the families hold shorter ones.
    let rungs = rungs(steps).split_off(&(all_up_to + 1));
    let count = |length: usize, budget: usize, lengths: usize| {
        let affordable = SHARE_PER_GUESS / lengths as f64 / share(length);
        (budget / (length + 8)).max(8).min(affordable as usize)
    };
    let rung = |&length: &usize| {
        let is_new = !passed.rungs.contains(&length);
        let count = if is_new { count(length, STEPS_PER_RUNG, rungs.len()) } else { 0 };
        let ends = [length..steps, 0..steps - length].map(|rest| P::Input::without(best, &rest));
        let own = fresh::<P>(length, count.div_ceil(2), 0, Some(family));
        ends.into_iter().chain(own).chain(fresh::<P>(length, count / 2, 1, None))
    };
    let ladder: Vec<_> = rungs.iter().map(rung).collect();

    let has_searched = passed.searched == steps;
    let mut lengths = vec![steps / 2, steps * 3 / 4, steps - 1];
    lengths.dedup();
    lengths.retain(|&length| length > all_up_to && !has_searched);
    let search = |&length: &usize| {
        fresh::<P>(length, count(length, STEPS_PER_SEARCH, lengths.len()), steps as u64, None)
    };
    let searches: Vec<_> = lengths.iter().map(search).collect();

    // Once nothing shorter has failed at this length, a simpler input is the better bet.
    let is_shorter = move |input: &P::Input| P::steps(input) < steps;
    let simpler = P::shrink(best).skip_while(is_shorter);
    let (early, late) = if has_searched { (Some(simpler), None) } else { (None, Some(simpler)) };
    let inputs = short
        .chain(ladder.into_iter().flatten())
        .chain(early.into_iter().flatten())
        .chain(P::shrink(best).take_while(is_shorter))
        .chain(searches.into_iter().flatten())
        .chain(late.into_iter().flatten());
    let rungs = passed.rungs.iter().copied().chain(rungs).collect();
    (
        inputs.map(move |input| Case::new(input, family)),
        Passed { all_up_to, rungs, searched: steps },
    )
}

/// For inputs that leak state: fewer of them, one made trivial, all edited alike, and each alone.
pub(super) fn sequence<P: Puzzle>(best: &Counterexample<P>) -> impl Iterator<Item = Case<P>> {
    let (inputs, longest) = (&best.inputs, best.steps());
    let all_but_two = (inputs.len() > 3).then(|| 0..inputs.len() - 2);
    let fewer = all_but_two.into_iter().chain(chunks(inputs.len() - 1));
    let fewer = fewer.map(|chunk| without(inputs, &chunk));
    // Related inputs stay related if they lose the same steps.
    let cut = |input, Range { start, end }| {
        let (end, len) = (P::steps(input).min(end), P::steps(input));
        let chunk = end.min(start)..end;
        (chunk.len() < len).then(|| P::Input::without(input, &chunk))
    };
    let (ends, middles): (Vec<_>, Vec<_>) =
        chunks(longest).partition(|chunk| chunk.start == 0 || chunk.end == longest);
    let together = (ends.into_iter().chain(middles.into_iter().take(MOST_EDITS)))
        .filter_map(move |chunk| inputs.iter().map(|input| cut(input, chunk.clone())).collect());
    let replaced =
        |index: usize, input| [&inputs[..index], &[input], &inputs[index + 1..]].concat();
    let simplest = (0..inputs.len())
        .filter(|&index| P::steps(&inputs[index]) > 1)
        .map(move |index| replaced(index, P::Input::nth_of_length(1, 0)));
    let each = (0..inputs.len()).flat_map(move |index| {
        P::shrink(&inputs[index]).take(MOST_EDITS).map(move |input| replaced(index, input))
    });
    let candidates = fewer.chain(simplest).chain(together).chain(each);
    candidates.flat_map(|inputs| Case::set(inputs, best.family))
}

/// For each short length below that of `best`, all of its inputs in a row, and then all again.
pub(super) fn short_sequences<P: Puzzle>(
    best: &Counterexample<P>,
) -> impl Iterator<Item = Case<P>> {
    let twice = |length| inputs_of_length::<P>(length).chain(inputs_of_length::<P>(length));
    let lengths = 1..best.steps().min(P::Input::SHORT_STEPS + 1);
    lengths.flat_map(move |length| Case::set(twice(length), best.family))
}

/// The lengths below `top`: a quarter apart, closer as they near it, and at each round number.
fn rungs(top: usize) -> BTreeSet<usize> {
    let next =
        move |&rung: &usize| Some(rung + (rung / 4).min(top.saturating_sub(rung) / 2).max(1));
    let powers = |base: usize| (0..=top.ilog(base)).map(move |exponent| base.pow(exponent));
    let rungs = iter::successors(Some(1), next).take_while(move |&rung| rung < top);
    rungs.chain(powers(2)).chain(powers(10)).filter(|&rung| rung < top).collect()
}

/// New inputs that use up to `steps` steps, from one of the puzzle's families or from all.
fn fresh<P: Puzzle>(
    steps: usize,
    count: usize,
    variant: u64,
    name: Option<&str>,
) -> impl Iterator<Item = P::Input> + use<P> {
    let mut families = P::Input::FAMILIES.to_vec();
    families.retain(|family| family.set_size == 1 && name.is_none_or(|name| name == family.name));
    let scope = Scope { max_steps: steps, with_siblings: false, shrinking: true };
    let seed = variant << 32 | steps as u64;
    Order { families, scope, seed, shard: Shard::EVERYTHING, count }.cases().map(|case| case.input)
}
