//! What the player flies: its guns, its speed and its bomb.

use glam::Vec2;

use crate::named::named;
use crate::{Angle, Name};

named! {
    /// A ring that grows and erases, a paddle that the ship carries and that sends bullets back, or a function in the
    /// ship's script.
    BombKind { Wave = "wave", Paddle = "paddle", Own = "own" }
}

/// One source of shots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gun {
    /// The least and the greatest [`Player::level`](super::Player::level) at which it fires.
    pub levels: [u32; 2],
    /// Where it is from the ship's centre, unfocused and focused.
    pub offsets: [Vec2; 2],
    /// Its angle from straight up, unfocused and focused.
    pub tilts: [Angle; 2],
    /// It fires on one in this many of the ship's volleys.
    pub every: u32,
    /// Its shots' speed.
    pub speed: f32,
    /// The health that each shot takes.
    pub damage: f32,
    /// The most that a shot turns in a tick toward the nearest enemy.
    pub homing: Angle,
    /// Its shots' figure.
    pub shape: Name,
}

impl Gun {
    /// Whether it fires at this level of power.
    pub fn works_at(&self, level: u32) -> bool {
        (self.levels[0]..=self.levels[1]).contains(&level)
    }
}

impl Default for Gun {
    fn default() -> Self {
        Self {
            levels: [1, 4],
            offsets: [Vec2::ZERO; 2],
            tilts: [Angle(0); 2],
            every: 1,
            speed: 14.0,
            damage: 1.0,
            homing: Angle(0),
            shape: Name::default(),
        }
    }
}

/// A ship. The default has four plain guns, whatever its power.
#[derive(Clone, Debug, PartialEq)]
pub struct Ship {
    /// Its name for people.
    pub name: String,
    /// How it plays, in a line.
    pub summary: String,
    /// Its figure.
    pub hull: Name,
    /// Its speeds unfocused and focused, as multiples of those in the [`Rules`](super::Rules).
    pub paces: [f32; 2],
    /// Its bomb.
    pub bomb: BombKind,
    /// Its guns.
    pub guns: Vec<Gun>,
    /// Whether its script has a task or a bomb, and so runs in each Luau game too.
    pub is_scripted: bool,
    /// The script that `Ship::from_luau` made it from, for a replay to keep; otherwise empty.
    pub source: Vec<u8>,
}

impl Default for Ship {
    fn default() -> Self {
        let guns = [(-14.0, -9.0), (-5.0, 0.0), (5.0, 0.0), (14.0, 9.0)].map(|(x, tilt)| Gun {
            offsets: [Vec2::X * x; 2],
            tilts: [Angle::from_degrees(tilt), Angle(0)],
            ..Gun::default()
        });
        Self {
            name: String::new(),
            summary: String::new(),
            hull: Name::default(),
            paces: [1.0; 2],
            bomb: BombKind::Wave,
            guns: guns.into(),
            is_scripted: false,
            source: Vec::new(),
        }
    }
}
