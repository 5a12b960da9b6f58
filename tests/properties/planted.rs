//! Deliberately wrong solvers, to show that the properties can fail.

use doukaku_oracle::{
    Direction::{East, North, West},
    Rooms, Solver,
    rooms::{Query, tree},
};

const fn planted<const MISTAKE: usize>(name: &'static str) -> Solver<Rooms> {
    let start = || -> doukaku_oracle::Session<Rooms> {
        Box::new(|query, answer| {
            let mut rooms = tree::neighbours(query);
            MISTAKES[MISTAKE](query, &mut rooms);
            answer.extend(rooms.iter().map(u32::to_string).collect::<Vec<_>>().join(",").bytes());
        })
    };
    Solver { name, max_steps: usize::MAX, start }
}

const MISTAKES: [fn(&Query, &mut Vec<u32>); 3] = [
    |query, rooms| rooms.retain(|&room| room != query.plan().room_count()),
    |query, rooms| rooms.retain(|&room| room.abs_diff(query.room()) < 12),
    |query, rooms| match query.room() {
        1 => *rooms = (2..=query.plan().room_count()).collect(),
        _ if rooms[0] != 1 => rooms.insert(0, 1),
        _ => {}
    },
];

/// An off-by-one that never looks at the last room.
pub const SKIPS_LAST_ROOM: Solver<Rooms> = planted::<0>("skips-last-room");
/// Its answers are symmetric, so only the stronger laws can see it.
pub const LOOKS_ONLY_NEARBY: Solver<Rooms> = planted::<1>("looks-only-nearby");
/// Its graph is symmetric and connected, but not planar.
pub const SEES_ROOM_1_FROM_ANYWHERE: Solver<Rooms> = planted::<2>("sees-room-1-from-anywhere");

/// The method of examples/rooms_float.py: floats, and a tolerance of 1e-9.
pub fn with_a_tolerance(query: &Query) -> Vec<u32> {
    const EPSILON: f64 = 1e-9;
    let (mut low, mut high) = ([0.0_f64; 2], [1.0; 2]);
    let mut squares = vec![(low, 1.0)];
    for step in query.plan().steps() {
        let along = usize::from(matches!(step.direction(), East | West));
        let size = (high[along] - low[along]) / f64::from(step.count());
        let mut corner = low;
        if matches!(step.direction(), North | West) {
            low[1 - along] -= size;
            corner = low;
        } else {
            corner[1 - along] = high[1 - along];
            high[1 - along] += size;
        }
        for place in 0..step.count() {
            corner[along] = low[along] + f64::from(place) * size;
            squares.push((corner, size));
        }
    }
    let (own, own_size) = squares[query.room() as usize - 1];
    let touches = |&(_, (corner, size)): &(u32, ([f64; 2], f64))| {
        let [x, y] =
            [0, 1].map(|i| (own[i] + own_size).min(corner[i] + size) - own[i].max(corner[i]));
        x.min(y).abs() < EPSILON && EPSILON < x.max(y)
    };
    (1..).zip(squares).filter(touches).map(|(room, _)| room).collect()
}
