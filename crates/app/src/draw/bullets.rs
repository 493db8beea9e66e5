//! Packs bullets and laser segments into upload memory. This runs for every bullet of every frame.

use std::{hint::cold_path, sync::Arc};

use glam::{Vec2, uvec2};
use rayon::prelude::*;
use tamayoke_render::{Atlas, Error, Image, Laser, Sprite, SpriteWriter};
use tamayoke_sim::{self as sim, Bullet, Field, Form, Look, Run};

use super::comfort::colour_blind;
use crate::art::Art;

/// Below this many bullets, waking threads costs more than it saves.
const PARALLEL_FROM: usize = 40_000;
const RUNS_PER_JOB: usize = 8;
/// A beam swells over the last ticks of its warning, so it is full by the time it is lethal.
const SWELL_TICKS: f32 = 10.0;
/// Short of full, so that bloom does not bleach a laser's colour.
const LASER_OPACITY: f32 = 0.88;
const WARNING_WIDTH: f32 = 2.2;
/// A straight laser's segment that is longer than this, and than it is wide, was asked for. It is
/// drawn short by up to `JOINT_SHARE`, so that the chain dims at each joint.
const SEAMLESS_LENGTH: f32 = 5.0;
const JOINT_SHARE: f32 = 0.3;
/// The most that a bullet flashing in is larger than it will be.
const FLASH_GROWTH: f32 = 16.0;

/// A picture, and its proportions with the longer side as 1.
#[derive(Clone, Copy)]
struct Skin(Image, Vec2);

/// The picture of every bullet shape, built in or brought by a pattern.
pub struct Wardrobe {
    pub colour_blind: bool,
    /// By [`sim::Shape::index`].
    skins: Vec<Skin>,
    /// All that patterns have brought, so that a retry adds nothing to the atlas.
    brought: Vec<(sim::Image, Skin)>,
    laser: Laser,
}

impl Wardrobe {
    pub fn new(art: &Art) -> Self {
        let skins = art.bullets.iter().map(|&image| Skin(image, Vec2::ONE)).collect();
        Self { colour_blind: false, skins, brought: Vec::new(), laser: art.laser }
    }

    /// Makes a pattern's `images` ready to draw.
    pub fn stock(&mut self, atlas: &mut Atlas, images: &[sim::Image]) -> Result<(), Error> {
        self.skins.truncate(sim::Shape::BUILT_IN);
        for image in images {
            // Pointers settle it on all but the first frame of a run.
            let same = self.brought.iter().position(|(known, _)| Arc::ptr_eq(&known.rgba, &image.rgba));
            let skin = match same.or_else(|| self.brought.iter().position(|(known, _)| known == image)) {
                Some(index) => self.brought.remove(index).1,
                None => {
                    let size = uvec2(image.width, image.height);
                    Skin(atlas.add(size, &image.rgba)?, size.as_vec2() / size.max_element() as f32)
                }
            };
            self.brought.push((image.clone(), skin));
            self.skins.push(skin);
        }
        Ok(())
    }

    /// Writes one sprite for each bullet of `field`, as it is `blend` of the way through the tick.
    pub fn pack(&self, field: &Field, blend: f32, writer: &mut SpriteWriter) {
        let jobs = field.runs().map(|run| (run, writer.split_off(run.len())));
        let pack = |(run, writer)| self.pack_run(run, 1.0 - blend, writer);
        if field.len() < PARALLEL_FROM || rayon::current_num_threads() == 1 {
            jobs.for_each(pack);
        } else {
            jobs.collect::<Vec<_>>().into_par_iter().with_min_len(RUNS_PER_JOB).for_each(pack);
        }
    }

    /// `behind` is how much of a tick the picture trails the simulation by.
    fn pack_run(&self, run: Run, behind: f32, mut writer: SpriteWriter) {
        // Neighbours nearly always differ in colour alone, so the rest of a sprite is worked out once.
        let cut = |look: Look| {
            let rest = u32::from_le_bytes([0, 0, look.opacity, look.glow]) | look.shape.index() as u32;
            u64::from(look.size.to_bits()) | u64::from(rest) << 32
        };
        let (mut worn, mut template) = (cut(Look::default()), self.dress(Look::default(), 1.0, 1.0, 0.0));
        run.glance(
            #[inline(always)]
            |glance| {
                if !glance.plain || self.colour_blind {
                    // Written apart, or every bullet's sprite would go through the stack piece by piece.
                    cold_path();
                    return writer.push(self.sprite_of(&glance.bullet(), behind));
                }
                if cut(*glance.look) != worn {
                    cold_path();
                    (worn, template) = (cut(*glance.look), self.dress(*glance.look, 1.0, 1.0, 0.0));
                }
                let placed = template.at(glance.position - glance.moved * behind).heading(glance.heading.0);
                writer.push(placed.tint(glance.look.color.0));
            },
        );
    }

    #[inline(never)]
    fn sprite_of(&self, bullet: &Bullet, behind: f32) -> Sprite {
        let sprite = match bullet.form {
            Form::Round => self.round(bullet, behind),
            _ => self.segment(bullet, behind),
        };
        let colour = bullet.look.color.0;
        sprite.tint(if self.colour_blind { colour_blind(colour) } else { colour })
    }

    fn dress(&self, look: Look, scale: f32, opacity: f32, glow: f32) -> Sprite {
        let Skin(image, proportions) = *self.skins.get(look.shape.index()).unwrap_or(&self.skins[0]);
        Sprite::new(image, proportions * look.size * scale)
            .opacity(share(look.opacity) * opacity)
            .additive(share(look.glow).max(glow))
    }

    /// A harmless bullet condenses out of a flash, or melts away.
    fn round(&self, bullet: &Bullet, behind: f32) -> Sprite {
        let Bullet { look, age, warming, presence, .. } = *bullet;
        let unborn = if warming == 0 { 0.0 } else { (warming as f32 + behind) / (age as f32 + warming as f32 + 1.0) };
        let gone = 1.0 - presence;
        let scale = 1.0 + (FLASH_GROWTH / look.size).min(1.3) * unborn * unborn + 0.3 * gone;
        // Only a little additive, or a volley from one point would burn out to a white disc.
        self.dress(look, scale, (1.0 - 0.85 * unborn) * presence, (0.15 * unborn).max(gone))
            .at(bullet.position - bullet.moved * behind)
            .heading(bullet.facing.0)
    }

    fn segment(&self, segment: &Bullet, behind: f32) -> Sprite {
        // A segment just laid has not moved, but it must keep its distance from those that have.
        let moved = if segment.age == 0 { segment.heading.direction() * segment.speed } else { segment.moved };
        let trailing = if segment.form == Form::Link { behind + 0.5 } else { behind };
        let mut width = segment.look.size * segment.presence;
        let mut opacity = share(segment.look.opacity) * LASER_OPACITY;
        if segment.warming > 0 {
            let swell = (1.0 - (segment.warming as f32 + behind - 1.0) / SWELL_TICKS).max(0.0);
            opacity *= 0.6 + 0.4 * swell;
            if segment.form == Form::Beam {
                width = (width * swell * swell).max(WARNING_WIDTH.min(width));
            }
        }
        let mut length = segment.spacing;
        if segment.form == Form::Rod {
            length -= (length - width.max(SEAMLESS_LENGTH)).clamp(0.0, JOINT_SHARE * length);
        }
        self.laser.node(segment.position - moved * trailing, segment.facing.0, length, width).opacity(opacity)
    }
}

#[inline]
fn share(byte: u8) -> f32 {
    f32::from(byte) * (1.0 / 255.0)
}
