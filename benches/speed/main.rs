//! Times every interface against its peers, in one run, and checks every answer.
//!
//! `cargo bench --bench speed` prints a table, whose main rows are in docs/performance.md. Words
//! after `--` choose sections. It needs `python3`; rows for Node, Java, Hypothesis and `oj` appear
//! if those are installed.

#[path = "../../tests/support/hard_plans.rs"]
mod hard_plans;
mod inputs;
mod judging;
mod measure;
mod peer;
mod solving;

const SECTIONS: [(&str, fn()); 9] = [
    ("rooms", solving::rooms),
    ("dice", solving::dice),
    ("verify", judging::verify),
    ("check", judging::check),
    ("peers", judging::peers),
    ("verdicts", judging::verdicts),
    ("shrink", judging::shrink),
    ("tables", judging::tables),
    ("draw", solving::draw),
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    match words.first().map(String::as_str) {
        Some(measure::TRAMPOLINE) => return measure::trampoline(&words[1..]),
        Some(peer::BRANCH_PER_ROLL) => return peer::branch_per_roll(),
        _ => {}
    }
    println!("| Work | Time | Rate | Peak memory | Against |\n|---|--:|--:|--:|---|");
    for (name, section) in SECTIONS {
        if words.is_empty() || words.iter().any(|word| word == name) {
            section();
        }
    }
}
