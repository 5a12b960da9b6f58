//! The official samples, with each solver's answer and the working.

use doukaku_oracle::{
    Dice, Direction, Options, ParseError, Puzzle, Rooms, assert_solves_with,
    dice::{self, Rolls, matrix::Die},
    rooms::{self, Query, geometric::Layout, tree},
};

use crate::{harness::assert_all_agree, snapshot::assert_snapshot};

/// Labels, with their values.
type Rows = Vec<(String, String)>;
type Solve = fn(&str) -> Result<String, ParseError>;

/// The cross-check comes first, so that accepting a snapshot cannot bless a wrong answer.
fn pin_samples<P: Puzzle>(count: u64, solve: Solve, working: fn(&P::Input) -> Rows) {
    let inputs = || P::samples().map(|(line, _)| P::parse(line).unwrap());
    assert_eq!(assert_all_agree::<P>(inputs()), count);
    assert_eq!(inputs().map(|input| P::steps(&input)).max(), Some(P::OFFICIAL_STEPS));
    let options = Options { families: vec!["samples".into()], ..Options::default() };
    assert_solves_with::<P>(&options, |line| solve(line).unwrap());

    let mut text = String::new();
    for (input, (line, official)) in inputs().zip(P::samples()) {
        let mut rows = vec![("official".to_owned(), official.to_owned())];
        rows.extend(
            P::SOLVERS.iter().map(|solver| (solver.name.into(), solver.answer(&input).unwrap())),
        );
        rows.extend(working(&input));
        text += &format!("{line}\n");
        text.extend(rows.iter().map(|(label, value)| format!("  {label:12} {value}\n")));
    }
    assert_snapshot(&format!("samples_{}", P::NAME), &text);
}

/// The length of the wall with each neighbour, where room 1's side is 1.
fn walls(query: &Query) -> Rows {
    let walls = Layout::new(query.plan()).unwrap().walls(query.room());
    assert!(walls.iter().map(|&(other, _)| other).eq(tree::neighbours(query)), "tree, on {query}");
    walls.iter().map(|(other, length)| (format!("wall to {other}"), length.to_string())).collect()
}

/// The faces on two sides at the start and after each roll. With the top, they fix the die.
fn faces(rolls: &Rolls) -> Rows {
    let mut dice = vec![Die::START];
    rolls.iter().for_each(|roll| dice.push(dice[dice.len() - 1].roll(roll)));
    let row = |label: &str, side| {
        (label.to_owned(), dice.iter().map(|die| die.facing(side).to_string()).collect())
    };
    vec![row("north face", Direction::North), row("west face", Direction::West)]
}

#[test]
fn every_rooms_solver_gives_the_official_answers() {
    pin_samples::<Rooms>(76, rooms::solve, walls);
}

#[test]
fn every_dice_solver_gives_the_official_answers() {
    pin_samples::<Dice>(43, dice::solve, faces);
}
