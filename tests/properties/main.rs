//! What is known to be true of our own solvers and parsers. docs/testing.md lists the settings.

mod agreement;
mod definition;
mod dice_laws;
mod dice_proof;
mod explanations;
mod generators;
#[path = "../support/hard_plans.rs"]
mod hard_plans;
mod limits;
mod long_plans;
mod parsing;
mod persistence;
mod planted;
mod replay;
mod rooms_laws;
mod samples;
mod settings;
#[path = "../support/snapshot.rs"]
mod snapshot;
