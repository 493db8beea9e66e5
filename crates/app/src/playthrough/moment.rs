//! A game at one frame, with its sparks.

use tamayoke_sim::Game;

use super::effects::Effects;

pub(super) struct Moment {
    pub game: Game,
    pub effects: Effects,
    /// Ticks since the game was cleared or lost.
    pub finale: u32,
    /// Whether it is only to look at.
    pub is_still: bool,
}

impl Moment {
    pub fn new(game: Game) -> Self {
        Self { game, effects: Effects::default(), finale: 0, is_still: false }
    }

    pub fn frame(&self) -> u32 {
        self.game.ticks() as u32
    }

    /// Whether playing on from here gets to `frame`.
    pub fn leads_to(&self, frame: u32) -> bool {
        !self.is_still && self.frame() <= frame
    }

    /// A copy that plays on, if the game can be copied here.
    pub fn checkpoint(&self) -> Option<Self> {
        Some(Self { game: self.game.checkpoint()?, effects: self.effects.clone(), ..*self })
    }

    pub fn still(&self) -> Self {
        Self { game: self.game.still(), effects: self.effects.clone(), finale: self.finale, is_still: true }
    }
}
