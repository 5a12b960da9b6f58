//! Laws of any building. They would catch a mistake that every solver made.

use std::collections::{HashMap, HashSet};

use doukaku_oracle::{
    Puzzle, Rooms, Solver,
    rooms::{
        Plan, Query, Symmetry,
        geometric::{self, Layout, Rect},
        strategies,
    },
};
use num_rational::BigRational;
use num_traits::{Signed, Zero};

use crate::{
    definition::{Square, each_square, listed},
    harness::{
        by_proptest,
        claims::{Checked, Law, guarded, obey, require},
    },
};

/// The tiling compares every two rooms, so the plans stay short.
pub const MAX_STEPS: usize = 16;

pub const MUTUAL: Law<Rooms> = Law { says: "neighbours name each other", check: mutual };
const PLANAR: Law<Rooms> =
    Law { says: "the walls make a connected planar graph", check: connected_and_planar };
const EULER: Law<Rooms> =
    Law { says: "Euler's formula gives the number of walls", check: eulers_formula };
const TILING: Law<Rooms> =
    Law { says: "a room's walls and the outside use up its perimeter", check: tiling };
pub const SYMMETRIES: Law<Rooms> =
    Law { says: "a turn or a mirror only renumbers the answer", check: symmetries };
pub const EARLIER_WALLS: Law<Rooms> =
    Law { says: "a later step changes no earlier wall", check: earlier_walls_stay };

pub const LAWS: &[Law<Rooms>] = &[MUTUAL, PLANAR, EULER, TILING, SYMMETRIES, EARLIER_WALLS];
/// Those that are quick enough for a plan that `geometric` does not take.
pub const WITHOUT_A_LAYOUT: &[Law<Rooms>] = &[MUTUAL, PLANAR, EARLIER_WALLS];
const OF_THE_LAYOUT: Law<Rooms> =
    Law { says: "the rooms are squares that tile the building", check: squares_tile };

#[test]
fn every_solver_obeys_the_laws() {
    by_proptest(strategies::query(MAX_STEPS), all_hold);
}

pub fn all_hold(query: &Query) -> Checked<Rooms> {
    // Some laws measure by the layout, so a fault in it must not be blamed on another solver.
    obey(&[geometric::SOLVER], &[OF_THE_LAYOUT], query)?;
    obey(Rooms::SOLVERS, LAWS, query)
}

/// The rooms in an answer to the query, which must be other rooms of its plan, ascending.
pub fn rooms_in(answer: &str, query: &Query) -> Checked<Rooms, Vec<u32>> {
    let rooms: Vec<u32> = answer.split(',').map(|room| room.parse().unwrap_or(0)).collect();
    let ends = [rooms[0], rooms[rooms.len() - 1]];
    let exist = ends.iter().all(|&room| Query::new(query.plan().clone(), room).is_some());
    require!(
        exist && rooms.is_sorted_by(|a, b| a < b) && !rooms.contains(&query.room()),
        "room {} gets {answer:?}, which is no ascending list of other rooms",
        query.room()
    );
    Ok(rooms)
}

/// Each room's neighbours, by a solver. Room n is at index n - 1.
fn graph(solver: &Solver<Rooms>, plan: &Plan) -> Checked<Rooms, Vec<Vec<u32>>> {
    let mut solve = (solver.start)();
    let neighbours = |query: Query| {
        let mut answer = Vec::new();
        guarded(&query, || solve(&query, &mut answer))?;
        rooms_in(&String::from_utf8_lossy(&answer), &query)
    };
    Query::every_room(plan).map(neighbours).collect()
}

fn walls(graph: &[Vec<u32>]) -> impl Iterator<Item = (u32, u32)> {
    (1..).zip(graph).flat_map(|(room, others)| others.iter().map(move |&other| (room, other)))
}

fn mutual(solver: &Solver<Rooms>, query: &Query) -> Checked<Rooms> {
    let graph = graph(solver, query.plan())?;
    for (room, other) in walls(&graph) {
        let is_named_back = graph[other as usize - 1].contains(&room);
        require!(is_named_back, "room {room} names room {other}, which does not name it");
    }
    Ok(())
}

