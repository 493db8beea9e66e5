//! One moment to draw.

use glam::{UVec2, Vec2};
use tamayoke_render::Camera;
use tamayoke_sim::{Eased, Outcome, Viewpoint, World};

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
    /// Whether the field shows unmoved, whatever its script says, so that marks can be drawn over it.
    pub is_marked: bool,
    /// What surrounds the bullets.
    pub surroundings: Surroundings,
}

impl<'a> Scene<'a> {
    /// `world` as its latest tick left it.
    pub fn new(world: &'a World, effects: &'a Effects, surroundings: Surroundings) -> Self {
        Self { world, effects, blend: 1.0, frozen: false, is_marked: false, surroundings }
    }

    /// The frame that `playthrough` shows, `blend` of the way from the one before.
    pub fn of(playthrough: &'a Playthrough, blend: f32, surroundings: Surroundings) -> Self {
        let game = playthrough.game();
        Self {
            world: game.world(),
            effects: playthrough.effects(),
            blend,
            frozen: game.outcome() == Outcome::GameOver,
            is_marked: false,
            surroundings,
        }
    }

    /// How the field is looked at in a `target` that it fills, with this share of any `shake`.
    pub fn camera(&self, target: UVec2, shake: f32) -> Camera {
        let Viewpoint { pan, angle, zoom, shake: amount, .. } = self.world.show.view;
        let value = |eased: Eased| eased.at(self.world.frame(), 1.0 - self.world_blend());
        let camera = Camera::new(self.world.rules().size, target);
        if self.is_marked {
            return camera;
        }
        let seconds = self.effects.seconds(self.blend);
        let jolt =
            self.effects.shake(self.blend) + Vec2::new((seconds * 97.0).sin(), (seconds * 131.0).sin()) * value(amount);
        let center = camera.center + Vec2::from(pan.map(value)) + jolt * shake;
        Camera { center, zoom: value(zoom), rotation: -value(angle).to_radians(), ..camera }
    }

    pub(super) fn world_blend(&self) -> f32 {
        if self.frozen { 1.0 } else { self.blend }
    }
}
