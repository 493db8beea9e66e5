//! Every picture in the game, painted from formulas.

mod bosses;
mod brush;
mod bullets;
mod effects;
mod enemies;
mod field;
mod figures;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use glam::UVec2;
use tamayoke_render::{Atlas, Error, Image, Laser};
use tamayoke_sim::{Figure, Shape};

use self::bosses::BossArt;
pub use self::bosses::paint_bosses_ahead;
use self::brush::Brush;
pub use self::field::ramp;
use crate::pack::palette;

type Picture = fn(&mut Brush);

/// In the order of [`Shape::index`].
const BULLETS: [(&str, Picture); Shape::BUILT_IN] = [
    ("orb", bullets::orb),
    ("pellet", bullets::pellet),
    ("ring", bullets::ring),
    ("bubble", bullets::bubble),
    ("rice", bullets::rice),
    ("kunai", bullets::kunai),
    ("crystal", bullets::crystal),
    ("arrow", bullets::arrow),
    ("knife", bullets::knife),
    ("star", bullets::star),
    ("petal", bullets::petal),
    ("butterfly", bullets::butterfly),
    ("heart", bullets::heart),
    ("talisman", bullets::talisman),
    ("flame", bullets::flame),
    ("glow", bullets::glow),
];

/// The playfield's pictures. Each is about as large as it shows on a 4K screen, or larger.
pub struct Art {
    pub bullets: Vec<Image>,
    pub laser: Laser,
    pub firefly: Image,
    pub shuttle: Image,
    pub sigil: Image,
    pub hitbox: Image,
    pub dart: Image,
    pub bar: Image,
    pub pinwheel: Image,
    pub wisp: Image,
    pub moth: Image,
    pub kite: Image,
    pub goldfish: Image,
    /// Power, point, life and bomb.
    pub items: [Image; 4],
    /// Those that [`Art::load`] has been asked for.
    pub bosses: HashMap<Figure, BossArt>,
    pub wheel: Image,
    pub haze: Image,
    pub sparkle: Image,
    pub streak: Image,
    pub wave: Image,
}

impl Art {
    pub fn new(atlas: &mut Atlas) -> Result<Self, Error> {
        let bullet = |(shape, (_, picture)): (Shape, _)| {
            tinted(atlas, if shape.default_size() > 30.0 { 256 } else { 128 }, picture)
        };
        Ok(Self {
            bullets: Shape::built_in().zip(BULLETS).map(bullet).collect::<Result<_, _>>()?,
            laser: Laser::new(atlas)?,
            firefly: coloured(atlas, 192, figures::firefly)?,
            shuttle: coloured(atlas, 192, figures::shuttle)?,
            sigil: tinted(atlas, 256, figures::sigil)?,
            hitbox: tinted(atlas, 96, figures::hitbox)?,
            dart: tinted(atlas, 64, effects::dart)?,
            bar: tinted(atlas, 64, effects::bar)?,
            pinwheel: tinted(atlas, 192, figures::pinwheel)?,
            wisp: tinted(atlas, 192, enemies::wisp)?,
            moth: tinted(atlas, 192, enemies::moth)?,
            kite: tinted(atlas, 192, enemies::kite)?,
            goldfish: tinted(atlas, 192, enemies::goldfish)?,
            items: [
                tinted(atlas, 64, enemies::power_item)?,
                tinted(atlas, 64, enemies::point_item)?,
                tinted(atlas, 96, enemies::life_item)?,
                tinted(atlas, 96, enemies::bomb_item)?,
            ],
            bosses: HashMap::new(),
            wheel: tinted(atlas, 704, figures::wheel)?,
            haze: tinted(atlas, 64, effects::haze)?,
            sparkle: tinted(atlas, 64, effects::sparkle)?,
            streak: tinted(atlas, 64, effects::streak)?,
            wave: tinted(atlas, 384, effects::wave)?,
        })
    }

