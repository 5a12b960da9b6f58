//! How two rooms meet, or fail to.

use std::fmt;

use num_rational::BigRational;
use num_traits::{Signed, Zero};

use super::notation::readable;
use crate::rooms::{
    geometric::{Layout, Rect},
    solvers::exact::sorted,
};

/// What lies between two different rooms. Lengths are in units of room 1's side.
#[derive(Debug)]
pub(super) enum Contact {
    /// A shared wall of this positive length.
    Wall(BigRational),
    /// A single point.
    Corner,
    /// A gap along each axis. At most one of them is zero.
    Apart { x: BigRational, y: BigRational },
}

impl Contact {
    pub(super) fn between(a: &Rect, b: &Rect) -> Self {
        if let Some(length) = a.shared_wall(b) {
            return Self::Wall(length);
        }
        let [x, y] = overlaps(a, b).map(|o| if o.is_negative() { -o } else { BigRational::zero() });
        if x.is_zero() && y.is_zero() { Self::Corner } else { Self::Apart { x, y } }
    }

    /// The length of the wall, or of the wider gap. A corner has none.
    pub(super) fn size(&self) -> Option<&BigRational> {
        match self {
            Self::Wall(length) => Some(length),
            Self::Corner => None,
            Self::Apart { x, y } => Some(sorted([x, y])[1]),
        }
    }
}

impl Rect {
    /// The length of the wall between two rooms, if they share one. A corner is not a wall.
    pub fn shared_wall(&self, other: &Self) -> Option<BigRational> {
        let [x, y] = overlaps(self, other);
        let is_touching = x.is_zero() || y.is_zero();
        [x, y].into_iter().find(Signed::is_positive).filter(|_| is_touching)
    }

    /// The length of the longer side.
    pub(super) fn extent(&self) -> BigRational {
        sorted([&(&self.east - &self.west), &(&self.south - &self.north)])[1].clone()
    }
}

impl Layout {
    /// Each neighbour of a room, ascending, with the exact length of the wall that they share.
    /// Room 1's side is 1. There are none if the room does not exist.
    ///
    /// ```
    /// use doukaku_oracle::rooms::{BigRational, geometric::Layout};
    ///
    /// let layout = Layout::new(&"N2E3".parse()?)?;
    /// let half = BigRational::new(1.into(), 2.into());
    /// assert_eq!(layout.walls(4), [(3, half.clone()), (5, half.clone())]);
    /// assert_eq!(layout.room(3).unwrap().west, half);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn walls(&self, room: u32) -> Vec<(u32, BigRational)> {
        let Some(own) = self.room(room) else { return Vec::new() };
        let neighbours = self.neighbours().swap_remove(room as usize - 1);
        neighbours
            .into_iter()
            .filter_map(|other| Some((other, own.shared_wall(self.rect(other))?)))
            .collect()
    }
}

/// The wall or corner that two rooms share, or else the space between them.
pub(super) fn meeting_place(a: &Rect, b: &Rect) -> Rect {
    let [west, east] = sorted(common(a.xs(), b.xs())).map(BigRational::clone);
    let [north, south] = sorted(common(a.ys(), b.ys())).map(BigRational::clone);
    Rect { west, east, north, south }
}

/// How far two rooms overlap along x and along y. A gap is negative.
fn overlaps(a: &Rect, b: &Rect) -> [BigRational; 2] {
    [common(a.xs(), b.xs()), common(a.ys(), b.ys())].map(|[from, to]| to - from)
}

/// The later start and the earlier end of two intervals: reversed, if there is a gap.
fn common<'a>(a: [&'a BigRational; 2], b: [&'a BigRational; 2]) -> [&'a BigRational; 2] {
    [sorted([a[0], b[0]])[1], sorted([a[1], b[1]])[0]]
}

/// Completes a sentence that begins with the two rooms.
impl fmt::Display for Contact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wall(length) => write!(f, "share a wall of length {}", readable(length)),
            Self::Corner => write!(f, "touch only at a corner"),
            Self::Apart { x, y } if x.is_zero() => write!(f, "miss by {}", readable(y)),
            Self::Apart { x, y } if y.is_zero() => write!(f, "miss by {}", readable(x)),
            Self::Apart { x, y } => {
                write!(f, "miss by {} east-west and {} north-south", readable(x), readable(y))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Contact, meeting_place};
    use crate::rooms::{Query, geometric::Layout};

    fn layout(input: &str) -> Layout {
        Layout::new(input.parse::<Query>().unwrap().plan()).unwrap()
    }

    #[test]
    fn contacts_are_measured_from_either_room() {
        let layout = layout("N2E3/1");
        for (a, b, expected) in [
            (1, 5, "share a wall of length 1/2"),
            (1, 4, "touch only at a corner"),
            (2, 4, "miss by 1/2"),
            (4, 6, "miss by 1/2"),
            (2, 6, "miss by 1/2 east-west and 1/2 north-south"),
        ] {
            let [a, b] = [a, b].map(|room| layout.rect(room));
            assert_eq!(Contact::between(a, b).to_string(), expected);
            assert_eq!(Contact::between(b, a).to_string(), expected);
        }
    }

    #[test]
    fn rooms_that_are_apart_meet_in_the_space_between_them() {
        let layout = layout("N2E3/1");
        let place = meeting_place(layout.rect(2), layout.rect(6));
        let sides = [place.west, place.east, place.north, place.south];
        assert_eq!(sides.map(|side| side.to_string()), ["1/2", "1", "0", "1/2"]);
    }

    #[test]
    fn exactly_the_neighbours_share_a_wall() {
        let layout = layout("E6S5E9S7N9W6N9/1");
        for (a, neighbours) in (1..).zip(layout.neighbours()) {
            let shares_wall = |&b: &u32| {
                a != b
                    && matches!(Contact::between(layout.rect(a), layout.rect(b)), Contact::Wall(_))
            };
            assert_eq!((1..=52).filter(shares_wall).collect::<Vec<_>>(), neighbours);
        }
    }
}
