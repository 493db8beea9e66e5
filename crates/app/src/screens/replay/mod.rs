//! Watching a replay in the window.

mod transport;

use std::rc::Rc;

use anyhow::Result;
use tamayoke_sim::{Error, Game, Landmark, Replay, TICKS_PER_SECOND};
use winit::keyboard::KeyCode;

use super::dialog::{Choice, Stakes, shortcut};
use super::route::{Route, Start};
use super::screen::{Canvas, Event, Pointer, Screen, Status};
use super::services::Services;
use crate::platform::controls::{Action, Control};
use crate::playthrough::{Pace, Playthrough, SLICE};
use crate::ui::hud;
use crate::view::{Layout, Scene, Surroundings};

/// How far Left and Right go while the replay plays.
const SKIP: i32 = 5 * TICKS_PER_SECOND as i32;
/// How near the timeline a click must be, in pixels.
const TIMELINE_REACH: f32 = 12.0;

/// The replay viewer.
pub struct Viewer {
    services: Rc<Services>,
    replay: Rc<Replay>,
    playthrough: Playthrough,
    pace: Pace,
    is_paused: bool,
    is_scrubbing: bool,
    /// What stopped the game, unlike in the recording.
    error: Option<Error>,
}

impl Viewer {
    /// Plays `replay` from `frame`.
    pub fn new(services: &Rc<Services>, replay: Replay, frame: u32) -> Result<Self> {
        // A player who takes over may get to a stage that the replay never read.
        let game =
            Game::new(replay.bundle.load_with(|path| crate::pack::current().read(path).ok())?, replay.options.clone())?;
        let (services, replay) = (Rc::clone(services), Rc::new(replay));
        let mut playthrough = Playthrough::of_replay(game, Rc::clone(&replay));
        playthrough.seek(frame.min(replay.frames()));
        Ok(Self {
            services,
            replay,
            playthrough,
            pace: Pace::default(),
            is_paused: false,
            is_scrubbing: false,
            error: None,
        })
    }

    /// The first way in which the game has differed from the recording.
    pub fn desync(&self) -> Option<&Error> {
        self.playthrough.desync().or(self.error.as_ref())
    }

    fn is_at_end(&self) -> bool {
        self.playthrough.frame() >= self.replay.frames()
    }

    fn is_playing(&self) -> bool {
        !self.is_paused && !self.is_scrubbing && !self.is_at_end()
    }

    fn seek_by(&mut self, frames: i32) {
        self.playthrough.seek(self.playthrough.goal().saturating_add_signed(frames).min(self.replay.frames()));
    }

    /// Goes to the next stage or boss phase, or the one before.
    fn seek_chapter(&mut self, forward: bool) {
        let chapters = self.replay.landmarks().iter().filter(|(_, landmark)| *landmark != Landmark::Miss);
        let (mut starts, now) = (chapters.map(|(frame, _)| *frame), self.playthrough.goal());
        // While it plays, a second press must get past the start that the first one went to.
        let found = match forward {
            true => starts.find(|&start| start > now).unwrap_or(self.replay.frames()),
            false => starts.rfind(|&start| start.saturating_add(TICKS_PER_SECOND) < now).unwrap_or(0),
        };
        self.playthrough.seek(found.min(self.replay.frames()));
    }

    fn attempt(&mut self, work: fn(&mut Playthrough) -> tamayoke_sim::Result<()>) {
        if let Err(error) = work(&mut self.playthrough) {
            (self.error, self.is_paused) = (Some(error), true);
        }
    }

    fn press(&mut self, action: Action) -> Option<Route> {
        let stride = if self.is_paused { 1 } else { SKIP };
        match (action, shortcut(action, Stakes::Nothing)) {
            (_, Some(Choice::Pause)) => self.is_paused = !self.is_paused,
            (_, Some(Choice::Retry)) => self.playthrough.seek(0),
            (_, Some(choice)) => return choice.route(),
            (Action::Bomb, _) => return Some(Route::Back),
            (Action::Left, _) => self.seek_by(-stride),
            (Action::Right, _) => self.seek_by(stride),
            (Action::Up, _) => self.pace.shift(1),
            (Action::Down, _) => self.pace.shift(-1),
            (Action::NextScene | Action::Fewer, _) => self.seek_chapter(true),
            (Action::More, _) => self.seek_chapter(false),
            (Action::Confirm, _) => {
                self.is_paused = true;
                return Some(Route::Play(Start::TakeOver(self.playthrough.branch().into())));
            }
            _ => {}
        }
        None
    }

    fn point(&mut self, Pointer { at, picture, click }: Pointer) {
        let layout = Layout::new(Surroundings::Panels, picture, self.playthrough.game().world().rules().size);
        let (line, at) = (transport::timeline_area(&layout), at / layout.unit);
        let is_near = (at - line.center()).abs().cmple(line.size / 2.0 + TIMELINE_REACH / layout.unit).all();
        self.is_scrubbing = click.map_or(self.is_scrubbing, |is_down| is_down && is_near);
        if self.is_scrubbing {
            let share = ((at.x - line.origin.x) / line.size.x).clamp(0.0, 1.0);
            self.playthrough.seek((share * self.replay.frames() as f32).round() as u32);
        }
    }
}

impl Screen for Viewer {
    fn handle(&mut self, event: Event) -> Option<Route> {
        let is_seeking = self.playthrough.seeking().is_some();
        match event {
            Event::Press(action) => return self.press(action),
            Event::Repeat(action @ (Action::Left | Action::Right), _) if self.is_paused => return self.press(action),
            Event::Control(_, true) => self.is_paused = !self.is_paused,
            Event::Pointer(pointer) => self.point(pointer),
            Event::FocusLost => self.is_scrubbing = false,
            Event::Tick(_) if self.is_playing() && !is_seeking => {
                let frames = self.pace.frames_due();
                self.seek_by(frames as i32);
                self.attempt(|playthrough| playthrough.wind(SLICE));
                self.services.sound.hear(self.playthrough.game());
            }
            Event::Frame(..) => self.attempt(Playthrough::work),
            _ => {}
        }
        None
    }

    fn status(&self) -> Status {
        let frame = self.playthrough.frame();
        let state = match self.playthrough.seeking() {
            Some(_) => "seeking".into(),
            None if self.is_at_end() => format!("ended at frame {frame}"),
            None if self.is_paused => format!("paused at frame {frame}"),
            None => format!("playing at {}", self.pace.label()),
        };
        let title = format!("{} replay ({state})", self.playthrough.title());
        Status {
            is_paused: self.is_paused,
            captures: |control| control == Control::Key(KeyCode::Space),
            ..Status::new(title, self.is_playing() || self.playthrough.is_busy())
        }
    }

    fn draw(&self, Canvas { painter, target, blend, .. }: Canvas) -> Result<()> {
        let blend = if self.is_playing() { self.pace.blend(blend) } else { 1.0 };
        let scene = Scene::of(&self.playthrough, blend, Surroundings::Panels);
        painter.draw(target, &scene, |overlay, layout| {
            hud::standing(overlay, layout, scene.world, self.playthrough.title(), None);
            hud::field(overlay, layout, &self.playthrough);
            transport::draw(overlay, layout, self);
        })?;
        Ok(())
    }
}
