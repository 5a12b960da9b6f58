//! `doukaku draw`, and the picture of a counterexample.

use std::fs;

use crate::{
    run::{Folder, feed, run},
    snapshot::assert_snapshot,
};

#[test]
fn the_pictures_stay_as_they_were_seen() {
    for (name, input) in
        [("rooms", "rooms N2E3/1"), ("near_miss", "rooms N5N7W8N9/14"), ("dice", "dice NESWN")]
    {
        assert_snapshot(
            &format!("picture_{name}"),
            &run(&format!("doukaku draw {input}")).exits(0).stdout,
        );
    }
}

#[test]
fn long_inputs_give_pictures_of_bounded_size() {
    for (puzzle, input) in [
        ("rooms", "N1E1".repeat(150) + "/2"),
        ("rooms", "E9".repeat(300) + "/9"),
        ("dice", "NNESW".repeat(100_000)),
    ] {
        let picture = feed(&format!("doukaku draw {puzzle} -"), input + "\n").exits(0).stdout;
        assert!(picture.starts_with("<svg") && picture.len() < 300_000);
    }
}

#[test]
fn a_counterexample_is_drawn_with_its_mistakes_marked() {
    let folder = Folder::new();
    folder.feed("doukaku check rooms --answers - --picture rooms.svg", "N1E2/1\t2,3").exits(1);
    let picture = fs::read_to_string(folder.path("rooms.svg")).unwrap();
    assert!(picture.contains("missing") && picture.contains("extra"));
    folder.run("doukaku check dice --picture dice.svg -- subject mirrored").exits(1);
    folder.run("doukaku draw dice E --output plain.svg").exits(0);
    assert_ne!(
        fs::read(folder.path("dice.svg")).unwrap(),
        fs::read(folder.path("plain.svg")).unwrap()
    );
    // A picture that cannot be written leaves the verdict as it is.
    assert!(
        folder
            .run("doukaku check dice --picture no/dice.svg -- subject mirrored")
            .exits(1)
            .stderr
            .contains("could not write")
    );
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    run("doukaku draw rooms N7/9").refuses("room 9 does not exist: this plan has rooms 1 to 8");
    feed("doukaku draw rooms -", "N1".repeat(1_001) + "/1").refuses("the limit is 1000 steps");
}
