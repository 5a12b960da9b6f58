//! Deliberately wrong solvers, to show that the properties can fail.

use doukaku_oracle::{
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

const MISTAKES: [fn(&Query, &mut Vec<u32>); 2] = [
    |query, rooms| rooms.retain(|&room| room != query.plan().room_count()),
    |query, rooms| rooms.retain(|&room| room.abs_diff(query.room()) < 12),
];

/// An off-by-one that never looks at the last room.
pub const SKIPS_LAST_ROOM: Solver<Rooms> = planted::<0>("skips-last-room");
/// Its answers are symmetric, so only the stronger laws can see it.
pub const LOOKS_ONLY_NEARBY: Solver<Rooms> = planted::<1>("looks-only-nearby");
