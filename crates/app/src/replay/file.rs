//! Replays on disk.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tamayoke_sim::{Game, Replay};

use crate::home::{Home, write_whole};
use crate::hub::Hub;
use crate::source;

/// The folder of the [`Home`] that runs are recorded in.
pub const FOLDER: &str = "replays";
/// What recordings' names end in. A replay is read whatever it is called.
pub const EXTENSION: &str = "replay";

/// Whether the file at `path` is named as a replay, or starts like one.
pub fn is_replay(path: &Path) -> bool {
    let mut start = [0; Replay::MAGIC.len()];
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
        || path.is_file()
            && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start == Replay::MAGIC
}

/// Reads the replay at `path`.
pub fn open(path: &Path) -> Result<Replay> {
    let bytes = source::read_at_most(path, Replay::MAX_BYTES as u64);
    let bytes = bytes.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Replay::decode(&bytes).map_err(|error| error.at(path.display().to_string(), None))?)
}

/// Writes `replay` to `path`, whole or not at all.
pub fn save(replay: &Replay, path: &Path) -> Result<()> {
    write_whole(path, &replay.encode()?)
}

/// Adds a [`Game::recorded`] game to the data folder, and tells where, or why not.
pub fn keep(hub: &Hub, game: &Game, name: &str, practice: bool) -> Option<PathBuf> {
    let add = || {
        let mut replay = Replay::of(game, name)?;
        replay.practice = practice;
        hub.home().context("there is no data folder")?.add(FOLDER, name, EXTENSION, &replay.encode()?)
    };
    add()
        .inspect(|path| eprintln!("recorded {}", path.display()))
        .inspect_err(|error| hub.notices.tell(format!("This run's replay was not saved: {error:#}")))
        .ok()
}

/// `path`, unless only the data folder has a replay of that name.
pub fn find(path: &Path) -> PathBuf {
    let kept = Home::find().map(|home| home.path(FOLDER).join(path));
    kept.ok().filter(|kept| !path.exists() && kept.exists()).unwrap_or(path.into())
}
