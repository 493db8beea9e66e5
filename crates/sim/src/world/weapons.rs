//! The player's shots.

use glam::Vec2;

use super::{Enemy, Event, PlayerState, World};
use crate::geometry::point_gap_squared;
use crate::{Angle, Look};

const SHOT_RADIUS: f32 = 5.0;
/// How far outside the field a shot is lost.
const MARGIN: f32 = 28.0;
/// After this long a shot flies straight, so that none circles its target for ever.
const HOMING_TICKS: u32 = 70;

/// What a shot looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShotLook {
    /// It came from this one of the ship's guns.
    Fired(usize),
    /// A script fired it, with this one of [`World::shot_figures`].
    Scripted(usize),
    /// It was a hostile bullet that looked like this, until the paddle sent it back.
    Returned(Look),
}

/// One of the player's shots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// Its centre.
    pub position: Vec2,
    /// Its move each tick.
    pub velocity: Vec2,
    /// Where it points.
    pub heading: Angle,
    /// The health that it takes.
    pub damage: f32,
    /// The most that it turns in a tick toward the enemy nearest the player.
    pub homing: Angle,
    /// Its picture.
    pub look: ShotLook,
    /// Ticks since it was fired.
    pub age: u32,
}

impl World {
    pub(super) fn fly_shots(&mut self) {
        self.pull_trigger();
        if self.shots.is_empty() {
            return;
        }
        let (low, high, quarry) = (Vec2::splat(-MARGIN), self.rules.size + MARGIN, self.quarry());
        let target = |enemy: &Enemy| (enemy.position, enemy.radius + SHOT_RADIUS);
        self.targets.arrange(self.rules.size, self.enemies.iter().map(target));
        let worth = self.worth(self.rules.terms.strike_score);
        self.shots.retain_mut(|shot| {
            shot.age += 1;
            // A returned bullet is seen to leave at the angle that the paddle gave it.
            if let Some(quarry) = quarry.filter(|_| shot.homing != Angle(0) && (4..HOMING_TICKS).contains(&shot.age)) {
                shot.heading = shot.heading.toward(Angle::of(quarry - shot.position), shot.homing);
                shot.velocity = shot.heading.direction() * shot.velocity.length();
            }
            let path = [shot.position, shot.position + shot.velocity];
            shot.position = path[1];
            let struck = self.targets.first_near(path, |index| {
                let (centre, radius) = target(&self.enemies[index]);
                self.enemies[index].shootable && point_gap_squared(centre, path) < radius * radius
            });
            if let Some(index) = struck {
                self.score += if self.enemies[index].hurt(shot.damage) { worth } else { 0 };
                self.events.push(Event::Strike { position: shot.position });
                return false;
            }
            shot.position.cmpgt(low).all() && shot.position.cmplt(high).all()
        });
    }

    /// Where homing shots go.
    fn quarry(&self) -> Option<Vec2> {
        let exposed = |enemy: &&Enemy| enemy.is_exposed() && self.rules.holds(enemy.position);
        let distance = |position: &Vec2| position.distance_squared(self.player.position);
        let positions = self.enemies.iter().filter(exposed).map(|enemy| enemy.position);
        positions.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn pull_trigger(&mut self) {
        let player = &mut self.player;
        player.reload = player.reload.saturating_sub(1);
        if !(player.input.shoot
            && self.rules.armed
            && self.rules.terms.can_shoot != 0.0
            && player.state == PlayerState::Flying
            && player.reload == 0)
        {
            return;
        }
        (player.reload, player.volleys) = (self.rules.terms.reload_ticks as u32, player.volleys.wrapping_add(1));
        self.events.push(Event::Shot);
        let stance = usize::from(player.input.focus);
        let ready = self.ship.guns.iter().enumerate().filter(|(_, gun)| gun.works_at(player.level()));
        self.shots.extend(ready.filter(|(_, gun)| player.volleys.is_multiple_of(gun.every)).map(|(index, gun)| {
            let heading = gun.tilts[stance] - Angle::DOWN;
            Shot {
                position: player.position + gun.offsets[stance],
                velocity: heading.direction() * gun.speed,
                heading,
                damage: gun.damage,
                homing: gun.homing,
                look: ShotLook::Fired(index),
                age: 0,
            }
        }));
    }
}
