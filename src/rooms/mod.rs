//! The neighbours of a room in an ever-extended building.

mod contact;
mod difference;
mod exact;
mod explain;
pub mod geometric;
mod notation;
mod picture;
mod plan;
mod query;

pub use plan::{Plan, Step};
pub use query::Query;
