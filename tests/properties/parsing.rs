//! Inputs parse back from their text, however it was typed, and no bytes cause a panic.

use doukaku_oracle::{
    Dice, Direction, Input, Puzzle, Rooms,
    dice::{self, Rolls},
    rooms::{self, Plan, Query},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::TestCaseResult,
};

use crate::{
    harness::settings::{config, quickcheck},
    snapshot::assert_snapshot,
};

fn plain_direction(letter: char) -> Direction {
    match letter {
        'N' => Direction::North,
        'E' => Direction::East,
        'S' => Direction::South,
        'W' => Direction::West,
        _ => panic!("{letter:?} is no direction"),
    }
}

#[test]
fn print_and_parse_round_trip() {
    fn law(query: Query, rolls: Rolls) {
        let plan = query.plan();
        assert_eq!(format!("{query:?} {plan:?} {rolls:?}"), format!("{query} {plan} {rolls}"));
        assert_eq!(plan.to_string().parse().as_ref(), Ok(plan));
        assert_eq!(query.to_string().parse(), Ok(query));
        assert_eq!(rolls.to_string().parse(), Ok(rolls));
    }
    quickcheck(200).quickcheck(law as fn(_, _));
}

/// The parsers are all that the solvers share, so no cross-check could show a fault in them.
fn reads_what_is_written(steps: &[(char, u8)], room: u32) -> TestCaseResult {
    let plan: String = steps.iter().map(|(letter, count)| format!("{letter}{count}")).collect();
    let query = Rooms::parse(&format!("{plan}/{room}"))?;
    let read = query.plan().steps().iter().map(|step| (step.direction(), step.count()));
    prop_assert!(read.eq(steps.iter().map(|&(letter, count)| (plain_direction(letter), count))));
    prop_assert_eq!(query.room(), room);

    let letters: String = steps.iter().map(|&(letter, _)| letter).collect();
    prop_assert!(Dice::parse(&letters)?.iter().eq(letters.chars().map(plain_direction)));
    Ok(())
}

#[test]
fn the_longest_plan_is_read_as_it_is_written() -> TestCaseResult {
    let steps: Vec<_> = "NESW".chars().cycle().zip((1..=9).cycle()).take(100_000).collect();
    [1, 65_536, 499_997].into_iter().try_for_each(|room| reads_what_is_written(&steps, room))
}

/// How a text is typed. The lists repeat, to give each character its own treatment.
#[derive(Debug)]
struct Typing {
    lower_and_wide: Vec<(bool, bool)>,
    gaps: Vec<&'static str>,
    wrapping: &'static str,
}

prop_compose! {
    fn typing()(
        lower_and_wide in vec(any::<(bool, bool)>(), 1..8),
        gaps in vec(select(&["", "", " ", "\t", "\u{3000}", "\u{a0}", " \u{200b}"][..]), 1..5),
        wrapping in select(&["", "`", "\"", "\u{feff}", "\r\n"][..]),
    ) -> Typing {
        Typing { lower_and_wide, gaps, wrapping }
    }
}

impl Typing {
    fn of(&self, clean: &str) -> String {
        let (mut text, mut after_digit) = (self.wrapping.to_owned(), false);
        let habits = self.lower_and_wide.iter().cycle().zip(self.gaps.iter().cycle());
        for (character, (&(is_lower, is_wide), gap)) in clean.chars().zip(habits) {
            if !(after_digit && character.is_ascii_digit()) {
                text.push_str(gap);
            }
            after_digit = character.is_ascii_digit();
            let cased = if is_lower { character.to_ascii_lowercase() } else { character };
            let wide = char::from_u32(u32::from(cased) + 0xfee0).unwrap();
            text.push(if is_wide { wide } else { cased });
        }
        text + self.wrapping
    }
}

/// Mostly pieces of inputs, so that the parsers get far.
fn likely_bytes() -> impl Strategy<Value = Vec<u8>> {
    let likely =
        select(&["N", "e", "S1", "W9", "/", "/1", "0", "99999999999", " ", "Ｎ", "`", "\n"][..]);
    let piece = prop_oneof![6 => likely.prop_map(Vec::from), 1 => vec(any::<u8>(), 1..4)];
    vec(piece, 0..8).prop_map(|pieces| pieces.concat())
}

fn survives<P: Puzzle>(bytes: &[u8]) -> TestCaseResult {
    let mut input = P::parse(P::samples().next().unwrap().0)?;
    if let Err(error) = input.read(bytes) {
        let columns = 1..=String::from_utf8_lossy(bytes).chars().count() + 1;
        prop_assert!(columns.contains(&error.column));
        prop_assert!(!error.cause.contains(char::is_control));
    }
    // What is left is valid either way.
    prop_assert!(P::parse(&input.to_string())? == input);
    Ok(())
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn an_input_is_read_as_it_is_written(
        steps in vec((select(&['N', 'E', 'S', 'W'][..]), 1..=9_u8), 1..400),
        room in any::<Index>(),
    ) {
        let rooms = 1 + steps.iter().map(|&(_, count)| usize::from(count)).sum::<usize>();
        reads_what_is_written(&steps, 1 + room.index(rooms) as u32)?;
    }

    #[test]
    fn case_width_and_spaces_do_not_matter(
        query in rooms::strategies::query(30),
        rolls in dice::strategies::rolls(40),
        typing in typing(),
    ) {
        prop_assert_eq!(Rooms::parse(&typing.of(&query.to_string())), Ok(query));
        prop_assert_eq!(Dice::parse(&typing.of(&rolls.to_string())), Ok(rolls));
    }

    #[test]
    fn no_bytes_make_a_parser_panic(texts in vec(likely_bytes(), 1..40)) {
        for bytes in &texts {
            survives::<Rooms>(bytes)?;
            survives::<Dice>(bytes)?;
        }
    }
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
    let accepted = (0..=u8::MAX).filter(|&byte| Rolls::default().read(&[b'N', byte, b'N']).is_ok());
    assert_eq!(accepted.collect::<Vec<u8>>(), b"\t\x0b\x0c ENSWensw");
    assert!(Dice::parse("").unwrap().is_empty() && !Dice::parse("N").unwrap().is_empty());
}

#[test]
fn a_plan_or_a_direction_is_read_as_leniently_as_an_input() {
    assert_eq!(" ｎ7 e2".parse::<Plan>().unwrap().to_string(), "N7E2");
    for (text, column) in [("", 1), ("N7/1", 3), ("N7 E", 5), ("N10", 3)] {
        assert_eq!(text.parse::<Plan>().unwrap_err().column, column, "{text}");
    }
    for letter in "NESW".chars() {
        assert_eq!(
            format!(" {}", letter.to_ascii_lowercase()).parse(),
            Ok(plain_direction(letter))
        );
    }
    for (text, column) in [("", 1), ("X", 1), ("NE", 2)] {
        assert_eq!(text.parse::<Direction>().unwrap_err().column, column, "{text}");
    }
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
