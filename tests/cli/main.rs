//! The real binary, against real child processes.

mod call;
mod check;
mod conventions;
mod draw;
mod generate;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod readme;
mod run;
#[path = "../support/snapshot.rs"]
mod snapshot;
mod solve;
mod tables;
mod verify;
