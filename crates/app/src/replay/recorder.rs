//! Saving a run as it goes, so that a crash or a kill loses seconds of it at most.

use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use tamayoke_sim::{Game, Replay};

use super::{EXTENSION, FOLDER};
use crate::hub::Hub;
use crate::{console, files};

/// From the end of one save to the start of the next.
const INTERVAL: Duration = Duration::from_secs(2);

/// Keeps one replay file up to date with a [`Game::recorded`] game, and writes the unsaved scores with it.
#[derive(Default)]
pub struct Recorder {
    path: Option<PathBuf>,
    saving: Option<JoinHandle<Result<PathBuf>>>,
    resting_since: Option<Instant>,
    /// Whether the player knows that saving fails.
    has_complained: bool,
}

impl Recorder {
    /// Whether it is time for [`Recorder::save_behind`].
    pub fn is_due(&mut self, hub: &Hub) -> bool {
        if self.saving.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wait(hub);
        }
        self.saving.is_none() && self.resting_since.get_or_insert_with(Instant::now).elapsed() >= INTERVAL
    }

    /// Saves the run so far on another thread, since a disk may take longer than a frame.
    pub fn save_behind(&mut self, hub: &Hub, game: &Game, name: &str, practice: bool) {
        self.wait(hub);
        let (replay, home, path) = (Replay::of(game, name), hub.home().cloned(), self.path.clone());
        let save_scores = hub.records.saver();
        let save = move || {
            save_scores();
            let mut replay = replay?;
            replay.practice = practice;
            let bytes = replay.encode()?;
            match path {
                Some(path) => files::replace(&path, |file| Ok(file.write_all(&bytes)?)).map(|()| path),
                None => home.context("there is no data folder")?.add(FOLDER, &replay.name, EXTENSION, &bytes),
            }
        };
        (self.saving, self.resting_since) = (Some(std::thread::spawn(save)), None);
    }

    /// Saves the run, and tells where, or why not. Whatever is saved after this goes to a new file.
    pub fn finish(&mut self, hub: &Hub, game: &Game, name: &str, practice: bool) -> Option<PathBuf> {
        self.wait(hub);
        self.has_complained = false;
        self.save_behind(hub, game, name, practice);
        self.wait(hub);
        let Self { path, has_complained, .. } = std::mem::take(self);
        path.filter(|_| !has_complained).inspect(|path| console::tell(format!("recorded {}", path.display())))
    }

    fn wait(&mut self, hub: &Hub) {
        let Some(saving) = self.saving.take() else { return };
        match saving.join().unwrap_or_else(|_| Err(anyhow!("saving stopped without a result"))) {
            Ok(path) => self.path = Some(path),
            Err(_) if self.has_complained => {}
            Err(error) => {
                hub.notices.tell(format!("This run's replay was not saved: {error:#}"));
                self.has_complained = true;
            }
        }
    }
}
