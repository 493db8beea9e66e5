//! What a game takes from its window, and draws in it.

use anyhow::Result;
use tamayoke_sim::{Rules, World};

use super::run::Run;
use super::{Play, State};
use crate::platform::controls::Action;
use crate::playthrough::{Effects, FINALE_TICKS};
use crate::screens::dialog::{Choice, Stakes};
use crate::screens::route::Route;
use crate::screens::screen::{Canvas, Event, Screen, Status};
use crate::ui::hud;
use crate::view::{Scene, Surroundings};

impl Screen for Play {
    fn handle(&mut self, event: Event) -> Option<Route> {
        let stakes = if self.is_scored() { Stakes::Score } else { Stakes::Try };
        if let Some(choice) = self.dialog.handle(event, stakes, &self.services.sound) {
            return self.choose(choice);
        }
        match event {
            Event::Press(Action::Rewind) if self.can_rewind() => return self.choose(Choice::Rewind),
            Event::CloseRequested => return self.choose(Choice::Close),
            Event::Tick(input) => self.attempt(|play| play.tick(input)),
            Event::Frame(..) => self.attempt(Self::seek),
            // The viewer has left its own music playing.
            Event::Shown if matches!(self.state, State::Over) => self.services.sound.music(None),
            Event::Closing => self.run.as_mut()?.save(&self.services),
            _ => {}
        }
        None
    }

    fn status(&self) -> Status {
        let is_busy = match &self.state {
            State::Flying | State::Ready(_) => true,
            State::Hit(review) => review.is_tracing(),
            State::Continue | State::Over => {
                self.run.as_ref().is_some_and(|run| run.playthrough.finale() < FINALE_TICKS)
            }
            State::Paused => self.run.as_ref().is_some_and(Run::is_seeking),
            State::Asking(_) | State::Failed(_) => false,
        };
        Status {
            speed: if matches!(self.state, State::Flying) {
                self.services.settings.get().game_speed.share()
            } else {
                1.0
            },
            is_paused: self.dialog.is_pause() || matches!(self.state, State::Failed(_)),
            asks_before_closing: self.must_ask(Choice::Close),
            ..Status::new(format!("{} ({})", self.name(), self.state_name()), is_busy || self.dialog.needs_ticks())
        }
    }

    fn draw(&self, Canvas { painter, target, blend, frame_rate }: Canvas) -> Result<()> {
        let empty;
        let moves = matches!(self.state, State::Flying | State::Continue | State::Over);
        let scene = match &self.run {
            Some(run) => Scene::of(&run.playthrough, if moves { blend } else { 1.0 }, Surroundings::Panels),
            None => {
                empty = (World::new(Rules::default(), 0), Effects::default());
                Scene::new(&empty.0, &empty.1, Surroundings::Panels)
            }
        };
        let scene = Scene { is_marked: matches!(self.state, State::Hit(_)), ..scene };
        // A field that has stopped must not be caught in a shake.
        painter.options.shake *= f32::from(moves);
        painter.draw(target, &scene, |overlay, layout| {
            hud::panels(overlay, layout, scene.world, &self.name(), frame_rate);
            if let Some(run) = &self.run {
                if !self.dialog.is_open() {
                    hud::field(overlay, layout, &run.playthrough);
                }
                self.draw_terms(overlay, layout, run);
                self.draw_interruption(overlay, layout, run);
            }
            if let State::Failed(message) = &self.state {
                let top = hud::failure(overlay, layout, message).y;
                self.dialog.draw(overlay, layout, top, 1.0);
            }
        })?;
        Ok(())
    }
}
