//! The sprites of everything on the playfield but bullets.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};
use tamayoke_render::{Image, Sprite};
use tamayoke_sim::{Hull, Paddle, PlayerState};

use super::{Scene, Surroundings};
use crate::pack::palette::*;
use crate::view::art::{Art, ramp};

/// The ship's picture, in widths of the player.
const SHIP_SCALE: f32 = 2.2;

/// Adds one scene's figures to a list of sprites.
pub struct WorldSprites<'a> {
    pub art: &'a Art,
    pub scene: &'a Scene<'a>,
    pub always_hitbox: bool,
    pub sprites: &'a mut Vec<Sprite>,
}

pub(super) fn square(image: Image, at: Vec2, size: f32) -> Sprite {
    Sprite::new(image, Vec2::splat(size)).at(at)
}

impl WorldSprites<'_> {
    /// All that bullets are drawn over, back to front.
    pub fn beneath_bullets(&mut self) {
        let Scene { world, effects, blend, .. } = *self.scene;
        let behind = 1.0 - self.scene.world_blend();
        self.items(behind);
        self.shots(behind);
        for enemy in world.enemies() {
            let at = enemy.position.lerp(enemy.previous, behind);
            if enemy.boss { self.boss(enemy, at) } else { self.enemy(enemy, at) }
        }
        world.field.paddles.iter().for_each(|paddle| self.paddle(paddle, behind));
        world.bomb.iter().for_each(|bomb| self.bomb(bomb, behind));
        self.sprites
            .extend(effects.sparks.shown(blend).map(|(spark, age)| super::sparks::sprite(spark, self.art, age)));
        if self.scene.surroundings != Surroundings::Plain {
            self.ship();
        }
    }

    /// The hitbox, which no bullet may hide, and a ship that a stress test's sea would drown.
    pub fn above_bullets(&mut self) {
        if let Some(at) = self.player().filter(|_| self.scene.surroundings == Surroundings::Plain) {
            let clearing = square(self.art.haze, at, self.scene.world.rules().player_size * 8.0).tint([0; 3]);
            self.sprites.extend([clearing; 3]);
            self.ship();
        }
        let focus = if self.always_hitbox { 1.0 } else { self.scene.effects.focus.at(self.scene.blend) };
        if let Some(at) = self.player().filter(|_| focus > 0.01) {
            let size = 4.0 * self.scene.world.rules().hit_radius;
            self.sprites.push(square(self.art.hitbox, at, size).tint(VERMILION).opacity(focus));
        }
    }

    pub(super) fn seconds(&self) -> f32 {
        self.scene.effects.seconds(self.scene.blend)
    }

    fn player(&self) -> Option<Vec2> {
        let player = &self.scene.world.player;
        let at = player.previous.lerp(player.position, self.scene.world_blend());
        (!matches!(player.state, PlayerState::Down(_))).then_some(at)
    }

    fn ship(&mut self) {
        let Some(at) = self.player() else { return };
        let (art, time, Scene { world, effects, blend, .. }) = (self.art, self.seconds(), *self.scene);
        let size = world.rules().player_size * SHIP_SCALE;
        let (bank, focus) = (effects.bank.at(blend), effects.focus.at(blend));
        let shield = ramp(0.0, 50.0, world.player.shield as f32);
        let struck = matches!(world.player.state, PlayerState::Struck(_));

        let exhaust = size * (0.75 + 0.08 * (time * 31.0).sin());
        let wake = Sprite::new(art.streak, vec2(exhaust, size * 0.2)).rotation(-FRAC_PI_2);
        self.sprites.push(wake.at(at + vec2(-bank, size * 0.15 + exhaust / 2.0)).tint(ICE).opacity(0.7).additive(1.0));
        self.sprites.push(square(art.haze, at, size * 1.9).tint(ICE).opacity(0.22).additive(1.0));
        self.satellites(at, focus);
        let image = match world.ship.hull {
            Hull::Firefly => art.firefly,
            Hull::Shuttle => art.shuttle,
        };
        let hull = Sprite::new(image, vec2(size, size * (1.0 - 0.22 * bank.abs())));
        let hull = hull.at(at).rotation(bank * 0.12 - FRAC_PI_2).tint(if struck { VERMILION } else { [255; 3] });
        self.sprites.push(hull.opacity(1.0 - shield * (0.3 + 0.2 * (time * 12.0).sin())));
        if shield > 0.0 {
            let bubble = square(art.wave, at, size * (1.0 + 0.35 * shield));
            self.sprites.push(bubble.tint(ICE).opacity(0.7 * shield).additive(1.0));
        }
        if focus > 0.01 {
            let sigil = square(art.sigil, at, size * (2.2 - 0.7 * focus)).rotation(time * 1.4);
            self.sprites.push(sigil.tint(ICE).opacity(0.6 * focus).additive(1.0));
        }
    }

    pub(super) fn paddle(&mut self, paddle: &Paddle, behind: f32) {
        let (at, angle) = (paddle.position.lerp(paddle.previous, behind), paddle.angle_at(1.0 - behind));
        let size = vec2(paddle.length, paddle.thickness.max(3.0));
        let part = |image, size| Sprite::new(image, size).at(at).heading(angle.0).tint(ICE);
        self.sprites.push(part(self.art.haze, size * vec2(1.5, 2.0) + 24.0).opacity(0.35).additive(1.0));
        self.sprites.push(part(self.art.bar, size));
        for end in [-0.5, 0.5] {
            let cap = part(self.art.bar, vec2(size.y.min(size.x / 4.0) * 0.6, size.y * 1.15)).tint(GOLD);
            self.sprites.push(cap.at(at + angle.direction() * size.x * end));
        }
    }
}
