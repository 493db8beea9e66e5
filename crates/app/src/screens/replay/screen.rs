//! What the viewer takes from its window, and draws in it.

use anyhow::Result;
use winit::keyboard::KeyCode;

use super::{Viewer, transport};
use crate::platform::controls::{Action, Control};
use crate::playthrough::{Playthrough, SLICE};
use crate::screens::route::Route;
use crate::screens::screen::{Canvas, Event, Pointer, Screen, Status};
use crate::ui::hud;
use crate::view::{Layout, Scene, Surroundings};

/// How near the timeline a click must be, in pixels.
const TIMELINE_REACH: f32 = 12.0;

impl Viewer {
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
