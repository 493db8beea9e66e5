//! Reading users' files within a limit, and writing files so that a crash leaves the old one or the new.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufWriter, IntoInnerError, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;

/// More links in a row than this go round in a circle.
const MOST_LINKS: usize = 40;

/// The real path of every input that this process has read.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Reads a pattern, a picture, a ship or a replay, which no output can replace from then on.
pub fn read_input(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    read_within_limit(open_input(path, limit)?, limit)
}

/// The same, for a file that is read a part at a time.
pub fn open_input(path: &Path, limit: u64) -> io::Result<File> {
    let file = open(path, limit)?;
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).insert(target(path));
    Ok(file)
}

/// Reads a file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    read_within_limit(open(path, limit)?, limit)
}

/// Reads all of `source`, whose stated size may be untrue.
pub fn read_within_limit(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

fn open(path: &Path, limit: u64) -> io::Result<File> {
    match path.metadata()? {
        // Opening a pipe would wait for ever.
        facts if !facts.is_file() => Err(io::Error::other("it is not a file")),
        facts if facts.len() > limit => Err(too_large(limit)),
        _ => File::open(path),
    }
}

fn too_large(limit: u64) -> io::Error {
    io::Error::other(format!("it is larger than {} MiB", limit >> 20))
}

/// Fails if `path` has no folder, or is by any name a file that has been read as an input.
pub fn refuse_output(path: &Path) -> Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(Path::is_dir), "cannot write {}: no such folder", path.display());
    let is_input = INPUTS.lock().unwrap_or_else(PoisonError::into_inner).contains(&target(path));
    ensure!(!is_input, "{} is a file that this command reads; choose another name for the output", path.display());
    Ok(())
}

/// Replaces a command's output at `path` with what `fill` writes, unless that fails or it is an input.
pub fn write_output(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    refuse_output(path)?;
    // A pattern may read more as it is filmed.
    replace(path, |file| fill(file).and_then(|()| refuse_output(path)))
}

/// Replaces the file at `path` with what `fill` writes, whole or not at all.
pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let write = || {
        // A link, such as one into a synced folder, must stay a link.
        let mut file = BufWriter::new(AtomicWriteFile::open(target(path))?);
        fill(&mut file)?;
        anyhow::Ok(file.into_inner().map_err(IntoInnerError::into_error)?.commit()?)
    };
    write().with_context(|| format!("could not write {}", path.display()))
}

/// What `path` leads to, even if that does not exist yet.
fn target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let last = std::iter::successors(Some(path.into()), follow).take(MOST_LINKS).last().unwrap_or_default();
    last.canonicalize().unwrap_or(last)
}

/// Whether the name of `path` ends in one of `extensions`, in either letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|known| found.eq_ignore_ascii_case(known)))
}

/// Fails unless `folder` is new or empty.
pub fn refuse_used_folder(folder: &Path) -> Result<()> {
    let is_free = !folder.exists() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    ensure!(is_free, "{} exists already; name a folder that is new or empty", folder.display());
    Ok(())
}
