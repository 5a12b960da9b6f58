//! Shortening a sequence of inputs that fails through leaked state. Each candidate takes a run of its own.

use std::time::Instant;

use super::{Error, lists::inputs_of_length, order::Case, search::Examiner, trace::Culprit};
use crate::{
    Puzzle,
    puzzle::chunks::{chunks, without},
};

impl<P: Puzzle> Examiner<'_, P> {
    pub fn shorten_sequence(
        &self,
        culprit: Culprit<P>,
        deadline: Instant,
    ) -> Result<Culprit<P>, Error> {
        let size = |culprit: &Culprit<P>| {
            (culprit.inputs.len(), culprit.inputs.iter().map(P::steps).sum::<usize>())
        };
        let best = self.edit_sequence(culprit, deadline)?;
        if best.inputs.len() == 1 {
            return Ok(best);
        }
        // Inputs that collide in a cache stop colliding if one is edited, but the shortest ones may collide too.
        let longest = best.inputs.iter().map(P::steps).max().unwrap_or(0);
        let all_short = (1..longest.min(P::SHORT_STEPS + 1))
            .map(|steps| inputs_of_length::<P>(steps).collect());
        let Some(other) = self.first_alike(&best, all_short, deadline)? else { return Ok(best) };
        Ok(std::cmp::min_by_key(best, self.edit_sequence(other, deadline)?, size))
    }

    /// Drops inputs, then shrinks those that are left.
    fn edit_sequence(&self, mut best: Culprit<P>, deadline: Instant) -> Result<Culprit<P>, Error> {
        while best.inputs.len() > 1 {
            let inputs = &best.inputs;
            let fewer = chunks(inputs.len()).filter(|chunk| chunk.len() < inputs.len());
            let smaller = (0..inputs.len()).flat_map(|index| {
                let shortest = (P::steps(&inputs[index]) > 1).then(|| P::nth_of_length(1, 0));
                let replaced =
                    move |input| [&inputs[..index], &[input], &inputs[index + 1..]].concat();
                shortest.into_iter().chain(P::shrink(&inputs[index])).map(replaced)
            });
            let candidates = fewer.map(|chunk| without(inputs, &chunk)).chain(smaller);
            let Some(better) = self.first_alike(&best, candidates, deadline)? else { break };
            best = better;
        }
        Ok(best)
    }

    /// The first of the candidates that fails as `model` does.
    fn first_alike(
        &self,
        model: &Culprit<P>,
        candidates: impl Iterator<Item = Vec<P::Input>>,
        deadline: Instant,
    ) -> Result<Option<Culprit<P>>, Error> {
        for inputs in candidates.take_while(|_| Instant::now() < deadline) {
            let cases: Vec<_> = Case::group(inputs, model.family).collect();
            let blame = |cases| {
                self.blame(cases, self.timeout)
                    .map(|found| found.filter(|found| found.fault.fate == model.fault.fate))
            };
            if let Some(found) = blame(&cases)? {
                // What follows the first wrong line seldom plays a part.
                let start = &cases[..=found.fault.at];
                let shorter = if start.len() < cases.len() { blame(start)? } else { None };
                return Ok(shorter.or(Some(found)));
            }
        }
        Ok(None)
    }
}
