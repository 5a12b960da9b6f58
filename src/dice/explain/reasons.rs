//! Why an answer is wrong: the first roll that it gets wrong, and the die at that moment.

use num_bigint::BigUint;

use super::difference::{faces, first_difference};
use crate::{
    Direction,
    dice::{Rolls, matrix::Die},
    puzzle::explain::overflow,
};

/// An answer this long is well past the widest integer.
const MAX_INTEGER_DIGITS: usize = 50;

/// A few lines on how `actual` differs from `expected`, apart from its formatting.
pub(super) fn explain(rolls: &Rolls, expected: &str, actual: &str) -> Vec<String> {
    let (expected, given) = (faces(expected), faces(actual));
    let Some(stop) = first_difference(&expected, &given) else { return Vec::new() };
    let Some(&first) = given.first() else { return vec!["the answer has no faces".to_owned()] };

    let start = Die::START.top();
    if expected.get(1..) == Some(&given) {
        return vec![format!("the starting face, {start}, is missing; the rest is right")];
    }
    let mut lines = match (stop, given.get(stop)) {
        (0, _) => {
            vec![format!("the answer should begin with the starting face, {start}, not {first}")]
        }
        (_, Some(&face)) => wrong_roll(rolls, stop, face),
        (_, None) => vec![format!("the answer is right until it stops, before roll {stop}")],
    };
    if given.len() != expected.len() {
        lines.push(format!(
            "its length is {} but should be {}: the starting face, then one for each roll",
            given.len(),
            expected.len()
        ));
    }
    lines.extend(overflow_hint(&expected));
    lines
}

/// A remark, if the last roll makes the answer too long to build in an integer.
fn overflow_hint(faces: &[u8]) -> Option<String> {
    let (_, earlier) = faces.split_last().filter(|_| faces.len() < MAX_INTEGER_DIGITS)?;
    let bits = |digits| BigUint::from_radix_be(digits, 10).map(|number| number.bits());
    overflow::hint("the answer, read as a number,", bits(earlier)?, bits(faces)?)
}

/// Explains why roll `number`, counted from 1, does not bring up the `given` face.
fn wrong_roll(rolls: &Rolls, number: usize, given: u8) -> Vec<String> {
    let mut rolls = rolls.iter();
    let die = rolls.by_ref().take(number - 1).fold(Die::START, Die::roll);
    let Some(direction) = rolls.next() else {
        return vec!["the answer is right to the last roll, but then goes on".to_owned()];
    };
    let sides = Direction::ALL.map(|side| format!("{} {}", die.facing(side), name(side)));
    let mut lines = vec![
        format!("roll {number}, to the {}, is the first that differs", name(direction)),
        format!("before it the die has {} up, {}", die.top(), sides.join(", ")),
        format!(
            "the {} face comes up, which is {}, but the answer has {given}",
            name(direction.opposite()),
            die.roll(direction).top()
        ),
    ];
    let mistaken = Direction::ALL.into_iter().find(|&other| die.roll(other).top() == given);
    lines.extend(
        mistaken.map(|other| format!("{given} would come up on a roll to the {}", name(other))),
    );
    lines
}

pub(super) fn name(direction: Direction) -> &'static str {
    match direction {
        Direction::North => "north",
        Direction::East => "east",
        Direction::South => "south",
        Direction::West => "west",
    }
}

#[cfg(test)]
mod tests {
    fn explain(actual: &str) -> Vec<String> {
        super::explain(&"NNESWWS".parse().unwrap(), "15635624", actual)
    }

    #[test]
    fn the_right_faces_need_no_explanation() {
        assert_eq!(explain("[1, 5, 6, 3, 5, 6, 2, ４]"), [""; 0]);
    }

    #[test]
    fn the_first_wrong_roll_is_shown_with_the_die_before_it() {
        assert_eq!(
            explain("15645623"),
            [
                "roll 3, to the east, is the first that differs",
                "before it the die has 6 up, 5 north, 4 east, 2 south, 3 west",
                "the west face comes up, which is 3, but the answer has 4",
                "4 would come up on a roll to the west",
            ]
        );
    }

    #[test]
    fn overflow_is_suggested_only_where_the_answer_first_outgrows_an_integer() {
        let hint = |rolls: usize| {
            let expected = &"1562".repeat(20)[..=rolls];
            let last = super::explain(&"N".repeat(rolls).parse().unwrap(), expected, "0").pop()?;
            Some(format!("{rolls}: {}", last.split_once("more than ")?.1.split_once(" here")?.0))
        };
        assert_eq!(
            (1..80).filter_map(hint).collect::<Vec<_>>(),
            ["10: 32 bits", "19: 64 bits with a sign", "20: 64 bits", "39: 128 bits"]
        );
    }

    #[test]
    fn faults_at_the_start_are_told_apart() {
        assert_eq!(explain("oops"), ["the answer has no faces"]);
        assert_eq!(explain("5635624"), ["the starting face, 1, is missing; the rest is right"]);
        assert_eq!(
            explain("04524513"),
            ["the answer should begin with the starting face, 1, not 0"]
        );
    }

    #[test]
    fn an_answer_of_the_wrong_length_is_measured() {
        let length = |n| {
            format!("its length is {n} but should be 8: the starting face, then one for each roll")
        };
        assert_eq!(
            explain("156"),
            ["the answer is right until it stops, before roll 3", &length(3)]
        );
        assert_eq!(
            explain("156356241"),
            ["the answer is right to the last roll, but then goes on", &length(9)]
        );
    }
}
