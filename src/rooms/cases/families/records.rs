//! Short plans with a coincidence that no edit keeps, and that takes seconds to find.
//!
//! They were found by meeting in the middle: the ratios of width to height that the first half
//! of a plan can build were matched with those that the second half needs.

/// The thinnest walls known, shortest first. Each plan ends in a `Closing`, and comes with
/// its inner cut, its outer cut, and whether the inner lies to the east. The wall's length
/// beside it is in sides of room 1.
#[rustfmt::skip]
pub(super) const NEAR_MISSES: &[(&str, usize, usize, bool)] = &[
    ("E8N8W8N9", 7, 8, true), // 2e-4
    ("N7E9N9W9N9", 0, 1, true), // 2e-5
    ("N8N9E2N9W7N9", 0, 1, true), // 1e-5
    ("N6E8N7E8N9W9N9", 0, 1, true), // 5e-7
    ("E8N8E8N8E3N9W7N9", 0, 1, true), // 1e-7
    ("E6N8E8N7N8E9N9W9N9", 0, 1, false), // 7e-9
    ("E6N5E8N9E5N9E9N5W9N7", 1, 2, true), // 4e-9
    ("E6N6E9E8N6E8E6N9N5W9N7", 1, 2, false), // 9e-10
    ("E7N5E8N8E8N6E6N8N9N9W9N8", 0, 1, true), // 3e-10
    ("N8E8N6E8N8N8E7N7E9E7N5W9N9", 0, 1, false), // 7e-11
    ("N8E5N8E7N4E4N4E5E9N7E8N5W9N7", 1, 2, true), // 2e-11
    ("E7N7E5N6E6N8E7N7N5E6N6E6N7W9N9", 0, 1, true), // 5e-13
    ("N6E8N7E8N6E4N9E8N9E6N5E5N7E6N4W9N6", 1, 2, true), // 4e-14
    ("E9N5E9N9E9N5E5N8E7N6E9N8E7N7E7N9E7N5W4N8", 1, 3, false), // 2e-14
    ("N8E7N9E8N9E5N6E6N5E7E9N9E9N8E5N1E9N9N7N5N5N5N8W8N7", 5, 5, true), // 9e-15
    ("E6N8E6N9E8N4E4N6E7N6E5N9E9N8E7N2N1E1N1E9N9E1N1N9E1N1N5E9N9N6W9N9", 2, 4, true), // 3e-16
    ("E4N6E8N9E7N7E5N6E9N6N6E8N8E6N4E1N9N1E1N1E8N1E1N1E9N9E1N1N9E1N1N9E9N9N7\
      W6N9", 6, 8, false), // 3e-17
    ("E5N9E9N6E8N6E4N9E9N5N4E7N5E7N8E1N9N1E1N1E1N1N8E1E9N1E1N1N6E1N1N7E1N1E1\
      N1N9E9N9N9N8W8N7", 1, 2, false), // 5e-18
    ("E5N8E4N6E7N6E8N5E8N9N9E8N6E6N7E1N1E1N9N1N2N1E1N1E1E9N1E6N1E1N1E1N7N1E1\
      E9N1E1N1E1N1N6E1E2N1E1N1N6E1E9N1N9E9N9N9N7W9N7", 1, 2, true), // 2e-19
    ("E9N9E4N4E5N7E6N5E9N9E9N4E4N9E8N2N9E1N1E1N1E1E6E1E1E1N1E1N9N1E1N1N6E9E1\
      N1E1E1N1E1N1E1N9N1E1N1E1E9N1E6E1E2N1N1E1N1E9N9E1N1N8E9N9N9N5N8W6N8", 4, 5, false), // 1e-21
    ("N5E8N9E4N6E8N9E9N9E9N4E7N9E9N9E2N1E9N1E1N1E1E9N1E1N1N8E1N1E1N1N7E1N1E1\
      E6N1E1N4E1E1N1E1N9E1E1N1E1N1N9E1N1E1E9N1E1N1N5N1E1N1E1N5N1E1N1E5E1N9E9\
      E5N9E9E9E5E5E5N7W8N5", 4, 3, true), // 1e-23
];

/// Plans whose width is a multiple of a prime that hashes often use.
pub(super) const MULTIPLES: &[&str] = &[
    "N4N5N9E6N6E9N9E9N9N4E2", // 1,000,000,007
    "N8E7N6N7E6N7E9N9E5N6E1", // 998,244,353
    "N8E8N5E8N9E8E5N8E8N4E1", // 1,000,000,009
    "E9N7E8E3N9N8N7N5E7N5E7", // 2^31 - 1
    "E9E8N6E7E6N7E4",         // 1,000,003
    // 2^61 - 1, by which Python hashes its numbers. Its first half is Euclid's algorithm.
    "E1E1N1E1E1N1E1N1E1N1E1N1E1N1N1N1E1E1N1N1E1N1E1E1N1E1N1E1N1N1N1N1N1E1E1E1N1N1N1E1E1E1\
     N7N5E5E8E9N5E6E6E5N5E8E7N7E6E7",
];
