//! The dice solvers `table` and `matrix` are equal on inputs of every length.
//!
//! Both are finite-state machines. Walking their product finds every pair of states
//! that they can be in together. From each pair, every group of four rolls gives the
//! same digits and leads to another such pair, and every shorter tail gives the same
//! digits. Induction on the number of groups does the rest.
//!
//! The proof starts from text: `table` gets it through the parser, and `matrix` through a plain `match`.

use std::collections::HashSet;

use doukaku_oracle::{
    Direction,
    dice::{matrix::Die, table::Orientation},
};

/// Every input of this length.
pub fn words(len: u32) -> impl Iterator<Item = String> {
    let letter = |number: usize, place| ['N', 'E', 'S', 'W'][number / 4_usize.pow(place) % 4];
    (0..4_usize.pow(len)).map(move |number| (0..len).map(|place| letter(number, place)).collect())
}

pub fn plain_direction(letter: char) -> Direction {
    match letter {
        'N' => Direction::North,
        'E' => Direction::East,
        'S' => Direction::South,
        'W' => Direction::West,
        _ => panic!("{letter:?} is no direction"),
    }
}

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
    let words: HashSet<String> = (0..=6).flat_map(words).collect();
    assert_eq!(words.iter().filter(|word| word.len() == 4).count(), 256);

    for (word, &(mut die, orientation)) in
        words.iter().flat_map(|word| pairs.iter().map(move |pair| (word, pair)))
    {
        let mut by_matrix = vec![b'0' + die.top()];
        for letter in word.chars() {
            die = die.roll(plain_direction(letter));
            by_matrix.push(b'0' + die.top());
        }
        let mut by_table = Vec::new();
        let carried = orientation.write_tops(&word.parse().unwrap(), &mut by_table);
        assert_eq!(by_table, by_matrix, "{word} from {orientation:?}");
        assert!(
            word.len() % 4 != 0 || pairs.contains(&(die, carried)),
            "{word} from {orientation:?}"
        );
    }
}
