//! Running a claim about solvers on many inputs, from proptest, from quickcheck or from a list.
//!
//! The libraries find a failing input. `failure` then shrinks, describes and saves it, so that
//! it reads the same whoever found it.

pub mod claims;
pub mod failure;
pub mod settings;

use std::{cell::RefCell, rc::Rc};

use doukaku_oracle::{Puzzle, Verdict, cross_check_inputs};
use proptest::{
    prelude::{ProptestConfig, Strategy},
    test_runner::{RngSeed, TestCaseError, TestError, TestRunner},
};
use quickcheck::{Gen, TestResult, Testable};

use self::{
    claims::{Claim, attempt},
    failure::{Reporter, fail},
};

pub fn by_proptest<P: Puzzle>(inputs: impl Strategy<Value = P::Input>, claim: Claim<P>) {
    let config = settings::config();
    let RngSeed::Fixed(seed) = config.rng_seed else { unreachable!("the settings fix it") };
    if let Some(input) = find_by_proptest(config, inputs, claim) {
        fail(&Reporter::new(seed).describe(input, claim));
    }
}

/// `size` is the length of the longest input.
pub fn by_quickcheck<P: Puzzle>(size: usize, generate: fn(&mut Gen) -> P::Input, claim: Claim<P>) {
    by_list(find_by_quickcheck(size, generate, claim), claim);
}

pub fn by_list<P: Puzzle>(inputs: impl IntoIterator<Item = P::Input>, claim: Claim<P>) {
    if let Some(input) = inputs.into_iter().find(|input| attempt(claim, input).is_err()) {
        fail(&Reporter::new(settings::seed()).describe(input, claim));
    }
}

/// The inputs go to the solvers in a row, which also shows state that leaks between them.
/// Gives how many there were.
pub fn assert_all_agree<P: Puzzle>(inputs: impl IntoIterator<Item = P::Input>) -> u64 {
    let Reporter { solvers, options } = Reporter::<P>::new(settings::seed());
    let report = cross_check_inputs(&options, solvers, inputs).unwrap();
    if report.verdict != Verdict::Pass {
        fail(&report.to_string());
    }
    report.cases
}

pub fn find_by_proptest<P: Puzzle>(
    config: ProptestConfig,
    inputs: impl Strategy<Value = P::Input>,
    claim: Claim<P>,
) -> Option<P::Input> {
    // A saved seed means another input once its strategy changes, so the text is saved instead.
    let config = ProptestConfig { max_shrink_iters: 0, failure_persistence: None, ..config };
    let test = |input| attempt(claim, &input).map_err(|_| TestCaseError::fail("it is broken"));
    match TestRunner::new(config).run(&inputs, test).err()? {
        TestError::Fail(_, input) => Some(input),
        TestError::Abort(reason) => panic!("{reason}"),
    }
}

pub fn find_by_quickcheck<P: Puzzle>(
    size: usize,
    generate: fn(&mut Gen) -> P::Input,
    claim: Claim<P>,
) -> Option<P::Input> {
    let failing = Rc::default();
    let property = Property { generate, claim, failing: Rc::clone(&failing) };
    settings::quickcheck(size).quicktest(property).err().and_then(|_| failing.take())
}

/// quickcheck's own result holds a failing input only as debug text, so this keeps the value.
struct Property<P: Puzzle> {
    generate: fn(&mut Gen) -> P::Input,
    claim: Claim<P>,
    failing: Rc<RefCell<Option<P::Input>>>,
}

impl<P: Puzzle> Testable for Property<P> {
    fn result(&self, source: &mut Gen) -> TestResult {
        let input = (self.generate)(source);
        let holds = attempt(self.claim, &input).is_ok();
        self.failing.replace(Some(input));
        TestResult::from_bool(holds)
    }
}
