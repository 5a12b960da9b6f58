//! Laws of any die, under quickcheck. They would catch a mistake that every solver made.

use std::collections::HashSet;

use doukaku_oracle::{
    Dice, Direction, Puzzle, Solver,
    dice::{Rolls, matrix::Die},
};
use quickcheck::TestResult;

use crate::{dice_proof::words, settings::quickcheck};

/// Checks `claim` on each solver's answers to the two inputs.
fn relates(inputs: [Rolls; 2], claim: impl Fn(&str, &str) -> bool) -> TestResult {
    for solver in Dice::SOLVERS {
        let [a, b] = inputs.each_ref().map(|rolls| solver.answer(rolls).unwrap());
        if !claim(&a, &b) {
            let (name, [first, second]) = (solver.name, &inputs);
            return TestResult::error(format!(
                "{name} gives {a} for {first}, and {b} for {second}"
            ));
        }
    }
    TestResult::passed()
}

fn joined(before: &Rolls, middle: &[Direction], after: &Rolls) -> Rolls {
    Rolls::new(before.iter().chain(middle.iter().copied()).chain(after.iter())).unwrap()
}

/// A detour cancels if the die then goes on just as it would have without it.
fn cancels(expected: bool, before: &Rolls, detour: &[Direction], after: &Rolls) -> TestResult {
    relates([joined(before, &[], after), joined(before, detour, after)], |direct, round| {
        let (start, end) = (before.len(), before.len() + detour.len());
        expected == (direct == [&round[..start], &round[end..]].concat())
    })
}

#[test]
fn equal_rolls_cancel_only_in_fours() {
    fn law(before: Rolls, roll: Direction, after: Rolls) -> TestResult {
        let mut results = (1..=4).map(|run| cancels(run == 4, &before, &vec![roll; run], &after));
        results.find(TestResult::is_failure).unwrap_or_else(TestResult::passed)
    }
    quickcheck(50, law as fn(_, _, _) -> _);
}

#[test]
fn opposite_rolls_cancel() {
    fn law(before: Rolls, roll: Direction, after: Rolls) -> TestResult {
        cancels(true, &before, &[roll, roll.opposite()], &after)
    }
    quickcheck(50, law as fn(_, _, _) -> _);
}

#[test]
fn consecutive_tops_are_neither_equal_nor_opposite() {
    fn law(rolls: Rolls) -> TestResult {
        for solver in Dice::SOLVERS {
            let answer = solver.answer(&rolls).unwrap();
            let tops: Vec<u8> = answer.bytes().map(|digit| digit - b'0').collect();
            let is_adjacent = |(a, b): (&u8, &u8)| (1..=6).contains(b) && a != b && a + b != 7;
            if !tops.iter().zip(&tops[1..]).all(is_adjacent) {
                return TestResult::error(format!("{} gives {answer} for {rolls}", solver.name));
            }
        }
        TestResult::passed()
    }
    quickcheck(500, law as fn(_) -> _);
}

#[test]
fn a_prefix_gives_a_prefix() {
    fn law(start: Rolls, rest: Rolls) -> TestResult {
        relates([start.clone(), joined(&start, &[], &rest)], |part, whole| {
            whole.starts_with(part) && whole.len() == start.len() + rest.len() + 1
        })
    }
    quickcheck(100, law as fn(_, _) -> _);
}

fn last_top(solver: &Solver<Dice>, rolls: &Rolls, more: &[Direction]) -> u8 {
    let answer = solver.answer(&joined(rolls, more, &Rolls::default())).unwrap();
    answer.bytes().last().unwrap() - b'0'
}

/// Seen from outside: a roll to the south shows the north face, and one to the east the west face.
#[test]
fn there_are_24_orientations_of_one_handedness() {
    let normal = |face: u8| {
        [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, -1], [0, -1, 0], [-1, 0, 0]][usize::from(face) - 1]
    };
    for solver in Dice::SOLVERS {
        let corner = |word: String| {
            [&[][..], &[Direction::South], &[Direction::East]]
                .map(|more| last_top(solver, &word.parse().unwrap(), more))
        };
        let corners: HashSet<[u8; 3]> = (1..=6).flat_map(words).map(corner).collect();
        assert_eq!(corners.len(), 24, "{}", solver.name);
        assert!(
            corners.iter().all(|corner| determinant(corner.map(normal)) == 1),
            "{}",
            solver.name
        );
    }
}

#[test]
fn the_matrix_stays_a_rotation_that_shows_the_side_faces() {
    fn law(rolls: Rolls, side: Direction) {
        let die = rolls.iter().fold(Die::START, Die::roll);
        assert_eq!(determinant(die.rotation()), 1, "matrix, after {rolls}");
        assert_eq!(die.facing(side), die.roll(side.opposite()).top(), "matrix, after {rolls}");
    }
    quickcheck(50, law as fn(_, _));
}

fn determinant([a, b, c]: [[i8; 3]; 3]) -> i8 {
    (0..3).map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3])).sum()
}
