//! `doukaku gen`.

use crate::{
    run::{feed, run},
    snapshot::assert_snapshot,
};

#[test]
fn the_formats_are_those_of_the_series() {
    let written = |format| {
        run(&format!("doukaku gen rooms --family samples --count 2 --format {format}"))
            .exits(0)
            .stdout
    };
    assert_snapshot("gen_formats", &["tsv", "c", "json", "inputs"].map(written).join("\n"));
}

#[test]
fn what_it_writes_passes_as_a_table() {
    for (puzzle, format) in
        ["rooms", "dice"].into_iter().flat_map(|p| ["tsv", "c", "json"].map(|f| (p, f)))
    {
        let table = run(&format!("doukaku gen {puzzle} --format {format}")).exits(0).stdout;
        let outcome = feed(&format!("doukaku check {puzzle} --answers -"), table).exits(0);
        assert_eq!(
            (outcome.stdout, outcome.stderr),
            (format!("{puzzle}: pass on all 100 rows\n"), String::new())
        );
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
