//! The command line's grammar and help.

use std::{
    ffi::OsString,
    hash::{BuildHasher, RandomState},
    num::NonZeroUsize,
    path::PathBuf,
    time::Duration,
};

use clap::{
    ArgGroup, Args, Parser, Subcommand, ValueEnum,
    builder::{PathBufValueParser, TypedValueParser},
};

use crate::{Options, Puzzle, Shard, families};

const EXAMPLES: &str = "\
Examples:
  doukaku solve rooms N7N4E5/8
  doukaku check rooms -- python3 mine.py
  doukaku gen dice --format c
  doukaku verify

Exit status: 0 all agreed, 1 a counterexample, 2 the job could not be done.";

/// A table would ignore these options, so they are refused beside `--answers`.
const ONLY_FOR_PROGRAMS: [&str; 13] = [
    "seed",
    "count",
    "max_steps",
    "family",
    "shard",
    "time",
    "timeout",
    "mode",
    "shrink_time",
    "jobs",
    "regressions",
    "no_regressions",
    "verbose",
];

/// Reference solvers, and a judge for your own, for the rooms and dice puzzles
#[derive(Parser)]
#[command(name = "doukaku", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Answer inputs
    #[command(after_help = "Examples:
  doukaku solve rooms N7N4E5/8 E1/1
  doukaku solve dice --file inputs.txt --solver matrix")]
    Solve(Solve),
    /// Cross-check the solvers of each puzzle
    #[command(after_help = with_families("Examples:
  doukaku verify
  doukaku verify rooms --time 1h --seed random --shard 2/8"))]
    Verify(Verify),
    /// Judge a program, or a table of answers
    #[command(after_help = with_families("Examples:
  doukaku check rooms -- python3 mine.py
  doukaku check rooms --call solve -- ruby mine.rb
  doukaku check dice --max-steps 12 -- ./mine {}
  doukaku check rooms --answers table.tsv"))]
    Check(Check),
    /// Answer each line of standard input with a function in a Python, Ruby or JavaScript file
    #[command(after_help = "Example:\n  echo N7N4E5/8 | doukaku call solve -- ruby mine.rb")]
    Call(Call),
    /// Write cases with their answers, the most revealing first
    #[command(after_help = with_families("Examples:
  doukaku gen rooms --format c --count 100
  doukaku gen dice --format inputs --family cycles"))]
    Gen(Gen),
    /// Draw an input as SVG
    #[command(after_help = "Example:\n  doukaku draw rooms N7N4E5/8 --output plan.svg")]
    Draw(Draw),
    /// Write a completion script for a shell
    #[command(after_help = "Example:\n  source <(doukaku completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PuzzleName {
    /// The neighbours of a room in an ever-extended building
    Rooms,
    /// The top faces of a rolling die
    Dice,
}

/// Calls a function that is generic over the puzzle, for the one that was named.
macro_rules! for_puzzle {
    ($name:expr, $($function:ident)::+ ($($argument:expr),*)) => {
        match $name {
            $crate::cli::args::PuzzleName::Rooms => $($function)::+::<$crate::Rooms>($($argument),*),
            $crate::cli::args::PuzzleName::Dice => $($function)::+::<$crate::Dice>($($argument),*),
        }
    };
}
pub(super) use for_puzzle;

#[derive(Args)]
pub struct Solve {
    pub puzzle: PuzzleName,
    /// The inputs; without any, one per line from standard input
    pub inputs: Vec<OsString>,
    /// Read the inputs from this file
    #[arg(long, conflicts_with = "inputs")]
    pub file: Option<PathBuf>,
    /// Use this solver instead of the default; a wrong name lists them
    #[arg(long)]
    pub solver: Option<String>,
}

