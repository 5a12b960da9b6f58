//! The one judge, behind `check`, `verify` and the library. It knows no puzzle by name.
//!
//! `stages` sends `cases` through a `runner` to a `subject`, has a failure `shrink`, and
//! writes a `report`. Start reading at `stages`.

pub(crate) mod cases;
pub(crate) mod cross_check;
pub(crate) mod error;
pub(crate) mod library;
pub(crate) mod options;
pub(crate) mod report;
mod runner;
mod shrink;
pub(crate) mod stages;
pub(crate) mod subject;
#[cfg(test)]
mod tests;
pub(crate) mod verdict;
