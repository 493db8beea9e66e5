//! A game's files, wherever they lie. Names are found in any letter case, so that a game that works on one
//! system works on all, and none leads outside.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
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
    Zip(ZipArchive<Cursor<Arc<[u8]>>>, BTreeMap<String, usize>),
}

impl Store {
    pub fn open(path: &Path) -> Result<Self> {
        if path.is_dir() {
            return Ok(Self::Folder(path.into()));
        }
        let bytes = files::read_input(path, MOST_BYTES)?;
        let mut archive = ZipArchive::new(Cursor::new(Arc::from(bytes))).context("it is damaged, or not a game")?;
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
        Ok(Self::Zip(archive, index.collect()))
    }

    pub fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        match self {
            Self::Embedded(folder) => folder.read(&path.to_lowercase()).map(Vec::from).ok_or_else(missing),
            Self::Folder(folder) => read_within(folder, &find(folder, path)?),
            Self::Zip(archive, index) => {
                let (mut archive, mut bytes) = (archive.clone(), Vec::new());
                let file = archive.by_index(*index.get(&path.to_lowercase()).ok_or_else(missing)?)?;
                // The size that it states may be untrue.
                if file.take(MOST_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_FILE_BYTES {
                    return Err(io::Error::other(format!("it is larger than {} MiB", MOST_FILE_BYTES >> 20)));
                }
                Ok(bytes)
            }
        }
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
    let file = file.canonicalize()?;
    if !file.starts_with(folder.join(".").canonicalize()?) {
        return Err(io::Error::other("it is a link to outside the pattern's folder"));
    }
    files::read_input(&file, MOST_FILE_BYTES)
}
