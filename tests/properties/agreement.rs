//! The two solvers of each puzzle give the same answers.

use doukaku_oracle::{
    Dice, Options, Puzzle, Report, Rooms, Solver, Verdict, cross_check,
    dice::{self, Rolls},
    rooms::{self, Query},
};
use proptest::{prop_assert_eq, test_runner::TestCaseResult};

use crate::{
    hard_plans::hard_queries,
    harness::{Property, holds, quickcheck},
};

/// On the input and all of its siblings.
pub fn agrees<P: Puzzle>(solver: &Solver<P>, input: &P::Input) -> TestCaseResult {
    let mut sessions = [solver.start, P::SPECIFICATION.start].map(|start| start());
    for sibling in P::siblings(input) {
        let [given, right] = sessions.each_mut().map(|solve| {
            let mut answer = Vec::new();
            solve(&sibling, &mut answer);
            String::from_utf8(answer).unwrap()
        });
        prop_assert_eq!(given, right, "on {}", sibling);
    }
    Ok(())
}

#[test]
fn rooms_solvers_agree_on_every_room_under_proptest() {
    let law = |query: &Query| agrees(&Rooms::FAST, query);
    holds(Property::named("rooms-agreement").falsify_input::<Rooms>(
        300,
        rooms::strategies::query(60),
        law,
    ));
}

#[test]
fn rooms_solvers_agree_on_every_room_under_quickcheck() {
    quickcheck(60, (|query| agrees(&Rooms::FAST, &query).is_ok()) as fn(Query) -> bool);
}

#[test]
fn dice_solvers_agree_under_proptest() {
    let law = |rolls: &Rolls| agrees(&Dice::FAST, rolls);
    holds(Property::named("dice-agreement").falsify_input::<Dice>(
        Rolls::MAX,
        dice::strategies::rolls(500),
        law,
    ));
}

#[test]
fn dice_solvers_agree_under_quickcheck() {
    quickcheck(500, (|rolls| agrees(&Dice::FAST, &rolls).is_ok()) as fn(Rolls) -> bool);
}

fn cross_check_rooms(families: &[&str], max_steps: usize, count: Option<u64>) -> Report {
    let families = families.iter().map(ToString::to_string).collect();
    let options =
        Options { families, max_steps: Some(max_steps), count, time: None, ..Options::default() };
    let report = cross_check(&options, &Rooms::FAST, &Rooms::SPECIFICATION).unwrap();
    assert_eq!(report.verdict, Verdict::Pass, "{report}");
    report
}

#[test]
fn rooms_solvers_agree_on_every_room_of_every_plan_of_up_to_three_steps() {
    // A plan of k steps has 1 + 5k rooms on average.
    assert_eq!(
        cross_check_rooms(&["short", "exhaustive"], 3, None).cases,
        36 * 6 + 36 * 36 * 11 + 36 * 36 * 36 * 16
    );
}

#[test]
fn rooms_solvers_agree_on_every_family() {
    let report = cross_check_rooms(&[], 300, Some(50_000));
    assert!(report.families.iter().all(|family| family.cases > 0), "{report}");
}

#[test]
fn rooms_solvers_agree_on_the_hardest_plans() {
    for (name, query) in hard_queries(400) {
        assert!(agrees(&Rooms::FAST, &query).is_ok(), "{name}");
    }
}
