//! Judging a function and reading the report: `cargo run --example report`.

use doukaku_oracle::{Error, Options, Rooms, check};

/// Right for a single strip, and for nothing longer.
fn solve(input: &str) -> String {
    let (plan, room) = input.split_once('/').expect("the judge sends valid inputs");
    let (last, room): (u32, u32) =
        (1 + u32::from(plan.as_bytes()[1] - b'0'), room.parse().unwrap());
    let touches =
        |&other: &u32| other != room && (other == 1 || room == 1 || other.abs_diff(room) == 1);
    (1..=last).filter(touches).map(|other| other.to_string()).collect::<Vec<_>>().join(",")
}

fn main() -> Result<(), Error> {
    let options = Options { max_steps: Some(20), ..Options::default() };
    let report = check::<Rooms>(&options, solve)?;
    print!("{report}");
    if let Some(failure) = report.failure {
        println!("\nthe shortest failure has {} steps", failure.steps);
    }
    Ok(())
}
