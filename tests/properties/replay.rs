//! The inputs that are saved as text are tried again, whatever their length.

use std::{fs, path::Path};

use doukaku_oracle::{Dice, Puzzle, Regressions, Rooms};

use crate::{
    dice_laws,
    harness::{
        assert_all_agree, by_list,
        settings::{COMMITTED, regressions},
    },
    long_plans, rooms_laws,
};

/// Every saved input. Those of one file stay in order, and the shortest files come first.
pub fn saved<P: Puzzle>(folder: &Path) -> Vec<P::Input> {
    let saved = Regressions::<P>::load(folder).unwrap();
    let mut files: Vec<_> = saved.sequences().collect();
    files.sort_by_key(|inputs| inputs.iter().map(P::steps).max());
    files.concat()
}

#[test]
fn every_saved_plan_is_answered_rightly() {
    let queries = saved::<Rooms>(&regressions());
    assert_all_agree::<Rooms>(queries.clone());
    by_list(queries.clone(), long_plans::tree_is_right_and_lawful);
    let short = queries.into_iter().filter(|query| Rooms::steps(query) <= rooms_laws::MAX_STEPS);
    by_list(short, rooms_laws::all_hold);
}

#[test]
fn all_saved_rolls_are_answered_rightly() {
    let rolls = saved::<Dice>(&regressions());
    assert_all_agree::<Dice>(rolls.clone());
    by_list(rolls, dice_laws::all_hold);
}

#[test]
fn every_committed_input_says_where_it_came_from() {
    let folders = [Rooms::NAME, Dice::NAME].map(|name| Path::new(COMMITTED).join(name));
    for entry in folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap()) {
        let path = entry.unwrap().path();
        // A hidden file is one that another test is still writing.
        let is_hidden = path.file_name().unwrap().as_encoded_bytes().starts_with(b".");
        assert!(is_hidden || fs::read(&path).unwrap().starts_with(b"# "), "{}", path.display());
    }
}
