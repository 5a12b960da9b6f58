//! What is known to be true of our own solvers and parsers.
//!
//! `DOUKAKU_SEED=random` (or a number) reseeds proptest and quickcheck, and
//! `DOUKAKU_CASES=10000` sets how many cases each property gets.

mod agreement;
mod dice_laws;
mod dice_proof;
mod explanations;
mod generators;
#[path = "../support/hard_plans.rs"]
mod hard_plans;
mod harness;
mod limits;
mod parsing;
mod persistence;
mod planted;
mod rooms_laws;
mod samples;
#[path = "../support/snapshot.rs"]
mod snapshot;
