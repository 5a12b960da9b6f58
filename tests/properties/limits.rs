//! At a limit nothing overflows, even on a spawned thread's stack. Past it comes a refusal.

use std::thread;

use doukaku_oracle::{
    Dice, Direction, Input, Puzzle, Rooms, TooLong,
    dice::Rolls,
    rooms::{Plan, Query, Step, geometric::Layout, tree},
};

use crate::hard_plans::repetitive_queries;

pub fn on_a_stack_of(kilobytes: usize, test: impl FnOnce() + Send + 'static) {
    thread::Builder::new().stack_size(kilobytes * 1_000).spawn(test).unwrap().join().unwrap();
}

fn repeated(unit: &str, times: usize, end: &str) -> Query {
    format!("{}{end}", unit.repeat(times)).parse().unwrap()
}

#[test]
fn tree_answers_hard_plans_at_its_limit() {
    on_a_stack_of(256, || {
        for (name, query) in repetitive_queries(Plan::MAX_STEPS) {
            let oldest = tree::neighbours(&query)[0];
            let back = tree::neighbours(&Query::new(query.plan().clone(), oldest).unwrap());
            assert!(back.contains(&query.room()), "{name}");
        }
        let beside_all = tree::neighbours(&repeated("E1", 99_999, "N1/100001"));
        assert!(beside_all.into_iter().eq(1..=100_000));
    });
}

#[test]
fn geometric_answers_explosive_plans_at_its_limit() {
    on_a_stack_of(256, || {
        for query in [repeated("N1E1", 500, "/999"), repeated("N9E9", 500, "/8990")] {
            assert_eq!(Rooms::SPECIFICATION.answer(&query), Rooms::FAST.answer(&query));
        }
    });
}

/// The main thread on Windows has 1 MB. The second plan takes
/// `subdivision` to its full depth along one side.
#[test]
fn every_rooms_solver_answers_1_000_steps_on_the_smallest_main_stack() {
    on_a_stack_of(1_000, || {
        for query in [repeated("N1E1", 500, "/999"), repeated("E1", 999, "N2/1001")] {
            for solver in Rooms::SOLVERS.iter().filter(|solver| solver.max_steps >= 1_000) {
                assert_eq!(solver.answer(&query), Rooms::FAST.answer(&query), "{}", solver.name);
            }
        }
    });
}

#[test]
fn every_dice_solver_answers_at_the_limit() {
    on_a_stack_of(256, || {
        let rolls = Dice::parse(&"N".repeat(10_000_000)).unwrap();
        let expected = "1562".repeat(2_500_000) + "1";
        for solver in Dice::SOLVERS.iter().filter(|solver| solver.max_steps == Rolls::MAX) {
            assert!(solver.answer(&rolls).unwrap() == expected, "{}", solver.name);
        }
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
