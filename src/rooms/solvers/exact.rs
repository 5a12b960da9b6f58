//! Comparing long fractions without overflowing the stack.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_rational::BigRational;

/// A view of a fraction that is safe to compare and to hash.
///
/// `BigRational` does both by recursing once per continued-fraction term, and a plan
/// such as `N1E1N1E1…` has hundreds of terms. Its arithmetic leaves every result in
/// lowest terms with a positive denominator, so equal values have equal parts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Exact<'a> {
    numerator: &'a BigInt,
    denominator: &'a BigInt,
}

/// The comparable view of `value`.
pub(crate) fn exact(value: &BigRational) -> Exact<'_> {
    Exact { numerator: value.numer(), denominator: value.denom() }
}

/// The lesser value, then the greater.
pub(crate) fn sorted(mut pair: [&BigRational; 2]) -> [&BigRational; 2] {
    pair.sort_by_key(|value| exact(value));
    pair
}

impl Ord for Exact<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.denominator == other.denominator {
            return self.numerator.cmp(other.numerator);
        }
        (self.numerator * other.denominator).cmp(&(other.numerator * self.denominator))
    }
}

impl PartialOrd for Exact<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
