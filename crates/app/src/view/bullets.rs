//! Packs bullets and laser segments into upload memory. This runs for every bullet of every frame.

use std::sync::Arc;

use glam::{UVec2, uvec2, vec2};
use rayon::prelude::*;
use tamayoke_render::{Error, Image, Laser, Sprite, SpriteWriter};
use tamayoke_sim::{self as sim, Bullet, Color, Field, Form, Look, Run, Shape};

use super::art::Art;
use super::options::colour_blind;
use crate::pack::palette::Colour;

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

/// An image and its proportions, in the one word that [`Run::map`] looks up for a shape. Above the image lies
/// how far its shorter side falls short of its longer, and in the top bit whether it is tall.
#[derive(Clone, Copy)]
struct Picture(u32);

impl Picture {
    const STEPS: f32 = 32_768.0;

    fn new(image: Image, size: UVec2) -> Self {
        let shortfall = (1.0 - size.min_element() as f32 / size.max_element() as f32) * Self::STEPS;
        let shortfall = (shortfall as u32).min(0x7FFF);
        Self(u32::from(bytemuck::cast::<_, u16>(image)) | shortfall << 16 | u32::from(size.y > size.x) << 31)
    }

    /// A sprite whose longer side is `size`.
    #[inline(always)]
    fn sprite(self, size: f32) -> Sprite {
        let shorter = size * (1.0 - (self.0 >> 16 & 0x7FFF) as f32 / Self::STEPS);
        let is_tall = self.0 >> 31 == 1;
        let sides = vec2(if is_tall { shorter } else { size }, if is_tall { size } else { shorter });
        Sprite::new(bytemuck::cast(self.0 as u16), sides)
    }
}

/// The picture of every bullet shape, built in or brought by a pattern.
pub struct BulletSprites {
    /// By [`Shape::index`].
    pictures: Vec<Picture>,
    /// All that patterns have brought, so that a retry adds nothing to the atlas.
    brought: Vec<(sim::Image, Picture)>,
    laser: Laser,
}

/// Blank pictures, for packing where there is no atlas.
impl Default for BulletSprites {
    fn default() -> Self {
        let pictures = vec![Picture::new(Image::WHITE, UVec2::ONE); Shape::BUILT_IN];
        Self { pictures, brought: Vec::new(), laser: Laser::default() }
    }
}

impl BulletSprites {
    pub(super) fn new(art: &mut Art) -> Result<Self, Error> {
        let shapes = Vec::from_iter(Shape::built_in().filter_map(|shape| art.media.picture(shape.name())));
        shapes.into_par_iter().for_each(|picture| _ = picture.sheet.preload());
        Ok(Self { laser: Laser::new(&mut art.atlas)?, ..Self::default() })
    }

    /// Makes every shape, and a pattern's `images`, ready to draw as they are after `seconds`.
    pub(super) fn load(&mut self, art: &mut Art, images: &[sim::Image], seconds: f32) -> Result<(), Error> {
        let named = |art: &mut Art, name: &str| {
            let picture = art.picture(art.or_usual("shape", name, "orb"), seconds);
            picture.map_or(Picture::new(Image::GLOW, UVec2::ONE), |(image, size)| Picture::new(image, size))
        };
        self.pictures.clear();
        self.pictures.extend(Shape::built_in().map(|shape| named(art, shape.name())));
        for image in images {
            if let Some(name) = image.name {
                self.pictures.push(named(art, name.name()));
                continue;
            }
            // Pointers settle it on all but the first frame of a run.
            let same = self.brought.iter().position(|(known, _)| Arc::ptr_eq(&known.rgba, &image.rgba));
            let picture = match same.or_else(|| self.brought.iter().position(|(known, _)| known == image)) {
                Some(index) => self.brought.remove(index).1,
                None => {
                    let size = uvec2(image.width, image.height);
                    Picture::new(art.atlas.add(size, &image.rgba)?, size)
                }
            };
            self.brought.push((image.clone(), picture));
            self.pictures.push(picture);
        }
        Ok(())
    }

