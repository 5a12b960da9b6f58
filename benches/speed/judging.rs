//! `verify`, `check`, shrinking, `gen` and tables.

use std::{
    fs,
    hash::{BuildHasher, RandomState},
    process::Command,
};

use serde_json::Value;

use crate::{
    inputs,
    measure::{Run, SCRATCH, best, once, words},
};

const PYTHON: &str = "python examples/rooms.py";

/// Runs a judge, which must pass the program only if it is right.
fn reported(arguments: &str, program: &str, is_right: bool) -> (Run, Value) {
    let seed = if arguments.contains("--seed") { "" } else { "--seed random" };
    let run = once(&format!("doukaku {arguments} --json --no-regressions {seed} {program}"), "");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(report["verdict"] == "pass", is_right, "{report}");
    (run, report)
}

/// Runs a judge, which must pass. Gives the run and its number of cases.
fn passed(arguments: &str, program: &str) -> (Run, (usize, &'static str)) {
    let (run, report) = reported(arguments, program, true);
    (run, (report["cases"].as_u64().unwrap() as usize, "cases"))
}

fn works(line: &str) -> bool {
    let words = words(line);
    Command::new(&words[0]).args(&words[1..]).output().is_ok_and(|output| output.status.success())
}

fn python_rate(inputs: &str) -> f64 {
    inputs.lines().count() as f64 / best(PYTHON, inputs).seconds
}

pub fn verify() {
    let python = ("plain Python", python_rate(&inputs::rooms(50_000, 1..=20)));
    for (options, peer) in [
        ("rooms --max-steps 20 --time 2s", Some(python)),
        ("rooms --max-steps 20 --time 20s", Some(python)),
        ("rooms --time 5s", None),
        ("dice --time 5s", None),
    ] {
        let (run, report) = reported(&format!("verify {options}"), "", true);
        let inputs = report["agreeing"][0]["cases"].as_u64().unwrap() as usize;
        run.report(&format!("`verify {options}`"), (inputs, "inputs"), peer);
    }
}

pub fn check() {
    for options in ["--count 10000 --max-steps 20", "--count 50000 --max-steps 20", "--count 50000"]
    {
        // The program alone gets the very cases that the judge sends.
        let seed = RandomState::new().hash_one(());
        let inputs =
            once(&format!("doukaku gen rooms {options} --format inputs --seed {seed}"), "");
        let alone = Some(("the program alone", python_rate(&inputs.stdout)));
        for more in ["", " --jobs 2", " --call solve"] {
            let arguments = format!("check rooms {options}{more}");
            let (run, cases) =
                passed(&format!("{arguments} --seed {seed}"), &format!("-- {PYTHON}"));
            run.report(&format!("`{arguments}`, plain Python"), cases, alone);
        }
    }
    for (options, program) in [
        ("rooms --max-steps 20 --time 2s", "doukaku solve rooms"),
        ("rooms --max-steps 20 --time 20s", "doukaku solve rooms"),
        ("rooms --time 2s", "doukaku solve rooms"),
        ("dice --time 2s", "doukaku solve dice"),
        ("rooms --time 2s --mode one-case", "doukaku solve rooms"),
        ("rooms --time 2s", "doukaku solve rooms {}"),
    ] {
        let (run, cases) = passed(&format!("check {options}"), &format!("-- {program}"));
        run.report(&format!("`check {options} -- {program}`"), cases, None);
    }
}

/// Both peers start the program once for each case, as their users do.
pub fn peers() {
    const CASES: usize = 200;
    let (run, cases) = passed("check rooms --max-steps 20", &format!("-- {PYTHON}"));
    let report = |name, peer: Run| {
        run.report(
            "`check rooms --max-steps 20`, plain Python",
            cases,
            Some((name, CASES as f64 / peer.seconds)),
        );
    };
    if works("python -c 'import hypothesis'") {
        let peer = once(&format!("python benches/speed/with_hypothesis.py {CASES} {PYTHON}"), "");
        assert_eq!(peer.stdout.trim(), CASES.to_string());
        report("Hypothesis", peer);
    }
    if works("oj --version") {
        let table = once(&format!("doukaku gen rooms --max-steps 20 --count {CASES}"), "").stdout;
        fs::create_dir_all(SCRATCH.join("test")).unwrap();
        for row in table.lines().map(|row| row.split('\t').collect::<Vec<_>>()) {
            for (extension, text) in [("in", row[1]), ("out", row[2])] {
                fs::write(
                    SCRATCH.join(format!("test/{}.{extension}", row[0])),
                    format!("{text}\n"),
                )
                .unwrap();
            }
        }
        let peer = once(&format!("oj test --jobs 2 --command '{}'", words(PYTHON).join(" ")), "");
        assert!(peer.stdout.contains(&format!("test success: {CASES} cases")));
        report("online-judge-tools", peer);
    }
}

pub fn shrink() {
    let right =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/rooms.py")).unwrap();
    fs::write(SCRATCH.join("corners.py"), right.replace("n < south", "n <= south")).unwrap();
    fs::write(SCRATCH.join("buffer.py"), right.replace("line.strip()", "line.strip()[:99]"))
        .unwrap();
    for (bug, options, program) in [
        ("corners count", "rooms", "python corners.py"),
        ("a 100-byte buffer", "rooms", "python buffer.py"),
        ("a 1,000-byte buffer", "dice", "sh -c 'cut -c-999 | $0 solve dice' doukaku"),
        (
            "a 10,000-byte buffer",
            "dice --max-steps 100000",
            "sh -c 'cut -c-9999 | $0 solve dice' doukaku",
        ),
    ] {
        to_a_verdict(bug, options, program, false);
    }
}

/// What a user waits for: the required cases of a right program, and a wrong one found and shrunk.
pub fn verdicts() {
    let (node, java) =
        ("node benches/speed/programs/rooms.mjs", "java benches/speed/programs/Rooms.java");
    for (name, version, right, wrong) in [
        ("Python", "python --version", PYTHON, "python examples/rooms_float.py"),
        ("Node", "node --version", node, &format!("{node} tolerant")),
        ("`java Rooms.java`", "java --version", java, &format!("{java} tolerant")),
    ] {
        if works(version) {
            to_a_verdict(&format!("{name}, right, with no hunt"), "rooms --time 1ns", right, true);
            to_a_verdict(&format!("{name}, right"), "rooms", right, true);
            to_a_verdict(&format!("{name}, a tolerance of 1e-9"), "rooms", wrong, false);
        }
    }
}

fn to_a_verdict(what: &str, options: &str, program: &str, is_right: bool) {
    let (run, report) = reported(&format!("check {options}"), &format!("-- {program}"), is_right);
    let (starts, startup) = (&report["timing"]["starts"], &report["timing"]["startup_seconds"]);
    let shrunk =
        report["failure"]["steps"].as_u64().map(|steps| format!(", shrunk to length {steps}"));
    let work =
        format!("`check`, {what}: {starts} starts of {startup} s{}", shrunk.unwrap_or_default());
    run.report(&work, (report["cases"].as_u64().unwrap() as usize, "cases"), None);
}

pub fn tables() {
    for (count, format) in [
        (100, "tsv"),
        (100_000, "tsv"),
        (1_000_000, "tsv"),
        (1_000_000, "calls"),
        (1_000_000, "json"),
    ] {
        let table = best(&format!("doukaku gen rooms --count {count} --format {format}"), "");
        table.report(
            &format!("`gen rooms --count {count} --format {format}`"),
            (count, "cases"),
            None,
        );
        let run = best("doukaku check rooms --answers - --json", &table.stdout);
        let report: Value = serde_json::from_str(&run.stdout).unwrap();
        assert!(report["verdict"] == "pass" && report["cases"] == count, "{report}");
        run.report("`check --answers` on that", (count, "rows"), None);
    }
}
