//! Rooms solutions with a buffer or a type that is too small.

use super::{neighbours, room_count, skeleton::print};
use crate::wrong::{Wrong, wrong};

#[rustfmt::skip]
pub const WRONG: &[Wrong] = &[
    wrong!("room for 32 neighbours", "limit", 25 steps => |input: &str| print(neighbours(input).into_iter().take(32))),
    wrong!("room for 256 neighbours", "limit", 249 steps => |input: &str| print(neighbours(input).into_iter().take(256))),
    wrong!("room numbers in a byte", "limit", 29 steps =>
        |input: &str| print(neighbours(input).into_iter().map(|room| room as u8))),
    wrong!("an array of 1,000 rooms", "limit", 112 steps => |input: &str| {
        assert!(room_count(input) <= 1_000, "index out of range");
        print(neighbours(input))
    }),
    wrong!("a 100-byte line buffer", "limit", 48 steps => |input: &str| print(neighbours(&input[..input.len().min(99)]))),
    wrong!("three digits of the room are read", "limit", 111 steps => |input: &str| {
        print(neighbours(&input[..input.len().min(input.find('/').unwrap() + 4)]))
    }),
];
