//! The default rooms solver: a subdivision tree, with no coordinates.
//!
//! A building is its newest strip, subdivided into rooms, beside an older
//! building, and so on down to room 1:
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
//! Node `k` is the building after `k` steps, so the plan already is the tree and
//! nothing is built. To cross a wall, climb to the node that the wall splits and
//! descend its other child. The only geometry needed is the order of two cuts on
//! one wall. That is the sign of `a*W + b*H`, in the width and height of some
//! node, and it can be rewritten exactly in those of any older node.

mod length;
mod nest;
mod ruler;
mod walk;

use num_bigint::BigInt;

use super::Query;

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
pub(super) fn find_neighbours(query: &Query, rooms: &mut Vec<u32>) {
    walk::neighbours::<i64>(query, rooms)
        .or_else(|| walk::neighbours::<i128>(query, rooms))
        .or_else(|| walk::neighbours::<BigInt>(query, rooms))
        .expect("big integers do not overflow");
}
