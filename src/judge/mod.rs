//! The one judge, behind `check`, `verify` and the library. It knows no puzzle by name.
//!
//! `stages` gives `cases` to a `subject`. The `conclusion` has the first failure `shrink`, and
//! writes a `report`. Start reading at `subject`, and then `stages`.

pub(crate) mod cases;
mod conclusion;
pub(crate) mod cross_check;
pub(crate) mod error;
pub(crate) mod library;
pub(crate) mod options;
pub(crate) mod report;
mod shrink;
pub(crate) mod stages;
pub(crate) mod subject;
pub(crate) mod verdict;
