//! At a limit nothing overflows, even on a spawned thread's stack. Past it comes a refusal.

use std::thread;

use doukaku_oracle::{
    Dice, Direction, Puzzle, Rooms, TooLong,
    dice::Rolls,
    rooms::{Plan, Query, Step, geometric::Layout, tree},
};

use crate::hard_plans::hard_queries;

fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    thread::Builder::new().stack_size(256 * 1024).spawn(test).unwrap().join().unwrap();
}

fn repeated(unit: &str, times: usize, end: &str) -> Query {
    format!("{}{end}", unit.repeat(times)).parse().unwrap()
}

#[test]
fn tree_answers_the_hardest_plans_at_its_limit() {
    on_a_small_stack(|| {
        for (name, query) in hard_queries(Plan::MAX_STEPS) {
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
    on_a_small_stack(|| {
        for query in [repeated("N1E1", 500, "/999"), repeated("N9E9", 500, "/8990")] {
            assert_eq!(Rooms::SPECIFICATION.answer(&query), Rooms::FAST.answer(&query));
        }
    });
}

#[test]
fn both_dice_solvers_answer_at_the_limit() {
    on_a_small_stack(|| {
        let rolls = Dice::parse(&"N".repeat(10_000_000)).unwrap();
        let expected = "1562".repeat(2_500_000) + "1";
        assert!(
            [Dice::FAST, Dice::SPECIFICATION]
                .iter()
                .all(|solver| solver.answer(&rolls).unwrap() == expected)
        );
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
    assert_eq!(Rooms::SPECIFICATION.answer(&long), Err(refusal));
    assert_eq!(Layout::new(long.plan()).unwrap_err(), refusal);
}

#[test]
fn the_longest_inputs_fit_the_stated_byte_limits() {
    assert_eq!(repeated("N9", 100_000, "/900001").to_string().len(), Rooms::MAX_BYTES);
}

#[test]
fn the_most_rolls_are_accepted() {
    assert_eq!(Dice::parse(&"W".repeat(10_000_000)).unwrap().len(), 10_000_000);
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
