//! proptest strategies. They reject nothing, and shrink toward `N1/1`.
//!
//! ```
//! use doukaku_oracle::rooms::{strategies, tree};
//!
//! proptest::proptest!(|(query in strategies::query(20))| {
//!     assert!(!tree::neighbours(&query).contains(&query.room()));
//! });
//! ```

use proptest::{
    collection::vec,
    prelude::{Strategy, any},
    sample::{Index, select},
};

use crate::{
    Direction,
    rooms::{Plan, Query, Step, plan::Leaf},
};

/// Any step.
pub fn step() -> impl Strategy<Value = Step> {
    (select(&Direction::ALL[..]), 1..=9_usize).prop_map(|(side, count)| Step::of(side, count))
}

/// A plan of 1 to `max_steps` steps.
pub fn plan(max_steps: usize) -> impl Strategy<Value = Plan> {
    query(max_steps).prop_map(|query| query.plan().clone())
}

/// Any room of such a plan.
pub fn query(max_steps: usize) -> impl Strategy<Value = Query> {
    // Each step bids for the room, and the highest bid wins. Unlike a room number,
    // that choice survives the removal of other steps, so plans shrink all the way.
    let bids = vec((step(), any::<u32>()), 1..=max_steps.min(Plan::MAX_STEPS));
    (bids, any::<u32>(), any::<Index>()).prop_map(|(bids, room_1_bid, place)| {
        let (steps, bids): (Vec<Step>, Vec<u32>) = bids.into_iter().unzip();
        let (node, _) = (1..)
            .zip(bids)
            .fold((0, room_1_bid), |best, bid| if bid.1 > best.1 { bid } else { best });
        let count = steps[..node].last().map_or(1, |strip| strip.count.into());
        Query::at(steps, Leaf { node, place: place.index(count) as u32 })
    })
}
