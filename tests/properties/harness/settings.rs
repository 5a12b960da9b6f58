//! The seed and the number of cases. A library's own variable takes precedence over ours.

use std::{
    env,
    hash::{BuildHasher, RandomState},
    num::NonZeroU32,
    path::PathBuf,
    process::Command,
    sync::LazyLock,
};

use proptest::{
    prelude::{ProptestConfig, any, proptest},
    test_runner::{FileFailurePersistence, RngSeed, contextualize_config},
};
use quickcheck::{Gen, QuickCheck};

/// Cargo runs a test in the folder of its package.
pub const COMMITTED: &str = "proptest-regressions";

static SEED: LazyLock<u64> = LazyLock::new(|| match env::var("DOUKAKU_SEED").as_deref() {
    Ok("random") => RandomState::new().hash_one(()) >> 32,
    Ok(number) => number.parse().expect("DOUKAKU_SEED is a number, or \"random\""),
    Err(_) => 0,
});

fn positive(variable: &str) -> Option<u32> {
    let number = env::var(variable).ok()?.parse::<NonZeroU32>();
    Some(number.unwrap_or_else(|_| panic!("{variable} is a positive number")).get())
}

fn cases() -> u32 {
    positive("DOUKAKU_CASES").unwrap_or(128)
}

pub fn seed() -> u64 {
    *SEED
}

/// Mutation testing moves this folder, lest what one broken build saves fail the next.
pub fn regressions() -> PathBuf {
    env::var_os("DOUKAKU_REGRESSIONS").map_or(COMMITTED.into(), PathBuf::from)
}

/// The properties of the parsers, whose values are no inputs, save proptest's own seeds.
pub fn config() -> ProptestConfig {
    let seeds = regressions().join("seeds.txt").display().to_string().leak();
    contextualize_config(ProptestConfig {
        cases: cases(),
        rng_seed: RngSeed::Fixed(*SEED),
        failure_persistence: Some(Box::new(FileFailurePersistence::Direct(seeds))),
        ..ProptestConfig::default()
    })
}

/// A seeded quickcheck, whose values grow to `size`.
pub fn quickcheck(size: usize) -> QuickCheck {
    let size = positive("QUICKCHECK_GENERATOR_SIZE").map_or(size, |size| size as usize);
    let tests = positive("QUICKCHECK_TESTS").unwrap_or_else(cases).into();
    let runner = QuickCheck::new().rng(Gen::from_size_and_seed(size, *SEED));
    runner.tests(tests).max_tests(tests).min_tests_passed(tests)
}

/// Runs itself again under each setting, and there prints the values that each library draws.
#[test]
fn each_variable_takes_effect() {
    const IS_CHILD: &str = "DOUKAKU_PRINT_VALUES";
    if env::var_os(IS_CHILD).is_some() {
        proptest!(config(), |(value in any::<u64>())| println!("by proptest {value}"));
        return quickcheck(9)
            .quickcheck((|value| println!("by quickcheck {value:?}")) as fn(Vec<u8>));
    }
    let drawn = |settings: &[(&str, &str)]| {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["harness::settings::each_variable_takes_effect", "--exact", "--nocapture"]);
        let is_setting = |name: &str| {
            ["DOUKAKU_", "PROPTEST_", "QUICKCHECK_"].iter().any(|start| name.starts_with(start))
        };
        for (name, _) in env::vars_os().filter(|(name, _)| is_setting(&name.to_string_lossy())) {
            command.env_remove(name);
        }
        let output = command.env(IS_CHILD, "1").envs(settings.iter().copied()).output().unwrap();
        let output = String::from_utf8(output.stdout).unwrap();
        ["by proptest", "by quickcheck"].map(|library| {
            output.lines().filter(|line| line.contains(library)).map(String::from).collect()
        })
    };
    let counts = |settings| drawn(settings).map(|values: Vec<String>| values.len());
    assert_eq!(counts(&[]), [128, 128]);
    assert_eq!(counts(&[("DOUKAKU_CASES", "3")]), [3, 3]);
    assert_eq!(counts(&[("DOUKAKU_CASES", "3"), ("PROPTEST_CASES", "5")]), [5, 3]);
    assert_eq!(counts(&[("DOUKAKU_CASES", "3"), ("QUICKCHECK_TESTS", "5")]), [3, 5]);

    let (usual, reseeded) = (drawn(&[]), drawn(&[("DOUKAKU_SEED", "7")]));
    assert!(usual[0] != reseeded[0] && usual[1] != reseeded[1]);
    assert_eq!(drawn(&[("PROPTEST_RNG_SEED", "7")]), [reseeded[0].clone(), usual[1].clone()]);
    assert_ne!(drawn(&[("QUICKCHECK_GENERATOR_SIZE", "3")])[1], usual[1]);
}
