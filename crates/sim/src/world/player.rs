//! The player: moving, being hit, and coming back.

use glam::Vec2;

use super::{Drops, EnemyId, Event, Happening, Rules, Topic, World};
use crate::{Ellipse, Revision, Target};

const RESPAWN_TICKS: u32 = 40;
/// These give back about half of the power that a miss takes.
const MISS_DROPS: Drops = Drops([6, 0, 0, 0]);
/// They are tossed from this far above the miss, so that there is time to come back for them.
const MISS_DROP_RISE: f32 = 90.0;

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
    /// Does only what a game makes it do.
    pub special: bool,
    /// Takes a continue, if [`World::can_continue`].
    pub carry_on: bool,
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
    /// In hundredths of a level, from 100 to [`Self::FULL_POWER`].
    pub power: u32,
    /// Further ticks for which nothing can hurt it.
    pub shield: u32,
    /// Bullets grazed.
    pub grazes: u64,
    /// Lives lost, and restarts.
    pub misses: u32,
    /// Ticks until it can shoot again.
    pub(super) reload: u32,
    pub(super) volleys: u32,
}

impl Player {
    /// The most power that it can hold.
    pub const FULL_POWER: u32 = 400;

    /// Its whole levels of power, from 1 to 4.
    pub fn level(&self) -> u32 {
        self.power / 100
    }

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
            power: rules.power * 100,
            shield: 0,
            grazes: 0,
            misses: 0,
            reload: 0,
            volleys: 0,
        }
    }
}

impl World {
    pub(super) fn move_player(&mut self, input: Input) {
        let pressed_bomb = input.bomb && !self.player.input.bomb;
        self.previous_input = std::mem::replace(&mut self.player.input, input);
        self.player.previous = self.player.position;
        self.player.shield = self.player.shield.saturating_sub(1);
        if pressed_bomb {
            self.drop_bomb();
        }
        if input.carry_on && self.can_continue() {
            self.carry_on();
        }
        let player = &mut self.player;
        match player.state {
            PlayerState::Flying => player.position = self.rules.step(player.position, input),
            PlayerState::Struck(0 | 1) => self.lose_life(),
            PlayerState::Struck(left) => player.state = PlayerState::Struck(left - 1),
            PlayerState::Down(0 | 1) if player.lives > 0 => {
                player.position = self.rules.keep_inside(self.rules.start);
                player.previous = player.position;
                (player.state, player.shield) = (PlayerState::Flying, self.rules.terms.return_shield as u32);
                player.bombs = player.bombs.max(self.rules.bombs);
            }
            PlayerState::Down(left) => player.state = PlayerState::Down(left.saturating_sub(1)),
        }
    }

    /// Whether the last life is gone and a continue is left.
    pub fn can_continue(&self) -> bool {
        self.player.lives == 0 && self.stats.continues < self.rules.continues
    }

    /// The score starts again from the number of continues, which stays as its last digit.
    fn carry_on(&mut self) {
        self.stats.continues += 1;
        self.score = self.stats.continues.into();
        (self.player.lives, self.player.power) = (self.rules.lives, Player::FULL_POWER);
        self.player.state = PlayerState::Down(0);
        self.events.push(Event::Continue);
    }

    /// The player's last move, as bullets see it.
    pub fn target(&self) -> Target {
        let Rules { hit_radius, graze_radius, .. } = self.rules;
        Target { from: self.player.previous, to: self.player.position, hit_radius, graze_radius }
    }

    pub(super) fn strike_player(&mut self, bullet: Option<u64>, enemy: Option<EnemyId>) {
        if self.player.state != PlayerState::Flying || self.player.shield > 0 {
            return;
        }
        self.events.push(Event::Hit { position: self.player.position, bullet });
        self.note(Happening { bullet, enemy, ..Happening::at(Topic::Hit, self.player.position) });
        if !self.invincible {
            self.player.state = PlayerState::Struck(self.rules.terms.rescue_ticks as u32);
            // It now takes a bomb or a life, even if the card ends first.
            if self.revision() >= Revision::SECOND {
                self.forfeit_bonus();
            }
        }
    }

    fn lose_life(&mut self) {
        let position = self.player.position;
        self.player.state = PlayerState::Down(RESPAWN_TICKS);
        self.player.lives = self.player.lives.saturating_sub(1);
        self.player.misses += 1;
        self.items.iter_mut().for_each(|item| item.called = item.kind == super::ItemKind::Spark);
        let loss = (self.rules.terms.power_loss * 100.0).round() as u32;
        if self.rules.armed && self.player.power > 100 && loss > 0 {
            self.player.power = self.player.power.saturating_sub(loss).max(100);
            self.drop_items(position - Vec2::Y * MISS_DROP_RISE, MISS_DROPS);
        }
        self.forfeit_bonus();
        self.events.push(Event::Miss { position });
        self.note(Happening::at(Topic::Miss, position));
        self.erase(Some(Ellipse::circle(position, self.rules.terms.miss_radius as f32)));
    }
}
