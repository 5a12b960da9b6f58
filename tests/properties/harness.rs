//! Running a law under proptest or quickcheck: seeded, replayed and saved.

use std::{
    env,
    fmt::Debug,
    fs,
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
    sync::LazyLock,
};

use doukaku_oracle::{Puzzle, Regressions};
use proptest::{
    strategy::Strategy,
    test_runner::{Config, FileFailurePersistence, RngSeed, TestCaseResult, TestError, TestRunner},
};
use quickcheck::{Gen, QuickCheck, Testable};

pub const REGRESSIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/proptest-regressions");

static SEED: LazyLock<u64> = LazyLock::new(|| match env::var("DOUKAKU_SEED").as_deref() {
    Ok("random") => RandomState::new().hash_one(()) >> 32,
    Ok(number) => number.parse().expect("DOUKAKU_SEED is a number, or \"random\""),
    Err(_) => 0,
});

static CASES: LazyLock<u32> = LazyLock::new(|| {
    let parse = |cases: String| cases.parse().ok().filter(|&cases| cases > 0);
    env::var("DOUKAKU_CASES").map_or(Some(128), parse).expect("DOUKAKU_CASES is a positive number")
});

/// Mutation testing sets this, lest what one broken build saves fail the next.
static FOLDER: LazyLock<PathBuf> =
    LazyLock::new(|| env::var_os("DOUKAKU_REGRESSIONS").map_or(REGRESSIONS.into(), PathBuf::from));

/// libtest shows this line with a failure, and hides it otherwise.
fn seed() -> u64 {
    println!("DOUKAKU_SEED={}", *SEED);
    *SEED
}

/// One named property, and where its failures are kept.
pub struct Property<'a> {
    pub name: &'a str,
    pub folder: &'a Path,
    pub cases: u32,
    /// What a saved failure says of its source.
    pub origin: &'a str,
}

impl<'a> Property<'a> {
    pub fn named(name: &'a str) -> Self {
        Self { name, folder: &FOLDER, cases: *CASES, origin: "a real failure" }
    }

    /// Tries the saved seeds and then new cases. A failure's seed is saved.
    pub fn falsify<T: Debug>(
        &self,
        strategy: impl Strategy<Value = T>,
        law: impl Fn(&T) -> TestCaseResult,
    ) -> Option<(T, String)> {
        let seeds = self.folder.join("seeds").join(format!("{}.txt", self.name));
        let config = Config {
            cases: self.cases,
            rng_seed: RngSeed::Fixed(seed()),
            max_shrink_iters: 20_000,
            failure_persistence: Some(Box::new(FileFailurePersistence::Direct(
                seeds.display().to_string().leak(),
            ))),
            ..Config::default()
        };
        let before = fs::read_to_string(&seeds).ok();
        let result = TestRunner::new(config).run(&strategy, |value| law(&value));
        if let Some(after) =
            fs::read_to_string(&seeds).ok().filter(|after| Some(after) != before.as_ref())
        {
            fs::write(seeds, format!("{after}# The line above is from {}.\n", self.origin))
                .unwrap();
        }
        match result {
            Ok(()) => None,
            Err(TestError::Fail(reason, value)) => Some((value, reason.to_string())),
            Err(TestError::Abort(reason)) => panic!("{} was abandoned: {reason}", self.name),
        }
    }

    /// The same, with the shrunk input saved and replayed as text too, because a seed
    /// silently means another value once its strategy changes.
    pub fn falsify_input<P: Puzzle<Input: Debug>>(
        &self,
        max_steps: usize,
        strategy: impl Strategy<Value = P::Input>,
        law: impl Fn(&P::Input) -> TestCaseResult,
    ) -> Option<(P::Input, String)> {
        let saved = Regressions::<P>::load(self.folder).unwrap();
        let mut inputs = saved.sequences().flatten().filter(|input| P::steps(input) <= max_steps);
        inputs.find_map(|input| Some((input.clone(), law(input).err()?.to_string()))).or_else(
            || {
                let (input, reason) = self.falsify(strategy, &law)?;
                saved
                    .save(std::slice::from_ref(&input), &format!("{}: {}", self.origin, self.name))
                    .unwrap();
                Some((input, reason))
            },
        )
    }
}

#[track_caller]
pub fn holds<T: Debug>(counterexample: Option<(T, String)>) {
    if let Some((value, reason)) = counterexample {
        panic!("fails on {value:?}: {reason}");
    }
}

/// A seeded quickcheck, whose values grow to `size`.
pub fn quickcheck_of(size: usize) -> QuickCheck {
    let cases = u64::from(*CASES);
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(size, seed()))
        .tests(cases)
        .max_tests(cases)
        .min_tests_passed(cases)
}

#[track_caller]
pub fn quickcheck(size: usize, law: impl Testable) {
    quickcheck_of(size).quickcheck(law);
}
