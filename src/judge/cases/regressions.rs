//! Counterexamples kept as text.

use std::{
    fs::{self, File},
    hash::Hasher,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use crate::{Error, Puzzle, puzzle::input::parse::is_blank, text::decode};

/// What a report calls the family of a saved regression.
pub(crate) const SAVED: &str = "saved";

/// The saved counterexamples of one puzzle: the files in `FOLDER/PUZZLE/`, with one
/// input a line and `#` for comments.
///
/// Each counterexample has a file of its own, which appears whole or not at all. So two
/// runs need no lock, a file that a user edited is never rewritten, and branches merge.
pub struct Regressions<P: Puzzle> {
    folder: PathBuf,
    files: Vec<(PathBuf, Vec<P::Input>)>,
}

impl<P: Puzzle> Regressions<P> {
    /// Reads what is saved. The folder need not exist.
    pub fn load(folder: &Path) -> Result<Self, Error> {
        let folder = folder.join(P::NAME);
        let listing = fs::read_dir(&folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> = match listing {
            Ok(paths) => paths,
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Vec::new()
            }
            Err(error) => return Err(Error::Regression { path: folder, cause: error.to_string() }),
        };
        // Hidden files are unfinished writes, or the leavings of editors and file managers.
        let is_hidden = |path: &Path| {
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        };
        paths.retain(|path| path.is_file() && !is_hidden(path));
        paths.sort();
        let files = paths.into_iter().map(|path| match read::<P>(&path) {
            Ok(inputs) => Ok((path, inputs)),
            Err(cause) => Err(Error::Regression { path, cause }),
        });
        Ok(Self { folder, files: files.collect::<Result<_, _>>()? })
    }

    /// The inputs of each file. A file's inputs go to one fresh instance of a solution, in order.
    pub fn sequences(&self) -> impl Iterator<Item = &[P::Input]> {
        self.files.iter().map(|(_, inputs)| inputs.as_slice())
    }

    /// Gives the file that holds these inputs, writing one if need be. `origin` is its comment.
    pub fn save(&self, inputs: &[P::Input], origin: &str) -> io::Result<PathBuf> {
        if let Some((path, _)) = self.files.iter().find(|(_, saved)| saved == inputs) {
            return Ok(path.clone());
        }
        let lines: String = inputs.iter().map(|input| format!("{input}\n")).collect();
        fs::create_dir_all(&self.folder)?;
        // Unlike a plain temporary file, this one gets the permissions of any other.
        let mut file =
            tempfile::Builder::new().make_in(&self.folder, |path| File::create_new(path))?;
        write!(file, "# {}\n{lines}", origin.replace(['\n', '\r'], " "))?;
        file.as_file().sync_all()?;

        let mut hasher = fnv::FnvHasher::default();
        loop {
            // Hashing again gives another name, should a user have edited the file of this one.
            hasher.write(lines.as_bytes());
            let path = self.folder.join(format!("{:08x}.txt", hasher.finish() as u32));
            match file.persist_noclobber(&path) {
                Ok(_) => return Ok(path),
                Err(refusal) if refusal.error.kind() != ErrorKind::AlreadyExists => {
                    return Err(refusal.error);
                }
                Err(_) if read::<P>(&path).is_ok_and(|theirs| theirs == inputs) => return Ok(path),
                Err(refusal) => file = refusal.file,
            }
        }
    }
}

fn read<P: Puzzle>(path: &Path) -> Result<Vec<P::Input>, String> {
    let bytes = fs::read(path).map_err(|error| error.to_string())?;
    let text = decode(&bytes);
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let uncommented = lines.map(|line| line.split(['#', '＃']).next().unwrap_or_default());
    let filled = (1..).zip(uncommented).filter(|(_, line)| !line.chars().all(is_blank));
    filled
        .map(|(number, line)| P::parse(line).map_err(|error| format!("line {number}, {error}")))
        .collect()
}
