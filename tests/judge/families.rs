//! Each family really has the property that it is named for, and the order is fixed.

use std::collections::{BTreeSet, HashSet};

use doukaku_oracle::{
    Dice, Direction, Options, Puzzle, Rooms, cases,
    dice::{Rolls, matrix::Die},
    families,
    rooms::{
        Plan, Query, Step,
        geometric::{Layout, Rect},
        tree,
    },
};
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

use crate::{snapshot::assert_snapshot, untimed};

fn drawn<P: Puzzle>(family: &str, max_steps: usize, count: u64) -> Vec<P::Input> {
    let options =
        Options { families: vec![family.to_owned()], max_steps: Some(max_steps), ..untimed(count) };
    cases::<P>(&options).unwrap().collect()
}

fn layout(query: &Query) -> Layout {
    Layout::new(query.plan()).unwrap()
}

fn size(layout: &Layout) -> [f64; 2] {
    let outline = layout.outline();
    [&outline.east - &outline.west, &outline.south - &outline.north]
        .map(|side| side.to_f64().unwrap())
}

/// For each room that meets a line of the chosen one: the length that they share on it, negative for a gap.
fn contacts(query: &Query, layout: &Layout) -> Vec<BigRational> {
    let same = |a: &BigRational, b: &BigRational| a.numer() == b.numer() && a.denom() == b.denom();
    let shared = |a: [&BigRational; 2], b: [&BigRational; 2]| {
        let (forward, backward) = (a[1] - b[0], b[1] - a[0]);
        if (&forward - &backward).is_negative() { forward } else { backward }
    };
    let mine = &layout.rooms()[query.room() as usize - 1];
    let contact = |other: &Rect| {
        if same(&mine.west, &other.east) || same(&mine.east, &other.west) {
            Some(shared([&mine.north, &mine.south], [&other.north, &other.south]))
        } else {
            let is_level = same(&mine.north, &other.south) || same(&mine.south, &other.north);
            is_level.then(|| shared([&mine.west, &mine.east], [&other.west, &other.east]))
        }
    };
    layout.rooms().iter().filter_map(contact).collect()
}

/// The narrowest wall or gap at the room, as a fraction of the building's longer side.
fn narrowest(query: &Query) -> f64 {
    let layout = layout(query);
    let lengths = contacts(query, &layout).into_iter().filter(|length| !length.is_zero());
    let narrowest =
        lengths.map(|length| length.to_f64().unwrap()).min_by(|a, b| a.abs().total_cmp(&b.abs()));
    narrowest.unwrap() / size(&layout).into_iter().fold(0.0, f64::max)
}

fn has_corner(query: &Query) -> bool {
    contacts(query, &layout(query)).iter().any(Zero::is_zero)
}

fn step_of(query: &Query, room: u32) -> usize {
    let mut rooms = 1;
    let is_needed = |step: &&Step| {
        rooms += u32::from(step.count());
        rooms - u32::from(step.count()) < room
    };
    query.plan().steps().iter().take_while(is_needed).count()
}

#[test]
fn near_misses_are_a_ladder_on_both_sides_from_1e_3_to_below_1e_60() {
    let gaps: Vec<f64> = drawn::<Rooms>("near-miss", 300, 150).iter().map(narrowest).collect();
    assert!(gaps.iter().all(|gap| gap.abs() < 2e-3), "{gaps:?}");
    for sign in [1.0, -1.0] {
        for rung in [3, 5, 7, 10, 15, 25, 40, 60, 200].array_windows::<2>() {
            let [high, low] = rung.map(|digits| 10_f64.powi(-digits));
            assert!(gaps.iter().any(|gap| (low..high).contains(&(sign * gap))), "{sign} {rung:?}");
        }
    }
}

#[test]
fn near_misses_face_every_way() {
    let last_side = |query: &Query| query.plan().steps().last().unwrap().direction();
    assert_eq!(
        drawn::<Rooms>("near-miss", 6, 50).iter().map(last_side).collect::<BTreeSet<_>>(),
        Direction::ALL.into()
    );
}

#[test]
fn exact_ties_meet_at_a_corner_and_depend_on_their_whole_history() {
    let ties = drawn::<Rooms>("exact-tie", 300, 40);
    assert!(ties.iter().all(has_corner));
    let longest = ties.iter().max_by_key(|query| Rooms::steps(query)).unwrap();
    assert!(Rooms::steps(longest) > 250 && size(&layout(longest))[0] > 1e30);
    // Turning the first step keeps every room number, but not the tie.
    let mut steps = longest.plan().steps().to_vec();
    steps[0] = Step::new(steps[0].direction().turned(1), steps[0].count()).unwrap();
    assert!(!has_corner(&Query::new(Plan::new(steps).unwrap(), longest.room()).unwrap()));
}

