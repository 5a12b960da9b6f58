//! The official samples, pinned.

use doukaku_oracle::{Dice, Puzzle, Rooms};

use crate::snapshot::assert_snapshot;

/// The official answer is compared first, so accepting a snapshot cannot bless a wrong one.
fn pin_samples<P: Puzzle>(count: usize) {
    assert_eq!(P::samples().count(), count);
    for solver in [P::FAST, P::SPECIFICATION] {
        let rows = P::samples().map(|(input, official)| {
            let answer = solver.answer(&P::parse(input).unwrap()).unwrap();
            assert_eq!(answer, official, "{} on {input}", solver.name);
            format!("{input} -> {answer}\n")
        });
        assert_snapshot(&format!("samples_{}_{}", P::NAME, solver.name), &rows.collect::<String>());
    }
}

#[test]
fn both_rooms_solvers_answer_the_official_samples() {
    pin_samples::<Rooms>(76);
}

#[test]
fn both_dice_solvers_answer_the_official_samples() {
    pin_samples::<Dice>(43);
}
