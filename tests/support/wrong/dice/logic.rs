//! Dice solutions with a slip, a limit or a shortcut that does not hold.

use super::{START, plain_step, right, roll, stepping, tops};
use crate::wrong::{Wrong, wrong};

/// Whether the last `period * times` rolls are one word, so many times over.
fn repeats(rolls: &[u8], period: usize, times: usize) -> bool {
    let start = rolls.len().checked_sub(period * times);
    start.is_some_and(|start| rolls[start + period..] == rolls[start..rolls.len() - period])
}

#[rustfmt::skip]
pub const WRONG: &[Wrong] = &[
    wrong!("a mirrored die", "table typo", 1 steps => |input: &str| tops(&mut [1, 2, 4], input, plain_step)),
    wrong!("one wrong entry of 96", "table typo", 5 steps =>
        stepping(|die, rolls| if die == [6, 4, 5] && rolls.ends_with(b"S") { [4, 1, 2] } else { plain_step(die, rolls) })),
    wrong!("a 100-byte line buffer", "limit", 100 steps => |input: &str| right(&input[..input.len().min(99)])),
    wrong!("recursion 4,096 deep", "limit", 4097 steps => |input: &str| {
        assert!(input.len() <= 4_096, "stack level too deep");
        right(input)
    }),
    wrong!("loses the last roll of a full 1,024-byte block", "off-by-one", 1024 steps =>
        |input: &str| right(&input[..input.len() - usize::from(input.len().is_multiple_of(1_024))])),
    wrong!("the answer is built in a u64", "overflow", 20 steps => |input: &str| {
        right(input).bytes().fold(0_u64, |n, digit| n.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'))).to_string()
    }),
    wrong!("run lengths in a byte", "overflow", 256 steps => stepping(|die, rolls| {
        let run = rolls.iter().rev().take(257).take_while(|&&roll| roll == rolls[rolls.len() - 1]).count();
        if run == 256 { die } else { plain_step(die, rolls) }
    })),
    wrong!("twice round a square is taken to reset the die", "shortcut", 8 steps =>
        stepping(|die, rolls| if rolls.ends_with(b"NESWNESW") { START } else { plain_step(die, rolls) })),
    // Each turn is a little short. That cancels out unless the rolls lean one way for long.
    wrong!("rotates vectors by 1.57 radians", "rounding", 987 steps => |input: &str| {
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
    // Rolling back restores the earlier die, which a long enough way out has overwritten.
    wrong!("undoes rolls from a ring of 32", "ring buffer", 64 steps =>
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
    wrong!("a board that reaches 500 squares each way", "limit", 501 steps => |input: &str| {
        let mut place = [0_i32; 2];
        for letter in input.bytes() {
            place[usize::from(b"NS".contains(&letter))] += if b"NE".contains(&letter) { 1 } else { -1 };
            assert!(place.iter().all(|far| far.abs() <= 500), "index out of range");
        }
        right(input)
    }),
    wrong!("an empty last block of 1,000 repeats a face", "off-by-one", 1000 steps => |input: &str| {
        let answer = right(input);
        if input.len().is_multiple_of(1_000) { format!("{answer}{}", &answer[input.len()..]) } else { answer }
    }),
    // Two rolls at right angles come round after three times, not four.
    wrong!("a pair repeated 16 times is taken to come round every four", "shortcut", 32 steps => stepping(|die, rolls| {
        let (die, len) = (plain_step(die, rolls), rolls.len());
        let is_first_time = repeats(rolls, 2, 16) && !repeats(rolls, 2, 17);
        if is_first_time { rolls[len - 2..].repeat(2).into_iter().fold(die, roll) } else { die }
    })),
    wrong!("an input that repeats a long word reuses its faces", "shortcut", 26 steps => |input: &str| {
        let is_period = |&period: &usize| input.len().is_multiple_of(period) && input[period..] == input[..input.len() - period];
        let period = (13..input.len()).find(is_period).unwrap_or(input.len());
        format!("1{}", right(&input[..period])[1..].repeat(input.len() / period))
    }),
];
