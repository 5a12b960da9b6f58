//! Laws of any building. They would catch a mistake that both solvers made.

use std::collections::HashMap;

use doukaku_oracle::{
    Puzzle, Rooms, Solver,
    rooms::{
        Plan, Query, Symmetry,
        geometric::{Layout, Rect},
        strategies, tree,
    },
};
use num_rational::BigRational;
use num_traits::{Signed, Zero};
use proptest::{prop_assert, prop_assert_eq, test_runner::TestCaseResult};
use rustworkx_core::{
    petgraph::{algo::connected_components, graph::UnGraph},
    planar::is_planar,
};

use crate::{
    harness::{Property, holds},
    planted,
};

/// Each room's neighbours, by a solver. Room n is at index n - 1.
fn graph(solver: &Solver<Rooms>, plan: &Plan) -> Vec<Vec<u32>> {
    let mut solve = (solver.start)();
    let neighbours = |query: Query| {
        let mut answer = Vec::new();
        solve(&query, &mut answer);
        str::from_utf8(&answer)
            .unwrap()
            .split_terminator(',')
            .map(|room| room.parse().unwrap())
            .collect()
    };
    Query::every_room(plan).map(neighbours).collect()
}

fn walls(graph: &[Vec<u32>]) -> impl Iterator<Item = (u32, u32)> {
    (1..).zip(graph).flat_map(|(room, others)| others.iter().map(move |&other| (room, other)))
}

type Law = fn(&Solver<Rooms>, &Plan) -> TestCaseResult;

fn adjacency_is_symmetric_and_irreflexive(solver: &Solver<Rooms>, plan: &Plan) -> TestCaseResult {
    let graph = graph(solver, plan);
    prop_assert!(graph.iter().all(|rooms| rooms.is_sorted_by(|a, b| a < b)));
    for (room, other) in walls(&graph) {
        prop_assert!(
            room != other && graph[other as usize - 1].contains(&room),
            "{room} and {other}"
        );
    }
    Ok(())
}

fn the_graph_is_connected_and_planar(solver: &Solver<Rooms>, plan: &Plan) -> TestCaseResult {
    let rooms = graph(solver, plan);
    let graph = UnGraph::<(), ()>::from_edges(
        walls(&rooms).filter(|(a, b)| a < b).map(|(a, b)| (a - 1, b - 1)),
    );
    prop_assert_eq!((graph.node_count(), connected_components(&graph)), (rooms.len(), 1));
    prop_assert!(is_planar(&graph));
    Ok(())
}

/// With a vertex for each side of the outside, every inner face is a triangle, except for a
/// quadrilateral where four rooms meet. Euler's formula then fixes the number of walls.
fn the_walls_fit_eulers_formula(solver: &Solver<Rooms>, plan: &Plan) -> TestCaseResult {
    let mut rooms_on_side = [1; 4];
    for step in plan.steps() {
        rooms_on_side[step.direction() as usize] = usize::from(step.count());
        rooms_on_side[step.direction().turned(1) as usize] += 1;
        rooms_on_side[step.direction().turned(3) as usize] += 1;
    }
    let layout = Layout::new(plan).unwrap();
    let mut corners: HashMap<_, usize> = HashMap::new();
    for Rect { west, east, north, south } in layout.rooms() {
        for corner in [(west, north), (east, north), (west, south), (east, south)] {
            *corners.entry([corner.0, corner.1].map(|at| (at.numer(), at.denom()))).or_default() +=
                1;
        }
    }
    let crossings = corners.values().filter(|&&rooms| rooms == 4).count();
    let expected = 3 * layout.rooms().len() + 1 - rooms_on_side.iter().sum::<usize>() - crossings;
    prop_assert_eq!(walls(&graph(solver, plan)).count(), 2 * expected);
    Ok(())
}

/// How far two rectangles overlap along x and along y. A gap is negative.
fn overlaps(a: &Rect, b: &Rect) -> [BigRational; 2] {
    [
        (&a.east).min(&b.east) - (&a.west).max(&b.west),
        (&a.south).min(&b.south) - (&a.north).max(&b.north),
    ]
}

/// Squares that lie inside, do not overlap and have the right area leave no hole. A room's
/// perimeter is then used up exactly by the outside and by the neighbours that the solver names.
fn the_squares_tile_the_rectangle(solver: &Solver<Rooms>, plan: &Plan) -> TestCaseResult {
    let layout = Layout::new(plan).unwrap();
    let (rooms, outline) = (layout.rooms(), layout.outline());
    let mut area = BigRational::zero();
    for (index, (room, neighbours)) in rooms.iter().zip(graph(solver, plan)).enumerate() {
        let side = &room.east - &room.west;
        prop_assert!(side.is_positive() && side == &room.south - &room.north);
        prop_assert_eq!(overlaps(room, outline), [side.clone(), side.clone()]);
        let is_apart = |b: &Rect| {
            room.east <= b.west
                || b.east <= room.west
                || room.south <= b.north
                || b.south <= room.north
        };
        prop_assert!(rooms[..index].iter().all(is_apart));
        area += &side * &side;

        let mut shared = BigRational::zero();
        for other in neighbours {
            let [x, y] = overlaps(room, &rooms[other as usize - 1]);
            prop_assert!(
                (&x * &y).is_zero() && (&x + &y).is_positive(),
                "{} and {other}",
                index + 1
            );
            shared += x + y;
        }
        let inner_sides = [
            room.west != outline.west,
            room.east != outline.east,
            room.north != outline.north,
            room.south != outline.south,
        ];
        prop_assert_eq!(
            shared,
            inner_sides.iter().filter(|&&is_inner| is_inner).map(|_| &side).sum()
        );
    }
    prop_assert_eq!(area, overlaps(outline, outline).into_iter().product());
    Ok(())
}

