//! From an input that breaks a claim to a short report and a saved file.

use std::{panic, sync::Mutex, time::Instant};

use doukaku_oracle::{Options, Puzzle, Regressions, Solver, Verdict, cross_check_inputs};

use super::{
    claims::{Broken, Claim, attempt},
    settings,
};

/// One bug fails many tests, so only this many different failures are shown in full.
const MOST_IN_FULL: usize = 3;
/// A longer row loses its middle. The saved file holds the whole input.
const ROW_LENGTH: usize = 120;

pub struct Reporter<'a, P: Puzzle> {
    /// Those who vote on a disagreement.
    pub solvers: &'a [Solver<P>],
    pub options: Options,
}

impl<P: Puzzle> Reporter<'_, P> {
    pub fn new(seed: u64) -> Self {
        let options =
            Options { seed, regressions: Some(settings::regressions()), ..Options::default() };
        Self { solvers: P::SOLVERS, options }
    }

    /// Shrinks and saves the failure, and gives its report.
    pub fn describe(&self, mut input: P::Input, claim: Claim<P>) -> String {
        let started = Instant::now();
        while let Err(Broken::Law { .. }) = attempt(claim, &input)
            && let Some(smaller) = P::shrink(&input)
                .take_while(|_| started.elapsed() < self.options.shrink_time)
                .find(|smaller| attempt(claim, smaller).is_err())
        {
            input = smaller;
        }
        match attempt(claim, &input) {
            Err(Broken::Law { breach, found }) => self.write_up(&breach, &input, &found),
            Err(Broken::Solvers { input, sign }) => {
                let report =
                    cross_check_inputs(&self.options, self.solvers, [input.clone()]).unwrap();
                match report.verdict {
                    Verdict::Pass => {
                        self.write_up("a property fails where the solvers agree", &input, &sign)
                    }
                    _ => report.to_string(),
                }
            }
            Ok(()) => self.write_up("a property is flaky", &input, "it passed when tried again"),
        }
    }

    fn write_up(&self, headline: &str, input: &P::Input, found: &str) -> String {
        let (seed, folder) = (self.options.seed, self.options.regressions.as_ref().unwrap());
        let origin = format!("{headline}, with seed {seed}");
        let saved = match Regressions::<P>::load(folder)
            .unwrap()
            .save(std::slice::from_ref(input), &origin)
        {
            Ok(path) => path.display().to_string(),
            Err(error) => format!("nowhere: {error}"),
        };
        let [input, found] = [&input.to_string(), found].map(shortened);
        format!(
            "{}: {headline} (seed {seed})\n\n  input  {input}\n  found  {found}\n  saved  {saved}\n",
            P::NAME
        )
    }
}

fn shortened(text: &str) -> String {
    let text: Vec<char> = text.replace('\n', " ").chars().collect();
    match text.len().checked_sub(ROW_LENGTH / 2).filter(|_| text.len() > ROW_LENGTH) {
        Some(end) => text[..ROW_LENGTH / 2].iter().chain(&['…']).chain(&text[end..]).collect(),
        None => text.iter().collect(),
    }
}

/// Fails the test with a report. A panic of the usual kind would add a place and a backtrace,
/// which say nothing about the solver.
pub fn fail(report: &str) -> ! {
    static HEADLINES: Mutex<Vec<String>> = Mutex::new(Vec::new());
    print!("{}", abridged(report, &mut HEADLINES.lock().unwrap()));
    panic::resume_unwind(Box::new(report.to_owned()))
}

/// The whole report if it is news, and otherwise its first line with the file that holds it.
pub fn abridged(report: &str, headlines: &mut Vec<String>) -> String {
    let headline = report.lines().next().unwrap().to_owned();
    if headlines.len() < MOST_IN_FULL && !headlines.contains(&headline) {
        headlines.push(headline);
        return report.to_owned();
    }
    let saved = report.lines().find_map(|line| line.strip_prefix("  saved"));
    format!(
        "{headline}{}\n",
        saved.map(|path| format!(": see {}", path.trim())).unwrap_or_default()
    )
}
