//! A game's files, wherever they lie. Names are found in any letter case, so that a game that works on one
//! system works on all, and none leads outside.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::platform::files;

/// The file that makes a folder a game.
pub const MANIFEST: &str = "game.toml";
/// The most files in a packed game, and their most bytes, unpacked.
pub const MOST_FILES: usize = 10_000;
/// See [`MOST_FILES`].
pub const MOST_BYTES: u64 = 1 << 30;
/// No script or sprite comes near this; a video picked by mistake is refused before it is read.
pub const MOST_FILE_BYTES: u64 = 64 << 20;

pub(super) enum Store {
    Embedded(tamayoke_assets::Folder),
    Folder(PathBuf),
    /// With each file's number, by its path in lower case.
    Zip(Mutex<ZipArchive<BufReader<fs::File>>>, BTreeMap<String, usize>),
}

impl Store {
    pub fn open(path: &Path) -> Result<Self> {
        if path.is_dir() {
            return Ok(Self::Folder(path.into()));
        }
        let archive = ZipArchive::new(BufReader::new(files::open_input(path, MOST_BYTES)?));
        let mut archive = archive.ok().context("it is damaged, cut short, or not a game")?;
        ensure!(archive.len() <= MOST_FILES, "it holds more than {MOST_FILES} files");
        let (mut index, mut size) = (BTreeMap::new(), 0_u64);
        for number in 0..archive.len() {
            let file = archive.by_index_raw(number)?;
            let name = file.name()?.replace('\\', "/").to_lowercase();
            size = size.saturating_add(file.size());
            ensure!(size <= MOST_BYTES, "it unpacks to more than {} MiB", MOST_BYTES >> 20);
            ensure!(index.insert(name.clone(), number).is_none(), "two of its files are called {name}");
        }
        // A desktop's own zip command takes the folder along.
        let roots = index.keys().filter_map(|name| name.strip_suffix(MANIFEST));
        let root =
            roots.filter(|root| root.is_empty() || root.ends_with('/')).min_by_key(|root| root.len()).unwrap_or("");
        let index = index.iter().filter_map(|(name, &number)| Some((name.strip_prefix(root)?.into(), number)));
        Ok(Self::Zip(archive.into(), index.collect()))
    }

    pub fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        match self {
            Self::Embedded(folder) => folder.read(&path.to_lowercase()).map(Vec::from).ok_or_else(missing),
            Self::Folder(folder) => read_within(folder, &find(folder, path)?),
            Self::Zip(archive, index) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                let file = archive.by_index(*index.get(&path.to_lowercase()).ok_or_else(missing)?)?;
                files::read_within_limit(file, MOST_FILE_BYTES)
            }
        }
    }

    /// The paths of the files in these `folders` of its top, in order and without hidden ones.
    pub fn list(&self, folders: &[&str]) -> Result<Vec<String>> {
        let is_wanted = |path: &str| {
            let mut parts = path.split('/');
            parts.next().is_some_and(|top| folders.contains(&&*top.to_lowercase()))
                && parts.all(|part| !part.starts_with('.'))
        };
        let mut paths: Vec<String> = match self {
            Self::Embedded(folder) => folder.files().into_iter().map(|(path, _)| path.into()).collect(),
            Self::Zip(_, index) => index.keys().cloned().collect(),
            Self::Folder(folder) => {
                let name = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/");
                // A link to a file is listed, so that reading it says what is wrong.
                let entries = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter().filter_entry(|entry| {
                    let leads_out = || entry.file_type().is_dir() && inside(folder, entry.path()).is_err();
                    is_wanted(&name(entry.path())) && !leads_out()
                });
                let files = entries.flatten().filter(|entry| entry.file_type().is_file());
                files.take(MOST_FILES + 1).map(|entry| name(entry.path())).collect()
            }
        };
        ensure!(paths.len() <= MOST_FILES, "a game holds at most {MOST_FILES} files");
        paths.retain(|path| is_wanted(path));
        paths.sort_by_cached_key(|path| path.to_lowercase());
        Ok(paths)
    }

    /// Reads a file that [`Store::list`] gave, with no search for it.
    pub fn read_listed(&self, path: &str) -> io::Result<Vec<u8>> {
        match self {
            Self::Folder(folder) => read_within(folder, &folder.join(path)),
            _ => self.read(path),
        }
    }

    /// What messages call the file `path`.
    pub fn display(&self, path: &str) -> String {
        self.on_disk(path).map_or_else(|| path.into(), |path| path.display().to_string())
    }

    /// Where the file `path` is, or would be, if the game is a folder.
    pub fn on_disk(&self, path: &str) -> Option<PathBuf> {
        let Self::Folder(folder) = self else { return None };
        Some(find(folder, path).unwrap_or_else(|_| folder.join(path)))
    }
}

pub(super) fn missing() -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, "there is no such file")
}

/// A listing has no `..`, so the result lies in `folder`, but for links.
fn find(folder: &Path, path: &str) -> io::Result<PathBuf> {
    path.to_lowercase().split('/').try_fold(folder.into(), |folder: PathBuf, part| {
        let mut found =
            folder.read_dir()?.flatten().filter(|entry| entry.file_name().to_string_lossy().to_lowercase() == part);
        match (found.next(), found.next()) {
            (Some(_), Some(_)) => Err(io::Error::other(format!("two files are called {part}, but for letter case"))),
            (first, _) => first.map(|entry| entry.path()).ok_or_else(missing),
        }
    })
}

/// Reads `file`, unless it is a link to outside `folder`.
pub fn read_within(folder: &Path, file: &Path) -> io::Result<Vec<u8>> {
    files::read_input(&inside(folder, file)?, MOST_FILE_BYTES)
}

fn inside(folder: &Path, file: &Path) -> io::Result<PathBuf> {
    let file = file.canonicalize()?;
    if !file.starts_with(folder.join(".").canonicalize()?) {
        return Err(io::Error::other("it is a link to outside the pattern's folder"));
    }
    Ok(file)
}
