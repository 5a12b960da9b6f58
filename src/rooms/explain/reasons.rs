//! Why an answer is wrong, room by room.

use std::collections::BTreeSet;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive};

use super::{
    contact::{Contact, meeting_place},
    difference::{Difference, existing, name, numbers},
    notation::scientific,
};
use crate::{
    puzzle::explain::overflow,
    rooms::{Plan, Query, geometric::Layout, solvers::exact::exact},
};

/// The most missing and extra rooms that get a line each.
const MAX_FAULTS: usize = 6;

/// A length is tiny beside one this many times as long: 1e-5 is the loosest of the
/// usual tolerances.
const TINY_RATIO: u32 = 100_000;

/// A few lines on how `actual` differs from `expected`, apart from its formatting.
pub(super) fn explain(query: &Query, expected: &str, actual: &str) -> Vec<String> {
    let (expected, given) = (numbers(expected), numbers(actual));
    if given == expected {
        return Vec::new();
    }
    let difference = Difference::new(&expected, &given);
    let layout = difference.faults().next().and_then(|_| Layout::new(query.plan()).ok());

    let mut lines = Vec::from_iter(listing_fault(&given));
    let mut rounding_hints = Vec::new();
    let mut unit = Some(" (room 1's side is 1)");
    for (number, fault) in difference.faults().take(MAX_FAULTS) {
        let reason = match (existing(query.plan(), number), &layout) {
            (None, _) => {
                format!(": it does not exist (the rooms are 1 to {})", query.plan().room_count())
            }
            (Some(room), _) if room == query.room() => ": it is the room itself".to_owned(),
            (Some(room), Some(layout)) => {
                let contact = Contact::between(layout.rect(query.room()), layout.rect(room));
                rounding_hints.extend(rounding_hint(layout, query.room(), room, &contact));
                let unit = contact.size().and_then(|_| unit.take()).unwrap_or_default();
                format!(": it and room {} {contact}{unit}", query.room())
            }
            (Some(_), None) => String::new(),
        };
        lines.push(format!("room {} is {fault}{reason}", name(number)));
    }
    if let more @ 1.. = difference.faults().skip(MAX_FAULTS).count() {
        lines.push(format!("and {more} more"));
    }
    let rounding_explains_all = rounding_hints.len() == difference.faults().count();
    lines.extend(rounding_hints.into_iter().next());
    if let Some(layout) = layout.filter(|_| !rounding_explains_all) {
        lines.extend(overflow_hint(query.plan(), &layout));
    }
    lines
}

/// What is wrong with the list, whichever rooms it should have had.
fn listing_fault(given: &[i64]) -> Option<String> {
    let mut seen = BTreeSet::new();
    if given.is_empty() {
        Some("the answer has no room numbers".to_owned())
    } else if let Some(&repeated) = given.iter().find(|&number| !seen.insert(number)) {
        Some(format!("room {} is listed more than once", name(repeated)))
    } else if given.is_sorted() {
        None
    } else if given.is_sorted_by_key(i64::to_string) {
        Some("the rooms are sorted as text, where 10 comes before 2: sort them as numbers".into())
    } else {
        Some("the rooms are not in ascending order".to_owned())
    }
}

/// A remark, if inexact arithmetic could easily misjudge this contact.
fn rounding_hint(layout: &Layout, chosen: u32, other: u32, contact: &Contact) -> Option<String> {
    let Some(size) = contact.size() else {
        let corner = meeting_place(layout.rect(chosen), layout.rect(other));
        return (!fits_f64(&corner.west) || !fits_f64(&corner.north)).then(|| {
            format!(
                "floating point cannot hold the corner with room {other} exactly, \
                 so rounding may have made it look like a wall"
            )
        });
    };
    let (scale, length) =
        [("room 1's side", BigRational::one()), ("the building", layout.outline().extent())]
            .into_iter()
            .find(|(_, length)| exact(&(size * BigInt::from(TINY_RATIO))) < exact(length))?;
    let what = if matches!(contact, Contact::Wall(_)) { "wall with" } else { "gap to" };
    Some(format!(
        "the {what} room {other} is only {} of {scale}, \
         so rounding or a tolerance may have hidden it",
        scientific(&(size / length))
    ))
}

/// A remark, if the last step takes either usual way of being exact past a machine integer.
fn overflow_hint(plan: &Plan, layout: &Layout) -> Option<String> {
    let earlier = Plan::new(plan.steps().split_last()?.1.to_vec())?;
    let plans = [(&earlier, &Layout::new(&earlier).ok()?), (plan, layout)];
    let scaled = plans.map(|(plan, layout)| {
        let scale: BigInt = plan.steps().iter().map(|step| BigInt::from(step.count())).product();
        (layout.outline().extent() * scale).to_integer().bits()
    });
    let fractions = plans.map(|(_, layout)| {
        let coordinates = layout.rooms().iter().flat_map(|room| [room.xs(), room.ys()]).flatten();
        coordinates.map(|at| at.numer().bits().max(at.denom().bits())).fold(0, u64::max)
    });
    overflow::hint("the building's size times the product of the counts", scaled[0], scaled[1])
        .or_else(|| overflow::hint("a coordinate in lowest terms", fractions[0], fractions[1]))
}

