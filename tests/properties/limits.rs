//! At a limit nothing overflows, even on a spawned thread's stack. Past it comes a refusal.

use std::{panic, thread};

use doukaku_oracle::{
    Dice, Direction, Input, Puzzle, Rooms, Solver, TooLong,
    dice::Rolls,
    rooms::{
        Plan, Query, Step,
        geometric::{self, Layout},
        subdivision, tree,
    },
};

use crate::{
    hard_plans::repetitive_queries,
    harness::{
        by_list,
        claims::{Broken, Checked, Law, answer, obey, require},
    },
    long_plans::{MUTUAL, neighbours},
};

pub fn on_a_stack_of(kilobytes: usize, test: impl FnOnce() + Send + 'static) {
    let thread = thread::Builder::new().stack_size(kilobytes * 1_000).spawn(test).unwrap();
    thread.join().unwrap_or_else(|failure| panic::resume_unwind(failure));
}

/// Unlike a cross-check, this asks about one room, and stays on this thread.
fn equals_the_default<P: Puzzle>(solvers: &[Solver<P>], input: &P::Input) -> Checked<P> {
    for solver in solvers {
        if answer(solver, input)? != answer(&P::FAST, input)? {
            return Err(Broken::Solvers { input: input.clone(), sign: solver.name.to_owned() });
        }
    }
    Ok(())
}

fn repeated(unit: &str, times: usize, end: &str) -> Query {
    format!("{}{end}", unit.repeat(times)).parse().unwrap()
}

#[test]
fn tree_answers_hard_plans_at_its_limit() {
    const BESIDE_ALL: Law<Rooms> = Law {
        says: "a room along a whole row of rooms is beside them all",
        check: |solver, query| {
            let count = neighbours(solver, query)?.len();
            let row = Rooms::steps(query);
            require!(*query != beside_all(row) || count == row, "it has {count} neighbours");
            Ok(())
        },
    };
    fn beside_all(steps: usize) -> Query {
        repeated("E1", steps - 1, &format!("N1/{}", steps + 1))
    }
    on_a_stack_of(256, || {
        let hard = repetitive_queries(Plan::MAX_STEPS).into_iter().map(|(_, query)| query);
        by_list(hard, |query| obey(&[tree::SOLVER], &[MUTUAL], query));
        by_list([beside_all(Plan::MAX_STEPS)], |query| obey(&[tree::SOLVER], &[BESIDE_ALL], query));
    });
}

/// `subdivision` is recursive, and gets the 1 MB of the main thread on Windows. Its second plan
/// takes it to its full depth along one side.
#[test]
fn the_plain_rooms_solvers_answer_at_their_limit() {
    on_a_stack_of(256, || {
        let explosive = [repeated("N1E1", 500, "/999"), repeated("N9E9", 500, "/8990")];
        by_list(explosive, |query| equals_the_default(&[geometric::SOLVER], query));
    });
    on_a_stack_of(1_000, || {
        let deep = [repeated("N1E1", 500, "/999"), repeated("E1", 999, "N2/1001")];
        by_list(deep, |query| equals_the_default(&[subdivision::SOLVER], query));
    });
}

#[test]
fn every_dice_solver_answers_at_the_limit() {
    on_a_stack_of(256, || {
        let rolls = Dice::parse(&"N".repeat(Rolls::MAX)).unwrap();
        by_list([rolls], |rolls| equals_the_default(&Dice::SOLVERS[1..], rolls));
    });
}

#[test]
fn one_past_each_limit_is_refused() {
    let error = Rooms::parse(&format!("{}/1", "N1".repeat(100_001))).unwrap_err();
    assert_eq!(error.to_string(), "column 200001: too long: the limit is 100000 steps");
    let error = Dice::parse(&"N".repeat(10_000_001)).unwrap_err();
    assert_eq!(error.to_string(), "column 10000001: too long: the limit is 10000000 rolls");

    let error = Dice::parse(&("N".repeat(10_000_000) + "X")).unwrap_err();
    assert!(error.to_string().starts_with("column 10000001: expected N"));

    let (long, refusal) = (repeated("N1", 1_001, "/1"), TooLong { limit: 1_000, unit: "steps" });
    for solver in
        Rooms::SOLVERS.iter().filter(|solver| ["geometric", "subdivision"].contains(&solver.name))
    {
        assert_eq!(solver.answer(&long), Err(refusal), "{}", solver.name);
    }
    assert_eq!(Layout::new(long.plan()).unwrap_err(), refusal);
}

#[test]
fn the_longest_inputs_fit_the_stated_byte_limits() {
    assert_eq!(repeated("N9", 100_000, "/900001").to_string().len(), Query::MAX_BYTES);
}

#[test]
fn the_types_cannot_hold_a_bad_value() {
    let step = Step::new(Direction::West, 9).unwrap();
    assert_eq!([Step::new(Direction::West, 0), Step::new(Direction::West, 10)], [None, None]);
    assert!(Plan::new(vec![]).is_none() && Plan::new(vec![step; 100_001]).is_none());
    let plan = Plan::new(vec![step]).unwrap();
    assert_eq!(
        [0, 1, 10, 11].map(|room| Query::new(plan.clone(), room).is_some()),
        [false, true, true, false]
    );
    assert!(Rolls::new(std::iter::repeat(Direction::East)).is_none());
}
