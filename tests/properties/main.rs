//! What is known to be true of our own solvers and parsers. Start reading at `agreement`.
//!
//! Every claim about a solver goes through `harness`, which names, shrinks and saves a failure.
//! docs/testing.md lists the settings.

mod agreement;
mod definition;
mod dice_laws;
mod dice_proof;
#[path = "../support/hard_plans.rs"]
mod hard_plans;
mod harness;
mod limits;
mod long_plans;
mod parsing;
mod plain;
mod planted;
mod replay;
mod rooms_laws;
mod samples;
#[path = "../support/snapshot.rs"]
mod snapshot;
