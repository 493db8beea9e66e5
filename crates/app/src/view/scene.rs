//! One moment to draw.

use tamayoke_sim::{Outcome, World};

use super::layout::Surroundings;
use crate::playthrough::{Effects, Playthrough};

/// One moment to draw.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// The state of play.
    pub world: &'a World,
    /// The sparks that go with it.
    pub effects: &'a Effects,
    /// How far the moment lies from the tick before (0) to the latest tick (1).
    pub blend: f32,
    /// Whether the world has stopped, though its effects play on.
    pub frozen: bool,
    /// What surrounds the bullets.
    pub surroundings: Surroundings,
}

impl<'a> Scene<'a> {
    /// `world` as its latest tick left it.
    pub fn new(world: &'a World, effects: &'a Effects, surroundings: Surroundings) -> Self {
        Self { world, effects, blend: 1.0, frozen: false, surroundings }
    }

    /// The frame that `playthrough` shows, `blend` of the way from the one before.
    pub fn of(playthrough: &'a Playthrough, blend: f32, surroundings: Surroundings) -> Self {
        let game = playthrough.game();
        Self {
            world: game.world(),
            effects: playthrough.effects(),
            blend,
            frozen: game.outcome() == Outcome::GameOver,
            surroundings,
        }
    }

    pub(super) fn world_blend(&self) -> f32 {
        if self.frozen { 1.0 } else { self.blend }
    }
}
