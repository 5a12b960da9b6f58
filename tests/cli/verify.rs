//! `doukaku verify`.

use crate::run::run;

#[test]
fn it_says_how_many_cases_of_each_family_it_checked() {
    run("doukaku verify --count 3000 --max-steps 12 --verbose").snapshot("verify");
}

#[test]
fn json_is_an_object_for_one_puzzle_and_an_array_for_both() {
    let report = run("doukaku verify dice --count 500 --seed 9 --jobs 1 --json").exits(0).json();
    let fields =
        ["puzzle", "verdict", "seed", "cases", "failure"].map(|field| report[field].to_string());
    assert_eq!(fields, ["\"dice\"", "\"pass\"", "9", "543", "null"]);
    let reports = run("doukaku verify --time 1ns --max-steps 5 --json").exits(0).json();
    assert_eq!([&reports[0]["puzzle"], &reports[1]["puzzle"]], ["rooms", "dice"]);
    assert_eq!(reports[1]["out_of_time"], true);
}

#[test]
fn a_random_seed_is_announced_and_a_shard_claims_nothing() {
    let outcome = run("doukaku verify dice --count 500 --seed random --shard 2/8 --json").exits(0);
    assert_eq!(outcome.stderr, format!("note: the seed is {}\n", outcome.json()["seed"]));
    assert!(
        outcome.json()["families"]
            .as_array()
            .unwrap()
            .iter()
            .all(|family| family["proves"].is_null())
    );
}

#[test]
fn a_family_chooses_the_puzzles_that_have_it() {
    let reports = run("doukaku verify --family w-method --count 10 --json").exits(0).json();
    assert_eq!((reports.as_array().unwrap().len(), &reports[0]["puzzle"]), (1, &"dice".into()));
    run("doukaku verify --family nope").refuses("no puzzle has a family named");
}

#[test]
fn what_cannot_be_verified_is_refused() {
    run("doukaku verify rooms --max-steps 1001")
        .refuses("geometric solver takes at most 1000 steps");
    run("doukaku verify rooms --count 0").refuses("no case was chosen");
    run("doukaku verify --max-steps 0").refuses("a whole number of at least 1");
    run("doukaku verify --shard 9/8").refuses("expected I/N");
    run("doukaku verify --time soon").refuses("expected a time");
}
