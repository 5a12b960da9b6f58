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
fn near_misses_are_a_ladder_from_1e_3_to_below_1e_60_with_gaps_as_well_as_walls() {
    let gaps: Vec<f64> = drawn::<Rooms>("near-miss", 300, 120).iter().map(narrowest).collect();
    assert!(gaps.iter().all(|gap| gap.abs() < 2e-3), "{gaps:?}");
    assert!(gaps.iter().any(|&gap| gap < 0.0));
    for rung in [3, 5, 7, 10, 15, 25, 40, 60, 200].windows(2) {
        let [high, low] = [rung[0], rung[1]].map(|digits| 10_f64.powi(-digits));
        assert!(gaps.iter().any(|gap| (low..high).contains(gap)), "{rung:?}");
    }
}

#[test]
fn the_first_near_miss_is_a_wall_that_thins_with_every_step_allowed() {
    let wall = |max_steps| narrowest(&drawn::<Rooms>("near-miss", max_steps, 1)[0]);
    let bounds = [(4, 1e-3), (7, 1e-6), (9, 1e-8), (11, 1e-9), (15, 1e-12), (20, 1e-13)];
    for (max_steps, bound) in bounds {
        assert!((0.0..bound).contains(&wall(max_steps)), "{max_steps}");
    }
}

#[test]
fn widths_are_multiples_of_popular_primes() {
    let primes =
        [1_000_000_007_u64, 998_244_353, 1_000_000_009, (1 << 31) - 1, 1_000_003, (1 << 61) - 1];
    for (query, prime) in drawn::<Rooms>("moduli", 100, 6).iter().zip(primes) {
        let side = layout(query).rooms().last().map(|room| &room.east - &room.west).unwrap();
        assert!((side.numer() % prime).is_zero(), "{query}");
    }
}

#[test]
fn the_first_walls_include_several_ties() {
    let ties = |query: &Query| {
        let layout = layout(query);
        let last_strip = Query::every_room(query.plan())
            .filter(|room| step_of(room, room.room()) == Rooms::steps(query));
        let contacts = last_strip.flat_map(|room| contacts(&room, &layout));
        contacts.filter(Zero::is_zero).count() / 2
    };
    let counts: BTreeSet<usize> = drawn::<Rooms>("walls", 20, 100).iter().map(ties).collect();
    assert!((1..=4).all(|ties| counts.contains(&ties)), "{counts:?}");
}

#[test]
fn completing_the_walls_is_reported() {
    let options =
        Options { families: vec!["walls".to_owned()], max_steps: Some(3), ..untimed(u64::MAX) };
    let report = doukaku_oracle::check::<Rooms>(&options, crate::wrong::rooms::right).unwrap();
    let walls = report.families.iter().find(|family| family.name == "walls").unwrap();
    let claim = "a room on every kind of wall that room 1 and up to 2 strips make";
    assert_eq!(walls.proves.as_deref(), Some(claim));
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
    let mut ties = drawn::<Rooms>("exact-tie", 300, 40);
    // The others ask about any room on a wall that has ties.
    ties.retain(has_corner);
    assert!(ties.len() > 30);
    let longest = ties.iter().max_by_key(|query| Rooms::steps(query)).unwrap();
    assert!(Rooms::steps(longest) > 250 && size(&layout(longest))[0] > 1e30);
    // Turning the first step keeps every room number, but not the tie.
    let mut steps = longest.plan().steps().to_vec();
    steps[0] = Step::new(steps[0].direction().turned(1), steps[0].count()).unwrap();
    assert!(!has_corner(&Query::new(Plan::new(steps).unwrap(), longest.room()).unwrap()));
}

#[test]
fn corner_cases_ask_about_a_room_with_a_corner_contact() {
    assert!(drawn::<Rooms>("corner", 40, 100).iter().all(has_corner));
}

