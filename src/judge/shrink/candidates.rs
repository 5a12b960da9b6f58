//! The smaller cases that a round of shrinking tries, the most promising first.

use std::{collections::BTreeSet, iter, ops::Range};

use crate::{
    Input, Puzzle, Shard,
    judge::{
        cases::{Case, lists::inputs_of_length, order::Order},
        subject::Counterexample,
    },
    puzzle::cases::{
        Cases,
        chunks::{chunks, without},
        family::Scope,
    },
};

/// The first ladder has this many guesses on each rung, which even a slow program gets through.
const FEW_GUESSES: usize = 8;
/// The guesses on each rung of the second ladder have about this weight, so that long ones are few.
const WEIGHT_OF_MANY_GUESSES: usize = 8_000;
/// Each edit to a sequence costs a run, so only the boldest of each sort are tried.
const MOST_EDITS: usize = 32;
/// State usually leaks from one input to the very next, so those two are tried first.
const USUAL_LEAK: usize = 2;
/// A rung lies one part in this many above the last, so the ladder alone comes that near the shortest.
const PARTS_PER_RUNG: usize = 4;

/// The candidates for one input:
///
/// 1. A ladder of lengths, shortest first. Each rung has the simplest input of that length, both
///    ends of the best one, and a few guesses.
/// 2. The edits that shorten the best one.
/// 3. The ladder again, with many guesses. A coincidence survives no edit, but the families hold
///    shorter ones.
/// 4. Every short input, which can prove that the result is the shortest.
/// 5. The edits that simplify the best one.
pub(super) fn single<'a, P: Puzzle>(
    best: &'a Counterexample<P>,
    may_guess: &'a dyn Fn() -> bool,
) -> impl Iterator<Item = Case<P>> {
    let (input, steps) = (best.last(), best.steps());
    let guessed = move |length, count| guesses(best, length, count).take_while(|_| may_guess());
    let first_ladder = rungs(steps).into_iter().flat_map(move |length| {
        let ends = [length..steps, 0..steps - length].map(|rest| input.without(&rest));
        iter::once(P::Input::simplest(length)).chain(ends).chain(guessed(length, FEW_GUESSES))
    });
    let second_ladder = rungs(steps).into_iter().flat_map(move |length| {
        guessed(length, WEIGHT_OF_MANY_GUESSES / Case::<P>::weight_of(length))
    });
    let all_short =
        short_lengths::<P>(steps).flat_map(inputs_of_length::<P>).take_while(|_| may_guess());
    let is_shorter = move |edited: &P::Input| edited.length() < steps;
    let simplest = Some(P::Input::simplest(steps)).filter(|simplest| simplest != input);

    first_ladder
        .chain(P::shrink(input).take_while(is_shorter))
        .chain(second_ladder)
        .chain(all_short)
        .chain(simplest)
        .chain(P::shrink(input).skip_while(is_shorter))
        .map(|input| Case::new(input, best.family))
}

/// The candidates for inputs that leak state: fewer of them, one made trivial, all edited alike,
/// and each edited alone.
pub(super) fn sequences<P: Puzzle>(best: &Counterexample<P>) -> impl Iterator<Item = Vec<Case<P>>> {
    let (inputs, longest) = (&best.inputs, best.steps());
    let all_but_the_last = (inputs.len() > USUAL_LEAK).then(|| 0..inputs.len() - USUAL_LEAK);
    let fewer = all_but_the_last
        .into_iter()
        .chain(chunks(inputs.len()).filter(|chunk| chunk.len() < inputs.len()));
    let fewer = fewer.map(|chunk| without(inputs, &chunk));

    let replaced =
        |index: usize, input| [&inputs[..index], &[input], &inputs[index + 1..]].concat();
    let trivial = (0..inputs.len())
        .filter(|&index| inputs[index].length() > 1)
        .map(move |index| replaced(index, P::Input::simplest(1)));

    // Related inputs stay related if they lose the same steps.
    let cut = |input: &P::Input, Range { start, end }| {
        let chunk = input.length().min(start)..input.length().min(end);
        (chunk.len() < input.length()).then(|| input.without(&chunk))
    };
    let (ends, middles): (Vec<_>, Vec<_>) =
        chunks(longest).partition(|chunk| chunk.start == 0 || chunk.end == longest);
    let alike = (ends.into_iter().chain(middles.into_iter().take(MOST_EDITS)))
        .filter_map(move |chunk| inputs.iter().map(|input| cut(input, chunk.clone())).collect());

    let alone = (0..inputs.len()).flat_map(move |index| {
        P::shrink(&inputs[index]).take(MOST_EDITS).map(move |input| replaced(index, input))
    });

    let candidates = fewer.chain(trivial).chain(alike).chain(alone);
    candidates.map(|inputs| Case::set(inputs, best.family).collect())
}

/// For each short length below that of `best`, a set of all its inputs, and then all of them again.
pub(super) fn short_sequences<P: Puzzle>(
    best: &Counterexample<P>,
) -> impl Iterator<Item = Case<P>> {
    let twice = |length| inputs_of_length::<P>(length).chain(inputs_of_length::<P>(length));
    short_lengths::<P>(best.steps()).flat_map(move |length| Case::set(twice(length), best.family))
}

fn short_lengths<P: Puzzle>(below: usize) -> Range<usize> {
    1..below.min(P::Input::SHORT_STEPS + 1)
}

/// The lengths below `top`. They lie closer together as they near it, since the first
/// failure is seldom far from the shortest. Round numbers are rungs too, since limits lie there.
fn rungs(top: usize) -> BTreeSet<usize> {
    let next = move |&rung: &usize| {
        Some(rung + (rung / PARTS_PER_RUNG).min(top.saturating_sub(rung) / 2).max(1))
    };
    let powers = |base: usize| (0..=top.ilog(base)).map(move |exponent| base.pow(exponent));
    let rungs = iter::successors(Some(1), next).take_while(move |&rung| rung < top);
    rungs.chain(powers(2)).chain(powers(10)).filter(|&rung| rung < top).collect()
}

/// New inputs of up to this length: half from the family that found the failure, and half from all.
fn guesses<P: Puzzle>(
    best: &Counterexample<P>,
    length: usize,
    count: usize,
) -> impl Iterator<Item = P::Input> + use<P> {
    let scope = Scope { max_steps: length, skips_siblings: false, shrinking: true };
    // Each rung of each round gets other guesses.
    let seed = (best.steps() as u64) << u32::BITS | length as u64;
    let half_from = |name: Option<&str>| {
        let mut families = P::Input::FAMILIES.to_vec();
        families
            .retain(|family| family.set_size == 1 && name.is_none_or(|name| name == family.name));
        Order { families, scope, seed, shard: Shard::EVERYTHING, count: count / 2 }.cases()
    };
    half_from(Some(best.family)).chain(half_from(None)).map(|case| case.input)
}
