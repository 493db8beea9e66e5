//! The player's bombs: the wave and the paddle.

use glam::Vec2;

use super::{BombKind, Event, Happening, PlayerState, Shot, ShotLook, Topic, World};
use crate::geometry::approach;
use crate::{Angle, Ellipse, Paddle, Revision};

const WAVE_SPEED: f32 = 5.0;

const PADDLE_TICKS: u32 = 210;
const PADDLE_SHIELD_TICKS: u32 = PADDLE_TICKS + 45;
const PADDLE_OFFSET: Vec2 = Vec2::new(0.0, -30.0);
const PADDLE_LENGTH: f32 = 140.0;
/// The bullets sent back in one tick share this, so that a sea of them is no instant win.
const RETURN_DAMAGE: f32 = 4.0;
const RETURN_SPEED: f32 = 7.0;
const RETURN_HOMING_DEGREES: f64 = 2.0;
/// Any more in one tick are only scored.
const MOST_RETURNS: usize = 12;

/// A bomb that has gone off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bomb {
    /// Where it was set off.
    pub centre: Vec2,
    /// A wave's radius now. It erases what is inside.
    pub radius: f32,
    /// Ticks since it went off.
    pub age: u32,
    /// The paddle, if it is that kind of bomb.
    pub paddle: Option<Paddle>,
    /// Whether it is the ship's own, of which a script does all but the shield.
    pub is_scripted: bool,
    ticks: u32,
}

impl Bomb {
    /// The radius that a wave usually grows to.
    pub const RADIUS: f32 = 160.0;
    /// The age at which a wave usually ends.
    pub const TICKS: u32 = 70;

    /// The age at which it ends.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }
}

impl World {
    pub(super) fn drop_bomb(&mut self) {
        let (player, terms) = (&mut self.player, self.rules.terms);
        if player.bombs == 0
            || terms.can_bomb == 0.0
            || self.bomb.is_some()
            || matches!(player.state, PlayerState::Down(_))
        {
            return;
        }
        let paddle = (self.ship.bomb == BombKind::Paddle)
            .then(|| Paddle::swinging(player.position + PADDLE_OFFSET, Angle(0), PADDLE_LENGTH));
        player.bombs -= 1;
        player.state = PlayerState::Flying;
        player.shield =
            player.shield.max(if paddle.is_some() { PADDLE_SHIELD_TICKS } else { terms.bomb_shield as u32 });
        let (centre, is_scripted) = (player.position, self.ship.bomb == BombKind::Own && self.runs_own_bomb);
        let ticks = if paddle.is_some() { PADDLE_TICKS } else { terms.bomb_ticks as u32 };
        self.bomb = Some(Bomb { centre, radius: 0.0, age: 0, paddle, is_scripted, ticks });
        self.events.push(Event::Bomb { position: centre });
        self.note(Happening::at(Topic::Bomb, centre));
        self.stats.bombs += 1;
        self.forfeit_bonus();
    }

    pub(super) fn run_bomb(&mut self) {
        self.bomb.take_if(|bomb| bomb.age == bomb.ticks());
        // It may have gone off before the card began.
        if self.bomb.is_some() && self.revision() >= Revision::SECOND {
            self.forfeit_bonus();
        }
        let Some(bomb) = &mut self.bomb else { return };
        bomb.age += 1;
        if bomb.is_scripted {
            return;
        } else if let Some(paddle) = &mut bomb.paddle {
            (paddle.previous, paddle.position) = (paddle.position, self.player.position + PADDLE_OFFSET);
            let paddle = *paddle;
            return self.send_back(&paddle);
        }
        bomb.radius = approach(bomb.radius, self.rules.terms.bomb_radius as f32, WAVE_SPEED);
        let area = Ellipse::circle(bomb.centre, bomb.radius);
        for enemy in &mut self.enemies {
            if enemy.shootable && enemy.position.distance(area.centre) < area.radii.x + enemy.radius {
                enemy.hurt(self.rules.terms.bomb_damage as f32);
            }
        }
        self.erase(Some(area));
    }

    fn send_back(&mut self, paddle: &Paddle) {
        let (first, worth) = (self.shots.len(), self.worth(self.rules.terms.erase_score));
        self.field.parry(paddle, |position, heading, look| {
            self.score += worth;
            if self.shots.len() < first + MOST_RETURNS {
                let homing = Angle::from_degrees(RETURN_HOMING_DEGREES);
                let (velocity, look) = (heading.direction() * RETURN_SPEED, ShotLook::Returned(look));
                self.shots.push(Shot { position, velocity, heading, damage: 0.0, homing, look, age: 0 });
                self.events.push(Event::Rebound { position });
            }
        });
        let returned = &mut self.shots[first..];
        let count = returned.len() as f32;
        returned.iter_mut().for_each(|shot| shot.damage = RETURN_DAMAGE / count);
    }
}
