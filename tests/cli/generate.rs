//! `doukaku gen`.

use std::fs;

use crate::{
    run::{Folder, feed, run},
    snapshot::assert_snapshot,
};

#[test]
fn the_formats_are_those_of_the_series() {
    let written = |format| {
        run(&format!("doukaku gen rooms --family samples --count 2 --format {format}"))
            .exits(0)
            .stdout
    };
    assert_snapshot(
        "gen_formats",
        &["tsv", "c", "calls", "json", "inputs"].map(written).join("\n"),
    );
}

#[test]
fn what_it_writes_passes_as_a_table() {
    for (puzzle, format) in
        ["rooms", "dice"].into_iter().flat_map(|p| ["tsv", "c", "calls", "json"].map(|f| (p, f)))
    {
        let table = run(&format!("doukaku gen {puzzle} --format {format}")).exits(0).stdout;
        let outcome = feed(&format!("doukaku check {puzzle} --answers -"), table).exits(0);
        assert!(outcome.stdout.contains("the 100 answers in") && outcome.stderr.is_empty());
    }
}

#[test]
#[ignore = "needs other programs"]
fn calls_paste_into_four_languages() {
    let programs = [
        ("t.py", "def test(a, b): print(a, b)\nCALLS", &["python3 t.py"][..]),
        ("t.rb", "def test(a, b) puts a + ' ' + b end\nCALLS", &["ruby t.rb"]),
        ("t.js", "function test(a, b) { console.log(a, b) }\nCALLS", &["node t.js"]),
        (
            "t.c",
            "#include <stdio.h>\nvoid test(char *a, char *b) { printf(\"%s %s\\n\", a, b); }\n\
             int main(void) {\nCALLS}",
            &["cc t.c -o t", "./t"],
        ),
    ];
    let folder = Folder::new();
    for puzzle in ["rooms", "dice"] {
        let calls = run(&format!("doukaku gen {puzzle} --format calls")).exits(0).stdout;
        for (name, template, commands) in programs {
            let source = template.replace("CALLS", &calls);
            fs::write(folder.path(name), &source).unwrap();
            let mut printed = String::new();
            for command in commands {
                printed = folder.run(command).exits(0).stdout;
            }
            for table in [source, printed] {
                let outcome = feed(&format!("doukaku check {puzzle} --answers -"), table);
                assert!(outcome.exits(0).stdout.contains("the 100 answers in"), "{name}");
            }
        }
    }
}

#[test]
fn too_few_cases_are_mentioned_and_none_is_an_error() {
    assert_eq!(
        run("doukaku gen dice --family samples").exits(0).stderr,
        "note: these families have only 43 cases\n"
    );
    run("doukaku gen rooms --family near-miss --max-steps 3").refuses("there are no cases");
    run("doukaku gen dice --family corner").refuses("it has random, boundaries");
}
