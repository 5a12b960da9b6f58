//! The judge through the library: what it catches, how it shrinks, and what its families hold.

mod asking;
mod explanations;
mod families;
mod generators;
mod known_wrong;
mod library;
mod regressions;
#[path = "../support/snapshot.rs"]
mod snapshot;
#[path = "../support/wrong/mod.rs"]
mod wrong;

use doukaku_oracle::Options;

/// No clock decides anything, so a slow machine gets the same results.
fn untimed(count: u64) -> Options {
    let shrink_time = std::time::Duration::from_secs(3_600);
    Options { count: Some(count), time: None, shrink_time, ..Options::default() }
}
