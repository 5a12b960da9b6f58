//! The inputs that are saved as text are tried again, whatever their length.

use std::{fs, path::Path};

use doukaku_oracle::{Dice, Puzzle, Rooms};
use proptest::test_runner::TestCaseResult;

use crate::{
    agreement::{agrees, all_agree},
    long_plans::{local_laws_hold_for_tree, tree_meets_the_definition},
    persistence::saved,
    planted::LOOKS_ONLY_NEARBY,
    rooms_laws::{self, LAWS, every_solver_obeys},
    settings::{COMMITTED, regressions},
};

#[test]
fn every_saved_input_is_answered_rightly() -> TestCaseResult {
    for query in saved::<Rooms>(&regressions()) {
        all_agree::<Rooms>(&query)?;
        tree_meets_the_definition(&query)?;
        local_laws_hold_for_tree(&query)?;
        if Rooms::steps(&query) <= rooms_laws::MAX_STEPS {
            LAWS.iter().try_for_each(|&(law, _)| every_solver_obeys(law, &query))?;
        }
    }
    saved::<Dice>(&regressions()).iter().try_for_each(all_agree::<Dice>)
}

#[test]
fn the_committed_inputs_catch_a_wrong_solver() {
    let queries = saved::<Rooms>(Path::new(COMMITTED));
    assert!(queries.iter().any(|query| agrees(&LOOKS_ONLY_NEARBY, query).is_err()));
}

#[test]
fn every_committed_input_says_where_it_came_from() {
    let folders = [Rooms::NAME, Dice::NAME].map(|name| Path::new(COMMITTED).join(name));
    for entry in folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap()) {
        let path = entry.unwrap().path();
        assert!(fs::read_to_string(&path).unwrap().starts_with("# "), "{}", path.display());
    }
}
