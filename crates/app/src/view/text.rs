//! Lays text out, and rasterises its glyphs at the size they are shown.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
use parley::{FontData, FontFeatures, Layout, LayoutContext, OverflowWrap, PositionedLayoutItem, StyleProperty};
use swash::FontRef;
use swash::scale::{Render, ScaleContext, Source};
use swash::zeno::{Join, Stroke, Vector};

use super::fonts::{Face, Fonts};
use crate::pack::media::Media;

/// Horizontal positions within a pixel. With only one, small letters are spaced unevenly.
const PHASES: i32 = 3;
/// The width of the stroke that edges a letter, in ems.
const EDGE: f32 = 0.16;
/// A score makes a new text every frame.
const MOST_REMEMBERED: usize = 1_024;

/// All that decides a glyph's pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Glyph {
    font: (u64, u32),
    id: u16,
    size_bits: u32,
    phase: i32,
    is_edge: bool,
}

/// One line of text.
pub struct Line {
    /// In pixels.
    pub width: f32,
    /// Each from the start of the baseline.
    glyphs: Vec<(Glyph, Vec2)>,
}

impl Line {
    /// Each glyph and its pen's pixel, for a baseline from `start`. With `is_edge`, strokes along their outlines.
    pub fn placed(&self, start: Vec2, is_edge: bool) -> impl Iterator<Item = (Glyph, IVec2)> {
        self.glyphs.iter().map(move |&(glyph, at)| {
            let steps = ((start.x + at.x) * PHASES as f32).round() as i32;
            let pen = ivec2(steps.div_euclid(PHASES), (start.y + at.y).round() as i32);
            (Glyph { phase: steps.rem_euclid(PHASES), is_edge, ..glyph }, pen)
        })
    }
}

/// The text, its face, and the bits of its size, tracking and room.
type Request = (String, Face, [u32; 3]);

/// Sets text in the game's fonts.
pub struct Typesetter {
    media: Arc<Media>,
    fonts: Fonts,
    context: LayoutContext<()>,
    scaler: ScaleContext,
    used: HashMap<(u64, u32), FontData>,
    remembered: HashMap<Request, Rc<[Line]>>,
}

impl Typesetter {
    pub fn new(media: Arc<Media>) -> Self {
        let (fonts, context, scaler) = (Fonts::new(&media), LayoutContext::new(), ScaleContext::new());
        Self { media, fonts, context, scaler, used: HashMap::new(), remembered: HashMap::new() }
    }

    /// `text` at `size` pixels, with `tracking` more between letters, and broken to fit `room`. There is always a line.
    pub fn lines(&mut self, text: &str, face: Face, size: f32, tracking: f32, room: f32) -> Rc<[Line]> {
        let request = (text.to_owned(), face, [size, tracking, room].map(f32::to_bits));
        if let Some(lines) = self.remembered.get(&request) {
            return Rc::clone(lines);
        } else if self.remembered.len() == MOST_REMEMBERED {
            self.remembered.clear();
        }
        // A font has no glyph for these, and one line has no room for a break.
        let text = text.replace(|letter: char| letter.is_control() && (letter != '\n' || room.is_infinite()), " ");
        let layout = self.lay_out(&text, face, size, tracking, room);
        let mut lines = Vec::from_iter(layout.lines().map(|line| self.line(line, size, tracking)));
        lines.extend(lines.is_empty().then_some(Line { width: 0.0, glyphs: Vec::new() }));
        Rc::clone(self.remembered.entry(request).or_insert(lines.into()))
    }

