//! The two kinds of claim about solvers: that they are equal, and that one obeys a law.

use std::{num::NonZeroUsize, time::Duration};

use doukaku_oracle::{Options, Puzzle, Solver, Verdict, catch_panic, cross_check_inputs};

pub type Claim<P> = fn(&<P as Puzzle>::Input) -> Checked<P>;
pub type Checked<P, T = ()> = Result<T, Broken<P>>;

pub enum Broken<P: Puzzle> {
    /// Solvers disagree or panic on this input, which may be a relative of the one in hand.
    Solvers { input: P::Input, sign: String },
    /// `breach` names the solver and the law, and `found` says how it was broken.
    Law { breach: String, found: String },
}

/// A law of one solver's answers. It would expose a mistake that every solver made.
pub struct Law<P: Puzzle> {
    /// Completes the words "the law that".
    pub says: &'static str,
    pub check: fn(&Solver<P>, &P::Input) -> Checked<P>,
}

/// The solvers give the same answer. For rooms, they do so on every room of the plan.
pub fn equal<P: Puzzle>(solvers: &[Solver<P>], input: &P::Input) -> Checked<P> {
    let options =
        Options { shrink_time: Duration::ZERO, jobs: NonZeroUsize::MIN, ..Options::default() };
    match cross_check_inputs(&options, solvers, [input.clone()]).unwrap().verdict {
        Verdict::Pass => Ok(()),
        verdict => Err(Broken::Solvers { input: input.clone(), sign: verdict.to_string() }),
    }
}

pub fn all_equal<P: Puzzle>(input: &P::Input) -> Checked<P> {
    equal(P::SOLVERS, input)
}

pub fn obey<P: Puzzle>(solvers: &[Solver<P>], laws: &[Law<P>], input: &P::Input) -> Checked<P> {
    for (solver, law) in solvers.iter().flat_map(|solver| laws.iter().map(move |law| (solver, law)))
    {
        (law.check)(solver, input).map_err(|broken| match broken {
            Broken::Law { found, .. } => Broken::Law {
                breach: format!("{} breaks the law that {}", solver.name, law.says),
                found,
            },
            other => other,
        })?;
    }
    Ok(())
}

/// Within a law, gives what was found unless the condition holds.
macro_rules! require {
    ($condition:expr, $($found:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            let (breach, found) = (String::new(), format!($($found)+));
            return Err($crate::harness::claims::Broken::Law { breach, found });
        }
    };
}
pub(crate) use require;

pub fn answer<P: Puzzle>(solver: &Solver<P>, input: &P::Input) -> Checked<P, String> {
    guarded(input, || solver.answer(input).unwrap())
}

pub fn attempt<P: Puzzle>(claim: Claim<P>, input: &P::Input) -> Checked<P> {
    guarded(input, || claim(input))?
}

/// Blames a panic on this input.
pub fn guarded<P: Puzzle, T>(input: &P::Input, work: impl FnOnce() -> T) -> Checked<P, T> {
    catch_panic(work).map_err(|sign| Broken::Solvers { input: input.clone(), sign })
}
