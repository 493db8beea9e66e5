//! Noticing that a pattern's files have been saved.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

pub use notify_debouncer_mini::notify::Result;
use notify_debouncer_mini::notify::{self, EventKindMask, RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{
    Config, DebounceEventResult, DebouncedEventBatch, DebouncedEventKind, Debouncer, new_debouncer_opt,
};

use crate::platform::files::has_extension;
use crate::platform::wake::Waker;

/// Editors save in several steps, and the file is half there in between.
const QUIET: Duration = Duration::from_millis(60);
pub const PATTERNS: &[&str] = &["luau", "lua", "xml"];

/// Watches folders rather than files, since many editors save by replacing the file.
pub struct Watch {
    debouncer: Debouncer<RecommendedWatcher>,
    folders: BTreeSet<PathBuf>,
    /// The names of the files that it was given, in lower case.
    names: BTreeSet<OsString>,
    /// None for changes that the system has lost track of.
    changes: Receiver<Option<PathBuf>>,
}

impl Watch {
    pub fn new(waker: Waker) -> Result<Self> {
        let (sender, changes) = channel();
        let send = move |path| {
            let _ = sender.send(path);
            waker.wake();
        };
        let changes_only = notify::Config::default().with_event_kinds(EventKindMask::CORE);
        let config = Config::default().with_timeout(QUIET).with_notify_config(changes_only);
        let debouncer = new_debouncer_opt(config, move |events: DebounceEventResult| match events {
            Ok(DebouncedEventBatch::Events(events)) => {
                let saved = events
                    .into_iter()
                    .filter(|event| event.kind == DebouncedEventKind::Any && is_readable(&event.path));
                saved.for_each(|event| send(Some(event.path)));
            }
            Ok(_) => send(None),
            Err(_) => {}
        })?;
        Ok(Self { debouncer, folders: BTreeSet::new(), names: BTreeSet::new(), changes })
    }

    /// Watches `file` too, and what it links to.
    pub fn add(&mut self, file: &Path) -> Result<()> {
        for file in [std::path::absolute(file), file.canonicalize()].iter().flatten() {
            self.names.insert(name_of(file));
            if let Some(folder) = file.parent().filter(|&folder| self.folders.insert(folder.into())) {
                self.debouncer.watcher().watch(folder, RecursiveMode::NonRecursive)?;
            }
        }
        Ok(())
    }

    /// Whether a save has finished since the last call: of a file that it was given, or of `any` beside those.
    pub fn take_save(&mut self, any: bool) -> bool {
        self.changes
            .try_iter()
            .filter(|path| any || path.as_ref().is_none_or(|path| self.names.contains(&name_of(path))))
            .count()
            > 0
    }
}

fn name_of(path: &Path) -> OsString {
    path.file_name().unwrap_or_default().to_ascii_lowercase()
}

/// Whether a pattern could read it, unlike an editor's swap file.
fn is_readable(path: &Path) -> bool {
    has_extension(path, PATTERNS) || has_extension(path, &["png"])
}
