//! All the solvers of a puzzle give the same answers.

use doukaku_oracle::{
    Dice, Direction, Input, Options, Puzzle, Rooms, Solver, cases,
    dice::Rolls,
    families,
    rooms::{Plan, Query, Step, strategies},
};
use proptest::{prelude::*, test_runner::TestCaseResult};
use quickcheck::TestResult;

use crate::{
    hard_plans::hard_queries,
    planted::SKIPS_LAST_ROOM,
    settings::{config, quickcheck, seed},
};

/// Holds `solver` to the default one on the input's siblings: for rooms, on every room of the plan.
pub fn agrees<P: Puzzle>(solver: &Solver<P>, input: &P::Input) -> TestCaseResult {
    let mut sessions = [solver.start, P::FAST.start].map(|start| (start(), Vec::new()));
    for sibling in P::Input::siblings(input) {
        let [given, default] = sessions.each_mut().map(|(solve, answer)| {
            answer.clear();
            solve(&sibling, answer);
            str::from_utf8(answer).unwrap()
        });
        prop_assert!(
            given == default,
            "on {sibling}, {} gives {given} but {} gives {default}",
            solver.name,
            P::FAST.name
        );
    }
    Ok(())
}

/// For every solver that takes an input of this length.
pub fn all_agree<P: Puzzle>(input: &P::Input) -> TestCaseResult {
    let mut others = P::SOLVERS[1..].iter().filter(|solver| P::steps(input) <= solver.max_steps);
    others.try_for_each(|solver| agrees(solver, input))
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn rooms_solvers_agree_on_every_room(query in strategies::query(60)) {
        all_agree::<Rooms>(&query)?;
    }

    #[test]
    fn dice_solvers_agree(rolls in any::<Rolls>()) {
        all_agree::<Dice>(&rolls)?;
    }
}

fn reported(result: TestCaseResult) -> TestResult {
    result.map_or_else(|error| TestResult::error(error.to_string()), |()| TestResult::passed())
}

#[test]
fn rooms_solvers_agree_under_quickcheck() {
    quickcheck(60, (|query| reported(all_agree::<Rooms>(&query))) as fn(Query) -> _);
}

#[test]
fn dice_solvers_agree_under_quickcheck() {
    quickcheck(500, (|rolls| reported(all_agree::<Dice>(&rolls))) as fn(Rolls) -> _);
}

#[test]
#[should_panic(expected = "on N1/1, skips-last-room gives  but tree gives 2")]
fn a_quickcheck_failure_names_the_solver_the_input_and_both_answers() {
    quickcheck(60, (|query| reported(agrees(&SKIPS_LAST_ROOM, &query))) as fn(Query) -> _);
}

/// Checks the plan of these steps, and every longer one of up to three. Gives their rooms in all.
fn agree_on_extensions(steps: Vec<Step>) -> u32 {
    let mut rooms = 0;
    if let Some(plan) = Plan::new(steps.clone()) {
        rooms += plan.room_count();
        all_agree::<Rooms>(&Query::new(plan, 1).unwrap()).unwrap();
    }
    if steps.len() < 3 {
        for side in Direction::ALL {
            let kinds = (1..=9).map(|count| Step::new(side, count).unwrap());
            rooms +=
                kinds.map(|step| agree_on_extensions([&steps[..], &[step]].concat())).sum::<u32>();
        }
    }
    rooms
}

#[test]
fn all_rooms_solvers_agree_on_every_plan_of_up_to_three_steps() {
    assert_eq!(agree_on_extensions(Vec::new()), 760_968);
}

fn agree_on_every_family<P: Puzzle>(solver: &Solver<P>, count: u64, max_steps: usize) {
    for family in families::<P>() {
        let options = Options {
            families: vec![family.name.into()],
            count: Some(count),
            max_steps: Some(max_steps),
            seed: seed(),
            ..Options::default()
        };
        let inputs: Vec<_> = cases::<P>(&options).unwrap().collect();
        assert!(!inputs.is_empty(), "{}", family.name);
        inputs.iter().try_for_each(|input| agrees(solver, input)).unwrap();
    }
}

#[test]
fn rooms_solvers_agree_on_every_family() {
    agree_on_every_family(&Rooms::SPECIFICATION, 16, Rooms::DEFAULT_MAX_STEPS);
    // The others are slower, so they get shorter plans.
    Rooms::SOLVERS[2..].iter().for_each(|solver| agree_on_every_family(solver, 16, 100));
}

#[test]
fn dice_solvers_agree_on_every_family() {
    for solver in &Dice::SOLVERS[1..] {
        agree_on_every_family(solver, 100, Dice::DEFAULT_MAX_STEPS);
    }
}

#[test]
fn rooms_solvers_agree_on_the_hardest_plans() -> TestCaseResult {
    hard_queries(400).iter().try_for_each(|(_, query)| all_agree::<Rooms>(query))
}
