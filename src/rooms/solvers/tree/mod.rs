//! The default rooms solver: the tree of the `subdivision` solver, walked lazily.
//!
//! Read `subdivision.rs` first. It builds a tree in which each node is a strip of rooms
//! beside an older building, and finds every wall of every node:
//!
//! ```text
//!   N2E3        +---+---+----+          node 2
//!               | 2 | 3 | 4  |          /    \
//!               +---+---+----+      node 1   E: 4 5 6
//!               |       | 5  |      /    \
//!               |   1   +----+  node 0   N: 2 3
//!               |       | 6  |  (room 1)
//!               +-------+----+
//! ```
//!
//! This solver visits only the part of that tree that one room needs, and builds none of
//! it: node `k` is the building after `k` steps, so the plan already is the tree. A room's
//! walls were made at its own node, and at the first later strip on each of its open sides.
//!
//! | `subdivision` | here |
//! |---|---|
//! | `walls` visits every node | `walk` descends from the room's node, and climbs to at most four later ones |
//! | `facing` lists every room along a side | `place_of` bisects for the two that hold the ends of one wall |
//! | `share` nests a node in the next | a `Nest` does so across many steps at once |
//! | a cut is a reduced fraction | a cut is a `Length`, `a*W + b*H` in the width and height of some node |
//!
//! The only geometry needed is the order of two cuts on one wall, which is the sign of such
//! a length. A length can be rewritten exactly in the width and height of any older node,
//! and `Ruler` goes back only as far as it takes for the sign to be plain.

mod length;
mod nest;
mod ruler;
mod walk;

use num_bigint::BigInt;

use crate::{
    Session, Solver,
    rooms::{Plan, Query, Rooms},
};

/// This solver, as the judge and the command line take it.
pub const SOLVER: Solver<Rooms> = Solver { name: "tree", max_steps: Plan::MAX_STEPS, start };

/// The rooms that share a wall with the query's room, ascending.
///
/// ```
/// use doukaku_oracle::rooms::tree;
///
/// assert_eq!(tree::neighbours(&"N7N4E5/8".parse()?), [1, 7, 12, 13, 14]);
/// # Ok::<(), doukaku_oracle::ParseError>(())
/// ```
pub fn neighbours(query: &Query) -> Vec<u32> {
    let mut rooms = Vec::new();
    find_neighbours(query, &mut rooms);
    rooms
}

/// Like [`neighbours`], but replaces the contents of `rooms`.
fn find_neighbours(query: &Query, rooms: &mut Vec<u32>) {
    walk::neighbours::<i64>(query, rooms)
        .or_else(|| walk::neighbours::<i128>(query, rooms))
        .or_else(|| walk::neighbours::<BigInt>(query, rooms))
        .expect("big integers do not overflow");
}

fn start() -> Session<Rooms> {
    let mut rooms = Vec::new();
    Box::new(move |query, answer| {
        find_neighbours(query, &mut rooms);
        for &room in &rooms {
            answer.extend_from_slice(itoa::Buffer::new().format(room).as_bytes());
            answer.push(b',');
        }
        // Every room has a neighbour, so this is a comma.
        answer.pop();
    })
}