    /// Adds a boss's figure to the atlas, unless that is done.
    pub fn load(&mut self, atlas: &mut Atlas, figure: Figure) -> Result<(), Error> {
        if let Entry::Vacant(entry) = self.bosses.entry(figure) {
            entry.insert(BossArt::new(atlas, figure)?);
        }
        Ok(())
    }
}

/// The HUD's pictures.
#[derive(Debug, Clone, Copy)]
pub struct Icons {
    /// A spare life.
    pub life: Image,
    /// A spare bomb.
    pub bomb: Image,
    /// A small ornament.
    pub diamond: Image,
    /// A band that fades toward both ends.
    pub ribbon: Image,
    /// A soft light.
    pub haze: Image,
    /// A filled circle.
    pub disc: Image,
    /// A thin circle.
    pub hoop: Image,
    /// A lantern's paper.
    pub lantern: Image,
    /// A lantern's caps and tassel, in their own colours.
    pub trim: Image,
}

impl Icons {
    pub(crate) fn new(atlas: &mut Atlas) -> Result<Self, Error> {
        Ok(Self {
            life: tinted(atlas, 80, effects::life)?,
            bomb: tinted(atlas, 80, effects::bomb)?,
            diamond: tinted(atlas, 32, effects::diamond)?,
            ribbon: tinted(atlas, 64, effects::ribbon)?,
            haze: tinted(atlas, 64, effects::haze)?,
            disc: tinted(atlas, 96, |b| b.fill(field::circle(b.p, 0.99), brush::tint(1.0)))?,
            hoop: tinted(atlas, 128, |b| b.fill(field::stroke(field::circle(b.p, 0.94), 0.06), brush::tint(1.0)))?,
            lantern: tinted(atlas, 224, figures::lantern_paper)?,
            trim: coloured(atlas, 224, figures::lantern_trim)?,
        })
    }
}

/// The window's icon, a lantern that wears a fox mask, as `side` × `side` pixels of RGBA.
pub fn emblem(side: u32) -> Vec<u8> {
    let picture = |b: &mut Brush| {
        figures::lantern_paper(b);
        b.dye(palette::VERMILION);
        figures::masked_trim(b);
    };
    brush::paint(side, picture).into_flattened()
}

fn tinted(atlas: &mut Atlas, side: u32, picture: Picture) -> Result<Image, Error> {
    atlas.add_tintable(UVec2::splat(side), brush::paint(side, picture).as_flattened())
}

fn coloured(atlas: &mut Atlas, side: u32, picture: Picture) -> Result<Image, Error> {
    atlas.add(UVec2::splat(side), brush::paint(side, picture).as_flattened())
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, vec2};

    use super::*;

    const SIDE: u32 = 96;

    #[test]
    fn every_shape_has_the_picture_of_its_name() {
        assert!(Shape::built_in().map(Shape::name).eq(BULLETS.map(|(name, _)| name)));
    }

    #[test]
    fn every_solid_bullet_shows_all_of_its_hitbox_with_a_core_a_body_and_a_rim() {
        for (shape, (name, picture)) in Shape::built_in().zip(BULLETS).filter(|(shape, _)| *shape != Shape::GLOW) {
            let pixels = brush::paint(SIDE, picture);
            for (index, [.., cover]) in (0..).zip(&pixels) {
                let at = vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5;
                let lethal = at.distance(Vec2::splat(SIDE as f32 / 2.0)) < shape.hit_radius(SIDE as f32);
                assert!(!lethal || *cover > 127, "{name} is clear at {at}");
            }
            let has = |kind: fn(u8, u8) -> bool| {
                pixels.iter().any(|&[tint, white, _, cover]| cover > 230 && kind(tint, white))
            };
            assert!(has(|_, white| white > 240), "{name} has no core");
            assert!(has(|tint, white| tint > 180 && white < 40), "{name} has no body");
            assert!(has(|tint, white| tint < 70 && white < 20), "{name} has no rim");
        }
    }
}
