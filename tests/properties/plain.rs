//! Generators that owe nothing to the families of cases, as a second opinion beside them.

use doukaku_oracle::{
    Direction,
    dice::Rolls,
    rooms::{Plan, Query, Step},
};
use proptest::{collection::vec, prelude::Strategy, sample::select};
use quickcheck::Gen;

pub fn query_strategy(max_steps: usize) -> impl Strategy<Value = Query> {
    let step = (select(&Direction::ALL), 1..=9_u8)
        .prop_map(|(side, count)| Step::new(side, count).unwrap());
    vec(step, 1..=max_steps).prop_map(first_room)
}

pub fn rolls_strategy(max_rolls: usize) -> impl Strategy<Value = Rolls> {
    vec(select(&Direction::ALL), 1..=max_rolls).prop_map(|rolls| Rolls::new(rolls).unwrap())
}

pub fn arbitrary_query(source: &mut Gen) -> Query {
    let length = any_of(source, 1..=source.size());
    let step = |_| Step::new(any_of(source, Direction::ALL), any_of(source, 1..=9)).unwrap();
    first_room((0..length).map(step).collect())
}

pub fn arbitrary_rolls(source: &mut Gen) -> Rolls {
    let length = any_of(source, 1..=source.size());
    Rolls::new((0..length).map(|_| any_of(source, Direction::ALL))).unwrap()
}

fn any_of<T: Copy>(source: &mut Gen, choices: impl IntoIterator<Item = T>) -> T {
    *source.choose(&Vec::from_iter(choices)).unwrap()
}

/// A cross-check asks about every room of the plan, so any room will do.
fn first_room(steps: Vec<Step>) -> Query {
    Query::new(Plan::new(steps).unwrap(), 1).unwrap()
}
