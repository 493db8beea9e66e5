//! The pattern author's window.

mod bench;
mod errands;
mod flight;
mod gui;
mod job;
mod survey;
mod ui;
mod watch;

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use anyhow::{Context, Result};
use tamayoke_sim::{Bundle, Input, Manner, Options, Pilot};
use winit::{event::WindowEvent, window::Window};

use self::{bench::Bench, errands::Errands, gui::Gui, watch::Watch};
use crate::draw::Setting;
use crate::reel::Pace;
use crate::source::{Settings, Source};
use crate::wake::Waker;
use crate::window::{Action, Canvas, Display, Screen};

/// What the lab opens when it is given nothing.
const USUAL_PATTERN: &str = "boss";

/// Who flies the ship while the pattern plays.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Helm {
    /// Nobody: it does as it did before, or rests.
    Track,
    Keys,
    Pilot,
}

/// The lab, as a [`Screen`]. To show it from another screen, pass every method on, [`Screen::event`] too.
pub struct Lab {
    bench: Bench,
    errands: Errands,
    view: ui::View,
    playing: bool,
    /// Whether the pointer is holding the timeline.
    is_held: bool,
    pace: Pace,
    helm: Helm,
    pilot: Pilot,
    /// The result of the latest thing asked for, that has no place of its own.
    notice: Option<Result<String>>,
    watch: Option<Watch>,
    waker: Waker,
    window: Weak<Window>,
    gui: Option<Gui>,
    /// Whether the bench has come to rest since its folders were last watched.
    is_watched: bool,
    done: bool,
}

/// Shows the lab in a window of its own.
pub fn run(pattern: Option<&Path>, settings: &Settings) -> Result<()> {
    let source = find(pattern)?;
    let display = Display::open()?;
    let mut lab = Lab::new(source, settings, &display.hub().waker);
    display.show(&mut lab)
}

/// `pattern`, or a built-in. An error in the pattern is left for the lab to show.
pub fn find(pattern: Option<&Path>) -> Result<Source> {
    let source = Source::find(pattern.unwrap_or(Path::new(USUAL_PATTERN)))?;
    match source.load() {
        Err(error) if !error.is::<tamayoke_sim::Error>() => Err(error),
        _ => Ok(source),
    }
}

impl Lab {
    /// Opens `source`. Its other threads tell of their work through `waker`.
    pub fn new(source: Source, settings: &Settings, waker: &Waker) -> Self {
        Self {
            bench: Bench::open(source, Options { looping: true, ..settings.unattended() }),
            errands: Errands::new(waker),
            view: ui::View::default(),
            playing: true,
            is_held: false,
            pace: Pace::default(),
            helm: Helm::Track,
            pilot: Pilot::new(Manner { shoot: true, ..Manner::default() }),
            notice: None,
            watch: None,
            waker: waker.clone(),
            window: Weak::new(),
            gui: None,
            is_watched: false,
            done: false,
        }
    }

    fn open(&mut self, source: Source) {
        self.bench = Bench::open(source, Options { params: Vec::new(), ..self.bench.options.clone() });
        self.errands.forget_check();
        (self.watch, self.notice, self.view.selected, self.playing) = (None, None, None, true);
    }

