//! Laws of any die, under quickcheck. They would catch a mistake that both solvers made.

use std::collections::HashSet;

use doukaku_oracle::{
    Dice, Direction, Puzzle, Solver,
    dice::{Rolls, matrix::Die},
};

use crate::harness::quickcheck;

const SOLVERS: [Solver<Dice>; 2] = [Dice::FAST, Dice::SPECIFICATION];

fn tops(solver: &Solver<Dice>, rolls: impl IntoIterator<Item = Direction>) -> Vec<u8> {
    solver.answer(&Rolls::new(rolls).unwrap()).unwrap().bytes().map(|digit| digit - b'0').collect()
}

/// Whether the die goes on after `detour` just as it would have without it.
fn cancels(before: &Rolls, detour: &[Direction], after: &Rolls) -> bool {
    SOLVERS.iter().all(|solver| {
        let direct = tops(solver, before.iter().chain(after.iter()));
        let mut round =
            tops(solver, before.iter().chain(detour.iter().copied()).chain(after.iter()));
        round.drain(before.len()..before.len() + detour.len());
        round == direct
    })
}

#[test]
fn four_equal_rolls_cancel() {
    fn law(before: Rolls, roll: Direction, after: Rolls) -> bool {
        cancels(&before, &[roll; 4], &after) && !cancels(&before, &[roll; 3], &after)
    }
    quickcheck(50, law as fn(_, _, _) -> _);
}

#[test]
fn opposite_rolls_cancel() {
    fn law(before: Rolls, roll: Direction, after: Rolls) -> bool {
        cancels(&before, &[roll, roll.opposite()], &after)
            && !cancels(&before, &[roll, roll], &after)
    }
    quickcheck(50, law as fn(_, _, _) -> _);
}

#[test]
fn consecutive_tops_are_neither_equal_nor_opposite() {
    fn law(rolls: Rolls) -> bool {
        let is_adjacent = |&[a, b]: &[u8; 2]| (1..=6).contains(&b) && a != b && a + b != 7;
        SOLVERS.iter().all(|solver| tops(solver, rolls.iter()).array_windows().all(is_adjacent))
    }
    quickcheck(500, law as fn(_) -> _);
}

#[test]
fn a_prefix_gives_a_prefix() {
    fn law(start: Rolls, rest: Rolls) -> bool {
        SOLVERS.iter().all(|solver| {
            let (part, whole) =
                (tops(solver, start.iter()), tops(solver, start.iter().chain(rest.iter())));
            whole.starts_with(&part) && whole.len() == start.len() + rest.len() + 1
        })
    }
    quickcheck(100, law as fn(_, _) -> _);
}

/// Seen from outside: a roll to the south shows the north face, and one to the east the west face.
#[test]
fn there_are_24_orientations_of_one_handedness() {
    let normal = |face: u8| {
        [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, -1], [0, -1, 0], [-1, 0, 0]][usize::from(face) - 1]
    };
    for solver in &SOLVERS {
        let words = (1..=6).flat_map(|len| {
            (0..Dice::count_of_length(len, false)).map(move |n| Dice::nth_of_length(len, n))
        });
        let corner = |word: Rolls| {
            let top_after = |more: &[Direction]| {
                tops(solver, word.iter().chain(more.iter().copied())).pop().unwrap()
            };
            [top_after(&[]), top_after(&[Direction::South]), top_after(&[Direction::East])]
        };
        let corners: HashSet<[u8; 3]> = words.map(corner).collect();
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
    fn law(rolls: Rolls, side: Direction) -> bool {
        let die = rolls.iter().fold(Die::START, Die::roll);
        determinant(die.rotation()) == 1 && die.facing(side) == die.roll(side.opposite()).top()
    }
    quickcheck(50, law as fn(_, _) -> _);
}

fn determinant([a, b, c]: [[i8; 3]; 3]) -> i8 {
    (0..3).map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3])).sum()
}
