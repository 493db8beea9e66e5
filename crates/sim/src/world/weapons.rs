//! The player's shots and bombs.

use glam::Vec2;

use super::{Event, PlayerState, World};
use crate::geometry::{approach, point_gap_squared};
use crate::{Angle, Ellipse};

const RELOAD_TICKS: u32 = 4;
const SHOT_SPEED: f32 = 14.0;
const SHOT_RADIUS: f32 = 5.0;
const SHOT_DAMAGE: f32 = 1.0;
const STRIKE_SCORE: u64 = 10;
/// Each gun's distance to the right of the ship, and its angle from straight up unless focused.
const GUNS: [(f32, f64); 4] = [(-14.0, -9.0), (-5.0, 0.0), (5.0, 0.0), (14.0, 9.0)];

const BOMB_SPEED: f32 = 5.0;
const BOMB_DAMAGE: f32 = 1.5;
const BOMB_SHIELD_TICKS: u32 = 150;

/// One of the player's shots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// Its centre.
    pub position: Vec2,
    /// Its move each tick.
    pub velocity: Vec2,
    /// Where it points.
    pub heading: Angle,
}

/// A circle that grows from where the player set it off and erases what is inside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bomb {
    /// Its middle.
    pub centre: Vec2,
    /// Its radius now.
    pub radius: f32,
    /// Ticks since it went off.
    pub age: u32,
}

impl Bomb {
    /// The radius that it grows to.
    pub const RADIUS: f32 = 160.0;
    /// The age at which it ends.
    pub const TICKS: u32 = 70;
}

impl World {
    pub(super) fn drop_bomb(&mut self) {
        let player = &mut self.player;
        if player.bombs == 0 || self.bomb.is_some() || matches!(player.state, PlayerState::Down(_)) {
            return;
        }
        player.bombs -= 1;
        player.state = PlayerState::Flying;
        player.shield = player.shield.max(BOMB_SHIELD_TICKS);
        self.bomb = Some(Bomb { centre: player.position, radius: 0.0, age: 0 });
        self.events.push(Event::Bomb { position: player.position });
        self.forfeit_bonus();
    }

    pub(super) fn spread_bomb(&mut self) {
        self.bomb.take_if(|bomb| bomb.age == Bomb::TICKS);
        let Some(bomb) = &mut self.bomb else { return };
        bomb.age += 1;
        bomb.radius = approach(bomb.radius, Bomb::RADIUS, BOMB_SPEED);
        let area = Ellipse::circle(bomb.centre, bomb.radius);
        for enemy in &mut self.enemies {
            if enemy.position.distance(area.centre) < area.radii.x + enemy.radius {
                enemy.hurt(BOMB_DAMAGE);
            }
        }
        self.erase(Some(area));
    }

    pub(super) fn fly_shots(&mut self) {
        self.pull_trigger();
        let (low, high) = (Vec2::splat(-2.0 * SHOT_SPEED), self.rules.size + 2.0 * SHOT_SPEED);
        self.shots.retain_mut(|shot| {
            let path = [shot.position, shot.position + shot.velocity];
            shot.position = path[1];
            let struck = self.enemies.iter_mut().find(|enemy| {
                let reach = enemy.radius + SHOT_RADIUS;
                // Most pairs are far apart sideways, which one subtraction shows.
                (enemy.position.x - shot.position.x).abs() < reach + SHOT_SPEED
                    && point_gap_squared(enemy.position, path) < reach * reach
            });
            if let Some(enemy) = struck {
                self.score += if enemy.hurt(SHOT_DAMAGE) { STRIKE_SCORE } else { 0 };
                self.events.push(Event::Strike { position: shot.position });
                return false;
            }
            shot.position.cmpgt(low).all() && shot.position.cmplt(high).all()
        });
    }

    fn pull_trigger(&mut self) {
        let player = &mut self.player;
        player.reload = player.reload.saturating_sub(1);
        if !(player.input.shoot && self.rules.armed && player.state == PlayerState::Flying && player.reload == 0) {
            return;
        }
        player.reload = RELOAD_TICKS;
        self.events.push(Event::Shot);
        self.shots.extend(GUNS.map(|(offset, tilt)| {
            let heading = -Angle::DOWN + Angle::from_degrees(if player.input.focus { 0.0 } else { tilt });
            Shot { position: player.position + Vec2::X * offset, velocity: heading.direction() * SHOT_SPEED, heading }
        }));
    }
}
