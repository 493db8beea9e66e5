//! Text, rules and icons over the picture, placed in HUD units and snapped to pixels.

use std::borrow::Cow;

use glam::{UVec2, Vec2, vec2};
use tamayoke_render::{Atlas, Batch, Camera, Error, Image, Rect, Renderer, Sprite, View};

use super::fonts::Face;
use super::text::Typesetter;
use crate::pack::palette::{Colour, NIGHT};
use crate::platform::controls::Caps;
use crate::platform::gpu::Gpu;
use crate::view::art::Icons;

/// An atlas never shrinks, so past this many glyphs it is started afresh.
const MOST_GLYPHS: usize = 8192;

/// How to set a line of text.
#[derive(Debug, Clone, Copy)]
pub struct Type {
    face: Face,
    size: f32,
    colour: Colour,
    opacity: f32,
    tracking: f32,
    anchor: f32,
    edged: bool,
}

impl Type {
    /// Left-aligned text, `size` HUD units to the em.
    pub const fn new(face: Face, size: f32, colour: Colour) -> Self {
        Self { face, size, colour, opacity: 1.0, tracking: 0.0, anchor: 0.0, edged: false }
    }

    /// Spreads the letters by this share of an em.
    pub const fn tracked(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    /// Centres the line on its position.
    pub const fn centred(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    /// Ends the line at its position.
    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// Edges the letters in dark, to be read over bullets.
    pub const fn edged(self) -> Self {
        Self { edged: true, ..self }
    }

    /// The same in another colour.
    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// From one line of a paragraph to the next.
    pub fn leading(self) -> f32 {
        self.size * 1.35
    }

    /// The same, `factor` times the size.
    pub const fn scaled(self, factor: f32) -> Self {
        Self { size: self.size * factor, ..self }
    }

    /// The same, faded.
    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }
}

/// Collects one frame's HUD, which is drawn in one call over everything else.
pub struct Overlay {
    gpu: Gpu,
    /// Apart from the playfield's, because a resize makes every glyph in it useless.
    atlas: Atlas,
    typesetter: Typesetter,
    /// The icons that [`Overlay::icon`] can show.
    pub icons: Icons,
    /// What legends call the keys.
    pub(crate) caps: Caps,
    unit: f32,
    sprites: Vec<Sprite>,
    failure: Option<Error>,
    view: View,
    batch: Batch,
}

impl Overlay {
    pub(super) fn new(gpu: &Gpu) -> Result<Self, Error> {
        let mut atlas = Atlas::new(&gpu.device, &gpu.queue);
        Ok(Self {
            gpu: gpu.clone(),
            icons: Icons::new(&mut atlas)?,
            atlas,
            typesetter: Typesetter::new(),
            caps: Caps::default(),
            unit: 1.0,
            sprites: Vec::new(),
            failure: None,
            view: View::new(&gpu.device, &gpu.queue),
            batch: Batch::new(&gpu.device, &gpu.queue),
        })
    }

    pub(super) fn begin(&mut self, picture: UVec2, unit: f32) -> Result<(), Error> {
        let glyphs = self.typesetter.glyph_count();
        if glyphs > if unit == self.unit { MOST_GLYPHS } else { 0 } {
            *self = Self::new(&self.gpu)?;
        }
        self.unit = unit;
        self.sprites.clear();
        self.view.prepare(&Camera::pixels(picture));
        Ok(())
    }

    pub(super) fn upload(&mut self) -> Result<(), Error> {
        self.failure.take().map_or_else(|| self.batch.prepare(&self.sprites), Err)
    }

    pub(super) fn render(&self, renderer: &Renderer, pass: &mut wgpu::RenderPass) {
        renderer.render(pass, &self.atlas, &self.view, &self.batch);
    }

    /// How wide `text` would be.
    pub fn width(&mut self, text: &str, style: Type) -> f32 {
        let size = style.size * self.unit;
        // One line has no room for a break, and a font has no glyph for it.
        self.typesetter.shape(&text.replace(char::is_control, " "), style.face, size, style.tracking * size) / self.unit
    }

