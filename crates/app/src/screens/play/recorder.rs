//! Saving a run as it goes, so that a crash or a kill loses seconds of it at most.

use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use tamayoke_sim::Replay;

use crate::platform::{console, files};
use crate::playthrough::Playthrough;
use crate::save::replays::{EXTENSION, FOLDER};
use crate::screens::services::Services;

/// From the end of one save to the start of the next.
const INTERVAL: Duration = Duration::from_secs(2);

/// Keeps one replay file up to date with a played game, and writes the unsaved scores with it.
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
    pub fn is_due(&mut self, services: &Services) -> bool {
        if self.saving.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wait(services);
        }
        self.saving.is_none() && self.resting_since.get_or_insert_with(Instant::now).elapsed() >= INTERVAL
    }

    /// Saves the run so far on another thread, since a disk may take longer than a frame.
    pub fn save_behind(&mut self, services: &Services, playthrough: &Playthrough, practice: bool) {
        self.wait(services);
        let (replay, home, path) =
            (Replay::of(playthrough.game(), playthrough.name()), services.home().cloned(), self.path.clone());
        let save_scores = services.records.saver();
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
    pub fn finish(&mut self, services: &Services, playthrough: &Playthrough, practice: bool) -> Option<PathBuf> {
        self.wait(services);
        self.has_complained = false;
        self.save_behind(services, playthrough, practice);
        self.wait(services);
        let Self { path, has_complained, .. } = std::mem::take(self);
        path.filter(|_| !has_complained).inspect(|path| console::tell(format!("recorded {}", path.display())))
    }

    fn wait(&mut self, services: &Services) {
        let Some(saving) = self.saving.take() else { return };
        match saving.join().unwrap_or_else(|_| Err(anyhow!("saving stopped without a result"))) {
            Ok(path) => self.path = Some(path),
            Err(_) if self.has_complained => {}
            Err(error) => {
                services.notices.tell(format!("This run's replay was not saved: {error:#}"));
                self.has_complained = true;
            }
        }
    }
}
