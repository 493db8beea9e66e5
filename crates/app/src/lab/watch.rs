//! Noticing that a pattern's files have been saved.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::wake::Waker;

/// Editors save in several steps, and the file is half there in between.
const QUIET: Duration = Duration::from_millis(60);
pub const PATTERNS: &[&str] = &["luau", "lua", "xml"];

/// Watches folders rather than files, since many editors save by replacing the file.
pub struct Watch {
    watcher: RecommendedWatcher,
    folders: BTreeSet<PathBuf>,
    /// The names of the files that it was given, in lower case.
    names: BTreeSet<OsString>,
    changes: Receiver<(Instant, PathBuf)>,
    latest: Option<Instant>,
}

impl Watch {
    pub fn new(waker: Waker) -> notify::Result<Self> {
        let (sender, changes) = channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let paths = event.into_iter().filter(|event| !event.kind.is_access()).flat_map(|event| event.paths);
            for path in paths.filter(|path| is_readable(path)) {
                let _ = sender.send((Instant::now(), path));
                waker.wake();
            }
        })?;
        Ok(Self { watcher, folders: BTreeSet::new(), names: BTreeSet::new(), changes, latest: None })
    }

    /// Watches `file` too, and what it links to.
    pub fn add(&mut self, file: &Path) -> notify::Result<()> {
        for file in [std::path::absolute(file), file.canonicalize()].iter().flatten() {
            self.names.insert(name_of(file));
            if let Some(folder) = file.parent().filter(|&folder| self.folders.insert(folder.into())) {
                self.watcher.watch(folder, RecursiveMode::NonRecursive)?;
            }
        }
        Ok(())
    }

    /// Whether a save is under way.
    pub fn is_stirring(&self) -> bool {
        self.latest.is_some()
    }

    /// Whether a save has finished since the last call: of a file that it was given, or of `any` beside those.
    pub fn take_save(&mut self, any: bool) -> bool {
        let saves = self.changes.try_iter().filter(|(_, path)| any || self.names.contains(&name_of(path)));
        self.latest = saves.last().map(|(time, _)| time).or(self.latest);
        self.latest.take_if(|latest| latest.elapsed() >= QUIET).is_some()
    }
}

fn name_of(path: &Path) -> OsString {
    path.file_name().unwrap_or_default().to_ascii_lowercase()
}

/// Whether a pattern could read it, unlike an editor's swap file.
fn is_readable(path: &Path) -> bool {
    has_extension(path, PATTERNS) || has_extension(path, &["png"])
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|known| found.eq_ignore_ascii_case(known)))
}
