//! Shapes text and rasterises its glyphs at the size they are shown.

use std::collections::HashMap;

use glam::{IVec2, Vec2, ivec2, uvec2, vec2};
use swash::GlyphId;
use swash::scale::image::Image;
use swash::scale::{Render, ScaleContext, Source};
use swash::shape::ShapeContext;
use swash::zeno::{Join, Stroke, Vector};
use tamayoke_render::{Atlas, Error, Sprite};

use super::fonts::{Face, Fonts};

/// Horizontal positions within a pixel. With only one, small letters are spaced unevenly.
const PHASES: i32 = 3;

/// The width of the stroke that edges a letter, in ems.
const EDGE: f32 = 0.16;

/// A glyph, and the number of its font.
type Glyph = (usize, GlyphId);

#[derive(PartialEq, Eq, Hash)]
struct Key {
    size_bits: u32,
    glyph: Glyph,
    phase: i32,
    edge: bool,
}

/// Lays out one line at a time, and remembers the glyphs that it has put in an atlas.
pub struct Typesetter {
    fonts: Fonts,
    shaper: ShapeContext,
    scaler: ScaleContext,
    /// Each sprite is placed relative to the pen. A space has none.
    glyphs: HashMap<Key, Option<Sprite>>,
    line: Vec<(Glyph, f32)>,
    size: f32,
}

impl Typesetter {
    pub fn new() -> Self {
        Self {
            fonts: Fonts::new(),
            shaper: ShapeContext::new(),
            scaler: ScaleContext::new(),
            glyphs: HashMap::new(),
            line: Vec::new(),
            size: 0.0,
        }
    }

    /// Lays `text` out at `size` pixels, with `tracking` more between letters. Returns its width.
    pub fn shape(&mut self, text: &str, face: Face, size: f32, tracking: f32) -> f32 {
        self.size = size;
        self.line.clear();
        let (mut pen, mut rest) = (0.0, text);
        while let Some(first) = rest.chars().next() {
            let font = self.fonts.pick(face, first);
            let (run, after) =
                rest.split_at(rest.find(|letter| self.fonts.pick(face, letter) != font).unwrap_or(rest.len()));
            let builder = self.shaper.builder(self.fonts.get(font)).size(size);
            let mut shaper = builder.features([("tnum", 1), ("lnum", 1)]).build();
            shaper.add_str(run);
            shaper.shape_with(|cluster| {
                for glyph in cluster.glyphs {
                    self.line.push(((font, glyph.id), pen + glyph.x));
                    pen += glyph.advance + tracking;
                }
            });
            rest = after;
        }
        pen - tracking
    }

    /// Gives `place` the sprites of the line last shaped, its baseline starting at pixel `start`.
    /// With `edge`, they are strokes along the letters' outlines.
    pub fn set(
        &mut self,
        atlas: &mut Atlas,
        start: Vec2,
        edge: bool,
        mut place: impl FnMut(Sprite),
    ) -> Result<(), Error> {
        for index in 0..self.line.len() {
            let (glyph, x) = self.line[index];
            let steps = ((start.x + x) * PHASES as f32).round() as i32;
            let phase = steps.rem_euclid(PHASES);
            let key = Key { size_bits: self.size.to_bits(), glyph, phase, edge };
            let sprite = match self.glyphs.get(&key) {
                Some(&known) => known,
                None => {
                    let made = self.rasterise(atlas, &key)?;
                    *self.glyphs.entry(key).or_insert(made)
                }
            };
            if let Some(sprite) = sprite {
                place(sprite.at(sprite.position + vec2(steps.div_euclid(PHASES) as f32, start.y.round())));
            }
        }
        Ok(())
    }

    /// The top-left pixel and coverage of each glyph in the line last shaped, for drawing without an atlas.
    pub fn masks(&mut self, start: Vec2) -> Vec<(IVec2, Image)> {
        let masks = self.line.clone().into_iter().filter_map(|(glyph, x)| {
            let pen = start + vec2(x, 0.0);
            self.mask(glyph, pen.x.fract(), false).map(|(corner, mask)| (pen.as_ivec2() + corner, mask))
        });
        masks.collect()
    }

    /// A glyph moved right by `shift` of a pixel, with its top-left corner relative to the pen.
    fn mask(&mut self, (font, glyph): Glyph, shift: f32, edge: bool) -> Option<(IVec2, Image)> {
        let mut scaler = self.scaler.builder(self.fonts.get(font)).size(self.size).hint(true).build();
        let mut render = Render::new(&[Source::Outline]);
        if edge {
            render.style(*Stroke::new(self.size * EDGE).join(Join::Round));
        }
        let mask = render.offset(Vector::new(shift, 0.0)).render(&mut scaler, glyph)?;
        (!mask.data.is_empty()).then(|| (ivec2(mask.placement.left, -mask.placement.top), mask))
    }

    fn rasterise(&mut self, atlas: &mut Atlas, key: &Key) -> Result<Option<Sprite>, Error> {
        let shift = key.phase as f32 / PHASES as f32;
        let Some((corner, mask)) = self.mask(key.glyph, shift, key.edge) else { return Ok(None) };
        let size = uvec2(mask.placement.width, mask.placement.height);
        // Blending encoded colours thins light strokes on a dark ground; this gives them back.
        let thicken = |&alpha: &u8| ((f32::from(alpha) / 255.0).powf(0.75) * 255.0) as u8;
        let rgba: Vec<u8> = mask.data.iter().flat_map(|alpha| [255, 255, 255, thicken(alpha)]).collect();
        let sprite = Sprite::new(atlas.add(size, &rgba)?, size.as_vec2());
        Ok(Some(sprite.at(corner.as_vec2() + size.as_vec2() / 2.0)))
    }

    /// How many glyphs it has put in the atlas.
    pub fn glyph_count(&self) -> usize {
        self.glyphs.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changing_number_keeps_its_width() {
        let mut width = {
            let mut typesetter = Typesetter::new();
            move |text| typesetter.shape(text, Face::Upright, 20.0, 0.0)
        };
        assert_eq!(width("1111"), width("8074"));
        assert!(width("1111") > 30.0);
    }
}