#[test]
fn denominators_pass_256_bits_in_each_prime() {
    let longest: Vec<Query> =
        drawn::<Rooms>("denominators", 150, 8).into_iter().step_by(2).collect();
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
    let sizes = |family, count| {
        drawn::<Rooms>(family, 300, count)
            .iter()
            .map(|query| size(&layout(query)))
            .collect::<Vec<_>>()
    };
    assert!(sizes("growth", 2).iter().any(|[width, _]| *width > 1e50));
    let thin = sizes("thin", 100);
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

#[test]
fn patterns_use_a_few_steps() {
    for query in drawn::<Rooms>("patterns", 300, 100) {
        let steps = &query.plan().steps()[..Rooms::steps(&query).saturating_sub(2)];
        assert!(steps.iter().collect::<HashSet<_>>().len() <= 4, "{query}");
    }
}

fn long_words(family: &str) -> Vec<Vec<Direction>> {
    let long = drawn::<Dice>(family, 1_000, 400).into_iter().filter(|rolls| rolls.len() > 500);
    long.map(|rolls| rolls.iter().collect()).collect()
}

#[test]
fn cycles_repeat_and_each_roll_has_a_run_of_its_own() {
    let words = long_words("cycles");
    for word in &words {
        let middle = &word[word.len() / 3..word.len() - 3];
        let has_period = |period| middle[period..] == middle[..middle.len() - period];
        assert!((1..=word.len().div_ceil(2)).any(has_period));
    }
    assert!(Direction::ALL.iter().all(|&roll| words.contains(&vec![roll; 999])));
}

#[test]
fn motifs_include_different_blocks_with_one_polynomial_hash() {
    let hash = |block: &&[Direction]| {
        block.iter().fold(0_u32, |hash, &roll| hash.wrapping_mul(131).wrapping_add(roll as u32))
    };
    assert!(long_words("motifs").iter().any(|word| {
        let blocks: HashSet<_> = word.chunks_exact(128).collect();
        blocks.iter().map(hash).collect::<HashSet<_>>().len() < blocks.len()
    }));
}

#[test]
fn retraced_paths_come_home_from_far_away() {
    let comes_home = |rolls: &[Direction]| {
        rolls.iter().zip(rolls.iter().rev()).all(|(out, back)| *out == back.opposite())
    };
    assert!(long_words("retrace").iter().any(|word| word.windows(600).any(comes_home)));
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
fn twins_share_the_keys_that_leave_something_out_at_the_official_size_and_long() {
    fn relettered(plan: &str, letters: &[u8; 4]) -> String {
        let letter = |old| "NESW".find(old).map_or(old, |at| letters[at].into());
        plan.chars().map(letter).collect()
    }
    fn steps(plan: &str) -> impl DoubleEndedIterator<Item = &str> {
        let ends_step: fn(char) -> bool =
            if plan.contains(char::is_numeric) { char::is_numeric } else { char::is_alphabetic };
        plan.split_inclusive(ends_step)
    }
    type Key = fn(&str) -> String;
    let keys: [(&str, Key); 7] = [
        ("order", |plan| {
            let mut steps: Vec<_> = steps(plan).collect();
            steps.sort();
            steps.concat()
        }),
        ("sense", |plan| relettered(plan, b"NENE")),
        ("turn", |plan| relettered(plan, b"SWNE").min(plan.into())),
        ("mirror", |plan| relettered(plan, b"NWSE").min(plan.into())),
        ("reversal", |plan| steps(plan).rev().collect::<String>().min(plan.into())),
        ("leading zeros", |plan| plan.trim_start_matches(['N', '1']).into()),
        ("trailing zeros", |plan| plan.trim_end_matches(['N', '1']).into()),
    ];
    let check = |official_steps, inputs: Vec<String>| {
        let plans: Vec<_> = inputs.iter().map(|input| input.split('/').next().unwrap()).collect();
        let (short, long): (Vec<_>, _) =
            plans.iter().partition(|plan| steps(plan).count() <= official_steps);
        for plans in [short, long] {
            for (name, key) in keys {
                let collide = |pair: &[&str]| pair[0] != pair[1] && key(pair[0]) == key(pair[1]);
                assert!(plans.windows(2).any(collide), "{name}");
            }
        }
    };
    check(20, drawn::<Rooms>("twins", 300, 50).iter().map(Query::to_string).collect());
    check(12, drawn::<Dice>("twins", 300, 50).iter().map(Rolls::to_string).collect());
}

#[test]
fn random_plans_have_every_length() {
    let lengths: BTreeSet<usize> =
        drawn::<Rooms>("random", 50, 5_000).iter().map(Rooms::steps).collect();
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
        let inputs = cases::<P>(&Options { max_steps: Some(max_steps), ..untimed(200) }).unwrap();
        assert!(
            inputs.map(|input| P::steps(&input)).all(|steps| (1..=max_steps).contains(&steps)),
            "{max_steps}"
        );
    }
    for max_steps in (1..=12).chain([21, 1_100]) {
        check::<Rooms>(max_steps);
        check::<Dice>(max_steps);
    }
}

#[test]
fn the_first_forty_cases_meet_every_family() {
    fn met<P: Puzzle>(right: fn(&str) -> String) -> usize {
        let report = doukaku_oracle::check::<P>(&untimed(40), right).unwrap();
        report.families.iter().filter(|family| family.cases > 0).count()
    }
    assert_eq!(met::<Rooms>(crate::wrong::rooms::right), families::<Rooms>().len());
    assert_eq!(met::<Dice>(crate::wrong::dice::right), families::<Dice>().len());
}

#[test]
fn about_two_thirds_of_the_first_cases_have_the_official_size() {
    fn official<P: Puzzle>(steps: usize) -> usize {
        cases::<P>(&untimed(300)).unwrap().filter(|input| P::steps(input) <= steps).count()
    }
    for count in [official::<Rooms>(20), official::<Dice>(12)] {
        assert!((160..240).contains(&count), "{count}");
    }
}

#[test]
fn shards_split_the_cases_between_them() {
    let listed = |shard: &str, count| {
        let families = vec!["random".to_owned(), "motifs".to_owned(), "short".to_owned()];
        let options = Options { shard: shard.parse().unwrap(), families, ..untimed(count) };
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
