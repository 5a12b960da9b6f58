//! Running `doukaku` in a scratch folder.

use std::{
    env, fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
    thread,
};

use serde_json::Value;
use tempfile::TempDir;

use crate::snapshot::assert_snapshot;

/// The folder of the program `subject`, built from `subject.rs` so that the tests need only Rust.
static SUBJECT_FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/subject.rs");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let name = format!("subject{}", env::consts::EXE_SUFFIX);
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if changed(&folder.join(&name)) < changed(&source) {
        fs::create_dir_all(folder).unwrap();
        let scratch = tempfile::tempdir_in(folder).unwrap();
        let rustc = Command::new("rustc")
            .args(["--edition=2024", "--out-dir"])
            .args([scratch.path(), &source])
            .status();
        assert!(rustc.unwrap().success());
        fs::rename(scratch.path().join(&name), folder.join(&name)).unwrap();
    }
    folder.to_owned()
});

pub struct Folder(TempDir);

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Any program, run here with `doukaku` and `subject` on its path. `line` is split as a shell would.
    pub fn command(&self, line: &str) -> Command {
        let binary = Path::new(env!("CARGO_BIN_EXE_doukaku"));
        let ours = [binary.parent().unwrap().to_owned(), SUBJECT_FOLDER.clone()];
        let path = env::join_paths(
            ours.into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap())),
        );
        let words = shlex::split(line).unwrap();
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .current_dir(self.0.path())
            .env("PATH", path.unwrap())
            .env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn feed(&self, line: &str, stdin: impl AsRef<[u8]>) -> Outcome {
        let mut child = self.command(line).spawn().unwrap();
        let (mut pipe, bytes) = (child.stdin.take().unwrap(), stdin.as_ref());
        let output = thread::scope(|scope| {
            scope.spawn(move || pipe.write_all(bytes));
            child.wait_with_output().unwrap()
        });
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { status: output.status.code().unwrap(), stdout, stderr }
    }

    pub fn run(&self, line: &str) -> Outcome {
        self.feed(line, "")
    }
}

pub fn run(line: &str) -> Outcome {
    Folder::new().run(line)
}

pub fn feed(line: &str, stdin: impl AsRef<[u8]>) -> Outcome {
    Folder::new().feed(line, stdin)
}

/// Sends these dice inputs to one process, by saving them as a regression.
pub fn check_saved(inputs: &str, arguments: &str) -> Outcome {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("saved/dice")).unwrap();
    fs::write(folder.path("saved/dice/batch"), inputs).unwrap();
    folder.run(&format!(
        "doukaku check dice --regressions saved --family short --count 1 {arguments}"
    ))
}

/// Blanks the part of a report that depends on the clock.
pub fn without_times(report: &str) -> String {
    let blank = |line: &str| match line.split_once(r#""timing":{"#) {
        Some((before, after)) => format!("{before}[timing]{}", after.split_once('}').unwrap().1),
        None if line.starts_with("  time ") => "  time      [timing]\n".to_owned(),
        None => line.to_owned(),
    };
    report.split_inclusive('\n').map(blank).collect()
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

impl Outcome {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn refuses(self, cause: &str) {
        let outcome = self.exits(2);
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    pub fn snapshot(&self, name: &str) {
        let text = format!(
            "exit status {}\n--- stdout\n{}--- stderr\n{}",
            self.status, self.stdout, self.stderr
        );
        // Windows spells these two differently.
        let text = text.replace("exit code", "exit status").replace("ions\\dice\\", "ions/dice/");
        assert_snapshot(name, &without_times(&text));
    }
}