#[derive(Args)]
pub struct Verify {
    /// Without it, both puzzles share the time
    pub puzzle: Option<PuzzleName>,
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Args)]
#[command(group(ArgGroup::new("subject").required(true).args(["command", "answers"])))]
pub struct Check {
    pub puzzle: PuzzleName,
    /// A program that reads an input a line and prints an answer a line, or that takes one input in place of {}
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// Judge this function in the Python, Ruby or JavaScript file that ends the command
    #[arg(long, value_name = "NAME", conflicts_with = "answers")]
    pub call: Option<String>,
    /// Judge this table of inputs and answers instead (- for standard input)
    #[arg(long, value_name = "FILE", conflicts_with_all = ONLY_FOR_PROGRAMS)]
    pub answers: Option<PathBuf>,
    /// Judge this column or key of the table, and no other; may be repeated
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    pub column: Vec<String>,
    /// The longest that one input may take, beyond the program's start-up
    #[arg(long, default_value = "5s", value_parser = duration)]
    pub timeout: Duration,
    /// How many inputs each process gets
    #[arg(long, default_value = "auto")]
    pub mode: Mode,
    /// Draw the counterexample to this SVG file
    #[arg(long, value_name = "FILE.svg", value_parser = svg_file())]
    pub picture: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub judging: Judging,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Mode {
    /// Many, unless there is a {} or the program cannot answer two lines
    Auto,
    /// Many, on standard input; a {} is passed on as it is
    Batch,
    /// One
    OneCase,
}

#[derive(Args)]
pub struct Call {
    /// The function, or an expression such as Solver.new.solve
    #[arg(allow_hyphen_values = true)]
    pub name: String,
    /// The interpreter with its options, then the file
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct Gen {
    pub puzzle: PuzzleName,
    /// How each case is written
    #[arg(long, default_value = "tsv")]
    pub format: Format,
    #[command(flatten)]
    pub selection: Selection,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// Number, input and answer, with tabs between
    Tsv,
    /// One object, with the cases under "test_data"
    Json,
    /// /*0*/ test( "input", "answer" );
    C,
    /// test("input", "answer"); for Python, Ruby, JavaScript or the C family
    Calls,
    /// The inputs alone
    Inputs,
}

#[derive(Args)]
pub struct Draw {
    pub puzzle: PuzzleName,
    /// The input, or - to read it from standard input
    pub input: OsString,
    /// Write to this file instead of standard output
    #[arg(long, value_name = "FILE.svg", value_parser = svg_file())]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Cases")]
pub struct Selection {
    /// A number, or "random"
    #[arg(long, default_value = "0", value_parser = seed)]
    seed: u64,
    /// Generate this many cases [default: 100 for gen, else none]
    #[arg(long, value_name = "N")]
    count: Option<u64>,
    /// The longest input [default: 300 for rooms and 10000 for dice; 20 and 12 in the formats c and calls]
    #[arg(long, value_name = "N", value_parser = positive)]
    max_steps: Option<NonZeroUsize>,
    /// Use only this family; may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    family: Vec<String>,
    /// Take only part I of N of the cases
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
}

#[derive(Args)]
#[command(next_help_heading = "Judging")]
pub struct Judging {
    /// Hunt for this long, once the required cases have passed [default: 10s, unless --count is given]
    #[arg(long, value_parser = duration)]
    time: Option<Duration>,
    /// Shrink a counterexample for at most this long
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = duration)]
    shrink_time: Duration,
    /// How many batches run at once [default: 1 for check, the number of cores for verify]
    #[arg(long, value_name = "N", value_parser = positive)]
    jobs: Option<NonZeroUsize>,
    /// Save counterexamples in this folder, and replay those in it first
    #[arg(long, value_name = "DIR", default_value = "doukaku-regressions")]
    regressions: PathBuf,
    /// Neither save nor replay counterexamples
    #[arg(long, conflicts_with = "regressions")]
    no_regressions: bool,
    /// Add the family, the confirming solvers and the cases of each family to the report
    #[arg(long)]
    pub verbose: bool,
    #[command(flatten)]
    selection: Selection,
}

impl Selection {
    pub fn options(&self) -> Options {
        Options {
            seed: self.seed,
            count: self.count,
            max_steps: self.max_steps.map(NonZeroUsize::get),
            families: self.family.clone(),
            shard: self.shard,
            ..Options::default()
        }
    }
}

impl Judging {
    pub fn options(&self, default_jobs: NonZeroUsize) -> Options {
        let selected = self.selection.options();
        Options {
            time: self.time.or(selected.time.filter(|_| selected.count.is_none())),
            shrink_time: self.shrink_time,
            jobs: self.jobs.unwrap_or(default_jobs),
            regressions: (!self.no_regressions).then(|| self.regressions.clone()),
            ..selected
        }
    }
}

fn positive(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a whole number of at least 1")
}

/// A picture replaces its file, so a slip must not name a table or a program.
fn svg_file() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        let is_svg = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
        is_svg.then_some(path).ok_or("a picture is SVG, so its name must end in .svg")
    })
}

fn seed(text: &str) -> Result<u64, &'static str> {
    if text != "random" {
        return text.parse().map_err(|_| "expected a whole number, or \"random\"");
    }
    // 32 bits are short to type, and exact in every JSON reader.
    let seed = RandomState::new().hash_one(()) >> 32;
    // Said at once, so that an interrupted hunt can be repeated.
    super::console::note(&format!("the seed is {seed}"));
    Ok(seed)
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);
    let parsed =
        humantime::parse_duration(text).or_else(|_| humantime::parse_duration(&format!("{text}s")));
    let in_range = parsed.ok().filter(|time| !time.is_zero() && *time <= YEAR);
    in_range.ok_or("expected a time such as 500ms, 10s or 1h, above zero and up to a year")
}

fn with_families(examples: &str) -> String {
    fn list<P: Puzzle>() -> String {
        let rows = families::<P>()
            .into_iter()
            .map(|family| format!("\n  {:<17}{}", family.name, family.targets));
        format!("\n\nFamilies of {}:{}", P::NAME, rows.collect::<String>())
    }
    let lists = PuzzleName::value_variants().iter().map(|name| for_puzzle!(name, list()));
    lists.fold(examples.to_owned(), |help, list| help + &list)
}
