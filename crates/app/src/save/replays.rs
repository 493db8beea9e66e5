//! Replays on disk.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tamayoke_sim::{Outcome, Replay};

use crate::platform::files;

/// The folder among a game's saves that runs are recorded in.
pub const FOLDER: &str = "replays";
/// What recordings' names end in. A replay is read whatever it is called.
pub const EXTENSION: &str = "replay";

/// Whether the file at `path` is named as a replay, or starts like one.
pub fn is_replay(path: &Path) -> bool {
    let mut start = [0; Replay::MAGIC.len()];
    files::has_extension(path, &[EXTENSION])
        || path.is_file()
            && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start == Replay::MAGIC
}

/// Reads the replay at `path`.
pub fn open(path: &Path) -> Result<Replay> {
    let bytes = files::read_input(path, Replay::MAX_BYTES as u64);
    let bytes = bytes.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Replay::decode(&bytes).map_err(|error| error.at(path.display().to_string(), None))?)
}

/// Writes `replay` to `path`, whole or not at all.
pub fn save(replay: &Replay, path: &Path) -> Result<()> {
    files::write_output(path, |file| Ok(file.write_all(&replay.encode()?)?))
}

/// Fails for a name that is more likely a slip than a replay's.
pub fn refuse_name(path: &Path) -> Result<()> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let taken = ["luau", "lua", "xml", "png"].iter().any(|taken| extension == *taken);
    ensure!(!taken, "cannot write a replay to {}: that is a pattern's or a picture's name", path.display());
    Ok(())
}

/// `path`, unless only the data folder has a replay of that name.
pub fn find(path: &Path) -> PathBuf {
    let kept = super::folder::home().map(|home| home.path(FOLDER).join(path));
    kept.ok().filter(|kept| !path.exists() && kept.exists()).unwrap_or(path.into())
}

/// What reports call `outcome`.
pub fn describe(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Playing => "unfinished",
        Outcome::Cleared => "clear",
        Outcome::GameOver => "game over",
    }
}