/// Any order of the walls round each room draws the graph on some surface. If the graph is
/// connected, that surface is the plane just when rooms - walls + faces = 2.
fn connected_and_planar(solver: &Solver<Rooms>, query: &Query) -> Checked<Rooms> {
    let mut graph = graph(solver, query.plan())?;
    let (mut reached, mut unvisited) = (HashSet::new(), vec![1]);
    while let Some(room) = unvisited.pop() {
        if reached.insert(room) {
            unvisited.extend(&graph[room as usize - 1]);
        }
    }
    require!(
        reached.len() == graph.len(),
        "room 1 reaches {} of {} rooms",
        reached.len(),
        graph.len()
    );

    sort_clockwise(&mut graph, query.plan());
    let (mut walked, mut faces) = (HashSet::new(), 0);
    for (mut from, mut to) in walls(&graph) {
        faces += usize::from(!walked.contains(&(from, to)));
        while walked.insert((from, to)) {
            let round = &graph[to as usize - 1];
            let back = round.iter().position(|&room| room == from);
            require!(back.is_some(), "room {from} names room {to}, which does not name it");
            (from, to) = (to, round[(back.unwrap() + 1) % round.len()]);
        }
    }
    let (rooms, walls) = (graph.len(), walked.len() / 2);
    require!(rooms + faces == walls + 2, "{rooms} rooms and {walls} walls make {faces} faces");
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
fn eulers_formula(solver: &Solver<Rooms>, query: &Query) -> Checked<Rooms> {
    let plan = query.plan();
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
    let named = walls(&graph(solver, plan)?).count();
    require!(named == 2 * expected, "the rooms name {named} neighbours for {expected} walls");
    Ok(())
}

/// Squares that lie inside, do not overlap and have the right area leave no hole.
fn squares_tile(_: &Solver<Rooms>, query: &Query) -> Checked<Rooms> {
    let layout = Layout::new(query.plan()).unwrap();
    let (rooms, outline) = (layout.rooms(), layout.outline());
    let mut area = BigRational::zero();
    for (number, room) in (1..).zip(rooms) {
        let side = &room.east - &room.west;
        require!(
            side.is_positive() && side == &room.south - &room.north,
            "room {number} is no square"
        );
        let is_inside = outline.west <= room.west
            && room.east <= outline.east
            && outline.north <= room.north
            && room.south <= outline.south;
        require!(is_inside, "room {number} lies outside the building");
        let is_apart = |b: &Rect| {
            room.east <= b.west
                || b.east <= room.west
                || room.south <= b.north
                || b.south <= room.north
        };
        require!(rooms[..number - 1].iter().all(is_apart), "room {number} overlaps an earlier one");
        let is_found =
            layout.room(number as u32) == Some(room) && !rooms[..number - 1].contains(room);
        require!(is_found, "room {number} is not the rectangle of that number alone");
        area += &side * &side;
    }
    let whole = (&outline.east - &outline.west) * (&outline.south - &outline.north);
    require!(area == whole, "the rooms cover {area} of an area of {whole}");
    Ok(())
}

fn tiling(solver: &Solver<Rooms>, query: &Query) -> Checked<Rooms> {
    let layout = Layout::new(query.plan()).unwrap();
    let outline = layout.outline();
    for (number, neighbours) in (1..).zip(graph(solver, query.plan())?) {
        let room = layout.room(number).unwrap();
        let mut shared = BigRational::zero();
        for other in neighbours {
            let wall = room.shared_wall(layout.room(other).unwrap());
            require!(wall.is_some(), "room {number} names room {other}, but they share no wall");
            shared += wall.unwrap();
        }
        let is_inner = [
            room.west != outline.west,
            room.east != outline.east,
            room.north != outline.north,
            room.south != outline.south,
        ];
        let inner: BigRational =
            is_inner.iter().filter(|&&is| is).map(|_| &room.east - &room.west).sum();
        require!(shared == inner, "room {number} shares {shared} of {inner} of inner wall");
    }
    Ok(())
}

pub fn moved(symmetry: Symmetry, plan: &Plan, rooms: &[u32]) -> Vec<u32> {
    let move_room = |&room| symmetry.apply(&Query::new(plan.clone(), room).unwrap()).room();
    let mut moved: Vec<u32> = rooms.iter().map(move_room).collect();
    moved.sort_unstable();
    moved
}

fn symmetries(solver: &Solver<Rooms>, query: &Query) -> Checked<Rooms> {
    let (plan, original) = (query.plan(), graph(solver, query.plan())?);
    for symmetry in Symmetry::ALL {
        let moved_graph = graph(solver, symmetry.apply(query).plan())?;
        for (query, neighbours) in Query::every_room(plan).zip(&original) {
            let (image, predicted) = (symmetry.apply(&query), moved(symmetry, plan, neighbours));
            let given = &moved_graph[image.room() as usize - 1];
            require!(
                *given == predicted,
                "room {} predicts {} for {image}, which gets {}",
                query.room(),
                listed(&predicted),
                listed(given)
            );
        }
    }
    Ok(())
}

/// With one step there is none, since the earlier building is room 1 alone.
pub fn without_last_step(plan: &Plan) -> Option<Plan> {
    Plan::new(plan.steps()[..plan.steps().len() - 1].to_vec())
}

fn earlier_walls_stay(solver: &Solver<Rooms>, query: &Query) -> Checked<Rooms> {
    let Some(earlier) = without_last_step(query.plan()) else { return Ok(()) };
    for (room, (before, after)) in
        (1..).zip(graph(solver, &earlier)?.iter().zip(graph(solver, query.plan())?))
    {
        let kept = after.iter().filter(|&&other| other <= earlier.room_count());
        require!(
            kept.eq(before),
            "room {room} gets {}, but {} before the last step",
            listed(&after),
            listed(before)
        );
    }
    Ok(())
}
