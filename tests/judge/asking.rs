//! Asking the oracle, as a user of the library would.

use doukaku_oracle::{
    dice,
    rooms::{self, BigRational, ToPrimitive, geometric::Layout},
};

fn layout(plan: &str) -> Layout {
    Layout::new(&plan.parse().unwrap()).unwrap()
}

#[test]
fn solve_gives_the_answer_or_the_cause() {
    assert_eq!(rooms::solve(" n2e3/1").unwrap(), "2,3,5,6");
    assert_eq!(dice::solve("").unwrap(), "1");
    assert_eq!(rooms::solve("N2/4").unwrap_err().column, 4);
}

#[test]
fn a_room_is_found_by_its_number_with_its_exact_walls() {
    let layout = layout("N2E3");
    assert_eq!([layout.room(0), layout.room(7)], [None, None]);
    assert_eq!(layout.room(6).unwrap().east.to_f64(), Some(1.5));
    assert_eq!(layout.walls(7), []);
    let half = BigRational::new(1.into(), 2.into());
    assert_eq!(layout.walls(6), [(1, half.clone()), (5, half)]);
    let wall = |a, b| layout.room(a).unwrap().shared_wall(layout.room(b).unwrap());
    assert_eq!([wall(1, 1), wall(1, 4), wall(2, 4), wall(2, 6)], [None, None, None, None]);
}

#[test]
fn rectangles_compare_even_in_the_longest_plans() {
    let (long, other) = (layout(&"N1E1".repeat(500)), layout(&("N1E1".repeat(499) + "N1E2")));
    assert_eq!(long.room(1_000), other.room(1_000));
    assert_ne!(long.room(1_001), other.room(1_001));
}
