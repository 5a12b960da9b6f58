//! A proptest failure is saved twice: as a seed in proptest's own file, and as text.
//! A seed silently means another value once its strategy changes, and text does not.

use std::{
    any::Any,
    fmt::Debug,
    fs,
    path::{Path, PathBuf},
};

use doukaku_oracle::{Dice, Puzzle, Regressions, Rooms, dice, rooms};
use proptest::{
    prelude::{Strategy, prop_assert},
    sugar::NamedArguments,
    test_runner::{
        Config, FailurePersistence, FileFailurePersistence, PersistedSeed, RngSeed, TestRunner,
    },
};

/// Every input that is kept as text in `folder`.
pub fn saved<P: Puzzle>(folder: &Path) -> Vec<P::Input> {
    Regressions::<P>::load(folder).unwrap().sequences().flatten().cloned().collect()
}

/// Saves in this folder. The arguments named `query` and `rolls` are those kept as text.
#[derive(Clone, Debug, PartialEq)]
pub struct SeedAndText(pub PathBuf);

impl SeedAndText {
    fn seeds(&self, source: Option<&str>) -> FileFailurePersistence {
        let name = Path::new(source.expect("proptest! names its file")).with_extension("txt");
        let path = self.0.join("seeds").join(name.file_name().unwrap());
        FileFailurePersistence::Direct(path.display().to_string().leak())
    }

    fn save_text<P: Puzzle>(&self, input: &str) {
        let saved = Regressions::<P>::load(&self.0).unwrap();
        if let Err(error) = saved.save(&[P::parse(input).unwrap()], "a real failure of a property")
        {
            eprintln!("{input} was not saved: {error}");
        }
    }
}

impl FailurePersistence for SeedAndText {
    fn load_persisted_failures2(&self, source: Option<&'static str>) -> Vec<PersistedSeed> {
        self.seeds(source).load_persisted_failures2(source)
    }

    fn save_persisted_failure2(
        &mut self,
        source: Option<&'static str>,
        seed: PersistedSeed,
        shrunk: &dyn Debug,
    ) {
        self.seeds(source).save_persisted_failure2(source, seed, shrunk);
        for argument in format!("{shrunk:?}").split(", ") {
            match argument.split_once(" = ") {
                Some(("query", input)) => self.save_text::<Rooms>(input),
                Some(("rolls", input)) => self.save_text::<Dice>(input),
                _ => {}
            }
        }
    }

    fn box_clone(&self) -> Box<dyn FailurePersistence> {
        Box::new(self.clone())
    }

    fn eq(&self, other: &dyn FailurePersistence) -> bool {
        other.as_any().downcast_ref() == Some(self)
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}

#[test]
fn a_failure_is_saved_as_a_seed_that_replays_and_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let fails = |cases| {
        let config = Config {
            cases,
            rng_seed: RngSeed::Fixed(0),
            max_shrink_iters: 1_000,
            failure_persistence: Some(Box::new(SeedAndText(folder.path().into()))),
            source_file: Some(file!()),
            ..Config::default()
        };
        // This is `proptest!` without its reading of the environment, which would add cases.
        let arguments = (rooms::strategies::query(20), dice::strategies::rolls(20))
            .prop_map(|values| NamedArguments(("query", "rolls"), values));
        let result =
            TestRunner::new(config).run(&arguments, |NamedArguments(_, (query, rolls))| {
                prop_assert!(Rooms::steps(&query) < 2 || rolls.len() < 3);
                Ok(())
            });
        result.is_err()
    };
    assert_eq!([fails(0), fails(100), fails(0)], [false, true, true]);

    let seeds = fs::read_to_string(folder.path().join("seeds/persistence.txt")).unwrap();
    assert!(seeds.ends_with("# shrinks to query = N1N1/1, rolls = NNN\n"), "{seeds}");
    assert_eq!(saved::<Rooms>(folder.path()), [Rooms::parse("N1N1/1").unwrap()]);
    assert_eq!(saved::<Dice>(folder.path()), [Dice::parse("NNN").unwrap()]);
}
