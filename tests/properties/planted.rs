//! Deliberately wrong solvers show that the properties can fail, and how their failures read.
//!
//! They are built on the definition, and voted on by it, so that no real bug can fail these tests.

use std::{fs, path::Path, time::Duration};

use doukaku_oracle::{
    Dice, Options, Puzzle, Rooms, Session, Solver,
    rooms::{Query, strategies},
};
use proptest::{prelude::ProptestConfig, test_runner::RngSeed};

use crate::{
    definition, dice_laws,
    harness::{
        claims::{Claim, equal, obey},
        failure::{Reporter, abridged},
        find_by_proptest, find_by_quickcheck,
        settings::COMMITTED,
    },
    plain,
    replay::saved,
    rooms_laws,
    snapshot::assert_snapshot,
};

/// A rooms solver that changes the defined answer.
macro_rules! planted {
    ($name:literal, $mistake:expr) => {
        Solver { name: $name, max_steps: usize::MAX, start: || mistaken($mistake) }
    };
}

fn mistaken(mistake: fn(&Query, &mut Vec<u32>)) -> Session<Rooms> {
    Box::new(move |query, answer| {
        let mut rooms = definition::neighbours(query);
        mistake(query, &mut rooms);
        answer.extend(definition::listed(&rooms).bytes());
    })
}

const RIGHT: Solver<Rooms> = planted!("right", |_, _| {});
const ALSO_RIGHT: Solver<Rooms> = planted!("also-right", |_, _| {});
const SKIPS_LAST_ROOM: Solver<Rooms> =
    planted!("skips-last", |query, rooms| rooms.retain(|&room| room != query.plan().room_count()));
/// Its answers are symmetric, so only the stronger laws can see it.
const LOOKS_ONLY_NEARBY: Solver<Rooms> =
    planted!("nearby", |query, rooms| rooms.retain(|&room| room.abs_diff(query.room()) < 12));
/// Its graph is symmetric and connected, but not planar.
const SEES_ROOM_1_FROM_ANYWHERE: Solver<Rooms> = planted!("sees-room-1", |query, rooms| {
    match query.room() {
        1 => *rooms = (2..=query.plan().room_count()).collect(),
        _ if rooms[0] != 1 => rooms.insert(0, 1),
        _ => {}
    }
});
const LOSES_ONE_AT_ROOM_15: Solver<Rooms> = planted!("loses-one", |query, rooms| rooms
    .truncate(rooms.len() - usize::from(query.room() == 15)));
const PANICS_AT_ROOM_15: Solver<Rooms> =
    planted!("panics", |query, _| assert!(query.room() != 15, "no such room"));

/// Reports the input, and gives the text with the contents of the saved file in place of its path.
fn described(solvers: &[Solver<Rooms>], input: Option<Query>, claim: Claim<Rooms>) -> String {
    let folder = tempfile::tempdir().unwrap();
    let regressions = Some(folder.path().into());
    let options = Options { regressions, shrink_time: Duration::MAX, ..Options::default() };
    let text = Reporter { solvers, options }.describe(input.expect("the claim fails"), claim);
    let file = fs::read_dir(folder.path().join("rooms")).unwrap().next().unwrap().unwrap().path();
    text.replace(file.to_str().unwrap(), &format!("{:?}", fs::read_to_string(&file).unwrap()))
}

#[test]
fn a_disagreement_reads_the_same_whoever_finds_it() {
    const VOTERS: &[Solver<Rooms>] = &[RIGHT, LOSES_ONE_AT_ROOM_15, ALSO_RIGHT];
    let claim: Claim<Rooms> = |query| equal(&VOTERS[..2], query);
    let config =
        || ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(0), ..ProptestConfig::default() };
    for input in [
        find_by_proptest(config(), strategies::query(8), claim),
        find_by_proptest(config(), plain::query_strategy(8), claim),
        find_by_quickcheck(8, plain::arbitrary_query, claim),
    ] {
        let text = described(VOTERS, input, claim);
        assert!(text.starts_with("rooms: loses-one disagrees with also-right and right"), "{text}");
        let shrunk = text.lines().find_map(|line| line.strip_prefix("  input")).unwrap().trim();
        assert!(shrunk.len() == "N9N5/15".len() && shrunk.ends_with("/15"), "{text}");
        assert!(text.ends_with(&format!("\\n{shrunk}\\n\"\n")), "{text}");
    }
}

#[test]
fn each_kind_of_failure_is_named_shrunk_and_saved() {
    let input = || "E9E9/1".parse().ok();
    let reports = [
        described(&[RIGHT, LOSES_ONE_AT_ROOM_15], input(), |query| {
            equal(&[RIGHT, LOSES_ONE_AT_ROOM_15], query)
        }),
        described(&[RIGHT, SKIPS_LAST_ROOM], input(), |query| {
            equal(&[RIGHT, SKIPS_LAST_ROOM], query)
        }),
        described(&[RIGHT, PANICS_AT_ROOM_15], input(), |query| {
            obey(&[PANICS_AT_ROOM_15], &rooms_laws::LAWS[..1], query)
        }),
        described(&[], input(), |query| obey(&[SKIPS_LAST_ROOM], &rooms_laws::LAWS[..1], query)),
    ];
    // The place of the panic moves whenever this file is edited.
    let text = reports.join("\n");
    let (before, place) = text.split_once("panicked at ").unwrap();
    assert!(place.contains("planted.rs:"));
    assert_snapshot(
        "suite_failures",
        &format!("{before}panicked at [place]: {}", place.split_once(": ").unwrap().1),
    );
}

#[test]
fn a_failure_that_is_no_news_takes_one_line() {
    let mut headlines = Vec::new();
    let report = |name| format!("{name} panics\n\n  input  N\n  saved  a.txt\n");
    let lines = ["a", "a", "b", "c", "d"]
        .map(|name| abridged(&report(name), &mut headlines).lines().count());
    assert_eq!(lines, [4, 1, 4, 4, 1]);
    assert_eq!(abridged(&report("a"), &mut headlines), "a panics: see a.txt\n");
}

#[test]
fn each_rooms_law_refutes_a_wrong_solver() {
    let wrong = [
        SKIPS_LAST_ROOM,
        SEES_ROOM_1_FROM_ANYWHERE,
        LOOKS_ONLY_NEARBY,
        LOOKS_ONLY_NEARBY,
        LOOKS_ONLY_NEARBY,
        SKIPS_LAST_ROOM,
    ];
    assert_eq!(wrong.len(), rooms_laws::LAWS.len());
    for (law, wrong) in rooms_laws::LAWS.iter().zip(wrong) {
        let breaks = |(input, _)| (law.check)(&wrong, &Rooms::parse(input).unwrap()).is_err();
        assert!(Rooms::samples().any(breaks), "{} obeys the law that {}", wrong.name, law.says);
    }
}

#[test]
fn each_dice_law_refutes_a_wrong_solver() {
    let start = || -> Session<Dice> {
        Box::new(|rolls, answer| answer.resize(rolls.len() + 1, b'1' + (rolls.len() % 6) as u8))
    };
    let counts_its_rolls = Solver { name: "counts", max_steps: usize::MAX, start };
    for law in dice_laws::LAWS {
        assert!(
            (law.check)(&counts_its_rolls, &"NESWWS".parse().unwrap()).is_err(),
            "{}",
            law.says
        );
    }
}

#[test]
fn the_committed_inputs_catch_a_wrong_solver() {
    let queries = saved::<Rooms>(Path::new(COMMITTED));
    assert!(queries.iter().any(|query| equal(&[RIGHT, LOOKS_ONLY_NEARBY], query).is_err()));
}
