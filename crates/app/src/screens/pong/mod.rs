//! Pong in the window.

mod hud;

use std::rc::Rc;

use anyhow::Result;
use glam::Vec2;
use tamayoke_sim::{Input, Pong, Steer};
use winit::keyboard::KeyCode;

use super::dialog::{Choice, Dialog, Stakes};
use super::route::{PongMode, Route};
use super::screen::{Canvas, Event, Pointer, Screen, Status};
use super::services::Services;
use crate::pack::palette::Ink;
use crate::platform::controls::{Action, Control, Held};
use crate::playthrough::{Effects, FINALE_TICKS};
use crate::view::{Layout, Scene, Surroundings};

/// The ball waits this many ticks at the centre before each serve.
const SERVE_TICKS: u32 = 50;
/// The left player's keys, when two share a keyboard.
const LEFT_KEYS: [(KeyCode, Action); 2] = [(KeyCode::KeyW, Action::Up), (KeyCode::KeyS, Action::Down)];

/// A [`Screen`] that plays Pong until the player quits.
pub struct PongScreen {
    mode: PongMode,
    seed: u64,
    pong: Pong,
    effects: Effects,
    services: Rc<Services>,
    /// Ticks until the ball is served.
    serve: u32,
    /// Ticks since a side won.
    finale: u32,
    /// The y on the court that the mouse asks for, unless a key has been used since.
    pointed: Option<f32>,
    left: Held,
    dialog: Dialog,
}

impl PongScreen {
    /// A game that is about to be served.
    pub fn new(services: &Rc<Services>, mode: PongMode, seed: u64) -> Self {
        Self {
            mode,
            seed,
            pong: Pong::new(mode == PongMode::Storm, seed).expect("an empty court has room for a ball"),
            effects: Effects::default(),
            services: Rc::clone(services),
            serve: 2 * SERVE_TICKS,
            finale: 0,
            pointed: None,
            left: Held::default(),
            dialog: Dialog::default(),
        }
    }

    /// The left side's score, and the right's.
    pub fn scores(&self) -> [u32; 2] {
        self.pong.scores()
    }

    fn start_over(&mut self, mode: PongMode) {
        *self = Self {
            pointed: self.pointed,
            left: std::mem::take(&mut self.left),
            ..Self::new(&self.services, mode, self.seed.wrapping_add(1))
        };
    }

    fn steers(&mut self, input: Input) -> [Steer; 2] {
        let push = |input: Input| Steer::Push(f32::from(input.down) - f32::from(input.up));
        self.pointed.take_if(|_| input.up || input.down);
        let (left, player) = (push(self.left.take()), self.pointed.map_or(push(input), Steer::To));
        match self.mode {
            PongMode::Mouse => [player; 2],
            PongMode::Computer | PongMode::Storm => [player, Steer::Computer],
            PongMode::TwoPlayers => [left, player],
        }
    }

    fn tick(&mut self, input: Input) {
        let (steers, scores) = (self.steers(input), self.pong.scores());
        if self.serve > 0 {
            self.serve -= 1;
            self.pong.wait(steers);
        } else {
            self.pong.tick(steers).expect("a court has room for every ball");
        }
        if self.mode != PongMode::Storm && self.pong.scores() != scores {
            self.serve = SERVE_TICKS;
        }
        self.effects.tick(self.pong.world());
        self.services.sound.hear_pong(&self.pong);
        if self.mode != PongMode::Storm {
            self.pong
                .world()
                .field
                .for_each(|ball| self.effects.glow(ball.position - ball.moved, Ink::Fixed(ball.look.color.0)));
        }
        if let Some(side) = self.pong.winner() {
            if self.finale == 0 {
                self.dialog = Dialog::unasked([Choice::Retry, Choice::Quit]);
                let court = self.pong.world().rules().size;
                self.effects.celebrate(court * Vec2::new(0.2 + 0.6 * side as f32, 0.45), court.y * 0.35, 12);
            }
            self.finale += 1;
        }
    }
}

fn left_action(control: Control) -> Option<Action> {
    LEFT_KEYS.iter().find(|&&(code, _)| control == Control::Key(code)).map(|&(_, action)| action)
}

impl Screen for PongScreen {
    fn handle(&mut self, event: Event) -> Option<Route> {
        let stakes = if self.pong.world().frame() == 0 { Stakes::Nothing } else { Stakes::Try };
        match (self.dialog.handle(event, stakes, &self.services.sound), event) {
            (Some(Choice::Pause), _) => (self.dialog, self.left) = (Dialog::paused(), Held::default()),
            (Some(Choice::CarryOn), _) => self.dialog = Dialog::default(),
            (Some(Choice::Retry), _) => self.start_over(self.mode),
            (Some(choice), _) => return choice.route(),
            (_, Event::Press(Action::NextScene)) => {
                self.start_over(PongMode::NAMED[(self.mode as usize + 1) % PongMode::NAMED.len()].1);
            }
            (_, Event::Control(control, true)) => _ = self.left.press(control, left_action(control)?),
            (_, Event::Control(control, false)) => self.left.release(control),
            (_, Event::Pointer(Pointer { at, picture, .. })) => {
                let size = self.pong.world().rules().size;
                let court = Layout::new(Surroundings::Court, picture, size).field;
                self.pointed = Some((at - court.origin).y / court.size.y * size.y);
            }
            (_, Event::Tick(input)) => self.tick(input),
            _ => {}
        }
        None
    }

    fn status(&self) -> Status {
        let ([left, right], is_paused) =
            (self.scores().map(|score| score / (self.pong.goal() / 11)), self.dialog.is_pause());
        let title =
            format!("Pong ({}, {left} to {right}{})", self.mode.title(), if is_paused { ", paused" } else { "" });
        let has_left_keys = self.mode == PongMode::TwoPlayers && !self.dialog.is_open();
        Status {
            is_paused,
            captures: if has_left_keys { |control| left_action(control).is_some() } else { |_| false },
            ..Status::new(title, !is_paused && self.finale < FINALE_TICKS)
        }
    }

    fn draw(&self, Canvas { painter, target, blend, .. }: Canvas) -> Result<()> {
        let scene = Scene { blend, ..Scene::new(self.pong.world(), &self.effects, Surroundings::Court) };
        painter.draw(target, &scene, |overlay, layout| {
            hud::court(overlay, layout, &self.pong, self.mode, self.finale, &self.dialog);
            if self.dialog.is_pause() {
                self.dialog.draw_paused(overlay, layout);
            }
        })?;
        Ok(())
    }
}
