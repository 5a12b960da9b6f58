//! The neighbours of a room in an ever-extended building.

mod exact;
pub mod geometric;
mod plan;
mod query;

pub use plan::{Plan, Step};
pub use query::Query;
