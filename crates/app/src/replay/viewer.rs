//! Watching a replay in the window, and taking over from it.

use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use glam::{Vec2, vec2};
use tamayoke_render::Rect;
use tamayoke_sim::{Game, Input, Landmark, Replay, TICKS_PER_SECOND};
use winit::event::{MouseButton, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::Window;

use super::{practice::Practice, transport};
use crate::draw::{Setting, Show, hud};
use crate::hub::Hub;
use crate::reel::{Pace, Reel, SLICE, frame_of};
use crate::window::{Action, Canvas, Screen};

/// How far Left and Right go while the replay plays.
const SKIP: i32 = 5 * TICKS_PER_SECOND as i32;
/// A step key that is held for this many ticks repeats.
const REPEAT_AFTER: u32 = 20;

/// The replay viewer.
pub struct Viewer {
    pub(super) replay: Replay,
    pub(super) reel: Reel,
    pub(super) pace: Pace,
    pub(super) paused: bool,
    /// What the first frame that differed from the recording was said to be, once one has.
    pub(super) desync: Option<String>,
    practice: Option<Practice>,
    hub: Rc<Hub>,
    /// How long Left or Right has been down, since it stepped.
    held: Option<u32>,
    pointer: Vec2,
    scrubbing: bool,
    /// The part of the window that scrubs, in pixels.
    timeline: Option<Rect>,
    done: bool,
}

impl Viewer {
    /// Plays `replay` from `frame`.
    pub fn new(replay: Replay, frame: u32, hub: &Rc<Hub>) -> Result<Self> {
        // A player who takes over may get to a stage that the replay never read.
        let game = Game::new(replay.bundle.load_with(tamayoke_assets::shared)?, replay.options.clone())?;
        let mut reel = Reel::new(Show::new(game.recorded(), &replay.name));
        reel.seek(frame.min(replay.frames()));
        Ok(Self {
            replay,
            reel,
            pace: Pace::default(),
            paused: false,
            desync: None,
            practice: None,
            hub: Rc::clone(hub),
            held: None,
            pointer: Vec2::ZERO,
            scrubbing: false,
            timeline: None,
            done: false,
        })
    }

    /// The first desync that was seen.
    pub fn close(self) -> Option<String> {
        self.desync
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.reel.frame() >= self.replay.frames()
    }

    fn is_playing(&self) -> bool {
        !self.paused && !self.scrubbing && !self.is_at_end()
    }

    fn seek_by(&mut self, frames: i32) {
        self.reel.seek(self.reel.goal().saturating_add_signed(frames).min(self.replay.frames()));
    }

    /// Goes to the next stage or boss phase, or the one before.
    fn seek_chapter(&mut self, forward: bool) {
        let chapters = self.replay.landmarks().iter().filter(|(_, landmark)| *landmark != Landmark::Miss);
        let (mut starts, now) = (chapters.map(|(frame, _)| *frame), self.reel.goal());
        // While it plays, a second press must get past the start that the first one went to.
        let found = match forward {
            true => starts.find(|&start| start > now).unwrap_or(self.replay.frames()),
            false => starts.rfind(|&start| start.saturating_add(TICKS_PER_SECOND) < now).unwrap_or(0),
        };
        self.reel.seek(found.min(self.replay.frames()));
    }

    fn wind(&mut self) {
        let (replay, desync) = (&self.replay, &mut self.desync);
        let wound = self.reel.wind(SLICE, |show| {
            show.follow(replay.inputs()[frame_of(show) as usize])?;
            if desync.is_none() {
                *desync = replay.compare(show.game()).err().map(|error| error.to_string());
            }
            Ok(())
        });
        if let Err(error) = wound {
            self.desync.get_or_insert(error.to_string());
            self.paused = true;
        }
    }

    /// Ends a try, and winds back to where it began.
    fn hand_back(&mut self) {
        let Some(mut practice) = self.practice.take() else { return };
        practice.save(&self.hub, self.reel.show(), &self.replay.name);
        self.paused = true;
        match self.reel.show().again() {
            Ok(show) => self.reel.replace(show),
            // The show has left the recording, and there is nothing to go back to.
            Err(error) => (self.desync, self.done) = (Some(error.to_string()), true),
        }
    }

    fn press_watching(&mut self, action: Action) {
        match action {
            Action::Left | Action::Right => {
                let sign = if action == Action::Left { -1 } else { 1 };
                self.seek_by(sign * if self.paused { 1 } else { SKIP });
                self.held = self.paused.then_some(0);
            }
            Action::Up => self.pace.shift(1),
            Action::Down => self.pace.shift(-1),
            Action::NextScene | Action::Fewer => self.seek_chapter(true),
            Action::More => self.seek_chapter(false),
            Action::Pause => self.paused = !self.paused,
            Action::Retry => self.reel.seek(0),
            Action::Confirm => self.practice = Some(Practice::default()),
            Action::Quit | Action::Bomb => self.done = true,
            _ => {}
        }
    }

    fn state(&self) -> String {
        match &self.practice {
            Some(practice) => practice.state(self.reel.show()).into(),
            None if self.reel.winding().is_some() => "seeking".into(),
            None if self.is_at_end() => format!("ended at frame {}", self.reel.frame()),
            None if self.paused => format!("paused at frame {}", self.reel.frame()),
            None => format!("playing at {}", self.pace.label()),
        }
    }
}

impl Screen for Viewer {
    fn title(&self) -> String {
        format!("{} replay ({})", self.reel.show().title(), self.state())
    }

    fn is_moving(&self) -> bool {
        match &self.practice {
            Some(practice) if practice.has_begun() => practice.is_moving(self.reel.show()),
            Some(practice) => !practice.paused || self.reel.winding().is_some(),
            None => self.is_playing() || self.held.is_some() || self.reel.winding().is_some(),
        }
    }

    fn is_done(&self) -> bool {
        self.done
    }

    fn press(&mut self, action: Action) {
        let Some(practice) = &mut self.practice else { return self.press_watching(action) };
        match action {
            Action::Pause => practice.paused = !practice.paused,
            Action::Confirm if practice.paused => practice.paused = false,
            // Q lies beside W and A, so a slip of the hand must not end a try.
            Action::Quit | Action::Confirm if practice.is_flying(self.reel.show()) => {}
            Action::Confirm if self.reel.show_mut().carry_on() => {}
            Action::Quit => self.hand_back(),
            Action::Retry | Action::Confirm => {
                self.hand_back();
                self.practice = Some(Practice::default());
            }
            _ => {}
        }
    }

    fn event(&mut self, window: &Arc<Window>, event: &WindowEvent) -> bool {
        match *event {
            _ if self.practice.is_some() => return false,
            WindowEvent::CursorMoved { position, .. } => self.pointer = vec2(position.x as f32, position.y as f32),
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                let within = |area: Rect| (self.pointer - area.center()).abs().cmple(area.size / 2.0 + 12.0).all();
                self.scrubbing = state.is_pressed() && self.timeline.is_some_and(within);
                window.request_redraw();
            }
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. }
                if event.physical_key == PhysicalKey::Code(KeyCode::Space) =>
            {
                self.paused ^= event.state.is_pressed() && !event.repeat;
                window.request_redraw();
                return true;
            }
            _ => return false,
        }
        if let Some(area) = self.timeline.filter(|_| self.scrubbing) {
            let share = ((self.pointer.x - area.origin.x) / area.size.x).clamp(0.0, 1.0);
            self.reel.seek((share * self.replay.frames() as f32).round() as u32);
            window.request_redraw();
        }
        false
    }

    fn leave(&mut self) {
        self.hand_back();
        self.hub.sound.pause(false);
    }

    fn look_away(&mut self) {
        self.scrubbing = false;
        if let Some(practice) = &mut self.practice {
            practice.paused = true;
        }
    }

    fn tick(&mut self, input: Input) {
        if let Some(practice) = &mut self.practice {
            if practice.has_begun() || self.reel.winding().is_none() {
                practice.tick(&self.hub, self.reel.show_mut(), input, &self.replay.name);
                self.hub.sound.hear(self.reel.show().game());
            }
            return;
        }
        self.held = self.held.filter(|_| input.left || input.right).map(|ticks| ticks + 1);
        if self.held > Some(REPEAT_AFTER) {
            self.seek_by(if input.left { -1 } else { 1 });
        } else if self.is_playing() && self.reel.winding().is_none() {
            let frames = self.pace.frames_due();
            self.seek_by(frames as i32);
            self.wind();
            self.hub.sound.hear(self.reel.show().game());
        }
    }

    fn draw(&mut self, Canvas { painter, target, blend, frame_rate }: Canvas) -> Result<()> {
        if !self.practice.as_ref().is_some_and(Practice::has_begun) {
            self.wind();
        }
        self.hub.sound.pause(self.practice.as_ref().map_or(self.paused, |practice| practice.paused));
        let show = self.reel.show();
        let blend = match &self.practice {
            Some(practice) if practice.has_begun() => blend,
            None if self.is_playing() => self.pace.blend(blend),
            _ => 1.0,
        };
        let (scene, mut timeline) = (show.scene(blend, Setting::Panels), None);
        painter.draw(target, &scene, |overlay, layout| match &self.practice {
            Some(practice) => practice.hud(overlay, layout, show, frame_rate),
            None => {
                hud::standing(overlay, layout, scene.world, show.title(), None);
                show.field_hud(overlay, layout);
                timeline = Some(transport::draw(overlay, layout, self));
            }
        })?;
        self.timeline = timeline;
        Ok(())
    }
}
