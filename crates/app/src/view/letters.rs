//! Text as sprites.

use std::collections::HashMap;

use glam::Vec2;
use tamayoke_render::{Atlas, Sprite};

use super::art::Art;
use super::text::{Glyph, Line, Typesetter};
use crate::pack::palette::{Colour, Ink};

/// An atlas never shrinks, so past this many glyphs it is started afresh.
const MOST_GLYPHS: usize = 8192;

/// The glyphs that one atlas holds.
pub struct Letters {
    pub typesetter: Typesetter,
    /// Each is placed relative to the pen, and has its size. A space has none.
    pub glyphs: HashMap<Glyph, Option<(Sprite, Vec2)>>,
}

impl Letters {
    pub fn new(art: &Art) -> Self {
        Self { typesetter: Typesetter::new(art.media.clone()), glyphs: HashMap::new() }
    }

    pub fn are_too_many(&self) -> bool {
        self.glyphs.len() > MOST_GLYPHS
    }

    /// Gives `add` each sprite of `line` and its size, in pixels, on a baseline from `start`.
    pub fn set(
        &mut self,
        atlas: &mut Atlas,
        line: &Line,
        start: Vec2,
        paint: Paint,
        mut add: impl FnMut(Sprite, Vec2),
    ) {
        let Paint { colour, opacity, is_edged } = paint;
        let layers = [(true, crate::pack::colour(Ink::Shade), opacity.powi(2)), (false, colour, opacity)];
        for (is_edge, colour, opacity) in layers.into_iter().skip(usize::from(!is_edged)) {
            for (glyph, pen) in line.placed(start, is_edge) {
                let sprite = self.glyphs.entry(glyph).or_insert_with(|| {
                    let (corner, size, coverage) = self.typesetter.mask(glyph)?;
                    // Blending encoded colours thins light strokes on a dark ground; this gives them back.
                    let thicken = |alpha: u8| ((f32::from(alpha) / 255.0).powf(0.75) * 255.0) as u8;
                    let rgba = Vec::from_iter(coverage.into_iter().flat_map(|alpha| [255, 255, 255, thicken(alpha)]));
                    let sprite = Sprite::new(atlas.add(size, &rgba).ok()?, size.as_vec2());
                    Some((sprite.at(corner.as_vec2() + size.as_vec2() / 2.0), size.as_vec2()))
                });
                if let Some((sprite, size)) = *sprite {
                    add(sprite.at(sprite.position + pen.as_vec2()).tint(colour).opacity(opacity), size);
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Paint {
    pub colour: Colour,
    pub opacity: f32,
    /// In dark, to be read over bullets.
    pub is_edged: bool,
}