    /// `shape`, with its longer side at `size`.
    pub(super) fn sprite(&self, shape: Shape, size: f32) -> Sprite {
        self.pictures.get(shape.index()).unwrap_or(&self.pictures[0]).sprite(size)
    }

    /// Writes one sprite for each bullet of `field`, as it is `blend` of the way through the tick.
    pub fn pack(&self, field: &Field, blend: f32, is_colour_blind: bool, writer: &mut SpriteWriter) {
        let pack = |runs: &mut dyn Iterator<Item = Run>, writer: &mut SpriteWriter| {
            writer.extend_from_columns(|write| {
                for run in runs {
                    match is_colour_blind {
                        true => self.pack_run(
                            run,
                            1.0 - blend,
                            #[inline(always)]
                            |color| colour_blind(color.0),
                            write,
                        ),
                        false => self.pack_run(run, 1.0 - blend, |color| color.0, write),
                    }
                }
            });
        };
        if field.len() < PARALLEL_FROM || rayon::current_num_threads() == 1 {
            return pack(&mut field.runs(), writer);
        }
        let runs = Vec::from_iter(field.runs());
        let jobs = runs.chunks(RUNS_PER_JOB).map(|runs| (runs, writer.split_off(runs.iter().map(Run::len).sum())));
        Vec::from_iter(jobs)
            .into_par_iter()
            .for_each(|(runs, mut writer)| pack(&mut runs.iter().copied(), &mut writer));
    }

    /// `behind` is how much of a tick the picture trails the simulation by. Each case makes the same sprites as the
    /// last would, with less work.
    fn pack_run(
        &self,
        run: Run,
        behind: f32,
        tint: impl Fn(Color) -> Colour + Copy,
        write: &mut dyn FnMut([&[u32]; Sprite::WORDS]),
    ) {
        let look_up = |shape: Shape| self.pictures.get(shape.index()).unwrap_or(&self.pictures[0]).0;
        // A macro, because each case must be inlined into a loop of its own.
        macro_rules! pack {
            (|$bullet:ident, $picture:pat_param| $sprite:expr) => {
                run.map(
                    look_up,
                    #[inline(always)]
                    move |$bullet, $picture| $sprite.tint(tint($bullet.look.color)).words(),
                    write,
                )
            };
        }
        let laser = self.laser;
        if let Some(look) = run.shared_look() {
            let shared = dress(Picture(look_up(look.shape)), look, 1.0, 1.0, 0.0);
            return pack!(|bullet, _| place(shared, &bullet, behind));
        }
        match run.shared_form() {
            Some(Form::Round) => pack!(|bullet, picture| round(Picture(picture), &bullet, behind)),
            Some(Form::Link) => pack!(|bullet, _| segment(&laser, &Bullet { form: Form::Link, ..bullet }, behind)),
            _ => pack!(|bullet, picture| {
                let [round, segment] = [round(Picture(picture), &bullet, behind), segment(&laser, &bullet, behind)];
                if bullet.form == Form::Round { round } else { segment }
            }),
        }
    }
}

#[inline(always)]
fn dress(picture: Picture, look: Look, scale: f32, opacity: f32, glow: f32) -> Sprite {
    picture.sprite(look.size * scale).opacity(share(look.opacity) * opacity).additive(share(look.glow).max(glow))
}

#[inline(always)]
fn place(sprite: Sprite, bullet: &Bullet, behind: f32) -> Sprite {
    sprite.at(bullet.position - bullet.moved * behind).heading(bullet.facing.0)
}

/// A harmless bullet condenses out of a flash, or melts away.
#[inline(always)]
fn round(picture: Picture, bullet: &Bullet, behind: f32) -> Sprite {
    let Bullet { look, age, warming, presence, .. } = *bullet;
    let unborn = if warming == 0 { 0.0 } else { (warming as f32 + behind) / (age as f32 + warming as f32 + 1.0) };
    let growth = if warming == 0 { 0.0 } else { (FLASH_GROWTH / look.size).min(1.3) * unborn * unborn };
    let gone = 1.0 - presence;
    // Only a little additive, or a volley from one point would burn out to a white disc.
    let sprite =
        dress(picture, look, 1.0 + growth + 0.3 * gone, (1.0 - 0.85 * unborn) * presence, (0.15 * unborn).max(gone));
    place(sprite, bullet, behind)
}

