//! The usual rooms solution, with a hook wherever people make a choice.

use num_bigint::BigInt;
use num_traits::{FromPrimitive, Num};

pub type Steps = [(u8, usize)];

/// West, north, east and south.
pub type Rect<T> = [T; 4];

pub struct Skeleton<T> {
    /// The side of room 1.
    pub unit: fn(&Steps) -> T,
    /// Whether the first coordinate is less than the second, in a building this wide.
    pub less: fn(&T, &T, &T) -> bool,
    /// The place along its strip of the room that is numbered `index`: side, index, count.
    pub place: fn(u8, usize, usize) -> usize,
    pub counts_corners: bool,
    /// Whether a room is even looked at, given the steps that built it and the chosen room.
    pub considers: fn(usize, usize) -> bool,
}

impl<T: Num + FromPrimitive + PartialOrd + Clone> Skeleton<T> {
    /// Right if `T` is exact, wide enough and divides `unit` evenly.
    pub fn new(unit: fn(&Steps) -> T) -> Self {
        Self {
            unit,
            less: |a, b, _| a < b,
            place: |_, index, _| index,
            counts_corners: false,
            considers: |_, _| true,
        }
    }

    pub fn solve(&self, input: &str) -> String {
        let (steps, room) = parse(input);
        print(self.neighbours(&steps, room))
    }

    pub fn neighbours(&self, steps: &Steps, room: usize) -> Vec<usize> {
        let (rooms, outline) = self.lay_out(steps);
        let width = outline[2].clone() - outline[0].clone();
        let less = |a: &T, b: &T| (self.less)(a, b, &width);
        let same = |a: &T, b: &T| !less(a, b) && !less(b, a);
        let before = |a: &T, b: &T| if self.counts_corners { !less(b, a) } else { less(a, b) };
        let (built, mine) = &rooms[room - 1];
        let touches = |other: &Rect<T>, axis: usize| {
            (same(&mine[axis], &other[axis + 2]) || same(&mine[axis + 2], &other[axis]))
                && before(&mine[1 - axis], &other[3 - axis])
                && before(&other[1 - axis], &mine[3 - axis])
        };
        let is_neighbour = |&number: &usize| {
            let (step, other) = &rooms[number - 1];
            number != room
                && (self.considers)(*step, *built)
                && (touches(other, 0) || touches(other, 1))
        };
        (1..=rooms.len()).filter(is_neighbour).collect()
    }

    /// The rooms, each with the step that built it, and the outline.
    pub fn lay_out(&self, steps: &Steps) -> (Vec<(usize, Rect<T>)>, Rect<T>) {
        let number = |n| T::from_usize(n).unwrap();
        let unit = (self.unit)(steps);
        let mut outline = [T::zero(), T::zero(), unit.clone(), unit];
        let mut rooms = vec![(0, outline.clone())];
        for (step, &(side, count)) in (1..).zip(steps) {
            let edge = b"WNES".iter().position(|&letter| letter == side).unwrap();
            let along = 1 - edge % 2;
            let size = (outline[along + 2].clone() - outline[along].clone()) / number(count);
            let old = outline[edge].clone();
            outline[edge] =
                if edge < 2 { old.clone() - size.clone() } else { old.clone() + size.clone() };
            for index in 0..count {
                let mut room = [0; 4].map(|_| T::zero());
                (room[edge], room[(edge + 2) % 4]) = (outline[edge].clone(), old.clone());
                room[along] = size.clone() * number((self.place)(side, index, count))
                    + outline[along].clone();
                room[along + 2] = room[along].clone() + size.clone();
                rooms.push((step, room));
            }
        }
        (rooms, outline)
    }
}

/// The product of the counts, which every division leaves whole.
pub fn product<T: Num + FromPrimitive>(steps: &Steps) -> T {
    steps.iter().fold(T::one(), |product, &(_, count)| product * T::from_usize(count).unwrap())
}

/// The right solution, in big integers.
pub fn exact() -> Skeleton<BigInt> {
    Skeleton::new(product)
}

pub fn parse(input: &str) -> (Vec<(u8, usize)>, usize) {
    let (plan, room) = input.split_once('/').unwrap();
    let steps = plan.as_bytes().chunks(2).map(|pair| (pair[0], usize::from(pair[1] - b'0')));
    (steps.collect(), room.parse().unwrap())
}

pub fn print<T: ToString>(rooms: impl IntoIterator<Item = T>) -> String {
    rooms.into_iter().map(|room| room.to_string()).collect::<Vec<_>>().join(",")
}
