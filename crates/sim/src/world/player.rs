//! The player: moving, being hit, and coming back.

use glam::Vec2;

use super::{Event, Rules, World};
use crate::{Ellipse, Target};

/// Ticks after a hit in which a bomb still saves the player.
const DEATH_BOMB_TICKS: u32 = 12;
const RESPAWN_TICKS: u32 = 40;
const RESPAWN_SHIELD_TICKS: u32 = 240;
/// A miss clears this much room, so that coming back is fair.
const MISS_ERASE_RADIUS: f32 = 120.0;

/// The buttons held during one tick. Opposite directions cancel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is a button")]
pub struct Input {
    pub left: bool,
    pub right: bool,
    pub up: bool,
    pub down: bool,
    pub focus: bool,
    pub shoot: bool,
    pub bomb: bool,
}

impl Input {
    /// One of the eight unit directions, or zero.
    pub fn direction(self) -> Vec2 {
        let axis = |less: bool, more: bool| f32::from(more) - f32::from(less);
        let direction = Vec2::new(axis(self.left, self.right), axis(self.up, self.down));
        if direction.x != 0.0 && direction.y != 0.0 { direction * std::f32::consts::FRAC_1_SQRT_2 } else { direction }
    }
}

/// Whether the player is in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerState {
    /// In control.
    Flying,
    /// Hit, with this many ticks left in which to bomb.
    Struck(u32),
    /// Gone, and back in this many ticks if a life is left.
    Down(u32),
}

/// The player's ship.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// Its centre.
    pub position: Vec2,
    /// Its centre a tick ago.
    pub previous: Vec2,
    /// Whether it is in play.
    pub state: PlayerState,
    /// The buttons held in the last tick.
    pub input: Input,
    /// Lives left, the one in play included.
    pub lives: u32,
    /// Bombs left.
    pub bombs: u32,
    /// Further ticks for which nothing can hurt it.
    pub shield: u32,
    /// Bullets grazed.
    pub grazes: u64,
    /// Lives lost, and restarts.
    pub misses: u32,
    /// Ticks until it can shoot again.
    pub(super) reload: u32,
}

impl Player {
    pub(super) fn new(rules: &Rules) -> Self {
        let position = rules.keep_inside(rules.start);
        let (lives, bombs, state) = (rules.lives, rules.bombs, PlayerState::Flying);
        Self {
            position,
            previous: position,
            state,
            input: Input::default(),
            lives,
            bombs,
            shield: 0,
            grazes: 0,
            misses: 0,
            reload: 0,
        }
    }
}

impl World {
    pub(super) fn move_player(&mut self, input: Input) {
        let pressed_bomb = input.bomb && !self.player.input.bomb;
        self.player.input = input;
        self.player.previous = self.player.position;
        self.player.shield = self.player.shield.saturating_sub(1);
        if pressed_bomb {
            self.drop_bomb();
        }
        let player = &mut self.player;
        match player.state {
            PlayerState::Flying => player.position = self.rules.step(player.position, input),
            PlayerState::Struck(0 | 1) => self.lose_life(),
            PlayerState::Struck(left) => player.state = PlayerState::Struck(left - 1),
            PlayerState::Down(0 | 1) if player.lives > 0 => {
                player.position = self.rules.keep_inside(self.rules.start);
                player.previous = player.position;
                (player.state, player.shield) = (PlayerState::Flying, RESPAWN_SHIELD_TICKS);
                player.bombs = self.rules.bombs;
            }
            PlayerState::Down(left) => player.state = PlayerState::Down(left.saturating_sub(1)),
        }
    }

    /// The player's last move, as bullets see it.
    pub fn target(&self) -> Target {
        let Rules { hit_radius, graze_radius, .. } = self.rules;
        Target { from: self.player.previous, to: self.player.position, hit_radius, graze_radius }
    }

    pub(super) fn strike_player(&mut self, bullet: Option<u64>) {
        if self.player.state != PlayerState::Flying || self.player.shield > 0 {
            return;
        }
        self.events.push(Event::Hit { position: self.player.position, bullet });
        if !self.invincible {
            self.player.state = PlayerState::Struck(DEATH_BOMB_TICKS);
        }
    }

    fn lose_life(&mut self) {
        let position = self.player.position;
        self.player.state = PlayerState::Down(RESPAWN_TICKS);
        self.player.lives = self.player.lives.saturating_sub(1);
        self.player.misses += 1;
        self.forfeit_bonus();
        self.events.push(Event::Miss { position });
        self.erase(Some(Ellipse::circle(position, MISS_ERASE_RADIUS)));
    }
}
