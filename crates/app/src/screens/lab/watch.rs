//! Noticing that a pattern's files, or a game's media, have been saved.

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

use crate::pack::media;
use crate::platform::files::has_extension;
use crate::platform::wake::Waker;

/// Editors save in several steps, and the file is half there in between.
const QUIET: Duration = Duration::from_millis(60);
pub const PATTERNS: &[&str] = &["luau", "lua", "xml"];

/// Watches folders rather than files, since many editors save by replacing the file.
pub struct Watch {
    debouncer: Debouncer<RecommendedWatcher>,
    folders: BTreeSet<PathBuf>,
    game: Option<PathBuf>,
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
                let saved = events.into_iter().filter(|event| event.kind == DebouncedEventKind::Any);
                saved.for_each(|event| send(Some(event.path)));
            }
            Ok(_) => send(None),
            Err(_) => {}
        })?;
        Ok(Self { debouncer, folders: BTreeSet::new(), game: None, names: BTreeSet::new(), changes })
    }

    /// Watches `file` too, and what it links to.
    pub fn add(&mut self, file: &Path) -> Result<()> {
        for file in [std::path::absolute(file), file.canonicalize()].iter().flatten() {
            self.names.insert(name_of(file));
            let is_watched = self.game.as_ref().is_some_and(|game| file.starts_with(game));
            if let Some(folder) = file.parent().filter(|&folder| !is_watched && self.folders.insert(folder.into())) {
                self.debouncer.watcher().watch(folder, RecursiveMode::NonRecursive)?;
            }
        }
        Ok(())
    }

    /// Watches all of a game's `folder` too, for its media.
    pub fn add_game(&mut self, folder: &Path) -> Result<()> {
        let folder = std::path::absolute(folder)?;
        if self.game.replace(folder.clone()).is_some() {
            return Ok(());
        }
        self.debouncer.watcher().watch(&folder, RecursiveMode::Recursive)
    }

    /// What has been saved since the last call: a file that it was given or `any` beside those, and media.
    pub fn take_saves(&mut self, any: bool) -> (bool, bool) {
        self.changes.try_iter().fold((false, false), |(script, media), path| {
            let Some(path) = path else { return (true, true) };
            let own = self.game.as_ref().and_then(|game| path.strip_prefix(game).ok());
            let is_read = any && (has_extension(&path, PATTERNS) || has_extension(&path, media::PICTURES));
            (script || is_read || self.names.contains(&name_of(&path)), media || own.is_some_and(media::holds))
        })
    }
}

fn name_of(path: &Path) -> OsString {
    path.file_name().unwrap_or_default().to_ascii_lowercase()
}
