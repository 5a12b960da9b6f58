//! The exported generators reach everything, find the traps, and shrink all the way.

use std::{collections::HashSet, fmt::Debug};

use doukaku_oracle::{
    Dice, Direction, Puzzle, Rooms,
    dice::{self, Rolls},
    rooms::{self, Plan, Query, Step, tree},
};
use proptest::{
    prelude::{Strategy, any, prop_assert},
    strategy::ValueTree,
    test_runner::{Config, RngSeed, TestError, TestRunner},
};
use quickcheck::{Arbitrary, Gen, QuickCheck};

use crate::wrong;

/// What proptest finds and shrinks under its default limits, whatever the environment says.
fn by_proptest<T: Debug>(
    seed: u64,
    strategy: impl Strategy<Value = T>,
    claim: impl Fn(&T) -> bool,
) -> T {
    let config = Config {
        cases: 256,
        max_shrink_iters: 4 * 256,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..Config::default()
    };
    let result = TestRunner::new(config).run(&strategy, |value| {
        prop_assert!(claim(&value));
        Ok(())
    });
    let Err(TestError::Fail(_, value)) = result else { panic!("seed {seed} finds nothing") };
    value
}

#[test]
fn both_generators_reach_all_216_queries_of_one_step() {
    let (mut runner, mut source) = (TestRunner::deterministic(), Gen::from_size_and_seed(1, 0));
    let by_proptest =
        (0..30_000).map(|_| rooms::strategies::query(1).new_tree(&mut runner).unwrap().current());
    let by_quickcheck = (0..30_000).map(|_| Query::arbitrary(&mut source));
    for queries in [by_proptest.collect::<HashSet<_>>(), by_quickcheck.collect()] {
        assert!(queries.iter().all(|query| Rooms::steps(query) == 1));
        assert_eq!(queries.len(), 216);
    }
}

#[test]
fn inputs_run_from_one_step_to_the_size_asked_for() {
    fn check<P: Puzzle<Input: Arbitrary>>(size: usize) {
        let mut source = Gen::from_size_and_seed(size, 0);
        let lengths: HashSet<_> =
            (0..500).map(|_| P::steps(&P::Input::arbitrary(&mut source))).collect();
        assert!(!lengths.contains(&0) && lengths.iter().max() == Some(&size), "{lengths:?}");
    }
    for size in [1, 2, 3, 4, 5, 8, 20, 100] {
        check::<Rooms>(size);
        check::<Dice>(size);
    }
}

#[test]
fn both_generators_find_a_tolerance_that_the_official_samples_miss() {
    let floats = wrong::rooms::all().find(|wrong| wrong.name == "f64, tolerance 1e-9").unwrap();
    let is_right =
        |query: &Query| Ok((floats.start)()(&query.to_string())) == Rooms::FAST.answer(query);
    assert!(Rooms::samples().all(|(input, _)| is_right(&input.parse().unwrap())));
    for seed in 0..20 {
        by_proptest(seed, rooms::strategies::query(20), is_right);
        let mut source = Gen::from_size_and_seed(20, seed);
        assert!(!(0..256).all(|_| is_right(&Query::arbitrary(&mut source))), "seed {seed}");
    }
}

#[test]
fn proptest_shrinks_false_properties_to_short_inputs() {
    for seed in 0..10 {
        let query = by_proptest(seed, any::<Query>(), |query| tree::neighbours(query).len() < 3);
        assert!(Rooms::steps(&query) <= 2, "{query}");
        let plan = by_proptest(seed, any::<Plan>(), |plan| plan.steps().len() < 3);
        assert_eq!(plan.to_string(), "N1N1N1");
        let step = by_proptest(seed, any::<Step>(), |step| step.count() < 3);
        assert_eq!(Some(step), Step::new(Direction::North, 3));
        let rolls = by_proptest(seed, any::<Rolls>(), |rolls| rolls.len() < 3);
        assert_eq!(rolls.to_string(), "NNN");
    }
}

#[test]
fn a_filtered_strategy_shrinks_within_its_filter() {
    let strategy = dice::strategies::rolls(60).prop_filter("long", |rolls| rolls.len() >= 5);
    assert_eq!(by_proptest(0, strategy, |rolls| rolls.len() < 3).to_string(), "NNNNN");
}

#[test]
fn quickcheck_shrinks_false_properties_to_short_inputs() {
    fn shrunk<T: Arbitrary + Debug>(law: fn(T) -> bool) -> String {
        let mut runner =
            QuickCheck::new().rng(Gen::from_size_and_seed(60, 0)).tests(100).max_tests(100);
        format!("{:?}", runner.quicktest(law).unwrap_err())
    }
    assert!(shrunk(|query: Query| Rooms::steps(&query) < 3).contains("\"N1N1N1/1\""));
    assert!(shrunk(|plan: Plan| plan.steps().len() < 3).contains("\"N1N1N1\""));
    assert!(shrunk(|step: Step| step.count() < 3).contains("count: 3, direction: North"));
    assert!(Direction::South.shrink().eq([Direction::North, Direction::East]));
    assert!(shrunk(|rolls: Rolls| Dice::steps(&rolls) < 3).contains("\"NNN\""));
}
