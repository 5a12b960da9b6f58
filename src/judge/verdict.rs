//! The outcomes of judging.

use std::fmt;

/// The outcome, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Verdict {
    /// The samples, the saved regressions and the required cases were answered rightly,
    /// and the hunt found nothing.
    Pass,
    /// An answer was wrong or missing, or there was extra output.
    WrongAnswer,
    /// A program exited with a failure, or a function panicked.
    Crash,
    /// A program was silent for longer than the timeout.
    Timeout,
    /// A failure did not come back when it was tried again.
    Flaky,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Pass => "pass",
            Self::WrongAnswer => "wrong answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::Flaky => "flaky",
        })
    }
}
