//! `proptest-regressions/` is written and replayed.

use std::{env, fs, path::Path};

use doukaku_oracle::{
    Rooms,
    rooms::{Query, strategies},
};

use crate::{
    agreement::agrees,
    harness::{Property, REGRESSIONS},
    planted::LOOKS_ONLY_NEARBY,
};

const ORIGIN: &str = "the deliberately wrong solver looks-only-nearby";

/// The real agreement property, with a wrong solver in place of `tree`.
fn planted(folder: &Path, cases: u32) -> Property<'_> {
    Property { folder, cases, origin: ORIGIN, ..Property::named("rooms-agreement") }
}

fn by_seed(property: &Property) -> Option<Query> {
    property
        .falsify(strategies::query(60), |query| agrees(&LOOKS_ONLY_NEARBY, query))
        .map(|(query, _)| query)
}

fn by_text_or_seed(property: &Property) -> Option<Query> {
    let law = |query: &Query| agrees(&LOOKS_ONLY_NEARBY, query);
    property.falsify_input::<Rooms>(300, strategies::query(60), law).map(|(query, _)| query)
}

#[test]
fn a_failure_is_written_as_a_seed_and_as_text_and_each_replays_it() {
    let folder = tempfile::tempdir().unwrap();
    let no_new_cases = planted(folder.path(), 0);
    assert_eq!(by_text_or_seed(&no_new_cases), None);

    let found = by_text_or_seed(&planted(folder.path(), 100)).unwrap();
    assert_eq!(by_seed(&no_new_cases), Some(found.clone()));
    let seeds = fs::read_to_string(folder.path().join("seeds/rooms-agreement.txt")).unwrap();
    assert_eq!(seeds.matches(ORIGIN).count(), 1);
    fs::remove_dir_all(folder.path().join("seeds")).unwrap();
    assert_eq!(by_text_or_seed(&no_new_cases), Some(found));
}

#[test]
fn the_committed_seeds_and_texts_catch_a_wrong_solver_with_no_new_cases() {
    let committed = planted(Path::new(REGRESSIONS), 0);
    assert!(
        Property::named("any").folder == committed.folder
            || env::var_os("DOUKAKU_REGRESSIONS").is_some()
    );
    assert!(by_seed(&committed).is_some());
    let no_seeds = Property { name: "no-seeds", ..committed };
    assert!(by_seed(&no_seeds).is_none() && by_text_or_seed(&no_seeds).is_some());
}

#[test]
fn every_committed_entry_says_where_it_came_from() {
    let folders = ["rooms", "dice", "seeds"].map(|name| Path::new(REGRESSIONS).join(name));
    for path in folders
        .iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path())
    {
        let text = fs::read_to_string(&path).unwrap();
        let origins = ["deliberately wrong", "a real failure", "from the family"];
        assert!(origins.iter().any(|origin| text.contains(origin)), "{}", path.display());
    }
}

#[test]
#[ignore = "writes to proptest-regressions/"]
fn record_the_planted_failure() {
    assert!(by_seed(&planted(Path::new(REGRESSIONS), 100)).is_some());
}
