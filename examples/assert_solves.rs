//! One line in a test checks a solution: `cargo test --example assert_solves`.

use doukaku_oracle::{Dice, assert_solves};

fn solve(rolls: &str) -> String {
    let (mut top, mut north, mut west) = (1, 2, 3);
    let mut tops = top.to_string();
    for roll in rolls.chars() {
        (top, north, west) = match roll {
            'N' => (7 - north, top, west),
            'S' => (north, 7 - top, west),
            'E' => (west, north, 7 - top),
            _ => (7 - west, north, top),
        };
        tops.push(char::from(b'0' + top));
    }
    tops
}

#[test]
fn solves_dice() {
    assert_solves::<Dice>(solve);
}

fn main() {
    assert_solves::<Dice>(solve);
    println!("no counterexample");
}
