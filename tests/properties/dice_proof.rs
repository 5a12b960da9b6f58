//! The dice solvers `table` and `matrix` are equal on inputs of every length.
//!
//! Both are finite-state machines. Walking their product finds every pair of states
//! that they can be in together. From each pair, every group of four rolls gives the
//! same digits and leads to another such pair, and so does every shorter tail.
//! Induction on the number of groups does the rest.

use std::collections::{HashSet, VecDeque};

use doukaku_oracle::{
    Dice, Direction, Input, Solver,
    dice::{
        Rolls,
        matrix::Die,
        table::{self, Orientation},
    },
};

use crate::harness::{
    assert_all_agree, by_list,
    claims::{Checked, Law, obey, require},
};

/// Up to four rolls cover the table and the tails. The fifth crosses from a group into a tail.
const LONGEST_END: usize = 5;

const STEP: Law<Dice> =
    Law { says: "it goes on from any state just as matrix does", check: ends_agree };

#[test]
fn every_table_entry_and_every_tail_agrees_from_every_state() {
    // These make every move, so a plain bug is reported as a disagreement before the proof begins.
    assert_all_agree::<Dice>(words(LONGEST_END + 1));

    let pairs = reachable_pairs();
    let ends: HashSet<Rolls> = words(LONGEST_END).collect();
    assert_eq!(ends.len(), 1_024);
    let inputs = pairs.iter().flat_map(|(_, way)| {
        words(LONGEST_END).map(|end| Rolls::new(way.iter().copied().chain(end.iter())).unwrap())
    });
    by_list(inputs, |rolls| obey(&[table::SOLVER], &[STEP], rolls));

    let (dice, orientations): (HashSet<_>, HashSet<_>) =
        pairs.iter().map(|&(pair, _)| pair).unzip();
    assert_eq!((pairs.len(), dice.len(), orientations.len()), (24, 24, 24));
}

/// Every input of this length.
fn words(length: usize) -> impl Iterator<Item = Rolls> {
    (0..Rolls::count_of_length(length, false)).map(move |index| Rolls::nth_of_length(length, index))
}

type Pair = (Die, Orientation);
const START: Pair = (Die::START, Orientation::START);

fn rolled((die, orientation): Pair, roll: Direction) -> Pair {
    (die.roll(roll), orientation.roll(roll))
}

/// Each pair, with a shortest way to it.
fn reachable_pairs() -> Vec<(Pair, Vec<Direction>)> {
    let (mut found, mut unvisited) = (Vec::new(), VecDeque::from([(START, Vec::new())]));
    while let Some((pair, way)) = unvisited.pop_front() {
        if found.iter().all(|(known, _)| *known != pair) {
            unvisited.extend(
                Direction::ALL.map(|roll| (rolled(pair, roll), [&way[..], &[roll]].concat())),
            );
            found.push((pair, way));
        }
    }
    found
}

/// Checks each short end of the input, from the pair that the rolls before it lead to. A roll
/// permutes the pairs, so the inputs of the proof bring every end to every pair.
fn ends_agree(_: &Solver<Dice>, rolls: &Rolls) -> Checked<Dice> {
    for start in rolls.len().saturating_sub(LONGEST_END)..=rolls.len() {
        let first = rolls.iter().take(start).fold(START, rolled);
        let end = Rolls::new(rolls.iter().skip(start)).unwrap();
        let (mut last, mut by_matrix) = (first, vec![b'0' + first.0.top()]);
        for roll in end.iter() {
            last = rolled(last, roll);
            by_matrix.push(b'0' + last.0.top());
        }
        let mut by_table = Vec::new();
        let carried = first.1.write_tops(&end, &mut by_table);
        let (given, right) = (by_table.escape_ascii(), by_matrix.escape_ascii());
        require!(by_table == by_matrix, "from roll {start} on it gives {given}, not {right}");
        require!(
            carried == last.1,
            "from roll {start} on it ends in {carried:?}, not {:?}",
            last.1
        );
    }
    Ok(())
}
