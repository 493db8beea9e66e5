//! Pong in the window.

mod hud;

use std::process::ExitCode;

use anyhow::{Result, bail};
use glam::Vec2;
use tamayoke_sim::{Input, Pong, Steer, unknown};
use winit::keyboard::KeyCode;

use crate::{
    controls::{Control, Held},
    draw::{self, Effects, Scene, Setting},
    sound::Sound,
    source::Settings,
    window::{Action, Canvas, Display, Screen},
};

/// The ball waits this many ticks at the centre before each serve.
const SERVE_TICKS: u32 = 50;
/// After this many ticks, the winner's fireworks are over and nothing more moves.
const FINALE_TICKS: u32 = 300;
/// The left player's keys, when two share a keyboard.
const LEFT_KEYS: [(KeyCode, Action); 2] = [(KeyCode::KeyW, Action::Up), (KeyCode::KeyS, Action::Down)];

/// Who moves the paddles, and against how many balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The mouse moves both paddles.
    Mouse,
    /// The player is on the left.
    Computer,
    /// W and S against the arrows.
    TwoPlayers,
    /// Against the computer, with thousands of balls.
    Storm,
}

impl Mode {
    /// Each with its name on the command line.
    pub const NAMED: [(&str, Self); 4] =
        [("mouse", Self::Mouse), ("computer", Self::Computer), ("two", Self::TwoPlayers), ("storm", Self::Storm)];

    /// What a menu calls it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Mouse => "Both paddles",
            Self::Computer => "Against the computer",
            Self::TwoPlayers => "Two players",
            Self::Storm => "Storm",
        }
    }
}

/// Plays Pong, in the mode that `settings` sets, until the window is closed. The score goes to standard output.
pub fn run(settings: &Settings, out: &mut impl std::io::Write) -> Result<ExitCode> {
    let mut mode = Mode::Mouse;
    for (name, value) in &settings.params {
        mode = match Mode::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(value)) {
            _ if !name.eq_ignore_ascii_case("mode") => bail!("{}", unknown("parameter", name, ["mode"])),
            Some(&(_, mode)) => mode,
            None => bail!("{}", unknown("mode", value, Mode::NAMED.map(|(known, _)| known))),
        };
    }
    let display = Display::open()?;
    let mut screen = PongScreen::new(mode, settings.attended().seed, display.hub().sound.clone());
    display.show(&mut screen)?;
    let [left, right] = screen.pong.scores();
    writeln!(out, "left {left}, right {right}")?;
    Ok(ExitCode::SUCCESS)
}

/// A [`Screen`] that plays Pong until the player quits.
pub struct PongScreen {
    mode: Mode,
    seed: u64,
    pong: Pong,
    effects: Effects,
    sound: Sound,
    /// Ticks until the ball is served.
    serve: u32,
    /// Ticks since a side won.
    finale: u32,
    /// The mouse in pixels, if it has moved since the last frame.
    pointer: Option<Vec2>,
    /// The y on the court that the mouse asks for, unless a key has been used since.
    pointed: Option<f32>,
    left: Held,
    paused: bool,
    done: bool,
}

impl PongScreen {
    /// A game that is about to be served.
    pub fn new(mode: Mode, seed: u64, sound: Sound) -> Self {
        Self {
            mode,
            seed,
            pong: Pong::new(mode == Mode::Storm, seed).expect("an empty court has room for a ball"),
            effects: Effects::default(),
            sound,
            serve: 2 * SERVE_TICKS,
            finale: 0,
            pointer: None,
            pointed: None,
            left: Held::default(),
            paused: false,
            done: false,
        }
    }

    fn start_over(&mut self, mode: Mode) {
        *self = Self {
            pointed: self.pointed,
            left: std::mem::take(&mut self.left),
            ..Self::new(mode, self.seed.wrapping_add(1), self.sound.clone())
        };
    }

