//! `verify`, `check`, shrinking, `gen` and tables.

use std::{fs, process::Command};

use serde_json::Value;

use crate::{
    inputs,
    measure::{Run, SCRATCH, best, once, words},
};

const PYTHON: &str = "python examples/rooms.py";

/// Runs a judge, which must reach `verdict`. Gives the run and its number of cases.
fn judged(arguments: &str, program: &str, verdict: &str) -> (Run, (usize, &'static str)) {
    let run =
        once(&format!("doukaku {arguments} --json --no-regressions --seed random {program}"), "");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(report["verdict"], verdict, "{report}");
    (run, (report["cases"].as_u64().unwrap() as usize, "cases"))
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
        let (run, cases) = judged(&format!("verify {options}"), "", "pass");
        run.report(&format!("`verify {options}`"), cases, peer);
    }
}

pub fn check() {
    for options in
        ["--count 10000 --max-steps 20", "--count 100000 --max-steps 20", "--count 30000"]
    {
        let inputs =
            once(&format!("doukaku gen rooms {options} --format inputs --seed random"), "").stdout;
        let alone = Some(("the program alone", python_rate(&inputs)));
        for jobs in [" --jobs 1", ""] {
            let (run, cases) =
                judged(&format!("check rooms {options}{jobs}"), &format!("-- {PYTHON}"), "pass");
            run.report(&format!("`check rooms {options}{jobs}`, plain Python"), cases, alone);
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
        let (run, cases) = judged(&format!("check {options}"), &format!("-- {program}"), "pass");
        run.report(&format!("`check {options} -- {program}`"), cases, None);
    }
}

/// Both peers start the program once for each case, as their users do.
pub fn peers() {
    const CASES: usize = 200;
    let (run, cases) = judged("check rooms --max-steps 20", &format!("-- {PYTHON}"), "pass");
    let report = |name, peer: Run| {
        run.report(
            "`check rooms --max-steps 20`, plain Python",
            cases,
            Some((name, CASES as f64 / peer.seconds)),
        );
    };
    let works = |line| {
        Command::new(&words(line)[0])
            .args(&words(line)[1..])
            .output()
            .is_ok_and(|output| output.status.success())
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
    for (bug, options, program, verdict) in [
        ("corners count", "rooms", "python corners.py", "wrong-answer"),
        ("a tolerance of 1e-9", "rooms", "python examples/rooms_float.py", "wrong-answer"),
        ("a 100-byte buffer", "rooms --family growth", "python buffer.py", "crash"),
        (
            "a 1,000-byte buffer",
            "dice",
            "sh -c 'cut -c-999 | $0 solve dice' doukaku",
            "wrong-answer",
        ),
        (
            "a 10,000-byte buffer",
            "dice --max-steps 100000",
            "sh -c 'cut -c-9999 | $0 solve dice' doukaku",
            "wrong-answer",
        ),
    ] {
        let (run, _) = judged(&format!("check {options}"), &format!("-- {program}"), verdict);
        let steps = serde_json::from_str::<Value>(&run.stdout).unwrap()["failure"]["steps"].take();
        run.report(
            &format!("`check` finds {bug}, and shrinks to length {steps}"),
            (1, "reports"),
            None,
        );
    }
}

pub fn tables() {
    for (count, format) in
        [(100, "tsv"), (100_000, "tsv"), (1_000_000, "tsv"), (1_000_000, "c"), (1_000_000, "json")]
    {
        let table = best(&format!("doukaku gen rooms --count {count} --format {format}"), "");
        table.report(
            &format!("`gen rooms --count {count} --format {format}`"),
            (count, "cases"),
            None,
        );
        let run = best("doukaku check rooms --answers - --json", &table.stdout);
        assert!(run.stdout.contains(&format!(r#""verdict":"pass","seed":0,"cases":{count},"#)));
        run.report("`check --answers` on that", (count, "rows"), None);
    }
}
