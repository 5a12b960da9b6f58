//! Inputs parse back from their text, however it was typed, and no bytes cause a panic.

use std::fmt::Debug;

use doukaku_oracle::{
    Dice, Puzzle, Rooms,
    dice::{self, Rolls},
    rooms::{self, Query},
};
use proptest::{
    collection::vec,
    prelude::{Strategy, any},
    prop_assert, prop_assert_eq, prop_oneof,
    sample::select,
};

use crate::{
    harness::{Property, holds, quickcheck},
    snapshot::assert_snapshot,
};

#[test]
fn print_and_parse_round_trip() {
    fn law(query: Query, rolls: Rolls) -> bool {
        let debugged = format!("{query:?} {:?} {rolls:?}", query.plan())
            == format!("{query} {} {rolls}", query.plan());
        debugged && query.to_string().parse() == Ok(query) && rolls.to_string().parse() == Ok(rolls)
    }
    quickcheck(200, law as fn(_, _) -> _);
}

/// Each character may be lower case, full-width, or spaced off from the one before.
fn typed_in_any_way<P: Puzzle<Input: Debug>>(inputs: impl Strategy<Value = P::Input>) {
    let gaps = select(&["", "", " ", "\t", "\u{3000}", "\u{a0}", " \u{200b}"][..]);
    let habits = vec(any::<(bool, bool)>(), 1..8);
    let wrapping = select(&["", "`", "\"", "\u{feff}", "\r\n"][..]);
    let strategy = (inputs, habits, vec(gaps, 1..5), wrapping);
    holds(Property::named(&format!("{}-typing", P::NAME)).falsify(
        strategy,
        |(input, habits, gaps, wrapping)| {
            let (mut text, mut after_digit) = (String::new(), false);
            for ((clean, &(is_lower, is_wide)), gap) in
                input.to_string().chars().zip(habits.iter().cycle()).zip(gaps.iter().cycle())
            {
                if !(std::mem::replace(&mut after_digit, clean.is_ascii_digit())
                    && clean.is_ascii_digit())
                {
                    text.push_str(gap);
                }
                let cased = if is_lower { clean.to_ascii_lowercase() } else { clean };
                text.push(if is_wide {
                    char::from_u32(u32::from(cased) + 0xfee0).unwrap()
                } else {
                    cased
                });
            }
            prop_assert_eq!(P::parse(&format!("{wrapping}{text}{wrapping}")), Ok(input.clone()));
            Ok(())
        },
    ));
}

#[test]
fn case_width_and_spaces_do_not_matter() {
    typed_in_any_way::<Rooms>(rooms::strategies::query(30));
    typed_in_any_way::<Dice>(dice::strategies::rolls(40));
}

fn survives_any_bytes<P: Puzzle>() {
    let likely =
        select(&["N", "e", "S1", "W9", "/", "/1", "0", "99999999999", " ", "Ｎ", "`", "\n"][..]);
    let piece = prop_oneof![6 => likely.prop_map(|text| text.as_bytes().to_vec()), 1 => vec(any::<u8>(), 1..4)];
    let property = Property::named("any-bytes");
    let property = Property { cases: 40 * property.cases, ..property };
    holds(property.falsify(vec(piece, 0..8).prop_map(|pieces| pieces.concat()), |bytes| {
        let mut input = P::nth_of_length(2, 7);
        if let Err(error) = P::read(bytes, &mut input) {
            prop_assert!(
                (1..=String::from_utf8_lossy(bytes).chars().count() + 1).contains(&error.column)
            );
            prop_assert!(!error.cause.contains(char::is_control));
        }
        // What is left is valid either way.
        prop_assert!(P::parse(&input.to_string()).is_ok_and(|again| again == input));
        Ok(())
    }));
}

#[test]
fn no_bytes_make_a_parser_panic() {
    survives_any_bytes::<Rooms>();
    survives_any_bytes::<Dice>();
}

#[test]
fn a_bad_letter_is_found_at_every_place() {
    for (len, place) in (1..70).flat_map(|len| (0..len).map(move |place| (len, place))) {
        let text = format!("{}X{}", "W".repeat(place), "E".repeat(len - place - 1));
        assert_eq!(Dice::parse(&text).unwrap_err().column, place + 1);
    }
}

#[test]
fn only_the_four_letters_are_rolls() {
    let accepted = (0..=u8::MAX)
        .filter(|&byte| Dice::read(&[b'N', byte, b'N'], &mut Rolls::default()).is_ok());
    assert_eq!(accepted.collect::<Vec<u8>>(), b"\t\x0b\x0c ENSWensw");
    assert!(Dice::parse("").unwrap().is_empty() && !Dice::parse("N").unwrap().is_empty());
}

#[test]
fn errors_name_the_place_and_what_was_expected() {
    let rooms = [
        "",
        "/1",
        "7N/1",
        "N",
        "N0/1",
        "N10/1",
        "N1 2/1",
        "N7",
        "N7X4/8",
        "N7/",
        "N7/x",
        "N7/0",
        "N7/9",
        "N7/1 2",
        "N7/1/2",
        "N7/99999999999",
        "N7/1²",
        "　ｎ７／９",
        "n7 e ",
        "N7\n/1",
        "N\u{0}7\u{0}",
        "N7/\u{fffd}",
        "N7\u{1b}[0m",
    ];
    let rooms = rooms.map(|text| format!("{text:?}: {}\n", Rooms::parse(text).unwrap_err()));
    let dice = ["NXS", "ＮＥ１", "n e, s", "N\nE", "N😀"]
        .map(|text| format!("{text:?}: {}\n", Dice::parse(text).unwrap_err()));
    assert_snapshot("parse_errors", &(rooms.concat() + &dice.concat()));
}