fn moved(symmetry: Symmetry, plan: &Plan, rooms: &[u32]) -> Vec<u32> {
    let move_room = |&room| symmetry.apply(&Query::new(plan.clone(), room).unwrap()).room();
    let mut moved: Vec<u32> = rooms.iter().map(move_room).collect();
    moved.sort_unstable();
    moved
}

fn all_eight_symmetries_renumber_the_answer(solver: &Solver<Rooms>, plan: &Plan) -> TestCaseResult {
    let original = graph(solver, plan);
    for symmetry in Symmetry::ALL {
        let images: Vec<Query> =
            Query::every_room(plan).map(|query| symmetry.apply(&query)).collect();
        let image = graph(solver, images[0].plan());
        for (query, neighbours) in images.iter().zip(&original) {
            prop_assert_eq!(
                &image[query.room() as usize - 1],
                &moved(symmetry, plan, neighbours),
                "{}",
                query
            );
        }
    }
    Ok(())
}

fn a_later_step_changes_no_earlier_wall(solver: &Solver<Rooms>, plan: &Plan) -> TestCaseResult {
    // With one step, the earlier building is room 1, which has no walls.
    let Some(earlier) = Plan::new(plan.steps()[..plan.steps().len() - 1].to_vec()) else {
        return Ok(());
    };
    let later = graph(solver, plan);
    let kept = walls(&later).filter(|&(a, b)| a.max(b) <= earlier.room_count());
    prop_assert!(kept.eq(walls(&graph(solver, &earlier))));
    Ok(())
}

/// For each law: it holds for both solvers, and it fails for a wrong one.
macro_rules! laws {
    ($($law:ident refutes $wrong:ident,)*) => {$(
        mod $law {
            #[test]
            fn for_each_solver() {
                super::holds_for_each_solver(stringify!($law), super::$law);
            }

            #[test]
            fn but_not_for_a_wrong_one() {
                assert!(super::refutes(super::$law, &super::planted::$wrong));
            }
        }
    )*};
}

laws! {
    adjacency_is_symmetric_and_irreflexive refutes SKIPS_LAST_ROOM,
    the_graph_is_connected_and_planar refutes SKIPS_LAST_ROOM,
    the_walls_fit_eulers_formula refutes LOOKS_ONLY_NEARBY,
    the_squares_tile_the_rectangle refutes LOOKS_ONLY_NEARBY,
    all_eight_symmetries_renumber_the_answer refutes LOOKS_ONLY_NEARBY,
    a_later_step_changes_no_earlier_wall refutes SKIPS_LAST_ROOM,
}

fn holds_for_each_solver(name: &str, law: Law) {
    const MAX_STEPS: usize = 16;
    let for_both = |query: &Query| {
        [Rooms::FAST, Rooms::SPECIFICATION].iter().try_for_each(|solver| law(solver, query.plan()))
    };
    holds(Property::named(name).falsify_input::<Rooms>(
        MAX_STEPS,
        strategies::query(MAX_STEPS),
        for_both,
    ));
}

fn refutes(law: Law, wrong: &Solver<Rooms>) -> bool {
    Rooms::samples().any(|(input, _)| law(wrong, Rooms::parse(input).unwrap().plan()).is_err())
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

#[test]
fn tree_obeys_the_laws_on_plans_too_long_for_geometric() {
    let property = Property::named("long-plans");
    holds(property.falsify_input::<Rooms>(
        Plan::MAX_STEPS,
        strategies::query(10_000),
        local_laws_hold_for_tree,
    ));
    for (name, query) in crate::hard_plans::hard_queries(4_000) {
        assert!(local_laws_hold_for_tree(&query).is_ok(), "{name}");
    }
}

#[test]
fn tree_obeys_the_whole_graph_laws_on_a_plan_too_long_for_geometric() {
    let options = doukaku_oracle::Options {
        max_steps: Some(1_500),
        families: vec!["random".into()],
        ..Default::default()
    };
    let query = doukaku_oracle::cases::<Rooms>(&options)
        .unwrap()
        .find(|query| Rooms::steps(query) == 1_500)
        .unwrap();
    for law in [
        adjacency_is_symmetric_and_irreflexive,
        the_graph_is_connected_and_planar,
        a_later_step_changes_no_earlier_wall,
    ] {
        law(&Rooms::FAST, query.plan()).unwrap();
    }
}
