//! Noticing that a pattern's files have been saved.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::wake::Waker;

/// Editors save in several steps, and the file is half there in between.
const QUIET: Duration = Duration::from_millis(60);
pub const PATTERNS: &[&str] = &["luau", "lua", "xml"];

/// Watches folders rather than files, since many editors save by replacing the file.
pub struct Watch {
    watcher: RecommendedWatcher,
    folders: BTreeSet<PathBuf>,
    changes: Receiver<Instant>,
    latest: Option<Instant>,
}

impl Watch {
    pub fn new(waker: Waker) -> notify::Result<Self> {
        let (sender, changes) = channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(|path| is_readable(path))) {
                let _ = sender.send(Instant::now());
                waker.wake();
            }
        })?;
        Ok(Self { watcher, folders: BTreeSet::new(), changes, latest: None })
    }

    /// Watches the folder of `file` too, and that of what it links to.
    pub fn add(&mut self, file: &Path) -> notify::Result<()> {
        let files = [std::path::absolute(file), file.canonicalize()];
        for folder in files.iter().flatten().filter_map(|file| file.parent()) {
            if self.folders.insert(folder.into()) {
                self.watcher.watch(folder, RecursiveMode::NonRecursive)?;
            }
        }
        Ok(())
    }

    /// Whether a save is under way.
    pub fn is_stirring(&self) -> bool {
        self.latest.is_some()
    }

    /// Whether a save has finished since the last call.
    pub fn take_save(&mut self) -> bool {
        self.latest = self.changes.try_iter().last().or(self.latest);
        self.latest.take_if(|latest| latest.elapsed() >= QUIET).is_some()
    }
}

/// Whether a pattern could read it, unlike an editor's swap file.
fn is_readable(path: &Path) -> bool {
    has_extension(path, PATTERNS) || has_extension(path, &["png"])
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|known| found.eq_ignore_ascii_case(known)))
}
