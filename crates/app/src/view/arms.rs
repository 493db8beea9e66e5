//! The sprites of what is the player's to fire or to pick up. All are dimmer than hostile bullets.

use glam::{Vec2, vec2};
use tamayoke_render::Sprite;
use tamayoke_sim::{Bomb, ItemKind, Shape, ShotLook, ShotShape};

use super::world::{WorldSprites, square};
use crate::pack::palette::*;
use crate::view::art::ramp;

/// A gun further than this from the ship's centre flies beside it.
const HULL_REACH: f32 = 18.0;

impl WorldSprites<'_> {
    pub(super) fn items(&mut self, behind: f32) {
        let art = self.art;
        self.sprites.extend(self.scene.world.items.iter().map(|item| {
            let (at, age) = (item.position - item.velocity * behind, item.age as f32 - behind);
            let (image, size, colour) = match item.kind {
                ItemKind::Spark => return square(art.sparkle, at, 11.0).tint(GOLD).opacity(0.45).additive(1.0),
                ItemKind::Power => (art.items[0], 11.0, VERMILION),
                ItemKind::Point => (art.items[1], 11.0, [70, 120, 255]),
                ItemKind::Life => (art.items[2], 18.0, [255, 90, 190]),
                ItemKind::Bomb => (art.items[3], 18.0, [60, 220, 130]),
            };
            // One tossed above the field waits faintly at its top edge.
            let tile = square(image, at.with_y(at.y.max(size / 2.0)), size * ramp(-6.0, 10.0, age)).tint(colour);
            tile.rotation(6.0 * ramp(26.0, -26.0, age)).opacity(if at.y < 0.0 { 0.35 } else { 0.78 })
        }));
    }

    pub(super) fn shots(&mut self, behind: f32) {
        let art = self.art;
        for shot in &self.scene.world.shots {
            let at = shot.position - shot.velocity * behind;
            let light = |image, size| Sprite::new(image, size).at(at).heading(shot.heading.0).tint(ICE).additive(1.0);
            self.sprites.push(match shot.look {
                ShotLook::Fired(ShotShape::Dart) => light(art.dart, vec2(22.0, 7.0)).opacity(0.42),
                ShotLook::Fired(ShotShape::Spark) => light(art.streak, vec2(20.0, 6.0)).tint(GLOW_WORM).opacity(0.5),
                ShotLook::Fired(ShotShape::Needle) => light(art.dart, vec2(38.0, 3.6)).tint(LILAC).opacity(0.5),
                ShotLook::Returned(_) => light(art.streak, vec2(44.0, 9.0)).at(at - shot.velocity * 2.4).opacity(0.6),
            });
            if let ShotLook::Returned(look) = shot.look {
                let image = *art.bullets.get(look.shape.index()).unwrap_or(&art.bullets[Shape::ORB.index()]);
                self.sprites.push(light(image, Vec2::splat(look.size.min(28.0))).opacity(0.5));
            }
        }
    }

    /// A small light at each gun that stands clear of a ship at `at`.
    pub(super) fn satellites(&mut self, at: Vec2, focus: f32) {
        let (world, time) = (self.scene.world, self.seconds());
        let working = world.ship.guns.iter().filter(|gun| world.rules().armed && gun.works_at(world.player.level()));
        for gun in working.filter(|gun| gun.offsets[0].length() > HULL_REACH) {
            let at = at + gun.offsets[0].lerp(gun.offsets[1], focus);
            let colour = if gun.shape == ShotShape::Needle { LILAC } else { GLOW_WORM };
            let light = |image, size| square(image, at, size).tint(colour).additive(1.0);
            self.sprites.push(light(self.art.haze, 18.0).opacity(0.2));
            self.sprites
                .push(light(self.art.sparkle, 13.0).rotation(time * 2.0 * gun.offsets[0].x.signum()).opacity(0.45));
        }
    }

    pub(super) fn bomb(&mut self, bomb: &Bomb, behind: f32) {
        let (age, ticks) = ((bomb.age as f32 - behind).max(0.0), bomb.ticks() as f32);
        let strength = ramp(ticks, ticks - 20.0, age);
        if let Some(paddle) = bomb.paddle {
            let (at, width) = (paddle.position.lerp(paddle.previous, behind), paddle.length * 1.3);
            let fan = Sprite::new(self.art.haze, vec2(width, 110.0)).at(at).tint(LILAC).additive(1.0);
            self.sprites.push(fan.opacity(0.4 * strength));
            // It thins as it runs out, but keeps its length, which is what the player steers by.
            let thickness = paddle.thickness * (0.3 + 0.7 * ramp(ticks, ticks - 50.0, age));
            return self.paddle(&tamayoke_sim::Paddle { thickness, ..paddle }, behind);
        }
        let growing = bomb.radius < Bomb::RADIUS;
        let size = 2.0 * bomb.radius * if growing { age / bomb.age.max(1) as f32 } else { 1.0 };
        let ring = |image, size| square(image, bomb.centre, size).tint(ICE).additive(1.0);
        self.sprites.push(ring(self.art.wave, size).opacity(0.85 * strength));
        self.sprites.push(ring(self.art.wheel, size * 0.94).rotation(age * 0.02).opacity(0.45 * strength));
    }
}
