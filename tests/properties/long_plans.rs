//! Past the limits of the other solvers, `tree` is held to the definition and to the laws.

use doukaku_oracle::{
    Direction, Puzzle, Rooms,
    rooms::{Plan, Query, Step, Symmetry, strategies, tree},
};
use proptest::{prelude::*, test_runner::TestCaseResult};
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

use crate::{
    definition,
    hard_plans::hard_queries,
    limits::on_a_stack_of,
    rooms_laws::{self, moved},
    settings::{config, seed},
};

fn listed(rooms: &[u32]) -> String {
    rooms.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

pub fn tree_meets_the_definition(query: &Query) -> TestCaseResult {
    let defined = listed(&definition::neighbours(query));
    prop_assert_eq!(Rooms::FAST.answer(query)?, defined, "tree and the definition, on {}", query);
    Ok(())
}

/// The laws that need only one room, so that they can go where `geometric` cannot.
pub fn local_laws_hold_for_tree(query: &Query) -> TestCaseResult {
    let (plan, neighbours) = (query.plan(), tree::neighbours(query));
    prop_assert!(!neighbours.is_empty() && neighbours.is_sorted_by(|a, b| a < b));
    let ends = [neighbours[0], neighbours[neighbours.len() / 2], neighbours[neighbours.len() - 1]];
    for other in ends {
        let back = tree::neighbours(&Query::new(plan.clone(), other).unwrap());
        prop_assert!(other != query.room() && back.contains(&query.room()), "{other}");
    }
    for symmetry in Symmetry::ALL {
        let image = tree::neighbours(&symmetry.apply(query));
        prop_assert_eq!(image.len(), neighbours.len());
        prop_assert!(moved(symmetry, plan, &ends).iter().all(|room| image.contains(room)));
    }
    let earlier = Plan::new(plan.steps()[..plan.steps().len() - 1].to_vec());
    if let Some(earlier) = earlier.and_then(|plan| Query::new(plan, query.room())) {
        let kept = neighbours.into_iter().filter(|&room| room <= earlier.plan().room_count());
        prop_assert!(kept.eq(tree::neighbours(&earlier)));
    }
    Ok(())
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn tree_gives_the_defined_answer(query in strategies::query(3_000)) {
        tree_meets_the_definition(&query)?;
    }

    #[test]
    fn tree_obeys_the_local_laws(query in strategies::query(10_000)) {
        local_laws_hold_for_tree(&query)?;
    }
}

fn random_queries(steps: usize) -> [Query; 3] {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed());
    let mut below = |limit: u32| rng.next_u32() % limit;
    let step = |_| Step::new(Direction::ALL[below(4) as usize], 1 + below(9) as u8).unwrap();
    let plan = Plan::new((0..steps).map(step).collect()).unwrap();
    let rooms = [1 + below(20), 1 + below(plan.room_count()), plan.room_count() - below(20)];
    rooms.map(|room| Query::new(plan.clone(), room).unwrap())
}

/// `N2E3` keeps a square building square, and brings any other closer to that. After `E1N2`,
/// the last cut then meets a corner of the `E1` room, or misses it by a hair on a side that
/// only the first step decides.
fn a_tie_and_two_near_misses(steps: usize) -> [Query; 3] {
    ["", "N9", "E9"].map(|first| {
        let plan = format!("{first}{}E1N2", "N2E3".repeat((steps - 3) / 2));
        let plan = Rooms::parse(&format!("{plan}/1")).unwrap().plan().clone();
        Query::new(plan.clone(), plan.room_count() - 2).unwrap()
    })
}

fn chosen_queries(steps: usize) -> impl Iterator<Item = Query> {
    let hardest = hard_queries(steps).into_iter().map(|(_, query)| query);
    hardest.chain(random_queries(steps)).chain(a_tie_and_two_near_misses(steps))
}

#[test]
fn the_definition_gives_the_official_answers() {
    for (input, official) in Rooms::samples() {
        assert_eq!(listed(&definition::neighbours(&input.parse().unwrap())), official, "{input}");
    }
}

#[test]
fn the_first_step_decides_the_near_misses() {
    let crosses_the_cut =
        |query: Query| definition::neighbours(&query).contains(&(query.room() + 1));
    assert_eq!(a_tie_and_two_near_misses(1_000).map(crosses_the_cut), [false, true, false]);
}

#[test]
fn tree_is_right_and_lawful_at_4_000_steps() -> TestCaseResult {
    chosen_queries(4_000).try_for_each(|query| {
        tree_meets_the_definition(&query).and_then(|()| local_laws_hold_for_tree(&query))
    })
}

#[test]
#[ignore = "takes a minute"]
fn tree_meets_the_definition_at_100_000_steps() {
    on_a_stack_of(256, || {
        chosen_queries(Plan::MAX_STEPS)
            .for_each(|query| tree_meets_the_definition(&query).unwrap());
    });
}

#[test]
fn tree_obeys_the_whole_graph_laws_at_1_500_steps() -> TestCaseResult {
    let [query, ..] = random_queries(1_500);
    rooms_laws::symmetric_and_irreflexive(&Rooms::FAST, query.plan())?;
    rooms_laws::connected_and_planar(&Rooms::FAST, query.plan())?;
    rooms_laws::earlier_walls_stay(&Rooms::FAST, query.plan())
}
