//! The sprites of enemies and bosses.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, vec2};
use tamayoke_render::Sprite;
use tamayoke_sim::{Enemy, Figure};

use super::world::{WorldSprites, square};
use crate::pack::palette::{Colour, *};
use crate::view::art::ramp;

const ORCHID: Colour = [225, 10, 170];
const ROSE_GOLD: Colour = [255, 170, 130];

/// Where one of a boss's repeated parts is, in the boss's radii.
struct Part {
    centre: Vec2,
    rotation: f32,
    size: f32,
}

impl Part {
    /// One that grows out from `root` along `angle`.
    fn limb(root: Vec2, angle: f32, size: f32) -> Self {
        Self { centre: root + Vec2::from_angle(angle) * size * 0.46, rotation: angle, size }
    }
}

fn part_count(figure: Figure) -> u32 {
    match figure {
        Figure::Moon => 4,
        Figure::Lantern => 6,
        Figure::Drum => 8,
        Figure::Fox => 9,
        Figure::Lotus | Figure::Parasol => 10,
        _ => 16,
    }
}

fn part(figure: Figure, index: u32, time: f32) -> Part {
    let (step, share) = (index as f32, index as f32 / part_count(figure) as f32);
    let (round, side) = (share * TAU, if index.is_multiple_of(2) { 1.0 } else { -1.0 });
    let ring = |angle: f32, radii: Vec2| Vec2::from_angle(angle) * radii;
    match figure {
        Figure::Fox => {
            let angle =
                -FRAC_PI_2 + (step - 4.0) * (0.5 + 0.03 * (time * 1.3).sin()) + 0.08 * (time * 2.4 + step).sin();
            Part::limb(vec2(0.0, 0.2), angle, 2.7)
        }
        Figure::Crane => {
            let rank = (index / 2) as f32;
            let lift = 0.75 - 0.19 * rank + 0.24 * (time * 2.2 - rank * 0.16).sin();
            Part::limb(vec2(0.25 * side, 0.15), -FRAC_PI_2 + side * (FRAC_PI_2 - lift), 2.9 - 0.17 * rank)
        }
        Figure::Sun => {
            let angle = round - time * 0.3;
            Part::limb(ring(angle, Vec2::splat(0.8)), angle, 1.5 + 0.3 * side * (time * 2.0).sin())
        }
        Figure::Parasol => {
            let angle = round + time * 0.7;
            Part::limb(ring(angle, Vec2::splat(1.35)), angle - 0.7 + 0.15 * (time * 3.0 + step).sin(), 1.2)
        }
        Figure::Drum => {
            let beat = 1.0 - (time * 1.1 - share).rem_euclid(1.0);
            Part {
                centre: ring(round + time * 0.15, Vec2::splat(1.95)),
                rotation: -time * 2.0,
                size: 0.8 + 0.25 * beat.powi(6),
            }
        }
        Figure::Moon => {
            let centre = vec2(side * (1.35 + 0.3 * (time * 0.6 + step * 1.7).sin()), 1.15 - 0.62 * step);
            Part { centre, rotation: 0.0, size: 1.9 - 0.2 * step }
        }
        Figure::Lotus => {
            let angle = round - time * 0.45;
            let centre = ring(angle, Vec2::splat(2.3 + 0.2 * side * (time * 1.4).sin()));
            Part { centre, rotation: angle + PI / 3.0 * (time + step).sin(), size: 0.62 }
        }
        _ => {
            let angle = round + time * 0.6;
            let rotation = FRAC_PI_2 + 0.2 * (time * 2.0 + step).sin();
            Part { centre: ring(angle, vec2(2.0, 1.75)), rotation, size: 0.85 + 0.12 * angle.sin() }
        }
    }
}

