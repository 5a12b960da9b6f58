//! Past the limits of the other solvers, `tree` is held to the definition and to the laws.

use doukaku_oracle::{
    Direction, Puzzle, Rooms, Solver,
    rooms::{Plan, Query, Step, Symmetry, strategies, tree},
};
use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

use crate::{
    definition::{self, listed},
    hard_plans::hard_queries,
    harness::{
        by_list, by_proptest,
        claims::{Checked, Law, answer, obey, require},
        settings::seed,
    },
    limits::on_a_stack_of,
    rooms_laws::{self, moved, rooms_in, without_last_step},
};

const DEFINED: Law<Rooms> =
    Law { says: "the answer is the one that the statement defines", check: is_defined };
pub const MUTUAL: Law<Rooms> =
    Law { says: rooms_laws::MUTUAL.says, check: neighbours_name_it_back };

/// These need only a few rooms, so they can go where `geometric` cannot.
const LOCAL_LAWS: &[Law<Rooms>] = &[
    MUTUAL,
    Law { says: rooms_laws::SYMMETRIES.says, check: symmetries_move_it },
    Law { says: rooms_laws::EARLIER_WALLS.says, check: its_earlier_walls_stay },
];

pub fn tree_is_right_and_lawful(query: &Query) -> Checked<Rooms> {
    obey(&[tree::SOLVER], &[DEFINED], query)?;
    obey(&[tree::SOLVER], LOCAL_LAWS, query)
}

pub fn neighbours(solver: &Solver<Rooms>, query: &Query) -> Checked<Rooms, Vec<u32>> {
    rooms_in(&answer(solver, query)?, query)
}

fn is_defined(solver: &Solver<Rooms>, query: &Query) -> Checked<Rooms> {
    let (given, defined) = (answer(solver, query)?, listed(&definition::neighbours(query)));
    require!(given == defined, "it gives {given}, and the definition gives {defined}");
    Ok(())
}

/// The first, the middle and the last of a room's neighbours.
fn some_of(rooms: &[u32]) -> [u32; 3] {
    [0, rooms.len() / 2, rooms.len() - 1].map(|index| rooms[index])
}

fn neighbours_name_it_back(solver: &Solver<Rooms>, query: &Query) -> Checked<Rooms> {
    for other in some_of(&neighbours(solver, query)?) {
        let back = neighbours(solver, &Query::new(query.plan().clone(), other).unwrap())?;
        require!(back.contains(&query.room()), "it names room {other}, which does not name it");
    }
    Ok(())
}

fn symmetries_move_it(solver: &Solver<Rooms>, query: &Query) -> Checked<Rooms> {
    let original = neighbours(solver, query)?;
    for symmetry in Symmetry::ALL {
        let (image, some) =
            (symmetry.apply(query), moved(symmetry, query.plan(), &some_of(&original)));
        let given = neighbours(solver, &image)?;
        let is_moved =
            given.len() == original.len() && some.iter().all(|room| given.contains(room));
        require!(
            is_moved,
            "it gives {}, but {} for the image {image}",
            listed(&original),
            listed(&given)
        );
    }
    Ok(())
}

fn its_earlier_walls_stay(solver: &Solver<Rooms>, query: &Query) -> Checked<Rooms> {
    let earlier = without_last_step(query.plan()).and_then(|plan| Query::new(plan, query.room()));
    let Some(earlier) = earlier else { return Ok(()) };
    let (before, after) = (neighbours(solver, &earlier)?, neighbours(solver, query)?);
    let kept = after.iter().filter(|&&room| room <= earlier.plan().room_count());
    require!(
        kept.eq(&before),
        "it gives {}, but {} before the last step",
        listed(&after),
        listed(&before)
    );
    Ok(())
}

#[test]
fn tree_is_right_and_lawful_on_long_plans() {
    by_proptest(strategies::query(3_000), |query| obey(&[tree::SOLVER], &[DEFINED], query));
    by_proptest(strategies::query(10_000), |query| obey(&[tree::SOLVER], LOCAL_LAWS, query));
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
        let plan: Plan = plan.parse().unwrap();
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
fn tree_is_right_and_lawful_on_chosen_plans() {
    by_list(chosen_queries(4_000), tree_is_right_and_lawful);
    let [query, ..] = random_queries(1_500);
    by_list([query], |query| obey(&[tree::SOLVER], rooms_laws::WITHOUT_A_LAYOUT, query));
}

#[test]
#[ignore = "takes a minute"]
fn tree_meets_the_definition_at_100_000_steps() {
    on_a_stack_of(256, || {
        by_list(chosen_queries(Plan::MAX_STEPS), |query| obey(&[tree::SOLVER], &[DEFINED], query));
    });
}
