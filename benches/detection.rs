//! Which tools find which known-wrong solutions, on an equal number of cases, and how short the result is.
//!
//! `cargo bench --bench detection` prints the table of docs/detection.md.

#[path = "../tests/support/wrong/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod wrong;

use std::{
    cell::{Cell, RefCell},
    panic::{self, AssertUnwindSafe},
    time::Duration,
};

use doukaku_oracle::{Dice, Options, Puzzle, Rooms, check_stateful};
use proptest::{
    collection::vec,
    prelude::any,
    test_runner::{Config, RngSeed, TestCaseError, TestRunner},
};
use quickcheck::{Gen, QuickCheck};
use wrong::{Solution, Wrong};

const CASES: u32 = 1_000;
/// quickcheck has no limit of its own, and shrinks a long input for many minutes.
const MOST_TRIES: u32 = 100_000;

thread_local! {
    /// quickcheck takes plain functions, so the solution and its last failure live here.
    static SOLUTION: RefCell<Option<Solution>> = const { RefCell::new(None) };
    static LAST_FAILURE: RefCell<Option<String>> = const { RefCell::new(None) };
static TRIES: Cell<u32> = const { Cell::new(0) };
}

fn is_right<P: Puzzle>(input: P::Input) -> bool {
    let text = input.to_string();
    let solve = || SOLUTION.with_borrow_mut(|solve| solve.as_mut().unwrap()(&text));
    let is_right = panic::catch_unwind(AssertUnwindSafe(solve)).ok() == P::FAST.answer(&input).ok();
    if !is_right {
        LAST_FAILURE.set(Some(text));
    }
    is_right
}

/// Runs a search against one instance of the solution, and gives the length of its last failure.
fn outcome<P: Puzzle>(wrong: &Wrong, search: impl FnOnce()) -> String {
    SOLUTION.set(Some((wrong.start)()));
    TRIES.set(0);
    search();
    let Some(text) = LAST_FAILURE.take() else { return "-".to_owned() };
    let input = P::parse(&text).unwrap();
    SOLUTION.set(Some((wrong.start)()));
    let is_misleading = is_right::<P>(input.clone());
    LAST_FAILURE.set(None);
    format!("{}{}", P::steps(&input), if is_misleading { "†" } else { "" })
}

/// The generator that a user would write first: a list of step codes, and a number to pick the room.
trait Plain: Puzzle {
    const KINDS_OF_STEP: u8;
    fn text(codes: &[u8], pick: u16) -> String;

    fn holds(codes: Vec<u8>, pick: u16) -> bool {
        TRIES.replace(TRIES.get() + 1) >= MOST_TRIES
            || codes.is_empty()
            || is_right::<Self>(Self::parse(&Self::text(&codes, pick)).unwrap())
    }
}

fn letter(code: u8) -> char {
    char::from(b"NESW"[usize::from(code % 4)])
}

impl Plain for Rooms {
    const KINDS_OF_STEP: u8 = 36;

    fn text(codes: &[u8], pick: u16) -> String {
        let count = |code: u8| u32::from(code / 4 % 9 + 1);
        let plan: String =
            codes.iter().map(|&code| format!("{}{}", letter(code), count(code))).collect();
        format!(
            "{plan}/{}",
            1 + u32::from(pick) % (1 + codes.iter().copied().map(count).sum::<u32>())
        )
    }
}

impl Plain for Dice {
    const KINDS_OF_STEP: u8 = 4;

    fn text(codes: &[u8], _: u16) -> String {
        codes.iter().copied().map(letter).collect()
    }
}

fn rows<P: Plain>(list: &[Wrong]) {
    for wrong in list {
        let samples = outcome::<P>(wrong, || {
            P::samples().all(|(input, _)| is_right::<P>(P::parse(input).unwrap()));
        });
        let proptest = outcome::<P>(wrong, || {
            let config = Config {
                cases: CASES,
                rng_seed: RngSeed::Fixed(0),
                failure_persistence: None,
                max_shrink_iters: MOST_TRIES,
                ..Config::default()
            };
            let strategy = (vec(0..P::KINDS_OF_STEP, 1..=P::DEFAULT_MAX_STEPS), any::<u16>());
            let verdict = |holds| if holds { Ok(()) } else { Err(TestCaseError::fail("wrong")) };
            TestRunner::new(config)
                .run(&strategy, |(codes, pick)| verdict(P::holds(codes, pick)))
                .ok();
        });
        let quickcheck = outcome::<P>(wrong, || {
            let source = Gen::from_size_and_seed(P::DEFAULT_MAX_STEPS, 0);
            QuickCheck::new()
                .rng(source)
                .tests(CASES.into())
                .quicktest(P::holds as fn(_, _) -> _)
                .ok();
        });
        let options = Options {
            count: Some(CASES.into()),
            time: None,
            shrink_time: Duration::from_secs(600),
            ..Options::default()
        };
        let report = check_stateful::<P, _>(&options, wrong.start).unwrap();
        let ours = report.failure.map_or("- | -".to_owned(), |failure| {
            let steps =
                failure.inputs.iter().map(|input| P::steps(&P::parse(input).unwrap()).to_string());
            format!("{} | {}", steps.collect::<Vec<_>>().join(", "), report.cases)
        });
        println!(
            "| {} | {} | {} | {samples} | {proptest} | {quickcheck} | {ours} |",
            P::NAME,
            wrong.kind,
            wrong.name
        );
    }
}

fn main() {
    panic::set_hook(Box::new(|_| {}));
    println!("| Puzzle | Kind | Bug | Samples | proptest | quickcheck | Families | at case |");
    println!("|---|---|---|--:|--:|--:|--:|--:|");
    rows::<Rooms>(wrong::rooms::WRONG);
    rows::<Rooms>(wrong::later::ROOMS);
    rows::<Dice>(wrong::dice::WRONG);
    rows::<Dice>(wrong::later::DICE);
}