impl WorldSprites<'_> {
    pub(super) fn enemy(&mut self, enemy: &Enemy, at: Vec2) {
        let size = enemy.radius * 2.6 * ramp(-4.0, 12.0, enemy.age as f32);
        let (time, moved) = (self.seconds() + (enemy.id.0 % 64) as f32, enemy.position - enemy.previous);
        let lean = (moved.x * 0.12).clamp(-0.5, 0.5);
        let (image, stretch, rotation) = match enemy.figure {
            Figure::Wisp => {
                (self.art.wisp, vec2(1.0, 1.0 + 0.05 * (time * 6.0).sin()), lean + 0.1 * (time * 3.0).sin())
            }
            Figure::Moth => (self.art.moth, vec2(1.0 + 0.2 * (time * 13.0).sin(), 1.1), -lean),
            Figure::Kite => (self.art.kite, Vec2::splat(1.15), lean + 0.12 * (time * 2.0).sin()),
            Figure::Goldfish => {
                let heading = (moved + vec2(0.0, 0.05)).to_angle();
                (self.art.goldfish, Vec2::splat(1.15), heading + 0.16 * (time * 9.0).sin())
            }
            _ => (self.art.pinwheel, Vec2::ONE, time * 4.0),
        };
        let figure = Sprite::new(image, stretch * size).at(at).rotation(rotation);
        self.sprites.push(square(self.art.haze, at, size * 1.8).tint(enemy.color.0).opacity(0.3).additive(1.0));
        self.sprites.push(figure.tint(enemy.color.0));
        if enemy.unhurt < 2 {
            self.sprites.push(figure.opacity(0.3).additive(1.0));
        }
    }

    pub(super) fn boss(&mut self, boss: &Enemy, at: Vec2) {
        let (art, time, colour, figure) = (self.art, self.seconds(), boss.color.0, boss.figure);
        let Some(layers) = art.bosses.get(&figure) else { return };
        let spell = self.scene.effects.spell.at(self.scene.blend);
        let arrival = ramp(0.0, 50.0, boss.age as f32 + self.scene.world_blend());
        let reach = boss.radius.max(22.0) * arrival;
        let breath = 1.0 + 0.03 * (time * 1.9).sin();
        let sway = 0.07 * (time * 1.6).sin() + ((boss.position.x - boss.previous.x) * 0.05).clamp(-0.3, 0.3);
        let hanging = at + vec2(0.0, reach * (0.1 + 0.05 * (time * 2.3).sin()));
        let light = |image, size: f32, turn: f32| square(image, at, reach * size).rotation(time * turn).additive(1.0);
        // Dimmed, a warm colour turns to mud; leaning it toward orchid keeps it rich.
        let warmth = f32::from(colour[0].saturating_sub(colour[2])) / 400.0;
        let glass =
            std::array::from_fn(|at| (f32::from(colour[at]) * (1.0 - warmth) + f32::from(ORCHID[at]) * warmth) as u8);
        let flicker = 0.24 + 0.04 * (time * 9.0).sin() + 0.25 * ramp(6.0, 0.0, boss.unhurt as f32);
        self.sprites.extend([
            light(art.wheel, 5.6 + 1.0 * spell, -0.14).tint(ROSE_GOLD).opacity(0.36),
            light(layers.mandala, 4.4 * breath, 0.22).tint(glass).opacity(0.65).additive(0.3),
            light(art.haze, 4.4, 0.0).tint(AMBER).opacity(flicker),
        ]);
        self.sprites.extend((0..part_count(figure)).rev().map(|index| {
            let Part { centre, rotation, size } = part(figure, index, time);
            square(layers.part, hanging + centre * reach * 0.9, size * reach * 0.9)
                .rotation(rotation)
                .tint(colour)
                .opacity(0.85)
        }));
        let spin = match figure {
            Figure::Parasol => time * 0.7,
            Figure::Drum => -time * 1.1,
            Figure::Sun => time * 0.2,
            _ => sway,
        };
        self.sprites.push(square(layers.body, hanging, reach * 2.8).rotation(spin).tint(colour));
        self.sprites.push(square(layers.trim, hanging, reach * 2.8).rotation(sway));
    }
}
