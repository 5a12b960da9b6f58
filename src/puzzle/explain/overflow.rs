//! Noticing that an input is the first to outgrow a machine integer.

/// A remark, if the last step takes `what` past a usual width, from `before` to `after` bits.
///
/// A shrunk counterexample to an overflow lies just past the width. One that is far past it is
/// no evidence, since shorter inputs overflowed too, and passed.
pub(crate) fn hint(what: &str, before: u64, after: u64) -> Option<String> {
    let width = [32, 64, 128].into_iter().find(|&width| {
        [width - 1, width].iter().any(|capacity| (before..after).contains(capacity))
    })?;
    let sign = if after == width { " with a sign" } else { "" };
    Some(format!(
        "{what} first needs more than {width} bits{sign} here, so an integer may have overflowed"
    ))
}
