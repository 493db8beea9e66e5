//! Watching a replay in the window.

mod screen;
mod transport;

use std::rc::Rc;

use anyhow::Result;
use tamayoke_sim::{Error, Game, Landmark, Replay, TICKS_PER_SECOND};

use super::dialog::{Choice, Stakes, shortcut};
use super::route::{Route, Start};
use super::services::Services;
use crate::platform::controls::Action;
use crate::playthrough::{Pace, Playthrough};

/// How far Left and Right go while the replay plays.
const SKIP: i32 = 5 * TICKS_PER_SECOND as i32;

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
}