fn fits_f64(value: &BigRational) -> bool {
    let rounded = value.to_f64().and_then(BigRational::from_float);
    rounded.is_some_and(|rounded| exact(&rounded) == exact(value))
}

#[cfg(test)]
mod tests {
    fn explain(input: &str, expected: &str, actual: &str) -> Vec<String> {
        super::explain(&input.parse().unwrap(), expected, actual)
    }

    #[test]
    fn the_right_numbers_need_no_explanation() {
        for actual in ["[2, 3, 5, 6]", "2-3-5-6", "２、３、５、６"] {
            assert_eq!(explain("N2E3/1", "2,3,5,6", actual), [""; 0]);
        }
    }

    #[test]
    fn each_wrong_room_has_its_reason() {
        assert_eq!(
            explain("N2E3/3", "1,2,4", "-1,2,3,4,5,6"),
            [
                "room 1 is missing: it and room 3 share a wall of length 1/2 (room 1's side is 1)",
                "room -1 is extra: it does not exist (the rooms are 1 to 6)",
                "room 3 is extra: it is the room itself",
                "room 5 is extra: it and room 3 touch only at a corner",
                "room 6 is extra: it and room 3 miss by 1/2",
            ]
        );
    }

    #[test]
    fn faults_of_the_list_itself_are_named() {
        for (actual, start) in [
            ("1,12,13,14,7", "the rooms are sorted as text"),
            ("14,13,12,7,1", "the rooms are not in ascending order"),
            ("1,7,7,12,13,14", "room 7 is listed more than once"),
            ("panic!", "the answer has no room numbers"),
        ] {
            assert!(explain("N7N4E5/8", "1,7,12,13,14", actual)[0].starts_with(start), "{actual}");
        }
    }

    #[test]
    fn a_huge_answer_gets_a_short_explanation() {
        let actual: String = (2..100_000).map(|number| format!("{number},")).collect();
        assert_eq!(explain("E1/1", "2", &actual)[6..], ["and 99991 more"]);
        assert!(explain("E1/1", "2", &"9".repeat(999))[1].starts_with("room (a huge number) is"));
    }

    #[test]
    fn rounding_is_suggested_for_awkward_corners_and_tiny_walls() {
        assert!(explain("N3N3/2", "1,3,5", "1,3,5,6")[1].contains("corner with room 6"));
        let lines = explain("E6S5E9S7N9W6N9/32", "1,31,33,47,48", "1,31,33,48");
        assert!(lines[1].starts_with("the wall with room 47 is only 1.09e-6 of room 1's side"));
        let lines = explain(&format!("{}/1", "N1E1".repeat(500)), "2,3", "3");
        assert!(lines[1].starts_with("the wall with room 2 is only 8.79e-210 of the building"));
    }

    #[test]
    fn overflow_is_suggested_only_where_a_plan_first_outgrows_an_integer() {
        let hint = |plan: String| {
            let last = explain(&format!("{plan}/1"), "2", "1,2").pop()?;
            Some(last.split_once(" here")?.0.to_owned())
        };
        // The building is 1 + n/9 long, so the scaled size is 9^(n-1) * (9 + n).
        let steps: Vec<_> = (1..50).filter(|&steps| hint("N9".repeat(steps)).is_some()).collect();
        assert_eq!(steps, [10, 20, 40]);
        assert!(hint("N9".repeat(20)).unwrap().ends_with("first needs more than 64 bits"));
        assert_eq!(
            hint("N7E9S8N7E9S8N7E9S8N7E9S8".to_owned()).unwrap(),
            "a coordinate in lowest terms first needs more than 32 bits with a sign"
        );
    }

    #[test]
    fn overflow_is_not_suggested_when_rounding_explains_every_fault() {
        let last = |actual| explain("N6E4N9E9N9N5E8E5N8W8N9/63", "44,79", actual).pop().unwrap();
        assert!(last("44").contains("rounding") && last("79").contains("overflowed"));
    }

    #[test]
    fn a_plan_too_long_to_lay_out_still_has_its_wrong_rooms_named() {
        let lines = explain(&format!("{}/1", "E1".repeat(1_001)), "2", "3");
        assert_eq!(lines, ["room 2 is missing", "room 3 is extra"]);
    }
}