#[inline(always)]
fn segment(laser: &Laser, segment: &Bullet, behind: f32) -> Sprite {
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
        length -= (length - width.max(SEAMLESS_LENGTH)).max(0.0).min(JOINT_SHARE * length);
    }
    laser.node(segment.position - moved * trailing, segment.facing.0, length, width).opacity(opacity)
}

#[inline]
fn share(byte: u8) -> f32 {
    f32::from(byte) * (1.0 / 255.0)
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use tamayoke_sim::{Game, NoFiles, Options, Script, Simd};

    use super::*;

    /// Each fills some chunks with one kind of thing. Many leave the field, so that there are gaps.
    const VOLLEYS: [&str; 8] = [
        "fire { spread(3000, 360, 4), warmup = 0 }",
        "fire { spread(3000, 360, 4), motion = motion:turn(1):expire(40) }",
        "for n = 1, 3000 do fire { angle = n, speed = 5, shape = ({ 'rice', 'star' })[n % 2 + 1], color = hsv(n) } end",
        "fire { ring(3000), speed = 4, motion = motion:gravity(0.1, 0.1):wait(30):scatter(90):look { size = 30 } }",
        "laser { ring(99), speed = 6, segments = 30, motion = motion:turn(1) }",
        "laser { ring(99), speed = 6, segments = 20 } beam { ring(20), warn = 20, hold = 20, sweep = 1 }",
        "laser { ring(30), speed = 6, motion = motion:turn(1) } every(1, function() fire { ring(30), speed = 6 } end)",
        "local all = fire { ring(3000), warmup = 0 } wait(30) all:get(2000):arrange { opacity = 0.5 }",
    ];

    #[test]
    fn every_quick_case_makes_the_sprites_that_one_bullet_at_a_time_does() {
        let mut sprites = BulletSprites::default();
        for (index, picture) in (0_u16..).zip(&mut sprites.pictures) {
            *picture = Picture::new(bytemuck::cast(index), uvec2(8, 1 + u32::from(index)));
        }
        let everything =
            format!("for _ = 1, 2 do spawn(function() {} end) end", VOLLEYS.join(" end) spawn(function() "));
        for (source, simd) in VOLLEYS
            .into_iter()
            .chain([&*everything])
            .flat_map(|source| [(source, Simd::best()), (source, Simd::baseline())])
        {
            let mut options = Options { invincible: true, ..Options::default() };
            options.tuning.simd = simd;
            let mut game = Game::new(Rc::new(Script::new("test.luau", source.as_bytes(), NoFiles)), options).unwrap();
            for frame in 0..20 {
                let (field, is_colour_blind) = (&game.world().field, frame % 3 == 1);
                let mut packed = vec![Sprite::default(); field.len()];
                sprites.pack(field, 0.75, is_colour_blind, &mut packed.as_mut_slice().into());
                for (bullet, packed) in field.bullets().iter().zip(packed) {
                    let sprite = match bullet.form {
                        Form::Round => round(sprites.pictures[bullet.look.shape.index()], bullet, 0.25),
                        _ => segment(&sprites.laser, bullet, 0.25),
                    };
                    let Color(colour) = bullet.look.color;
                    assert_eq!(
                        packed,
                        sprite.tint(if is_colour_blind { colour_blind(colour) } else { colour }),
                        "{source}"
                    );
                }
                (0..3).for_each(|_| game.tick(Default::default()).unwrap());
            }
        }
    }

    #[test]
    fn a_picture_keeps_its_proportions() {
        for (pixels, size) in [(uvec2(64, 16), vec2(20.0, 5.0)), (uvec2(1, 256), vec2(20.0 / 256.0, 20.0))] {
            assert_eq!(Picture::new(Image::GLOW, pixels).sprite(20.0), Sprite::new(Image::GLOW, size));
        }
    }
}
