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

fn picture_of_wrong(puzzle: &str, input: &str, answer: &str) -> String {
    let folder = Folder::new();
    let line = format!("doukaku check {puzzle} --answers - --picture wrong.svg");
    folder.feed(&line, format!("{input}\t{answer}")).exits(1);
    fs::read_to_string(folder.path("wrong.svg")).unwrap()
}

#[test]
fn only_the_mistakes_of_a_wrong_answer_are_magnified() {
    let input = "N6E4N9E9N9N5E8E5N8W8N9/63";
    let views = |picture: &str| ["63 and 79", "63 and 81"].map(|rooms| picture.contains(rooms));
    assert_eq!(views(&run(&format!("doukaku draw rooms {input}")).stdout), [true, true]);
    assert_eq!(views(&picture_of_wrong("rooms", input, "44,52,62,64,80")), [true, false]);
    assert_eq!(views(&picture_of_wrong("rooms", input, "44,52,62,64,79,80,81")), [false, true]);
}

#[test]
fn the_dice_shown_are_those_around_the_first_difference() {
    let picture = picture_of_wrong("dice", &"N".repeat(99), &format!("{}4", "1562".repeat(10)));
    for text in ["Rolls 28 to 52 of 99", "first differs at roll 40", "given 4, not 1"] {
        assert!(picture.contains(text), "{text}");
    }
    let too_long = picture_of_wrong("dice", &"N".repeat(39), &"1562".repeat(30));
    assert!(too_long.contains("Rolls 15 to 39 of 39") && too_long.contains("goes on after"));
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    run("doukaku draw rooms N7/9").refuses("room 9 does not exist: this plan has rooms 1 to 8");
    feed("doukaku draw rooms -", "N1".repeat(1_001) + "/1").refuses("the limit is 1000 steps");
}

#[test]
fn a_picture_replaces_no_file_of_another_kind() {
    let folder = Folder::new();
    fs::write(folder.path("t.tsv"), "N\t12").unwrap();
    folder.run("doukaku check dice --answers t.tsv --picture t.tsv").refuses("must end in .svg");
    folder.run("doukaku draw dice N --output x.png").refuses("must end in .svg");
    assert_eq!(fs::read_to_string(folder.path("t.tsv")).unwrap(), "N\t12");
}
