//! The sprites of everything on the playfield but bullets.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};
use tamayoke_render::{Image, Sprite};
use tamayoke_sim::{Bomb, Enemy, Paddle, PlayerState};

use super::{Scene, Setting};
use crate::art::{Art, Colour, palette::*, ramp};

/// The ship's picture, in widths of the player.
const SHIP_SCALE: f32 = 2.2;
const ORCHID: Colour = [225, 10, 170];
const ROSE_GOLD: Colour = [255, 170, 130];

/// Adds one scene's figures to a list of sprites.
pub struct Cast<'a> {
    pub art: &'a Art,
    pub scene: &'a Scene<'a>,
    pub sprites: &'a mut Vec<Sprite>,
}

fn square(image: Image, at: Vec2, size: f32) -> Sprite {
    Sprite::new(image, Vec2::splat(size)).at(at)
}

impl Cast<'_> {
    /// All that bullets are drawn over, back to front.
    pub fn beneath_bullets(&mut self) {
        let Scene { world, effects, blend, .. } = *self.scene;
        let behind = 1.0 - self.scene.world_blend();
        self.sprites.extend(world.shots.iter().map(|shot| {
            let dart = Sprite::new(self.art.dart, vec2(22.0, 7.0)).heading(shot.heading.0);
            dart.at(shot.position - shot.velocity * behind).tint(ICE).opacity(0.42).additive(1.0)
        }));
        for enemy in world.enemies() {
            let at = enemy.position.lerp(enemy.previous, behind);
            if enemy.boss { self.boss(enemy, at) } else { self.enemy(enemy, at) }
        }
        world.field.paddles.iter().for_each(|paddle| self.paddle(paddle, behind));
        world.bomb.iter().for_each(|bomb| self.bomb(bomb, behind));
        self.sprites.extend(effects.sparks.sprites(self.art, blend));
        if self.scene.setting != Setting::Plain {
            self.ship();
        }
    }

    /// The hitbox, which no bullet may hide, and a ship that a stress test's sea would drown.
    pub fn above_bullets(&mut self) {
        if let Some(at) = self.player().filter(|_| self.scene.setting == Setting::Plain) {
            let clearing = square(self.art.haze, at, self.scene.world.rules().player_size * 8.0).tint([0; 3]);
            self.sprites.extend([clearing; 3]);
            self.ship();
        }
        let focus = self.scene.effects.focus.at(self.scene.blend);
        if let Some(at) = self.player().filter(|_| focus > 0.01) {
            let size = 4.0 * self.scene.world.rules().hit_radius;
            self.sprites.push(square(self.art.hitbox, at, size).tint(VERMILION).opacity(focus));
        }
    }

    fn seconds(&self) -> f32 {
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
        let hull = Sprite::new(art.ship, vec2(size, size * (1.0 - 0.22 * bank.abs())));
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

    fn enemy(&mut self, enemy: &Enemy, at: Vec2) {
        let size = enemy.radius * 2.5 * ramp(-4.0, 12.0, enemy.age as f32);
        let wheel = square(self.art.pinwheel, at, size).rotation(self.seconds() * 4.0 + (enemy.id.0 % 64) as f32);
        self.sprites.push(square(self.art.haze, at, size * 1.8).tint(enemy.color.0).opacity(0.3).additive(1.0));
        self.sprites.push(wheel.tint(enemy.color.0));
        if enemy.unhurt < 2 {
            self.sprites.push(wheel.opacity(0.3).additive(1.0));
        }
    }

    fn boss(&mut self, boss: &Enemy, at: Vec2) {
        let (art, time, colour) = (self.art, self.seconds(), boss.color.0);
        let spell = self.scene.effects.spell.at(self.scene.blend);
        let arrival = ramp(0.0, 50.0, boss.age as f32 + self.scene.world_blend());
        let reach = boss.radius.max(22.0) * arrival;
        let breath = 1.0 + 0.03 * (time * 1.9).sin();
        let sway = 0.07 * (time * 1.6).sin() + ((boss.position.x - boss.previous.x) * 0.05).clamp(-0.3, 0.3);
        let hanging = at + vec2(0.0, reach * (0.15 + 0.05 * (time * 2.3).sin()));
        let lantern = |image| square(image, hanging, reach * 2.8).rotation(sway);
        let light = |image, size: f32, turn: f32| square(image, at, reach * size).rotation(time * turn).additive(1.0);
        // Dimmed, a warm colour turns to mud; leaning it toward orchid keeps it rich.
        let petals = std::array::from_fn(|channel| colour[channel] / 3 + ORCHID[channel] / 3 * 2);
        let flicker = 0.3 + 0.04 * (time * 9.0).sin() + 0.25 * ramp(6.0, 0.0, boss.unhurt as f32);
        self.sprites.extend([
            light(art.wheel, 5.2 + 1.0 * spell, -0.14).tint(ROSE_GOLD).opacity(0.42),
            light(art.lotus, 4.0 * breath, 0.22).tint(petals).opacity(0.8).additive(0.3),
            light(art.haze, 4.6, 0.0).tint(AMBER).opacity(flicker),
            lantern(art.lantern).tint(colour),
            lantern(art.masked_trim),
        ]);
    }

    fn paddle(&mut self, paddle: &Paddle, behind: f32) {
        let at = paddle.position.lerp(paddle.previous, behind);
        let size = vec2(paddle.length, paddle.thickness.max(3.0));
        let part = |image, size| Sprite::new(image, size).at(at).heading(paddle.angle.0).tint(ICE);
        self.sprites.push(part(self.art.haze, size * vec2(1.5, 2.0) + 24.0).opacity(0.35).additive(1.0));
        self.sprites.push(part(self.art.bar, size));
        for end in [-0.5, 0.5] {
            let cap = part(self.art.bar, vec2(size.y.min(size.x / 4.0) * 0.6, size.y * 1.15)).tint(GOLD);
            self.sprites.push(cap.at(at + paddle.angle.direction() * size.x * end));
        }
    }

    fn bomb(&mut self, bomb: &Bomb, behind: f32) {
        let age = (bomb.age as f32 - behind).max(0.0);
        let growing = bomb.radius < Bomb::RADIUS;
        let size = 2.0 * bomb.radius * if growing { age / bomb.age.max(1) as f32 } else { 1.0 };
        let strength = ramp(Bomb::TICKS as f32, Bomb::TICKS as f32 - 20.0, age);
        let ring = |image, size| square(image, bomb.centre, size).tint(ICE).additive(1.0);
        self.sprites.push(ring(self.art.wave, size).opacity(0.85 * strength));
        self.sprites.push(ring(self.art.wheel, size * 0.94).rotation(age * 0.02).opacity(0.45 * strength));
    }
}