    /// The folder of the open file, or else the working one.
    fn folder(&self) -> PathBuf {
        match &self.bench.source {
            Source::File(path) => path.parent().unwrap_or(Path::new("")).into(),
            Source::BuiltIn(_) => PathBuf::new(),
        }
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

    fn toggle_play(&mut self) {
        self.playing = !self.playing;
    }

    fn step(&mut self, frames: i32) {
        self.playing = false;
        self.bench.seek(self.bench.reel.goal().saturating_add_signed(frames));
    }

    fn is_running(&self) -> bool {
        self.playing && !self.is_held && self.view.picker.is_none()
    }

    /// Whether the keys fly the ship, rather than work the lab.
    fn is_flying(&self) -> bool {
        self.playing && self.helm == Helm::Keys
    }

    /// Watches the folders of all the files that the pattern has read.
    fn watch_files(&mut self) -> notify::Result<()> {
        let (Source::File(main), folder) = (&self.bench.source, self.folder()) else { return Ok(()) };
        let watch = match &mut self.watch {
            Some(watch) => watch,
            None => self.watch.insert(Watch::new(self.waker.clone())?),
        };
        let bundle = self.bench.pattern.bundle();
        let others = bundle.iter().flat_map(Bundle::paths);
        watch.add(main)?;
        others.map(|path| folder.join(path)).filter(|path| path.exists()).try_for_each(|path| watch.add(&path))
    }

    /// Does all that happens between two frames, other than ticks.
    fn update(&mut self) {
        // A pattern that has failed, or is still being run through, may want a file that it has yet to read.
        let any = self.bench.error().is_some() || !self.is_watched;
        if self.watch.as_mut().is_some_and(|watch| watch.take_save(any)) {
            self.bench.reload();
            self.is_watched = false;
        }
        self.bench.work(self.is_running(), self.is_running() && self.helm != Helm::Track);
        if self.watch.is_none() || !self.is_watched && !self.bench.is_busy() {
            self.is_watched = !self.bench.is_busy();
            if let Err(error) = self.watch_files() {
                self.notice = Some(Err(error).context("saving will not reload the pattern; press F5 to"));
            }
        }
        self.errands.collect();
    }

    fn state(&self) -> String {
        let place = match self.bench.reel.winding() {
            Some(_) => "seeking".into(),
            None if self.playing => "playing".into(),
            None => format!("frame {}, {} bullets", self.bench.reel.frame(), self.bench.world().field.len()),
        };
        let notes = [self.bench.error().map(|_| "error"), self.errands.state(self.bench.version)];
        notes.into_iter().flatten().chain([place.as_str()]).collect::<Vec<_>>().join(", ")
    }
}

impl Screen for Lab {
    fn title(&self) -> String {
        format!("{} in the lab ({})", self.bench.source.name(), self.state())
    }

    fn is_moving(&self) -> bool {
        let restless = self.gui.as_ref().is_none_or(|gui| gui.is_restless);
        self.is_running() || restless || self.bench.is_busy() || self.watch.as_ref().is_some_and(Watch::is_stirring)
    }

    fn is_done(&self) -> bool {
        self.done
    }

    fn press(&mut self, action: Action) {
        match action {
            Action::Pause => self.playing = false,
            Action::Quit => self.done = !self.is_flying(),
            _ => {}
        }
    }

    fn event(&mut self, window: &Arc<Window>, event: &WindowEvent) -> bool {
        self.window = Arc::downgrade(window);
        if let WindowEvent::DroppedFile(path) = event {
            self.view.picker = None;
            self.open(Source::File(path.clone()));
            window.request_redraw();
        }
        self.gui.as_mut().is_some_and(|gui| gui.event(window, event))
    }

    /// An input method that a text field switched on would take the game's keys.
    fn leave(&mut self) {
        self.window.upgrade().inspect(|window| window.set_ime_allowed(false));
    }

    fn drop_graphics(&mut self) {
        self.gui = None;
    }

    /// The author is in their editor, and wants to see the pattern play on.
    fn look_away(&mut self) {
        self.playing &= !self.is_flying();
    }

    fn tick(&mut self, input: Input) {
        for _ in 0..self.pace.frames_due() {
            if !self.is_running() || self.bench.reel.winding().is_some() {
                return;
            }
            if self.bench.reel.frame() >= self.bench.end() {
                // Going round again would fly over the path that was just made.
                self.playing = self.helm == Helm::Track && self.bench.end() == self.bench.length;
                self.helm = Helm::Track;
                return if self.playing {
                    self.bench.seek(0)
                };
            }
            let input = match self.helm {
                Helm::Track => None,
                Helm::Keys => Some(input),
                Helm::Pilot => Some(self.pilot.input(self.bench.world())),
            };
            self.bench.advance(input);
        }
    }

    fn draw(&mut self, Canvas { painter, target, blend, .. }: Canvas) -> Result<()> {
        let window = self.window.upgrade().context("the lab was not given its window's events")?;
        let mut gui = match self.gui.take() {
            Some(gui) => gui,
            None => Gui::new(painter.gpu(), &window, target.texture().format().remove_srgb_suffix())?,
        };
        self.update();
        let (texture, mut stage) = (gui.stage_id, None);
        let output = gui.run(&window, |ui| stage = ui::show(ui, self, texture));
        if let Some(size) = stage {
            // Overlays are drawn at whole frames, and must not trail their bullets.
            let is_smooth = self.is_running() && !self.view.has_overlay();
            let show = self.bench.reel.show();
            let scene = show.scene(if is_smooth { self.pace.blend(blend) } else { 1.0 }, Setting::Field);
            painter.draw(gui.stage(size)?, &scene, |overlay, layout| show.field_hud(overlay, layout))?;
        }
        gui.render(output, target);
        self.gui = Some(gui);
        Ok(())
    }
}