    /// Sets one line with its baseline at `at`, and returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: Type) -> f32 {
        let width = self.width(text, style);
        let start = (at - vec2(width * style.anchor, 0.0)) * self.unit;
        let layers = [(true, NIGHT, style.opacity.powi(2)), (false, style.colour, style.opacity)];
        for (edge, colour, opacity) in layers.into_iter().skip(usize::from(!style.edged)) {
            let place = |glyph: Sprite| self.sprites.push(glyph.tint(colour).opacity(opacity));
            if let Err(error) = self.typesetter.set(&mut self.atlas, start, edge, place) {
                self.failure = Some(error);
            }
        }
        width
    }

    /// As [`Overlay::text`], in smaller type if that is needed to stay within `width`.
    pub fn fitted(&mut self, text: &str, at: Vec2, width: f32, style: Type) -> f32 {
        let shrink = (width / self.width(text, style)).clamp(0.5, 1.0);
        let style = style.scaled(shrink);
        let mut text = text.to_owned();
        let excess = self.width(&text, style) / width;
        if excess > 1.01 {
            let room = (text.chars().count() as f32 / excess) as usize;
            text = text.chars().take(room.saturating_sub(2)).chain(['…']).collect();
        }
        self.text(&text, at, style)
    }

    /// Breaks `text` at its own line breaks, and wherever else it must to stay within `width`.
    pub fn wrap<'a>(&mut self, text: &'a str, width: f32, style: Type) -> Vec<Cow<'a, str>> {
        let mut columns = text.len().max(1);
        loop {
            let lines = textwrap::wrap(text, columns);
            let widest = lines.iter().map(|line| self.width(line, style)).fold(0.0, f32::max);
            if widest <= width || columns == 1 {
                return lines;
            }
            let longest = lines.iter().map(|line| textwrap::core::display_width(line)).max().unwrap_or_default();
            columns = ((longest as f32 * width / widest) as usize).clamp(1, columns - 1);
        }
    }

    /// Sets at most `lines` of `text`, the first with its baseline at `at`.
    pub fn prose(&mut self, text: &str, at: Vec2, width: f32, lines: usize, style: Type) {
        for (index, line) in self.wrap(text, width, style).iter().take(lines).enumerate() {
            self.text(line, at + vec2(0.0, style.leading() * index as f32), style);
        }
    }

    /// Sets as much of `text` as fits in `area`, wrapped and monospaced.
    pub fn paragraph(&mut self, text: &str, area: Rect, size: f32, colour: Colour) {
        let (text, style) = (format!("{text:.2000}").replace('\t', "  "), Type::new(Face::Mono, size, colour));
        let lines = (area.size.y / style.leading()) as usize;
        self.prose(&text, area.origin + vec2(0.0, size), area.size.x, lines, style);
    }

    /// Stretches `image` over the whole pixels nearest to `area`, at least one each way.
    pub fn stretch(&mut self, image: Image, area: Rect, colour: Colour, opacity: f32) {
        let size = (area.size * self.unit).round().max(Vec2::ONE);
        let centre = (area.origin * self.unit).round() + size / 2.0;
        self.sprites.push(Sprite::new(image, size).at(centre).tint(colour).opacity(opacity));
    }

    /// Fills `area`.
    pub fn fill(&mut self, area: Rect, colour: Colour, opacity: f32) {
        self.stretch(Image::WHITE, area, colour, opacity);
    }

    /// Draws a line `width` wide just outside `area`.
    pub fn outline(&mut self, area: Rect, width: f32, colour: Colour, opacity: f32) {
        let snap = |units: Vec2| (units * self.unit).round().max(Vec2::ONE) / self.unit;
        let (size, line) = (snap(area.size), snap(Vec2::splat(width)).x);
        let corner = (area.origin * self.unit).round() / self.unit;
        let (across, down) = (vec2(size.x + 2.0 * line, line), vec2(line, size.y));
        let sides = [(-line, -line, across), (-line, size.y, across), (-line, 0.0, down), (size.x, 0.0, down)];
        for (x, y, size) in sides {
            self.fill(Rect { origin: corner + vec2(x, y), size }, colour, opacity);
        }
    }

    /// Shows one of [`Overlay::icons`], `size` across.
    pub fn icon(&mut self, image: Image, centre: Vec2, size: f32, colour: Colour, opacity: f32) {
        let sprite = Sprite::new(image, Vec2::splat(size * self.unit));
        self.sprites.push(sprite.at(centre * self.unit).tint(colour).opacity(opacity));
    }
}
