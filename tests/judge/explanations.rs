//! The lengths in explanations are the true ones.

use doukaku_oracle::{Puzzle, Rooms};

#[test]
fn a_wrong_room_is_given_its_own_contact() {
    let why = Rooms::explain(&Rooms::parse("N2E3/1").unwrap(), "2,3,5,6", "2,3,4,5,6");
    assert_eq!(why, ["room 4 is extra: it and room 1 touch only at a corner"]);
}

#[test]
fn a_wall_is_measured_against_the_longer_side_of_the_building() {
    // Room 1 lies inside a spiral whose sides are the Fibonacci numbers 121,393 and 196,418.
    for spiral in ["N1E1S1W1", "E1S1W1N1"] {
        let query = Rooms::parse(&format!("{}{}/1", spiral.repeat(6), &spiral[..2])).unwrap();
        let why = Rooms::explain(&query, "2,3,4,5", "3,4,5");
        assert!(why[0].contains("it and room 1 share a wall of length 1 "), "{why:?}");
        assert!(why[1].contains("only 5.09e-6 of the building"), "{why:?}");
    }
}
