//! Rooms solutions that keep something from one input to the next.

use std::collections::HashMap;

use super::{neighbours, right, room_count, skeleton::print};
use crate::wrong::{
    Wrong,
    caches::{cached, ends, evicting, if_long, relettered},
    wrong,
};

/// Keeps each building under a key of its plan.
fn buildings_by<K: Eq + std::hash::Hash>(key: fn(&str) -> K) -> impl FnMut(&str) -> String {
    let mut building = cached(key, str::to_owned);
    move |input| {
        let (plan, room) = input.split_once('/').unwrap();
        answer_in(&building(plan), room)
    }
}

fn answer_in(plan: &str, room: &str) -> String {
    let input = format!("{plan}/{room}");
    let has_room = room.parse::<u32>().unwrap() <= room_count(&input);
    print(if has_room { neighbours(&input) } else { Vec::new() })
}

/// The plan with each run of equal steps cut down to one.
fn runs(plan: &str) -> String {
    let mut steps: Vec<_> = plan.split_inclusive(char::is_numeric).collect();
    steps.dedup();
    steps.concat()
}

#[rustfmt::skip]
pub const WRONG: &[Wrong] = &[
    wrong!("a cache that forgets the directions", "stale state", 2 steps =>
        cached(|input| input.replace(char::is_alphabetic, ""), right)),
    wrong!("the answer list is never cleared", "stale state", 1 steps => {
        let mut found = std::collections::BTreeSet::new();
        move |input: &str| {
            found.extend(neighbours(input));
            print(&found)
        }
    }),
    // The rooms of the shorter plan are all there, but so are the ones built after them.
    wrong!("reuses a layout that starts with the plan", "stale state", 1 steps => {
        let mut built = String::new();
        move |input: &str| {
            let (plan, room) = input.split_once('/').unwrap();
            if !built.starts_with(plan) {
                built = plan.to_owned();
            }
            right(&format!("{built}/{room}"))
        }
    }),
    wrong!("buildings keyed by length and first 64 characters", "stale state", 33 steps =>
        buildings_by(|plan| ends(plan, 64, 0))),
    wrong!("answers keyed by length and 32 characters at each end", "stale state", 32 steps =>
        cached(|input| ends(input, 32, 32), |input| print(neighbours(input)))),
    wrong!("long plans keyed by their sorted steps", "stale state", 12 steps => buildings_by(|plan| {
        let mut steps: Vec<_> = plan.as_bytes().chunks(2).map(<[u8]>::to_vec).collect();
        if steps.len() >= 12 {
            steps.sort();
        }
        steps
    })),
    wrong!("long plans share a key with their half turn", "stale state", 8 steps =>
        buildings_by(|plan| if_long(plan, 16, |plan| relettered(plan, b"SWNE").min(plan.to_owned())))),
    wrong!("long plans keyed by their runs, without the length of each", "stale state", 9 steps =>
        buildings_by(|plan| if_long(plan, 16, runs))),
    wrong!("long plans keyed as a number, in which N1 is zero", "stale state", 9 steps =>
        buildings_by(|plan| if_long(plan, 16, |plan| plan.trim_start_matches("N1").to_owned()))),
    wrong!("a kept building of 8 steps or more is extended in place", "stale state", 8 steps => {
        let mut kept: HashMap<String, String> = HashMap::new();
        move |input: &str| {
            let (plan, room) = input.split_once('/').unwrap();
            if !kept.contains_key(plan) {
                if let Some(len) = (16..plan.len()).rfind(|&len| kept.contains_key(&plan[..len])) {
                    kept.insert(plan[..len].to_owned(), plan.to_owned());
                }
                kept.insert(plan.to_owned(), plan.to_owned());
            }
            answer_in(&kept[plan], room)
        }
    }),
    wrong!("a ring of 16 answers keeps the keys that it evicts", "stale state", 1 steps =>
        evicting(16, |input| print(neighbours(input)))),
];
