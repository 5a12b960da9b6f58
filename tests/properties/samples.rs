//! The official samples, with each solver's answer and the working.

use doukaku_oracle::{
    Dice, Direction, Puzzle, Rooms,
    dice::{Rolls, matrix::Die},
    rooms::{Query, geometric::Layout},
};

use crate::{rooms_laws::overlaps, snapshot::assert_snapshot};

/// Labels, with their values.
type Rows = Vec<(String, String)>;

/// The snapshot comes first, to show a bug as a diff. The answers are compared after it, so
/// that accepting a snapshot cannot bless a wrong one.
fn pin_samples<P: Puzzle>(count: usize, working: fn(&P::Input, &str) -> Rows) {
    let (mut text, mut wrong) = (String::new(), Vec::new());
    for (line, official) in P::samples() {
        let input = P::parse(line).unwrap();
        let mut rows = vec![("official".to_owned(), official.to_owned())];
        for solver in P::SOLVERS {
            let answer = solver.answer(&input).unwrap();
            if answer != official {
                wrong.push(format!("{} gives {answer} for {line}, not {official}", solver.name));
            }
            rows.push((solver.name.to_owned(), answer));
        }
        rows.extend(working(&input, official));
        text += &format!("{line}\n");
        text.extend(rows.iter().map(|(label, value)| format!("  {label:12} {value}\n")));
    }
    assert_snapshot(&format!("samples_{}", P::NAME), &text);
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert_eq!(P::samples().count(), count);
}

/// The length of the wall with each neighbour, where room 1's side is 1.
fn walls(query: &Query, official: &str) -> Rows {
    let layout = Layout::new(query.plan()).unwrap();
    let square = |room: u32| &layout.rooms()[room as usize - 1];
    let wall = |other: &str| {
        let [x, y] = overlaps(square(query.room()), square(other.parse().unwrap()));
        (format!("wall to {other}"), (x + y).to_string())
    };
    official.split(',').map(wall).collect()
}

/// The faces on two sides at the start and after each roll. With the top, they fix the die.
fn faces(rolls: &Rolls, _: &str) -> Rows {
    let mut dice = vec![Die::START];
    rolls.iter().for_each(|roll| dice.push(dice[dice.len() - 1].roll(roll)));
    let row = |label: &str, side| {
        (label.to_owned(), dice.iter().map(|die| die.facing(side).to_string()).collect())
    };
    vec![row("north face", Direction::North), row("west face", Direction::West)]
}

#[test]
fn every_rooms_solver_gives_the_official_answers() {
    pin_samples::<Rooms>(76, walls);
}

#[test]
fn every_dice_solver_gives_the_official_answers() {
    pin_samples::<Dice>(43, faces);
}
