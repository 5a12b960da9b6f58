//! Where a wrong answer first leaves the right one.

use crate::puzzle::input::parse;

/// The digits in a program's output, in order, whatever surrounds them.
pub(super) fn faces(output: &str) -> Vec<u8> {
    let digits = output.chars().filter_map(|character| parse::narrow(character).to_digit(10));
    digits.map(|digit| digit as u8).collect()
}

/// The first stop at which the faces differ, or only one answer has a face.
/// Stop 0 is the start, and stop n follows roll n.
pub(super) fn first_difference(expected: &[u8], given: &[u8]) -> Option<usize> {
    (expected != given).then(|| expected.iter().zip(given).take_while(|(a, b)| a == b).count())
}
