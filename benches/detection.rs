//! Which tools find which known-wrong solutions, on an equal number of cases, and how short the result is.
//!
//! `cargo bench --bench detection` prints a row for each, and then the totals of docs/detection.md.

#[path = "../tests/support/wrong/mod.rs"]
mod wrong;

use std::{
    cell::{Cell, RefCell},
    panic::{self, AssertUnwindSafe},
    time::Duration,
};

use doukaku_oracle::{Dice, Options, Puzzle, Rooms, check_stateful};
use proptest::{
    collection::vec,
    prelude::{Arbitrary, Strategy, any},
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

/// The longest input of a counterexample, and whether the counterexample fails when it is replayed.
type Outcome = Option<(usize, bool)>;

/// Runs a search against one instance of the solution, and takes its last failure.
fn outcome<P: Puzzle>(wrong: &Wrong, search: impl FnOnce()) -> Outcome {
    SOLUTION.set(Some((wrong.start)()));
    TRIES.set(0);
    search();
    let input = P::parse(&LAST_FAILURE.take()?).unwrap();
    SOLUTION.set(Some((wrong.start)()));
    let (steps, fails_again) = (P::steps(&input), !is_right::<P>(input));
    LAST_FAILURE.set(None);
    Some((steps, fails_again))
}

fn run_proptest<S: Strategy>(strategy: S, holds: impl Fn(S::Value) -> bool) {
    let config = Config {
        cases: CASES,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        max_shrink_iters: MOST_TRIES,
        ..Config::default()
    };
    let test = |value| if holds(value) { Ok(()) } else { Err(TestCaseError::fail("wrong")) };
    TestRunner::new(config).run(&strategy, test).ok();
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

const TOOLS: [&str; 5] =
    ["Samples", "quickcheck, plain", "proptest, plain", "proptest, our strategies", "The judge"];

/// Prints the row of one solution, and gives its outcome under each of the tools.
fn row<P: Plain<Input: Arbitrary>>(wrong: &Wrong) -> (usize, [Outcome; TOOLS.len()]) {
    let samples = outcome::<P>(wrong, || {
        P::samples().all(|(input, _)| is_right::<P>(P::parse(input).unwrap()));
    });
    let quickcheck = outcome::<P>(wrong, || {
        let source = Gen::from_size_and_seed(P::DEFAULT_MAX_STEPS, 0);
        QuickCheck::new().rng(source).tests(CASES.into()).quicktest(P::holds as fn(_, _) -> _).ok();
    });
    let plain = outcome::<P>(wrong, || {
        let strategy = (vec(0..P::KINDS_OF_STEP, 1..=P::DEFAULT_MAX_STEPS), any::<u16>());
        run_proptest(strategy, |(codes, pick)| P::holds(codes, pick));
    });
    let strategies = outcome::<P>(wrong, || run_proptest(any::<P::Input>(), is_right::<P>));
    let options = Options {
        count: Some(CASES.into()),
        time: None,
        shrink_time: Duration::from_secs(600),
        ..Options::default()
    };
    let failure = check_stateful::<P, _>(&options, wrong.start).unwrap().failure;

    let outcomes =
        [samples, quickcheck, plain, strategies, failure.map(|found| (found.steps, true))];
    let cells = outcomes.map(|outcome| match outcome {
        Some((steps, fails_again)) => format!("{steps}{}", if fails_again { "" } else { "†" }),
        None => "-".to_owned(),
    });
    let Wrong { kind, name, steps, .. } = wrong;
    println!("| {} | {kind} | {name} | {steps} | {} |", P::NAME, cells.join(" | "));
    (wrong.steps, outcomes)
}

fn main() {
    // A miss or a catch means nothing unless the solutions that the wrong ones are built on are right.
    for right in
        [wrong::rooms::right, wrong::rooms::right_in_fractions, wrong::rooms::right_by_sweeping]
    {
        assert!(Rooms::samples().all(|(input, answer)| right(input) == answer));
    }
    panic::set_hook(Box::new(|_| {}));
    println!("| Puzzle | Kind | Bug | Shortest known | {} |", TOOLS.join(" | "));
    println!("|---|---|---|--:|{}", "--:|".repeat(TOOLS.len()));
    let rooms = wrong::rooms::all().map(row::<Rooms>);
    let rows: Vec<_> = rooms.chain(wrong::dice::all().map(row::<Dice>)).collect();

    println!("\nA figure is a length, - is a miss, and † passes when it is tried alone.\n");
    println!("| Of {} | Caught | Near the shortest |\n|---|--:|--:|", rows.len());
    for (tool, name) in TOOLS.iter().enumerate() {
        let caught =
            rows.iter().filter_map(|(shortest, outcomes)| Some((shortest, outcomes[tool]?)));
        let near = caught
            .clone()
            .filter(|&(shortest, (steps, fails_again))| fails_again && 4 * steps <= 5 * shortest);
        println!("| {name} | {} | {} |", caught.count(), near.count());
    }
}
