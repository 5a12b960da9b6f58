//! Wrong rooms solutions.

use std::{collections::HashMap, num::Wrapping};

use doukaku_oracle::rooms::tree;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::One;

use super::{
    Wrong,
    rooms_skeleton::{Skeleton, exact, parse, print, product},
    wrong,
};

pub fn right(input: &str) -> String {
    exact().solve(input)
}

pub fn right_in_fractions(input: &str) -> String {
    Skeleton::new(|_| BigRational::one()).solve(input)
}

/// For bugs that lie before or after the geometry, which may as well be quick.
fn neighbours(input: &str) -> Vec<u32> {
    tree::neighbours(&input.parse().unwrap())
}

fn room_count(input: &str) -> u32 {
    1 + parse(input).0.iter().map(|&(_, count)| count as u32).sum::<u32>()
}

fn floats(less: fn(&f64, &f64, &f64) -> bool) -> impl Fn(&str) -> String {
    solving(Skeleton { less, ..Skeleton::new(|_| 1.0) })
}

fn solving<T>(skeleton: Skeleton<T>) -> impl Fn(&str) -> String
where
    T: num_traits::Num + num_traits::FromPrimitive + PartialOrd + Clone,
{
    move |input| skeleton.solve(input)
}

/// Decimals of this many places, equal within `10^-TOLERANCE`.
fn decimals<const PLACES: u32, const TOLERANCE: u32>() -> impl Fn(&str) -> String {
    thread_local!(static SLACKS: Vec<BigInt> = (0..100).map(|digits| BigInt::from(10).pow(digits)).collect());
    solving(Skeleton {
        less: |a, b, _| {
            a < b && SLACKS.with(|slacks| b - a > slacks[(PLACES - TOLERANCE) as usize])
        },
        ..Skeleton::new(|_| BigInt::from(10).pow(PLACES))
    })
}

#[rustfmt::skip]
pub const WRONG: &[Wrong] = &[
    wrong!("f64, no tolerance", "rounding", 20 cases, 1 steps => floats(|a, b, _| a < b)),
    wrong!("f32, tolerance 1e-4", "rounding", 20 cases, 6 steps =>
        solving(Skeleton::<f32> { less: |a, b, _| b - a > 1e-4, ..Skeleton::new(|_| 1.0) })),
    wrong!("f64, tolerance 1e-6", "tolerance", 50 cases, 8 steps => floats(|a, b, _| b - a > 1e-6)),
    wrong!("f64, tolerance 1e-9", "tolerance", 50 cases, 12 steps => floats(|a, b, _| b - a > 1e-9)),
    wrong!("f64, tolerance 1e-12", "tolerance", 50 cases, 22 steps => floats(|a, b, _| b - a > 1e-12)),
    wrong!("f64, relative tolerance 1e-9", "tolerance", 50 cases, 12 steps =>
        floats(|a, b, _| b - a > 1e-9 * a.abs().max(b.abs()) + 1e-13)),
    wrong!("f64, 1e-13 of the width", "tolerance", 50 cases, 22 steps => floats(|a, b, width| b - a > 1e-13 * width)),
    wrong!("f64, rounded to 8 places", "tolerance", 50 cases, 11 steps =>
        floats(|a, b, _| (a * 1e8).round() < (b * 1e8).round())),
    wrong!("28 decimals, tolerance 1e-20", "tolerance", 200 cases, 75 steps => decimals::<28, 20>()),
    wrong!("100 decimals, tolerance 1e-40", "tolerance", 300 cases, 210 steps => decimals::<100, 40>()),
    wrong!("i32, scaled by the counts", "overflow", 20 cases, 10 steps => solving(Skeleton::<Wrapping<i32>>::new(product))),
    wrong!("i64, scaled by the counts", "overflow", 50 cases, 20 steps => solving(Skeleton::<Wrapping<i64>>::new(product))),
    wrong!("i128, scaled by the counts", "overflow", 50 cases, 42 steps => solving(Skeleton::<Wrapping<i128>>::new(product))),
    wrong!("a fixed scale of 2520^5", "fixed scale", 50 cases, 7 steps => solving(Skeleton::new(|_| BigInt::from(2520).pow(5)))),
    wrong!("a fixed scale of 2520^40", "fixed scale", 100 cases, 45 steps => solving(Skeleton::new(|_| BigInt::from(2520).pow(40)))),
    wrong!("corners count as walls", "off-by-one", 30 cases, 2 steps => solving(Skeleton { counts_corners: true, ..exact() })),
    wrong!("the last room is never tested", "off-by-one", 20 cases, 1 steps => |input: &str| {
        print(neighbours(input).into_iter().filter(|&room| room < room_count(input)))
    }),
    wrong!("west strips run south to north", "ordering", 20 cases, 2 steps =>
        solving(Skeleton { place: |side, index, count| if side == b'W' { count - 1 - index } else { index }, ..exact() })),
    wrong!("sorted as text", "ordering", 50 cases, 1 steps => |input: &str| {
        let mut rooms: Vec<String> = neighbours(input).iter().map(ToString::to_string).collect();
        rooms.sort();
        print(rooms)
    }),
    wrong!("room for 32 neighbours", "limit", 100 cases, 25 steps => |input: &str| print(neighbours(input).into_iter().take(32))),
    wrong!("room for 256 neighbours", "limit", 100 cases, 249 steps => |input: &str| print(neighbours(input).into_iter().take(256))),
    wrong!("room numbers in a byte", "limit", 20 cases, 29 steps =>
        |input: &str| print(neighbours(input).into_iter().map(|room| room as u8))),
    wrong!("an array of 1,000 rooms", "limit", 50 cases, 112 steps => |input: &str| {
        assert!(room_count(input) <= 1_000, "index out of range");
        print(neighbours(input))
    }),
    wrong!("a 100-byte line buffer", "limit", 20 cases, 49 steps => |input: &str| print(neighbours(&input[..input.len().min(99)]))),
    wrong!("looks only 100 steps away", "shortcut", 100 cases, 101 steps =>
        solving(Skeleton { considers: |step, built| step.abs_diff(built) <= 100, ..exact() })),
    wrong!("ignores steps 20 past the room", "shortcut", 100 cases, 21 steps =>
        solving(Skeleton { considers: |step, built| step <= built + 20, ..exact() })),
    wrong!("a cache that forgets the directions", "stale state", 300 cases, 2 steps => {
        let mut cache = HashMap::new();
        move |input: &str| cache.entry(input.replace(char::is_alphabetic, "")).or_insert_with(|| right(input)).clone()
    }),
    wrong!("the answer list is never cleared", "stale state", 10 cases, 1 steps => {
        let mut found = std::collections::BTreeSet::new();
        move |input: &str| {
            found.extend(neighbours(input));
            print(&found)
        }
    }),
];
