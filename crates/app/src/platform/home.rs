//! The data folder.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use directories::ProjectDirs;

use crate::platform::files;

/// The folder for settings, scores and replays. It is made when something is first written.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    /// `TAMAYOKE_HOME`, or else the platform's place for a program's data.
    pub fn find() -> Result<Self> {
        let chosen = std::env::var_os("TAMAYOKE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let folder = chosen.or_else(|| Some(ProjectDirs::from("", "", "Tamayoke")?.data_dir().into()));
        folder.map(Self).context("there is no home folder to keep data in; set TAMAYOKE_HOME")
    }

    /// The data folder at `path`.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The folder within it for the saves of the game called `name`.
    pub fn of_game(&self, name: &str) -> Self {
        // The prefix keeps clear of the names that Windows reserves.
        Self(self.0.join("saves").join(format!("game-{name}")))
    }

    /// Where the file or folder `name` is, whether or not it exists.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// Runs `change` while no other copy of the game does, so that reading and rewriting a file loses nothing.
    /// `change` must not take the lock again.
    pub fn locked<T>(&self, change: impl FnOnce() -> Result<T>) -> Result<T> {
        let lock = fs::create_dir_all(&self.0).and_then(|()| File::create(self.path(".lock")));
        let _held = lock.and_then(|lock| lock.lock().map(|()| lock)).with_context(|| unwritable(&self.0))?;
        change()
    }

    /// Replaces the file `name`, whole or not at all.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        fs::create_dir_all(&self.0).with_context(|| unwritable(&self.0))?;
        write_whole(&self.path(name), bytes)
    }

    /// Writes `folder/stem-0001.extension`, or the next number after those there. It replaces nothing.
    pub fn add(&self, folder: &str, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
        let stem: String = stem.chars().take(40).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
        let (folder, prefix) = (self.path(folder), format!("{stem}-"));
        self.locked(|| {
            let files = fs::create_dir_all(&folder).and_then(|()| fs::read_dir(&folder));
            let numbers = files.with_context(|| unwritable(&folder))?.filter_map(|file| {
                // Some file systems take two letter cases for one name.
                let name = file.ok()?.path().file_stem()?.to_str()?.to_lowercase();
                name.strip_prefix(&prefix.to_lowercase())?.parse::<u32>().ok()
            });
            let path = folder.join(format!("{prefix}{:04}.{extension}", numbers.max().map_or(0, u64::from) + 1));
            write_whole(&path, bytes).map(|()| path)
        })
    }
}

fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    files::replace(path, |file| Ok(file.write_all(bytes)?))
}

fn unwritable(folder: &Path) -> String {
    format!("cannot write to the data folder {} (TAMAYOKE_HOME chooses another)", folder.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_running_at_once_never_replace_each_others_files() {
        let folder = tempfile::tempdir().unwrap();
        let home = &Home::at(folder.path().join("new 弾幕"));
        std::thread::scope(|threads| {
            for byte in 0..8 {
                threads.spawn(move || home.add("replays", "../a b", "replay", &[byte]).unwrap());
            }
        });
        let read = |number| fs::read(home.path(&format!("replays/---a-b-000{number}.replay"))).unwrap()[0];
        let mut found: Vec<u8> = (1..=8).map(read).collect();
        found.sort_unstable();
        assert_eq!(found, [0, 1, 2, 3, 4, 5, 6, 7]);
    }

    #[test]
    fn a_folder_that_cannot_be_written_is_named() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let error = Home::at(file.path()).add("replays", "a", "replay", &[]).unwrap_err().to_string();
        assert!(error.contains(&*file.path().to_string_lossy()) && error.contains("TAMAYOKE_HOME"), "{error}");
    }
}
