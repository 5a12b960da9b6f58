//! Wrong rooms solutions, and the right ones that they are built on.

mod limits;
mod logic;
mod numbers;
mod skeleton;
mod state;
mod sweep;

use doukaku_oracle::rooms::tree;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::One;
use skeleton::{Rect, Skeleton, exact, parse, print, product};

use super::Wrong;

pub fn all() -> impl Iterator<Item = &'static Wrong> {
    [numbers::WRONG, logic::WRONG, limits::WRONG, state::WRONG].into_iter().flatten()
}

pub fn right(input: &str) -> String {
    exact().solve(input)
}

pub fn right_in_fractions(input: &str) -> String {
    Skeleton::new(|_| BigRational::one()).solve(input)
}

pub fn right_by_sweeping(input: &str) -> String {
    sweep::RIGHT.solve(input)
}

/// For bugs that lie before or after the geometry, which may as well be quick.
fn neighbours(input: &str) -> Vec<u32> {
    tree::neighbours(&input.parse().unwrap())
}

fn room_count(input: &str) -> u32 {
    1 + parse(input).0.iter().map(|&(_, count)| count as u32).sum::<u32>()
}

fn solving<T>(skeleton: Skeleton<T>) -> impl Fn(&str) -> String
where
    T: num_traits::Num + num_traits::FromPrimitive + PartialOrd + Clone,
{
    move |input| skeleton.solve(input)
}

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
