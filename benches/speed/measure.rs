//! Timing a command, and printing a row.

use std::{
    env,
    fs::{self, File},
    path::PathBuf,
    process::{Command, Stdio},
    sync::LazyLock,
    time::Instant,
};

use wait4::Wait4;

pub const TRAMPOLINE: &str = "measure";

pub static SCRATCH: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("speed");
    fs::create_dir_all(&folder).unwrap();
    folder
});

/// The interpreter itself: a version manager's wrapper would add its own start-up.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let output = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(output.expect("python3 is installed").stdout).unwrap().trim().to_owned()
});

pub struct Run {
    pub seconds: f64,
    pub megabytes: Option<f64>,
    pub stdout: String,
}

/// A child's peak memory starts from its parent's, so a small process stands in between.
pub fn trampoline(words: &[String]) {
    let started = Instant::now();
    #[allow(clippy::zombie_processes, reason = "wait4 collects it")]
    let usage = Command::new(&words[0])
        .args(&words[1..])
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
        .wait4()
        .unwrap();
    eprint!("{} {}", started.elapsed().as_secs_f64(), usage.rusage.maxrss as f64 / 1e6);
}

/// Turns the short names in `line` into paths.
pub fn words(line: &str) -> Vec<String> {
    let expand = |word: &str| match word {
        "doukaku" => env!("CARGO_BIN_EXE_doukaku").to_owned(),
        "python" => PYTHON.clone(),
        "self" => env::current_exe().unwrap().display().to_string(),
        _ if word.starts_with("examples/") || word.starts_with("benches/") => {
            format!("{}/{word}", env!("CARGO_MANIFEST_DIR"))
        }
        _ => word.to_owned(),
    };
    shlex::split(line).unwrap().iter().map(|word| expand(word)).collect()
}

fn run_to(line: &str, stdout: Stdio) -> Run {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(TRAMPOLINE).args(words(line)).current_dir(&*SCRATCH).env_remove("PYTHONUNBUFFERED");
    let output =
        command.stdin(File::open(SCRATCH.join("stdin")).unwrap()).stdout(stdout).output().unwrap();
    let usage = String::from_utf8(output.stderr).unwrap();
    let (seconds, megabytes) = usage.split_once(' ').unwrap();
    Run {
        seconds: seconds.parse().unwrap(),
        megabytes: megabytes.parse().ok(),
        stdout: String::from_utf8(output.stdout).unwrap(),
    }
}

pub fn once(line: &str, stdin: &str) -> Run {
    fs::write(SCRATCH.join("stdin"), stdin).unwrap();
    run_to(line, Stdio::piped())
}

/// The output of one run, with the best time of some more that read a file and discard their output.
pub fn best(line: &str, stdin: &str) -> Run {
    let first = once(line, stdin);
    let repeats = (3.0 / first.seconds).clamp(1.0, 7.0) as usize;
    let seconds =
        (0..repeats).map(|_| run_to(line, Stdio::null()).seconds).fold(first.seconds, f64::min);
    Run { seconds, ..first }
}

pub fn in_process(mut work: impl FnMut() -> String) -> Run {
    let mut run = || {
        let started = Instant::now();
        Run { stdout: work(), seconds: started.elapsed().as_secs_f64(), megabytes: None }
    };
    std::cmp::min_by(run(), run(), |a, b| a.seconds.total_cmp(&b.seconds))
}

fn figure(value: f64) -> String {
    let (scaled, suffix) = [(1e9, "G"), (1e6, "M"), (1e3, "k")]
        .into_iter()
        .find(|&(size, _)| value >= size)
        .map_or((value, ""), |(size, suffix)| (value / size, suffix));
    let decimals = usize::from(scaled < 100.0) + usize::from(scaled < 10.0);
    format!("{scaled:.decimals$}{suffix}")
}

impl Run {
    /// `peer` is a name and its rate, in the same units a second.
    pub fn report(&self, work: &str, (amount, unit): (usize, &str), peer: Option<(&str, f64)>) {
        let rate = amount as f64 / self.seconds;
        let memory = self.megabytes.map_or(String::new(), |megabytes| format!("{megabytes:.0} MB"));
        let against = peer
            .map_or(String::new(), |(name, theirs)| format!("{}× {name}", figure(rate / theirs)));
        let time = if self.seconds < 1.0 {
            format!("{} ms", figure(1e3 * self.seconds))
        } else {
            format!("{} s", figure(self.seconds))
        };
        println!("| {work} | {time} | {} {unit}/s | {memory} | {against} |", figure(rate));
    }
}
