//! The exported generators reach everything, and shrink all the way.

use std::collections::HashSet;

use doukaku_oracle::{
    Dice, Direction, Puzzle, Rooms,
    dice::{self, Rolls},
    rooms::{self, Plan, Query, Step, tree},
};
use proptest::{
    prop_assert,
    strategy::{Strategy, ValueTree},
    test_runner::TestRunner,
};
use quickcheck::{Arbitrary, Gen};

use crate::harness::{Property, quickcheck_of};

#[test]
fn both_generators_reach_all_216_queries_of_one_step() {
    let (mut runner, mut source) = (TestRunner::deterministic(), Gen::from_size_and_seed(1, 0));
    let by_proptest =
        (0..20_000).map(|_| rooms::strategies::query(1).new_tree(&mut runner).unwrap().current());
    let by_quickcheck = (0..20_000).map(|_| Query::arbitrary(&mut source));
    let all: HashSet<Query> = (0..216).map(|index| Rooms::nth_of_length(1, index)).collect();
    assert_eq!(all.len(), 216);
    assert_eq!(by_proptest.collect::<HashSet<_>>(), all);
    assert_eq!(by_quickcheck.collect::<HashSet<_>>(), all);
}

#[test]
fn proptest_shrinks_false_properties_to_short_inputs() {
    let under_three = |number: usize| {
        prop_assert!(number < 3);
        Ok(())
    };
    let folder = tempfile::tempdir().unwrap();
    let property = |name| Property { folder: folder.path(), cases: 1_000, ..Property::named(name) };
    let (query, _) = property("rooms")
        .falsify(rooms::strategies::query(60), |query| under_three(tree::neighbours(query).len()))
        .unwrap();
    assert!(Rooms::steps(&query) <= 3, "{query}");
    let (plan, _) = property("plan")
        .falsify(rooms::strategies::plan(60), |plan| under_three(plan.steps().len()))
        .unwrap();
    assert_eq!(plan.to_string(), "N1N1N1");
    let (rolls, _) = property("dice")
        .falsify(dice::strategies::rolls(60), |rolls| under_three(rolls.len()))
        .unwrap();
    assert_eq!(rolls.to_string(), "NNN");
}

#[test]
fn quickcheck_shrinks_false_properties_to_short_inputs() {
    fn shrunk<T: Arbitrary + std::fmt::Debug>(law: fn(T) -> bool) -> String {
        format!("{:?}", quickcheck_of(60).tests(1_000).max_tests(1_000).quicktest(law).unwrap_err())
    }
    assert!(shrunk(|query: Query| Rooms::steps(&query) < 3).contains("\"N1N1N1/1\""));
    assert!(shrunk(|plan: Plan| plan.steps().len() < 3).contains("\"N1N1N1\""));
    assert!(shrunk(|step: Step| step.count() < 3).contains("count: 3, direction: North"));
    assert!(Direction::South.shrink().eq([Direction::North, Direction::East]));
    assert!(shrunk(|rolls: Rolls| Dice::steps(&rolls) < 3).contains("\"NNN\""));
}
