//! Three independent solvers. Read them in this order: `geometric`, `subdivision`, `tree`.

pub(super) mod exact;
pub mod geometric;
pub mod subdivision;
pub mod tree;
