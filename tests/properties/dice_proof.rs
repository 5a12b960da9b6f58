//! The two dice solvers are equal on inputs of every length.
//!
//! Both are finite-state machines. Walking their product finds every pair of states
//! that they can be in together. From each pair, every group of four rolls gives the
//! same digits and leads to another such pair, and every shorter tail gives the same
//! digits. Induction on the number of groups does the rest.

use std::collections::HashSet;

use doukaku_oracle::{
    Dice, Direction, Puzzle,
    dice::{Rolls, matrix::Die, table::Orientation},
};

fn reachable_pairs() -> HashSet<(Die, Orientation)> {
    let (mut found, mut unvisited) = (HashSet::new(), vec![(Die::START, Orientation::START)]);
    while let Some((die, orientation)) = unvisited.pop() {
        if found.insert((die, orientation)) {
            unvisited.extend(Direction::ALL.map(|roll| (die.roll(roll), orientation.roll(roll))));
        }
    }
    found
}

#[test]
fn the_states_match_one_to_one() {
    let pairs = reachable_pairs();
    let (dice, orientations): (HashSet<_>, HashSet<_>) = pairs.iter().copied().unzip();
    assert_eq!((pairs.len(), dice.len(), orientations.len()), (24, 24, 24));
}

#[test]
fn every_table_entry_and_every_tail_agrees_from_every_state() {
    let pairs = reachable_pairs();
    // Up to four rolls cover the table and the tails. Five and six also cross from a group into a tail.
    let words = (1..=6).flat_map(|len| {
        (0..Dice::count_of_length(len, false)).map(move |n| Dice::nth_of_length(len, n))
    });
    let words: HashSet<Rolls> = words.chain([Rolls::default()]).collect();
    assert_eq!(words.iter().filter(|word| word.len() == 4).count(), 256);

    for (word, &(mut die, orientation)) in
        words.iter().flat_map(|word| pairs.iter().map(move |pair| (word, pair)))
    {
        let mut by_matrix = vec![b'0' + die.top()];
        for roll in word.iter() {
            die = die.roll(roll);
            by_matrix.push(b'0' + die.top());
        }
        let mut by_table = Vec::new();
        let carried = orientation.write_tops(word, &mut by_table);
        assert_eq!(by_table, by_matrix, "{word} from {orientation:?}");
        assert!(
            word.len() % 4 != 0 || pairs.contains(&(die, carried)),
            "{word} from {orientation:?}"
        );
    }
}