    fn steers(&mut self, input: Input) -> [Steer; 2] {
        let push = |input: Input| Steer::Push(f32::from(input.down) - f32::from(input.up));
        self.pointed.take_if(|_| input.up || input.down);
        let (left, player) = (push(self.left.take()), self.pointed.map_or(push(input), Steer::To));
        match self.mode {
            Mode::Mouse => [player; 2],
            Mode::Computer | Mode::Storm => [player, Steer::Computer],
            Mode::TwoPlayers => [left, player],
        }
    }
}

impl Screen for PongScreen {
    fn title(&self) -> String {
        let [left, right] = self.pong.scores().map(|score| score / (self.pong.goal() / 11));
        format!("Pong ({}, {left} to {right}{})", self.mode.title(), if self.paused { ", paused" } else { "" })
    }

    fn is_moving(&self) -> bool {
        !self.paused && self.finale < FINALE_TICKS
    }

    fn is_done(&self) -> bool {
        self.done
    }

    fn press(&mut self, action: Action) {
        let playing = self.pong.winner().is_none();
        // A slip of the hand must not end a game, so leaving waits for a pause, an ending or the first serve.
        let idle = self.paused || !playing || self.pong.world().frame() == 0;
        match action {
            Action::Pause if playing => self.paused = !self.paused,
            Action::Confirm if playing => self.paused = false,
            Action::Confirm | Action::Retry => self.start_over(self.mode),
            Action::NextScene => self.start_over(Mode::NAMED[(self.mode as usize + 1) % Mode::NAMED.len()].1),
            Action::Quit | Action::Bomb | Action::Pause => self.done = idle,
            _ => {}
        }
        self.sound.pause(self.paused);
    }

    fn point(&mut self, pixel: Vec2) {
        self.pointer = Some(pixel);
    }

    fn capture(&mut self, control: Control) -> bool {
        let own = LEFT_KEYS.iter().find(|&&(code, _)| self.mode == Mode::TwoPlayers && control == Control::Key(code));
        own.inspect(|(_, action)| _ = self.left.press(control, *action)).is_some()
    }

    fn release(&mut self, control: Control) {
        self.left.release(control);
    }

    fn look_away(&mut self) {
        self.paused = self.pong.winner().is_none();
        self.left.release_all();
        self.sound.pause(self.paused);
    }

    fn tick(&mut self, input: Input) {
        let (steers, scores) = (self.steers(input), self.pong.scores());
        if self.serve > 0 {
            self.serve -= 1;
            self.pong.wait(steers);
        } else {
            self.pong.tick(steers).expect("a court has room for every ball");
        }
        if self.mode != Mode::Storm && self.pong.scores() != scores {
            self.serve = SERVE_TICKS;
        }
        self.effects.tick(self.pong.world());
        self.sound.hear_pong(&self.pong);
        if self.mode != Mode::Storm {
            self.pong.world().field.for_each(|ball| self.effects.glow(ball.position - ball.moved, ball.look.color.0));
        }
        if let Some(side) = self.pong.winner() {
            if self.finale == 0 {
                let court = self.pong.world().rules().size;
                self.effects.celebrate(court * Vec2::new(0.2 + 0.6 * side as f32, 0.45), court.y * 0.35, 12);
            }
            self.finale += 1;
        }
    }

    fn draw(&mut self, Canvas { painter, target, blend, .. }: Canvas) -> Result<()> {
        let (world, pointer) = (self.pong.world(), self.pointer.take());
        let scene = Scene { blend, ..Scene::new(world, &self.effects, Setting::Court) };
        let mut pointed = self.pointed;
        painter.draw(target, &scene, |overlay, layout| {
            let on_court = |pixel: Vec2| (pixel - layout.field.origin).y / layout.field.size.y * world.rules().size.y;
            pointed = pointer.map(on_court).or(pointed);
            hud::court(overlay, layout, &self.pong, self.mode, self.finale);
            if self.paused {
                draw::hud::pause(overlay, layout);
            }
        })?;
        self.pointed = pointed;
        Ok(())
    }
}
