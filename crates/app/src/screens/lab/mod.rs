//! The pattern author's window.

mod gui;
mod jobs;
mod lookahead;
mod screen;
mod ui;
mod view;
mod watch;
mod workspace;

use std::cell::RefCell;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use tamayoke_sim::{Bundle, Input, Options};

use self::gui::Gui;
use self::jobs::Jobs;
use self::watch::Watch;
use self::workspace::Workspace;
use super::services::Services;
use crate::pack;
use crate::pack::source::{Source, StartOptions};
use crate::playthrough::{Driver, Pace};

/// The lab, as a [`Screen`](super::screen::Screen).
pub struct Lab {
    workspace: Workspace,
    jobs: Jobs,
    view: view::View,
    playing: bool,
    /// Whether the pointer is holding the timeline.
    is_held: bool,
    pace: Pace,
    /// Who flies the ship while the pattern plays.
    driver: Driver,
    /// The result of the latest thing asked for, that has no place of its own.
    notice: Option<Result<String>>,
    watch: Option<Watch>,
    services: Rc<Services>,
    /// Drawing uploads to it.
    gui: Option<RefCell<Gui>>,
    /// Whether the pattern has come to rest since its folders were last watched.
    is_watched: bool,
}

/// `pattern`, or one of the game's stages. An error in the pattern is left for the lab to show.
pub fn find(pattern: Option<&Path>) -> Result<Source> {
    let manifest = &pack::current().manifest;
    let usual = Source::Listed(manifest.extras.first().unwrap_or(&manifest.stages[0]));
    let source = pattern.map_or(Ok(usual), Source::find)?;
    match source.load() {
        Err(error) if !error.is::<tamayoke_sim::Error>() => Err(error),
        _ => Ok(source),
    }
}

impl Lab {
    /// Opens `source`.
    pub fn new(services: &Rc<Services>, source: Source, settings: &StartOptions) -> Self {
        Self {
            workspace: Workspace::open(source, Options { looping: true, ..settings.unattended() }),
            jobs: Jobs::new(&services.waker),
            view: view::View::default(),
            playing: true,
            is_held: false,
            pace: Pace::default(),
            driver: Driver::Track,
            notice: None,
            watch: None,
            services: Rc::clone(services),
            gui: None,
            is_watched: false,
        }
    }

    fn open(&mut self, source: Source) {
        self.workspace = Workspace::open(source, Options { params: Vec::new(), ..self.workspace.options.clone() });
        self.jobs.forget_check();
        (self.watch, self.notice, self.view.selected, self.playing) = (None, None, None, true);
    }

    /// The folder of the open file, or else the working one.
    fn folder(&self) -> PathBuf {
        self.workspace.source.main_file().as_deref().and_then(Path::parent).unwrap_or(Path::new("")).into()
    }

    /// The first of `stem.extension`, `stem-2.extension` and so on that is not in [`Lab::folder`].
    fn free_path(&self, stem: &str, extension: &str) -> PathBuf {
        let names = (1..).map(|count| if count == 1 { stem.into() } else { format!("{stem}-{count}") });
        let mut paths = names.map(|name| self.folder().join(format!("{name}.{extension}")));
        paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
    }

    /// Writes a starter pattern to a new file, and opens that.
    fn create(&mut self) {
        let path = self.free_path("pattern", "luau");
        let written = File::create_new(&path).and_then(|mut file| file.write_all(tamayoke_assets::STARTER));
        if written.is_ok() {
            self.open(Source::File(path.clone()));
        }
        let shown = std::path::absolute(&path).unwrap_or(path).display().to_string();
        let written = written.with_context(|| format!("could not write {shown}"));
        self.notice = Some(written.map(|()| format!("Wrote {shown}. Edit it in any editor, and save.")));
    }

    fn set_driver(&mut self, driver: Driver) {
        self.driver = driver;
        self.playing |= driver != Driver::Track;
    }

    fn toggle_play(&mut self) {
        self.playing = !self.playing;
    }

    fn step(&mut self, frames: i32) {
        self.playing = false;
        self.workspace.seek(self.workspace.goal().saturating_add_signed(frames));
    }

    fn is_running(&self) -> bool {
        self.playing && !self.is_held && self.view.picker.is_none()
    }

    /// Whether the keys fly the ship, rather than work the lab.
    fn is_flying(&self) -> bool {
        self.playing && self.driver == Driver::Player
    }

    /// Watches the folders of all the files that the pattern has read.
    fn watch_files(&mut self) -> watch::Result<()> {
        let (Some(main), folder) = (self.workspace.source.main_file(), self.folder()) else { return Ok(()) };
        let watch = match &mut self.watch {
            Some(watch) => watch,
            None => self.watch.insert(Watch::new(self.services.waker.clone())?),
        };
        pack::current().folder().map_or(Ok(()), |game| watch.add_game(game))?;
        let bundle = self.workspace.pattern.bundle();
        let others = bundle.iter().flat_map(Bundle::paths);
        watch.add(&main)?;
        others
            .map(|path| pack::current().on_disk(path).unwrap_or_else(|| folder.join(path)))
            .filter(|path| path.exists())
            .try_for_each(|path| watch.add(&path))
    }

    /// Reads the pattern again, and the game's `media` if so asked.
    fn reload(&mut self, media: bool) {
        if media {
            pack::current().reload_media();
            self.services.notices.clear();
            // This finds a fault in art that is not on show.
            let (media, waker) = (pack::current().media(), self.services.waker.clone());
            std::thread::spawn(move || {
                media.preload(false);
                waker.wake();
            });
        }
        self.workspace.reload();
        self.is_watched = false;
    }

    /// Does all that happens between two frames, other than ticks.
    fn update(&mut self) {
        // A pattern that has failed, or is still being run through, may want a file that it has yet to read.
        let any = self.workspace.error().is_some() || !self.is_watched;
        let (script, media) = self.watch.as_mut().map_or_default(|watch| watch.take_saves(any));
        if script || media {
            self.reload(media);
        }
        if !self.view.is_heard || !self.is_running() {
            self.services.sound.music(None);
        }
        self.workspace.work(self.is_running().then_some(self.driver));
        if self.watch.is_none() || !self.is_watched && !self.workspace.is_busy() {
            self.is_watched = !self.workspace.is_busy();
            if let Err(error) = self.watch_files() {
                self.notice = Some(Err(error).context("saving will not reload the pattern; press F5 to"));
            }
        }
        self.jobs.collect();
    }

    fn state(&self) -> String {
        let place = match self.workspace.seeking() {
            Some(_) => "seeking".into(),
            None if self.playing => "playing".into(),
            None => format!("frame {}, {} bullets", self.workspace.shown.frame(), self.workspace.world().field.len()),
        };
        let notes = [self.workspace.error().map(|_| "error"), self.jobs.state(self.workspace.version)];
        notes.into_iter().flatten().chain([place.as_str()]).collect::<Vec<_>>().join(", ")
    }

    fn tick(&mut self, input: Input) {
        for _ in 0..self.pace.frames_due() {
            if !self.is_running() || self.workspace.seeking().is_some() {
                return;
            }
            if self.workspace.shown.frame() >= self.workspace.end() {
                // Going round again would fly over the path that was just made.
                self.playing = self.driver == Driver::Track && self.workspace.end() == self.workspace.length;
                self.driver = Driver::Track;
                return if self.playing {
                    self.workspace.seek(0)
                };
            }
            self.workspace.advance(self.driver, input);
            if self.view.is_heard {
                self.services.sound.hear(self.workspace.shown.game());
            }
        }
    }
}
