//! Rooms solutions whose numbers are inexact or too small.

use std::num::Wrapping;

use num_bigint::BigInt;
use num_traits::{ToPrimitive, Zero};

use super::{
    keeping, shared,
    skeleton::{Rect, Skeleton, Steps, exact, parse, print, product},
    solving,
    sweep::{self, Sides, Span, Sweep, pairs_where},
};
use crate::wrong::{Wrong, wrong};

fn floats(less: fn(&f64, &f64, &f64) -> bool) -> impl Fn(&str) -> String {
    solving(Skeleton { less, ..Skeleton::new(|_| 1.0) })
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

/// Starts with a scale for the first `PERIOD` steps, and scales up again for each `PERIOD` more.
fn rescaling<const PERIOD: usize, const FORGOTTEN: usize>() -> impl Fn(&str) -> String {
    fn scale<const PERIOD: usize>(steps: &Steps) -> BigInt {
        product(&steps[..steps.len().min(PERIOD)])
    }
    let prepare = |sides: &mut Sides, built: usize, rest: &Steps| {
        if built == 0 || !built.is_multiple_of(PERIOD) {
            return;
        }
        let factor = scale::<PERIOD>(rest);
        for (side, row) in sides.iter_mut().enumerate() {
            let last = row.len() - 1;
            for (index, span) in row.iter_mut().enumerate() {
                // The outline is always scaled, but on one side the cuts within it are not.
                if side != FORGOTTEN || index == 0 {
                    span.from *= &factor;
                }
                if side != FORGOTTEN || index == last {
                    span.to *= &factor;
                }
            }
        }
    };
    move |input| Sweep { unit: scale::<PERIOD>, prepare, ..sweep::RIGHT }.solve(input)
}

/// Finds the rooms on the lines of the chosen one by a key, which is the coordinate modulo a prime.
fn lines_modulo<const PRIME: u64>(input: &str) -> String {
    let (steps, room) = parse(input);
    let rooms = exact().lay_out(&steps).0;
    let mine = &rooms[room - 1].1;
    let same = |a: &BigInt, b: &BigInt| ((a - b) % PRIME).is_zero();
    let touches = |other: &Rect<BigInt>, axis: usize| {
        mine[1 - axis] < other[3 - axis]
            && other[1 - axis] < mine[3 - axis]
            && (same(&mine[axis], &other[axis + 2]) || same(&mine[axis + 2], &other[axis]))
    };
    let others = (1..).zip(&rooms).filter(|&(number, _)| number != room);
    print(
        others
            .filter(|(_, (_, other))| touches(other, 0) || touches(other, 1))
            .map(|(number, _)| number),
    )
}

#[rustfmt::skip]
pub const WRONG: &[Wrong] = &[
    wrong!("f64, no tolerance", "rounding", 1 steps => floats(|a, b, _| a < b)),
    wrong!("f32, tolerance 1e-4", "rounding", 5 steps =>
        solving(Skeleton::<f32> { less: |a, b, _| b - a > 1e-4, ..Skeleton::new(|_| 1.0) })),
    wrong!("f64, tolerance 1e-6", "tolerance", 7 steps => floats(|a, b, _| b - a > 1e-6)),
    wrong!("f64, tolerance 1e-9", "tolerance", 11 steps => floats(|a, b, _| b - a > 1e-9)),
    wrong!("f64, tolerance 1e-12", "tolerance", 15 steps => floats(|a, b, _| b - a > 1e-12)),
    wrong!("f64, relative tolerance 1e-9", "tolerance", 11 steps =>
        floats(|a, b, _| b - a > 1e-9 * a.abs().max(b.abs()) + 1e-13)),
    wrong!("f64, 1e-13 of the width", "tolerance", 16 steps => floats(|a, b, width| b - a > 1e-13 * width)),
    wrong!("f64, rounded to 8 places", "tolerance", 9 steps =>
        floats(|a, b, _| (a * 1e8).round() < (b * 1e8).round())),
    wrong!("28 decimals, tolerance 1e-20", "tolerance", 68 steps => decimals::<28, 20>()),
    wrong!("100 decimals, tolerance 1e-40", "tolerance", 201 steps => decimals::<100, 40>()),
    // Equal coordinates stay equal, so no tolerance seems needed, but close ones merge.
    wrong!("laid out exactly, compared as f64", "conversion", 32 steps =>
        |input: &str| {
            Skeleton::<BigInt> { less: |a, b, _| a.to_f64() < b.to_f64(), ..exact() }.solve(input)
        }),
    wrong!("i32, scaled by the counts", "overflow", 10 steps => solving(Skeleton::<Wrapping<i32>>::new(product))),
    wrong!("i64, scaled by the counts", "overflow", 20 steps => solving(Skeleton::<Wrapping<i64>>::new(product))),
    wrong!("i128, scaled by the counts", "overflow", 40 steps => solving(Skeleton::<Wrapping<i128>>::new(product))),
    wrong!("a fixed scale of 2520^5", "fixed scale", 7 steps => solving(Skeleton::new(|_| BigInt::from(2520).pow(5)))),
    wrong!("a fixed scale of 2520^40", "fixed scale", 42 steps => solving(Skeleton::new(|_| BigInt::from(2520).pow(40)))),
    // The overlap's min and max start from an "infinity" that the building can outgrow.
    wrong!("1e18 stands for infinity", "sentinel", 87 steps =>
        |input: &str| keeping(input, |mine, other, unit| {
            let ((_, from, to), infinity) = (shared(mine, other), unit * 10_u64.pow(18));
            from.max(&-&infinity) < to.min(&infinity)
        })),
    wrong!("a scale of 2520^12", "fixed scale", 14 steps => solving(Skeleton::new(|_| BigInt::from(2520).pow(12)))),
    wrong!("a scale with too few fives", "fixed scale", 11 steps =>
        solving(Skeleton::new(|steps| BigInt::from(504).pow(steps.len() as u32) * 5_u32.pow(9)))),
    wrong!("a scale of 2520 for every two steps", "fixed scale", 10 steps => |input: &str| {
        Sweep { unit: |steps| BigInt::from(2520).pow(4 + steps.len() as u32 / 2), ..sweep::RIGHT }.solve(input)
    }),
    wrong!("a scale with at most 2^64 in it", "fixed scale", 23 steps => |input: &str| {
        Sweep { unit: |steps| BigInt::from(315).pow(steps.len() as u32) << 64, ..sweep::RIGHT }.solve(input)
    }),
    wrong!("rescaling every 32 steps forgets the west", "rescaling", 33 steps => rescaling::<32, 0>()),
    wrong!("rescaling every 128 steps forgets the south", "rescaling", 129 steps => rescaling::<128, 3>()),
    wrong!("lines keyed modulo 1,000,000,007", "hashing", 11 steps => lines_modulo::<1_000_000_007>),
    wrong!("lines keyed by Python's hash", "hashing", 57 steps => lines_modulo::<{ (1 << 61) - 1 }>),
    wrong!("ties tested modulo 998,244,353", "hashing", 12 steps => |input: &str| {
        let pairs = |old: &[Span], new: &[Span]| pairs_where(old, new, |a, b| {
            let less = |a: &BigInt, b: &BigInt| a < b && !((b - a) % 998_244_353_u32).is_zero();
            less(&a.from, &b.to) && less(&b.from, &a.to)
        });
        Sweep { pairs, ..sweep::RIGHT }.solve(input)
    }),
];
