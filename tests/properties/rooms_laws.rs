//! Laws of any building. They would catch a mistake that every solver made.

use std::collections::{HashMap, HashSet};

use doukaku_oracle::{
    Puzzle, Rooms, Solver,
    rooms::{
        Plan, Query, Symmetry,
        geometric::{Layout, Rect},
        strategies::query,
    },
};
use num_rational::BigRational;
use num_traits::{Signed, Zero};
use proptest::{prelude::*, test_runner::TestCaseResult};

use crate::{
    definition::{Square, each_square},
    planted::{LOOKS_ONLY_NEARBY, SEES_ROOM_1_FROM_ANYWHERE, SKIPS_LAST_ROOM},
    settings::config,
};

pub const MAX_STEPS: usize = 16;

proptest! {
    #![proptest_config(config())]

    #[test]
    fn adjacency_is_symmetric_and_irreflexive(query in query(MAX_STEPS)) {
        every_solver_obeys(symmetric_and_irreflexive, &query)?;
    }

    #[test]
    fn the_graph_is_connected_and_planar(query in query(MAX_STEPS)) {
        every_solver_obeys(connected_and_planar, &query)?;
    }

    #[test]
    fn the_walls_fit_eulers_formula(query in query(MAX_STEPS)) {
        every_solver_obeys(eulers_formula, &query)?;
    }

    #[test]
    fn the_squares_tile_the_rectangle(query in query(MAX_STEPS)) {
        every_solver_obeys(tiling, &query)?;
    }

    #[test]
    fn all_eight_symmetries_renumber_the_answer(query in query(MAX_STEPS)) {
        every_solver_obeys(symmetries, &query)?;
    }

    #[test]
    fn a_later_step_changes_no_earlier_wall(query in query(MAX_STEPS)) {
        every_solver_obeys(earlier_walls_stay, &query)?;
    }
}

type Law = fn(&Solver<Rooms>, &Plan) -> TestCaseResult;

/// Each law, with a wrong solver that breaks it.
pub const LAWS: &[(Law, Solver<Rooms>)] = &[
    (symmetric_and_irreflexive, SKIPS_LAST_ROOM),
    (connected_and_planar, SKIPS_LAST_ROOM),
    (connected_and_planar, SEES_ROOM_1_FROM_ANYWHERE),
    (eulers_formula, LOOKS_ONLY_NEARBY),
    (tiling, LOOKS_ONLY_NEARBY),
    (symmetries, LOOKS_ONLY_NEARBY),
    (earlier_walls_stay, SKIPS_LAST_ROOM),
];

#[test]
fn each_law_refutes_a_wrong_solver() {
    for (index, (law, wrong)) in LAWS.iter().enumerate() {
        let breaks = |(input, _)| law(wrong, Rooms::parse(input).unwrap().plan()).is_err();
        assert!(Rooms::samples().any(breaks), "law {index} lets {} pass", wrong.name);
    }
}

pub fn every_solver_obeys(law: Law, query: &Query) -> TestCaseResult {
    Rooms::SOLVERS.iter().try_for_each(|solver| {
        law(solver, query.plan())
            .map_err(|error| TestCaseError::fail(format!("{} on {query}: {error}", solver.name)))
    })
}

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

pub fn symmetric_and_irreflexive(solver: &Solver<Rooms>, plan: &Plan) -> TestCaseResult {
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

/// Any order of the walls round each room draws the graph on some surface. If the graph is
/// connected, that surface is the plane just when rooms - walls + faces = 2.
pub fn connected_and_planar(solver: &Solver<Rooms>, plan: &Plan) -> TestCaseResult {
    let mut graph = graph(solver, plan);
    let (mut reached, mut unvisited) = (HashSet::new(), vec![1]);
    while let Some(room) = unvisited.pop() {
        if reached.insert(room) {
            unvisited.extend(&graph[room as usize - 1]);
        }
    }
    prop_assert_eq!(reached.len(), graph.len(), "rooms that room 1 reaches");

    sort_clockwise(&mut graph, plan);
    let (mut walked, mut faces) = (HashSet::new(), 0);
    for (mut from, mut to) in walls(&graph) {
        faces += usize::from(!walked.contains(&(from, to)));
        while walked.insert((from, to)) {
            let round = &graph[to as usize - 1];
            let back = round.iter().position(|&room| room == from);
            prop_assert!(back.is_some(), "{from} names {to}, but {to} does not name {from}");
            (from, to) = (to, round[(back.unwrap() + 1) % round.len()]);
        }
    }
    prop_assert_eq!(graph.len() + faces, walked.len() / 2 + 2);
    Ok(())
}

fn sort_clockwise(graph: &mut [Vec<u32>], plan: &Plan) {
    let mut squares: Vec<Square> = Vec::new();
    each_square(plan, |_, square| squares.push(square.clone()));
    for (neighbours, [[_, east], [north, south]]) in graph.iter_mut().zip(&squares) {
        neighbours.sort_by_cached_key(|&other| match &squares[other as usize - 1] {
            [xs, ys] if ys[1] == *north => (0, xs[0].clone()),
            [xs, ys] if xs[0] == *east => (1, ys[0].clone()),
            [xs, ys] if ys[0] == *south => (2, -&xs[0]),
            [_, ys] => (3, -&ys[0]),
        });
    }
}

/// With a vertex for each side of the outside, every inner face is a triangle, except for a
/// quadrilateral where four rooms meet. Euler's formula then fixes the number of walls.
fn eulers_formula(solver: &Solver<Rooms>, plan: &Plan) -> TestCaseResult {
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
pub fn overlaps(a: &Rect, b: &Rect) -> [BigRational; 2] {
    [
        (&a.east).min(&b.east) - (&a.west).max(&b.west),
        (&a.south).min(&b.south) - (&a.north).max(&b.north),
    ]
}

/// Squares that lie inside, do not overlap and have the right area leave no hole. A room's
/// perimeter is then used up exactly by the outside and by the neighbours that the solver names.
fn tiling(solver: &Solver<Rooms>, plan: &Plan) -> TestCaseResult {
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

pub fn moved(symmetry: Symmetry, plan: &Plan, rooms: &[u32]) -> Vec<u32> {
    let move_room = |&room| symmetry.apply(&Query::new(plan.clone(), room).unwrap()).room();
    let mut moved: Vec<u32> = rooms.iter().map(move_room).collect();
    moved.sort_unstable();
    moved
}

fn symmetries(solver: &Solver<Rooms>, plan: &Plan) -> TestCaseResult {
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

pub fn earlier_walls_stay(solver: &Solver<Rooms>, plan: &Plan) -> TestCaseResult {
    // With one step, the earlier building is room 1, which has no walls.
    let Some(earlier) = Plan::new(plan.steps()[..plan.steps().len() - 1].to_vec()) else {
        return Ok(());
    };
    let later = graph(solver, plan);
    let kept = walls(&later).filter(|&(a, b)| a.max(b) <= earlier.room_count());
    prop_assert!(kept.eq(walls(&graph(solver, &earlier))));
    Ok(())
}
