//! The plans that make `tree` work hardest.

use doukaku_oracle::rooms::{Plan, Query};
use num_bigint::BigInt;

/// Each has `steps` steps, or a few fewer.
pub fn hard_queries(steps: usize) -> Vec<(&'static str, Query)> {
    let mut queries = repetitive_queries(steps);
    queries.push(("a cut that reaches room 1", counted_from_last(&cut_to_room_1(steps), 1)));
    queries
}

/// Those of [`hard_queries`] that are quick to build at any length.
pub fn repetitive_queries(steps: usize) -> Vec<(&'static str, Query)> {
    let repeated = |unit: &str, end: &str| unit.repeat((2 * steps - end.len()) / unit.len()) + end;
    let plans = [
        ("a cut through the middle", repeated("E3W3S7", "N2"), 0),
        ("room 1 under the last strip", repeated("E3S7", "N9"), u32::MAX),
        ("one long run under a strip", repeated("E9", "N9"), 4),
        ("one room beside every strip", repeated("E1", "N1"), 0),
        ("Fibonacci growth", repeated("S1E1", "N9"), 8),
    ];
    plans.map(|(name, plan, from_last)| (name, counted_from_last(&plan, from_last))).into()
}

fn counted_from_last(plan: &str, from_last: u32) -> Query {
    let plan: Plan = plan.parse().unwrap();
    let room = plan.room_count().saturating_sub(from_last).max(1);
    Query::new(plan, room).unwrap()
}

/// Puts each strip on the side that keeps the first cut of a final `N3` inside the older
/// building. No comparison along that wall can then be decided near the end of the plan.
fn cut_to_room_1(steps: usize) -> String {
    let counts: Vec<u32> = (1..steps).map(|index| [9, 7, 8][index % 3]).collect();
    let unit = counts.iter().fold(BigInt::from(3), |product, &count| product * count);
    let mut size = [unit.clone(), unit];
    for (index, &count) in counts.iter().enumerate() {
        size[index % 2] += &size[1 - index % 2] / count;
    }
    let mut cut = &size[0] / 3;
    let mut plan = vec!["N3".to_owned()];
    for (index, &count) in counts.iter().enumerate().rev() {
        let thickness = &size[1 - index % 2] / count;
        size[index % 2] -= &thickness;
        let side = match index % 2 {
            1 => 'S',
            _ if cut < size[0] => 'E',
            _ => {
                cut -= thickness;
                'W'
            }
        };
        plan.push(format!("{side}{count}"));
    }
    plan.into_iter().rev().collect()
}