#[test]
fn corner_cases_ask_about_a_room_with_a_corner_contact() {
    assert!(drawn::<Rooms>("corner", 40, 200).iter().all(has_corner));
}

#[test]
fn denominators_pass_256_bits_in_each_prime() {
    let longest: Vec<Query> = drawn::<Rooms>("denominators", 300, 6);
    let last_side =
        |layout: Layout| layout.rooms().last().map(|room| &room.east - &room.west).unwrap();
    let denominators: Vec<_> =
        longest.iter().map(|query| last_side(layout(query)).denom().clone()).collect();
    for prime in [2_u32, 3, 5, 7] {
        let power = (1..)
            .map(|exponent| num_bigint::BigInt::from(prime).pow(exponent))
            .find(|power| power.bits() > 256)
            .unwrap();
        assert!(denominators.iter().any(|denominator| (denominator % &power).is_zero()), "{prime}");
    }
}

#[test]
fn growth_is_explosive_and_thin_buildings_are_thin() {
    let sizes = |family| {
        drawn::<Rooms>(family, 300, 40).iter().map(|query| size(&layout(query))).collect::<Vec<_>>()
    };
    assert!(sizes("growth").iter().any(|[width, _]| *width > 1e50));
    let thin = sizes("thin");
    assert!(
        thin.iter().any(|[width, height]| width / height > 30.0)
            && thin.iter().any(|[width, height]| height / width > 30.0)
    );
}

#[test]
fn many_neighbours_has_one_for_every_strip() {
    let queries = drawn::<Rooms>("many-neighbours", 300, 40);
    assert!(queries.iter().all(|query| tree::neighbours(query).len() == Rooms::steps(query) + 8));
}

#[test]
fn far_apart_has_neighbours_from_both_ends_of_the_plan() {
    for query in drawn::<Rooms>("far-apart", 300, 40) {
        let distance = |room| step_of(&query, room).abs_diff(step_of(&query, query.room()));
        assert!(
            tree::neighbours(&query).into_iter().map(distance).max().unwrap() + 4
                >= Rooms::steps(&query),
            "{query}"
        );
    }
}

fn has_period<T: PartialEq>(items: &[T], most: usize) -> bool {
    (1..=most).any(|period| items.iter().zip(items.iter().skip(period)).all(|(a, b)| a == b))
}

#[test]
fn patterns_and_cycles_repeat() {
    for query in drawn::<Rooms>("patterns", 300, 100) {
        assert!(
            has_period(&query.plan().steps()[..Rooms::steps(&query).saturating_sub(2)], 4),
            "{query}"
        );
    }
    for rolls in drawn::<Dice>("cycles", 1_000, 100) {
        assert!(
            has_period(
                &rolls.iter().take(rolls.len().saturating_sub(3)).skip(3).collect::<Vec<_>>(),
                6
            ),
            "{rolls}"
        );
    }
}

#[test]
fn motifs_recur_and_retraced_paths_come_home() {
    let long = |family| {
        drawn::<Dice>(family, 1_000, 200)
            .into_iter()
            .filter(|rolls| rolls.len() > 500)
            .map(|rolls| rolls.iter().collect::<Vec<_>>())
    };
    let few_blocks =
        |rolls: &[Direction], size| rolls.chunks_exact(size).collect::<HashSet<_>>().len() <= 3;
    assert!(long("motifs").all(|rolls| (1..=32).any(|size| few_blocks(&rolls, size))));
    assert!(long("motifs").any(|rolls| few_blocks(&rolls, 16) && !few_blocks(&rolls, 8)));

    let comes_home = |rolls: &[Direction]| {
        rolls.iter().zip(rolls.iter().rev()).all(|(out, back)| *out == back.opposite())
    };
    let distance = |rolls: Vec<Direction>| {
        (1..=rolls.len() / 2).rev().find(|half| comes_home(&rolls[..2 * half]))
    };
    assert!(long("retrace").filter_map(distance).max() > Some(256));
}

#[test]
fn boundaries_are_met_from_both_sides() {
    let rooms: HashSet<u32> =
        drawn::<Rooms>("room-numbers", 300, 300).iter().map(Query::room).collect();
    assert!(
        [9, 10, 99, 100, 127, 128, 255, 256, 257, 999, 1_000]
            .iter()
            .all(|room| rooms.contains(room))
    );
    let lengths: HashSet<usize> =
        drawn::<Dice>("boundaries", 10_000, 1_000).iter().map(Dice::steps).collect();
    assert!(
        [99, 100, 255, 256, 257, 1_023, 1_024, 8_191, 8_192, 8_193]
            .iter()
            .all(|len| lengths.contains(len))
    );
}