    /// The top-left corner of `glyph` from its pen, its size, and its coverage. A space has none.
    pub fn mask(&mut self, glyph: Glyph) -> Option<(IVec2, UVec2, Vec<u8>)> {
        let (data, size) = (&self.used[&glyph.font], f32::from_bits(glyph.size_bits));
        let font = FontRef::from_index(data.data.data(), data.index as usize)?;
        let mut scaler =
            self.scaler.builder_with_id(font, [glyph.font.0, glyph.font.1.into()]).size(size).hint(true).build();
        let mut render = Render::new(&[Source::Outline]);
        if glyph.is_edge {
            render.style(*Stroke::new(size * EDGE).join(Join::Round));
        }
        let mask = render.offset(Vector::new(glyph.phase as f32 / PHASES as f32, 0.0)).render(&mut scaler, glyph.id)?;
        let place = mask.placement;
        (!mask.data.is_empty()).then(|| (ivec2(place.left, -place.top), uvec2(place.width, place.height), mask.data))
    }

    fn lay_out(&mut self, text: &str, face: Face, size: f32, tracking: f32, room: f32) -> Layout<()> {
        let stack = self.fonts.stack(face);
        let mut builder = self.context.ranged_builder(&mut self.fonts.context, text, 1.0, false);
        builder.push_default(&stack[..]);
        builder.push_default(FontFeatures::from("'tnum', 'lnum'"));
        builder.push_default(StyleProperty::FontSize(size));
        builder.push_default(StyleProperty::LetterSpacing(tracking));
        builder.push_default(OverflowWrap::Anywhere);
        let mut layout = builder.build(text);
        layout.break_all_lines(Some(room).filter(|room| room.is_finite()));
        let clusters = layout.lines().flat_map(|line| line.runs()).flat_map(|run| run.clusters());
        let lacking = clusters.filter(|cluster| cluster.glyphs().any(|glyph| glyph.id == 0));
        let letters = lacking.filter_map(|cluster| text[cluster.text_range()].chars().next());
        let missing = Vec::from_iter(letters.filter(|letter| !letter.is_whitespace()));
        if missing.iter().any(|&letter| self.fonts.seek(letter)) {
            return self.lay_out(text, face, size, tracking, room);
        }
        for letter in missing {
            let code = u32::from(letter);
            self.media.reports.warn(format!("No font has U+{code:04X} ({letter}). A game can bring one in fonts/."));
        }
        layout
    }

    fn line(&mut self, line: parley::Line<()>, size: f32, tracking: f32) -> Line {
        let mut glyphs = Vec::new();
        for item in line.items() {
            let PositionedLayoutItem::GlyphRun(run) = item else { continue };
            let data = run.run().font();
            let font = (data.data.id(), data.index);
            self.used.entry(font).or_insert_with(|| data.clone());
            glyphs.extend(run.positioned_glyphs().map(|placed| {
                let glyph = Glyph { font, id: placed.id as u16, size_bits: size.to_bits(), phase: 0, is_edge: false };
                (glyph, vec2(placed.x, placed.y - run.baseline()))
            }));
        }
        Line { width: (line.metrics().advance - line.metrics().hanging_advance - tracking).max(0.0), glyphs }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(text: &str, room: f32) -> (Rc<[Line]>, Vec<String>) {
        let media = Arc::new(Media::default());
        let mut typesetter = Typesetter::new(Arc::clone(&media));
        typesetter.lines(text, Face::Upright, 19.0, 0.0, room);
        (typesetter.lines(text, Face::Upright, 20.0, 0.0, room), media.reports.take())
    }

    #[test]
    fn a_changing_number_keeps_its_width() {
        let [ones, others] = ["1111", "8074"].map(|text| set(text, f32::INFINITY).0[0].width);
        assert!(ones == others && ones > 30.0);
    }

    #[test]
    fn japanese_wraps_in_a_font_of_the_systems() {
        let (lines, reports) = set("花びらの舞う夜\nx", 90.0);
        assert_eq!((Vec::from_iter(lines.iter().map(|line| line.glyphs.len())), reports), (vec![4, 3, 1], vec![]));
    }

    #[test]
    fn a_letter_that_no_font_has_is_reported_once() {
        let (_, reports) = set("a\u{10FFFD}\0\u{10FFFD}\u{200D}\u{FE0F}", f32::INFINITY);
        assert!(reports.len() == 1 && reports[0].contains("U+10FFFD"), "{reports:?}");
    }
}
