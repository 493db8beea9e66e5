//! The numbers that a pattern may change before it starts.

use glam::Vec2;

use super::Terms;

/// What a hit leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnHit {
    /// A moment to bomb, then a life is lost.
    LoseLife,
    /// The pattern starts again.
    Restart,
}

/// The field and the player's ship.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// The pattern's name for people; may be empty.
    pub title: String,
    /// The field's width and height.
    pub size: Vec2,
    /// Where the player starts.
    pub start: Vec2,
    /// How wide the player is. All of that stays inside the field.
    pub player_size: f32,
    /// The radius of the player's hitbox.
    pub hit_radius: f32,
    /// The radius within which a bullet grazes.
    pub graze_radius: f32,
    /// The player's speed in any of the eight directions.
    pub speed: f32,
    /// The player's speed while focused.
    pub focus_speed: f32,
    /// Lives at the start, the one in play included.
    pub lives: u32,
    /// Bombs at the start of each life.
    pub bombs: u32,
    /// The level of power at the start, from 1 to 4.
    pub power: u32,
    /// How many times a lost game may be carried on, at most 9.
    pub continues: u32,
    /// The scores that each win a life, ascending.
    pub extends: Vec<u64>,
    /// Whether the player can shoot.
    pub armed: bool,
    /// What a hit leads to.
    pub on_hit: OnHit,
    /// Those that may change as the game goes.
    pub terms: Terms,
}

impl Rules {
    /// The usual rules on a field of this size, with the player 48 units above its bottom centre.
    pub fn with_size(size: Vec2) -> Self {
        Self {
            title: String::new(),
            size,
            start: Vec2::new(size.x / 2.0, size.y - 48.0),
            player_size: 16.0,
            hit_radius: 2.0,
            graze_radius: 24.0,
            speed: 4.5,
            focus_speed: 2.0,
            lives: 3,
            bombs: 3,
            power: 4,
            continues: 0,
            extends: Vec::new(),
            armed: true,
            on_hit: OnHit::LoseLife,
            terms: Terms::default(),
        }
    }

    /// A player above this y draws in every item. It is 128 on the usual field.
    pub fn collection_line(&self) -> f32 {
        (f64::from(self.size.y) * self.terms.collect_line) as f32
    }

    /// Whether `position` is on the field.
    pub fn holds(&self, position: Vec2) -> bool {
        position.cmpge(Vec2::ZERO).all() && position.cmple(self.size).all()
    }

    /// The nearest place to `position` where the whole player is inside the field.
    pub fn keep_inside(&self, position: Vec2) -> Vec2 {
        let half = Vec2::splat(self.player_size).min(self.size) / 2.0;
        position.clamp(half, self.size - half)
    }

    /// Where a player at `position` is after one tick of `input`.
    pub fn step(&self, position: Vec2, input: super::Input) -> Vec2 {
        self.keep_inside(position + self.velocity(input))
    }

    /// How far `input` moves the player in a tick, away from the walls.
    #[inline]
    pub fn velocity(&self, input: super::Input) -> Vec2 {
        let speed = if input.focus { self.focus_speed } else { self.speed };
        input.direction() * (speed * self.terms.pace as f32) + self.wind()
    }

    /// No input moves the player further in a tick.
    #[inline]
    pub fn top_speed(&self) -> f32 {
        self.speed.max(self.focus_speed) * self.terms.pace as f32 + self.wind().length()
    }

    #[inline]
    fn wind(&self) -> Vec2 {
        Vec2::new(self.terms.wind_x as f32, self.terms.wind_y as f32)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::with_size(Vec2::new(384.0, 448.0))
    }
}