#[test]
fn twins_differ_in_one_place_at_most() {
    let differences =
        |a: String, b: String| a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count();
    for set in drawn::<Rooms>("twins", 300, 400).chunks(4) {
        let from_first =
            set.iter().map(|twin| differences(twin.plan().to_string(), set[0].plan().to_string()));
        assert!(from_first.eq([0, 0, 1, 1]) && set[0].room() != set[1].room(), "{set:?}");
    }
    for set in drawn::<Dice>("twins", 300, 400).chunks(4) {
        assert!(
            set.iter()
                .map(|twin| differences(twin.to_string(), set[0].to_string()))
                .eq([0, 0, 1, 1]),
            "{set:?}"
        );
    }
}

#[test]
fn random_plans_have_every_length() {
    let lengths: BTreeSet<usize> =
        drawn::<Rooms>("random", 50, 3_000).iter().map(Rooms::steps).collect();
    assert!(lengths.into_iter().eq(1..=50));
}

#[test]
fn short_holds_every_shortest_input_once() {
    fn distinct<P: Puzzle>() -> (usize, usize) {
        let inputs = drawn::<P>("short", 100, u64::MAX);
        (inputs.len(), inputs.into_iter().collect::<HashSet<_>>().len())
    }
    assert_eq!(distinct::<Rooms>(), (14_472, 14_472));
    assert_eq!(distinct::<Dice>(), (21_844, 21_844));
}

#[test]
fn the_w_method_tries_every_word_from_every_state() {
    let suite = drawn::<Dice>("w-method", 100, 24 * (1 + 4 + 16));
    let state_and_word = |rolls: &Rolls| {
        let (rolls, len) = (rolls.iter().collect::<Vec<_>>(), rolls.len());
        assert!(rolls.ends_with(&[Direction::North, Direction::East]));
        (
            rolls[..len - 4].iter().copied().fold(Die::START, Die::roll),
            rolls[len - 4],
            rolls[len - 3],
        )
    };
    assert_eq!(suite[24 * 5..].iter().map(state_and_word).collect::<HashSet<_>>().len(), 24 * 16);
}

#[test]
fn no_family_exceeds_the_most_steps() {
    fn check<P: Puzzle>(max_steps: usize) {
        let inputs = cases::<P>(&Options { max_steps: Some(max_steps), ..untimed(600) }).unwrap();
        assert!(
            inputs.map(|input| P::steps(&input)).all(|steps| (1..=max_steps).contains(&steps)),
            "{max_steps}"
        );
    }
    for max_steps in (1..=12).chain([21, 3_000]) {
        check::<Rooms>(max_steps);
        check::<Dice>(max_steps);
    }
}

#[test]
fn even_a_slow_program_meets_every_family() {
    let report = doukaku_oracle::check::<Rooms>(&untimed(25), crate::wrong::rooms::right).unwrap();
    assert_eq!(
        report.families.iter().filter(|family| family.cases > 0).count(),
        families::<Rooms>().len()
    );
}

#[test]
fn shards_split_the_cases_between_them() {
    let listed = |shard: &str, count| {
        let options = Options { shard: shard.parse().unwrap(), ..untimed(count) };
        cases::<Dice>(&options).unwrap().map(|rolls| rolls.to_string()).collect::<Vec<_>>()
    };
    let (mut parts, mut whole) =
        ([listed("1/3", 100), listed("2/3", 100), listed("3/3", 100)].concat(), listed("1/1", 300));
    parts.sort();
    whole.sort();
    assert_eq!(parts, whole);
}

#[test]
fn a_seed_gives_the_same_cases_everywhere() {
    fn listed<P: Puzzle>(seed: u64) -> String {
        let options = Options { seed, max_steps: Some(40), ..untimed(60) };
        cases::<P>(&options).unwrap().map(|input| format!("{input}\n")).collect()
    }
    assert_snapshot("seed_7_rooms", &listed::<Rooms>(7));
    assert_snapshot("seed_7_dice", &listed::<Dice>(7));
    assert_ne!(listed::<Rooms>(7), listed::<Rooms>(8));

    let options =
        Options { seed: 7, shard: "2/8".parse().unwrap(), max_steps: Some(40), ..untimed(12) };
    let shard: String =
        cases::<Dice>(&options).unwrap().map(|input| format!("{input}\n")).collect();
    assert_snapshot("seed_7_shard", &shard);
}
