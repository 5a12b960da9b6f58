//! Laws of any die, under quickcheck. They would catch a mistake that every solver made.

use doukaku_oracle::{
    Dice, Direction, Puzzle, Solver,
    dice::{Rolls, matrix, matrix::Die},
};
use quickcheck::Arbitrary;

use crate::harness::{
    by_quickcheck,
    claims::{Checked, Law, answer, obey, require},
};

pub const LAWS: &[Law<Dice>] = &[
    Law { says: "consecutive tops are neither equal nor opposite", check: tops_are_adjacent },
    Law { says: "a prefix gives a prefix", check: prefix_gives_prefix },
    Law { says: "opposite rolls cancel", check: opposite_rolls_cancel },
    Law { says: "equal rolls cancel only in fours", check: equal_rolls_cancel_in_fours },
    Law { says: "the die never turns into its mirror image", check: handedness_stays },
];

const OF_MATRIX: &[Law<Dice>] =
    &[Law { says: "a die is a rotation that shows all six faces", check: is_rotation }];

#[test]
fn every_solver_obeys_the_laws() {
    by_quickcheck(200, Rolls::arbitrary, all_hold);
}

pub fn all_hold(rolls: &Rolls) -> Checked<Dice> {
    obey(Dice::SOLVERS, LAWS, rolls)?;
    obey(&[matrix::SOLVER], OF_MATRIX, rolls)
}

fn tops_are_adjacent(solver: &Solver<Dice>, rolls: &Rolls) -> Checked<Dice> {
    let tops: Vec<u8> =
        answer(solver, rolls)?.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
    for (roll, (a, b)) in (1..).zip(tops.iter().zip(tops.iter().skip(1))) {
        require!((1..=6).contains(b) && a != b && *a != 7 - b, "roll {roll} takes {a} to {b}");
    }
    Ok(())
}

fn prefix_gives_prefix(solver: &Solver<Dice>, rolls: &Rolls) -> Checked<Dice> {
    let start = Rolls::new(rolls.iter().take(rolls.len() / 2)).unwrap();
    let (part, whole) = (answer(solver, &start)?, answer(solver, rolls)?);
    require!(whole.len() == rolls.len() + 1, "the answer has {} faces", whole.len());
    require!(whole.starts_with(&part), "it gives {whole}, but {part} for {start}");
    Ok(())
}

fn opposite_rolls_cancel(solver: &Solver<Dice>, rolls: &Rolls) -> Checked<Dice> {
    Direction::ALL
        .iter()
        .try_for_each(|&roll| detour(solver, rolls, &[roll, roll.opposite()], true))
}

fn equal_rolls_cancel_in_fours(solver: &Solver<Dice>, rolls: &Rolls) -> Checked<Dice> {
    let runs = Direction::ALL.into_iter().flat_map(|roll| (1..=4).map(move |run| vec![roll; run]));
    runs.into_iter().try_for_each(|run| detour(solver, rolls, &run, run.len() == 4))
}

/// A detour in the middle cancels if the die then goes on just as it would have without it.
fn detour(
    solver: &Solver<Dice>,
    rolls: &Rolls,
    detour: &[Direction],
    cancels: bool,
) -> Checked<Dice> {
    let start = rolls.len() / 2;
    let longer =
        rolls.iter().take(start).chain(detour.iter().copied()).chain(rolls.iter().skip(start));
    let longer = Rolls::new(longer).unwrap();
    let (direct, round) = (answer(solver, rolls)?, answer(solver, &longer)?);
    let skipped: String =
        round.chars().take(start).chain(round.chars().skip(start + detour.len())).collect();
    require!((direct == skipped) == cancels, "it gives {direct}, and {round} for {longer}");
    Ok(())
}

/// Seen from outside: a roll to the south shows the north face, and one to the east the west face.
fn handedness_stays(solver: &Solver<Dice>, rolls: &Rolls) -> Checked<Dice> {
    const NORMALS: [[i8; 3]; 6] =
        [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, -1], [0, -1, 0], [-1, 0, 0]];
    let last_top = |more: Option<Direction>| -> Checked<Dice, usize> {
        let tops = answer(solver, &Rolls::new(rolls.iter().chain(more)).unwrap())?;
        Ok(tops.bytes().last().map_or(0, |digit| digit.wrapping_sub(b'0').into()))
    };
    let corner @ [top, north, west] =
        [last_top(None)?, last_top(Some(Direction::South))?, last_top(Some(Direction::East))?];
    let is_right = corner.iter().all(|face| (1..=6).contains(face))
        && determinant(corner.map(|face| NORMALS[face - 1])) == 1;
    require!(is_right, "the die ends with {top} up, {north} north and {west} west");
    Ok(())
}

fn is_rotation(_: &Solver<Dice>, rolls: &Rolls) -> Checked<Dice> {
    let die = rolls.iter().fold(Die::START, Die::roll);
    require!(determinant(die.rotation()) == 1, "its matrix is {:?}", die.rotation());
    require!(die.top() + die.bottom() == 7, "it has {} up and {} down", die.top(), die.bottom());
    for side in Direction::ALL {
        let (facing, shown) = (die.facing(side), die.roll(side.opposite()).top());
        require!(
            facing == shown,
            "it has {facing} to the {side:?}, but a roll from there shows {shown}"
        );
    }
    Ok(())
}

fn determinant([a, b, c]: [[i8; 3]; 3]) -> i8 {
    (0..3).map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3])).sum()
}
