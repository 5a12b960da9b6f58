//! The reasons why no verdict could be reached.

use std::{io, path::PathBuf};

use crate::{Report, TooLong};

/// The job could not be done. A wrong solution is not an error: it gives a `Report`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum Error {
    #[error("{puzzle} has no family named {name:?}; it has {known}")]
    UnknownFamily { puzzle: &'static str, name: String, known: String },
    #[error("max_steps must be at least 1")]
    NoSteps,
    #[error("the {solver} solver takes at most {} {}, so longer inputs cannot be asked for", .limit.limit, .limit.unit)]
    TooManySteps { solver: &'static str, limit: TooLong },
    #[error(
        "no case was chosen: the count, the families, the length limit and the shard leave none"
    )]
    NoCase,
    #[error("could not run {program}: {cause}")]
    Run { program: String, cause: io::Error },
    #[error("the program answered nothing, so it was not judged: {cause}")]
    NoAnswer { cause: String, output: String },
    #[error("could not read the saved regression {}: {cause}", .path.display())]
    Regression { path: PathBuf, cause: String },
    #[error("the program was not judged: {cause}")]
    Undecided { cause: &'static str },
    #[error("the reference solvers disagree, which is a bug in doukaku-oracle\n\n{report}")]
    SolversDisagree { input: String, report: Box<Report> },
}
