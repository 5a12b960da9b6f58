//! All the solvers of a puzzle give the same answers. For rooms, they do so on every room of a plan.

use doukaku_oracle::{
    Dice, Input, Options, Puzzle, Rooms, cases,
    dice::{Rolls, matrix, table},
    families,
    rooms::{Query, geometric, strategies, subdivision, tree},
};
use proptest::prelude::any;
use quickcheck::Arbitrary;

use crate::{
    hard_plans::hard_queries,
    harness::{
        assert_all_agree, by_proptest, by_quickcheck,
        claims::{all_equal, equal},
        settings::seed,
    },
    plain,
};

#[test]
fn geometric_equals_subdivision() {
    by_proptest(strategies::query(60), |query| {
        equal(&[geometric::SOLVER, subdivision::SOLVER], query)
    });
}

#[test]
fn matrix_equals_table() {
    by_proptest(any::<Rolls>(), |rolls| equal(&[matrix::SOLVER, table::SOLVER], rolls));
}

#[test]
fn tree_equals_geometric() {
    by_quickcheck(60, Query::arbitrary, |query| equal(&[tree::SOLVER, geometric::SOLVER], query));
}

#[test]
fn rooms_solvers_agree_on_plain_plans() {
    by_proptest(plain::query_strategy(40), all_equal::<Rooms>);
    by_quickcheck(40, plain::arbitrary_query, all_equal::<Rooms>);
}

#[test]
fn dice_solvers_agree_on_plain_rolls() {
    by_proptest(plain::rolls_strategy(500), all_equal::<Dice>);
    by_quickcheck(500, plain::arbitrary_rolls, all_equal::<Dice>);
}

#[test]
fn rooms_solvers_agree_on_every_plan_of_up_to_three_steps() {
    let plans_of = |steps| {
        (0..Query::count_of_length(steps, true))
            .map(move |index| Query::nth_of_length(steps, index))
    };
    let plans: std::collections::HashSet<_> =
        (1..=3).flat_map(plans_of).map(|query| query.plan().clone()).collect();
    assert_eq!(plans.iter().map(|plan| plan.room_count()).sum::<u32>(), 760_968);
    assert_all_agree::<Rooms>((1..=3).flat_map(plans_of));
}

fn agree_on_every_family<P: Puzzle>(count: u64) {
    for family in families::<P>() {
        let families = vec![family.name.into()];
        let options = Options { families, count: Some(count), seed: seed(), ..Options::default() };
        assert_ne!(assert_all_agree::<P>(cases::<P>(&options).unwrap()), 0, "{}", family.name);
    }
}

#[test]
fn rooms_solvers_agree_on_every_family() {
    agree_on_every_family::<Rooms>(12);
}

#[test]
fn dice_solvers_agree_on_every_family() {
    agree_on_every_family::<Dice>(100);
}

#[test]
fn rooms_solvers_agree_on_the_hardest_plans() {
    assert_all_agree::<Rooms>(hard_queries(400).into_iter().map(|(_, query)| query));
}
