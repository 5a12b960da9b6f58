//! Wrong solutions that were written after the families, without sight of them.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::{
    Wrong,
    dice::{START, plain_step, roll, tops},
    rooms,
    rooms_skeleton::{Rect, Skeleton, exact, parse, print, product},
    wrong,
};

/// The true neighbours that `keep` accepts, given the chosen room, the neighbour and the unit.
fn keeping(
    input: &str,
    mut keep: impl FnMut(&Rect<BigInt>, &Rect<BigInt>, &BigInt) -> bool,
) -> String {
    let (steps, room) = parse(input);
    let (rooms, unit) = (exact().lay_out(&steps).0, product(&steps));
    let found = exact().neighbours(&steps, room).into_iter();
    print(found.filter(|other| keep(&rooms[room - 1].1, &rooms[other - 1].1, &unit)))
}

/// The axis along which two neighbours share a wall, and the ends of what they share.
fn shared<'a>(a: &'a Rect<BigInt>, b: &'a Rect<BigInt>) -> (usize, &'a BigInt, &'a BigInt) {
    let axis = usize::from(a[0] == b[2] || a[2] == b[0]);
    (axis, (&a[axis]).max(&b[axis]), (&a[axis + 2]).min(&b[axis + 2]))
}

fn size(room: &Rect<BigInt>) -> BigInt {
    &room[2] - &room[0]
}

#[rustfmt::skip]
pub const ROOMS: &[Wrong] = &[
    // A short enough stretch of wall falls between two probes.
    wrong!("1,000 probes along each wall", "sampling", 50 cases, 5 steps =>
        |input: &str| keeping(input, |mine, other, _| {
            let (axis, from, to) = shared(mine, other);
            let probes_up_to = |end: &BigInt| ((end - &mine[axis]) * 2_000 / size(mine) + 1) / 2;
            probes_up_to(from) != probes_up_to(to)
        })),
    // Equal coordinates stay equal, so no tolerance seems needed, but close ones merge.
    wrong!("laid out exactly, compared as f64", "conversion", 100 cases, 36 steps =>
        |input: &str| {
            Skeleton::<BigInt> { less: |a, b, _| a.to_f64() < b.to_f64(), ..exact() }.solve(input)
        }),
    // Rooms on the diagonal, or mirrored in it, share a key, so one passes for a duplicate.
    wrong!("rooms keyed by the xor of their edges", "hashing", 1000 cases, 2 steps =>
        |input: &str| {
            let hash = |edge: &BigInt| BuildHasherDefault::<DefaultHasher>::new().hash_one(edge);
            let mut seen = HashSet::new();
            keeping(input, |_, other, _| seen.insert(other.iter().fold(0, |key, e| key ^ hash(e))))
        }),
    // The rooms of the shorter plan are all there, but so are the ones built after them.
    wrong!("reuses a layout that starts with the plan", "stale state", 1000 cases, 2 steps => {
        let mut built = String::new();
        move |input: &str| {
            let (plan, room) = input.split_once('/').unwrap();
            if !built.starts_with(plan) {
                built = plan.to_owned();
            }
            rooms::right(&format!("{built}/{room}"))
        }
    }),
    // Nine times nine looks like the worst case, but a strip can run past many others.
    wrong!("skips rooms over 81 times as big or small", "pruning", 100 cases, 9 steps =>
        |input: &str| keeping(input, |mine, other, _| {
            size(mine) <= size(other) * 81 && size(other) <= size(mine) * 81
        })),
    // The overlap's min and max start from an "infinity" that the building can outgrow.
    wrong!("1e18 stands for infinity", "sentinel", 50 cases, 88 steps =>
        |input: &str| keeping(input, |mine, other, unit| {
            let ((_, from, to), infinity) = (shared(mine, other), unit * 10_u64.pow(18));
            from.max(&-&infinity) < to.min(&infinity)
        })),
    // Four later sides do wall a room in, but the room's own strip is counted as one of them.
    wrong!("stops building once all sides are seen", "early exit", 100 cases, 5 steps =>
        |input: &str| {
            let (steps, room) = parse(input);
            let (mut last, mut sides) = (1, HashSet::new());
            let needed = steps.iter().take_while(|&&(side, count)| {
                let open = sides.len() < 4;
                last += count;
                if last >= room {
                    sides.insert(side);
                }
                open
            });
            print(exact().neighbours(&steps[..needed.count()], room))
        }),
];

#[rustfmt::skip]
pub const DICE: &[Wrong] = &[
    // Each turn is a little short. That cancels out unless the rolls lean one way for long.
    wrong!("rotates vectors by 1.57 radians", "rounding", 100 cases, 987 steps => |input: &str| {
        // East, north and up, for the faces 1, 2 and 3.
        let mut faces = [[0.0, 0.0, 1.0], [0.0, 1.0, 0.0], [-1.0, 0.0, 0.0_f64]];
        let turned = input.bytes().map(|letter| {
            let axis = usize::from(b"NS".contains(&letter));
            let (sin, cos) = f64::sin_cos(if b"NE".contains(&letter) { 1.57 } else { -1.57 });
            for v in &mut faces {
                (v[axis], v[2]) = (v[axis] * cos + v[2] * sin, v[2] * cos - v[axis] * sin);
            }
            let height = |face: usize| faces[face][2].abs();
            let top = (0..3).max_by(|&a, &b| height(a).total_cmp(&height(b))).unwrap();
            char::from(if faces[top][2] > 0.0 { b"123"[top] } else { b"654"[top] })
        });
        std::iter::once('1').chain(turned).collect()
    }),
    // The top face leaves four ways for the die to point.
    wrong!("blocks of 16 memoised by the top face", "memo key", 1000 cases, 32 steps =>
        |input: &str| {
            let (mut die, mut memo, mut answer) = (START, HashMap::new(), String::from("1"));
            for start in (0..input.len()).step_by(16) {
                let block = &input[start..input.len().min(start + 16)];
                let (seen, after) = memo.entry((die[0], block))
                    .or_insert_with(|| (tops(&mut die, block, plain_step), die));
                answer += &seen[1..];
                die = *after;
            }
            answer
        }),
    // Rolling back restores the earlier die, which a long enough way out has overwritten.
    wrong!("undoes rolls from a ring of 32", "ring buffer", 1000 cases, 66 steps =>
        |input: &str| {
            let (mut path, mut ring) = (Vec::new(), [START; 32]);
            let rolled = input.bytes().map(|letter| {
                let undoes =
                    |last: &mut u8| matches!(&[*last, letter], b"NS" | b"SN" | b"EW" | b"WE");
                if path.pop_if(undoes).is_none() {
                    ring[(path.len() + 1) % 32] = roll(ring[path.len() % 32], letter);
                    path.push(letter);
                }
                char::from(b'0' + ring[path.len() % 32][0])
            });
            std::iter::once('1').chain(rolled).collect()
        }),
];
