//! Text, rules and icons over the picture, placed in HUD units and snapped to pixels.

use std::rc::Rc;

use glam::{UVec2, Vec2, vec2};
use tamayoke_render::{Batch, Camera, Error, Image, Rect, Renderer, Sprite, View};

use super::art::{Art, Pose};
use super::fonts::Face;
use super::layout::Layout;
use super::letters::{Letters, Paint};
use super::options::PictureOptions;
use super::props::Props;
use super::scene::Scene;
use super::text::Line;
use crate::pack;
use crate::pack::palette::Ink;
use crate::platform::controls::Caps;
use crate::platform::gpu::Gpu;

/// How to set a line of text.
#[derive(Debug, Clone, Copy)]
pub struct Type {
    face: Face,
    size: f32,
    colour: Ink,
    opacity: f32,
    tracking: f32,
    anchor: f32,
    edged: bool,
}

impl Type {
    /// Left-aligned text, `size` HUD units to the em.
    pub const fn new(face: Face, size: f32, colour: Ink) -> Self {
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
    pub const fn coloured(self, colour: Ink) -> Self {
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
    /// Apart from the playfield's, because a resize makes every glyph in its atlas useless.
    art: Art,
    letters: Letters,
    /// What legends call the keys.
    pub(crate) caps: Caps,
    pub(crate) options: PictureOptions,
    /// Pixels to one HUD unit.
    pub(crate) unit: f32,
    seconds: f32,
    sprites: Vec<Sprite>,
    view: View,
    batch: Batch,
}

impl Overlay {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let art = Art::new(gpu);
        Self {
            gpu: gpu.clone(),
            letters: Letters::new(&art),
            art,
            caps: Caps::default(),
            options: PictureOptions::default(),
            unit: 1.0,
            seconds: 0.0,
            sprites: Vec::new(),
            view: View::new(&gpu.device, &gpu.queue),
            batch: Batch::new(&gpu.device, &gpu.queue),
        }
    }

    pub(super) fn begin(&mut self, picture: UVec2, unit: f32, seconds: f32) {
        if self.art.is_spent() {
            *self = Self::new(&self.gpu);
        } else if self.letters.are_too_many() || unit != self.unit && !self.letters.glyphs.is_empty() {
            self.art = Art::new(&self.gpu);
            self.letters.glyphs.clear();
        }
        (self.unit, self.seconds) = (unit, seconds);
        self.sprites.clear();
        self.view.prepare(&Camera::pixels(picture));
    }

    /// Adds the props that a script has put on the HUD.
    pub(super) fn props(&mut self, scene: &Scene, layout: &Layout) {
        let (Self { art, letters, sprites, .. }, scale) = (self, layout.field.size.x / scene.world.rules().size.x);
        let mut props = Props { art, letters, sprites, origin: layout.field.origin, scale, pixels: scale };
        props.draw(scene, tamayoke_sim::Layer::Hud);
    }

    pub(super) fn upload(&mut self) -> Result<(), Error> {
        self.art.end_frame();
        self.batch.prepare(&self.sprites)
    }

    pub(super) fn render(&self, renderer: &Renderer, pass: &mut wgpu::RenderPass) {
        renderer.render(pass, &self.art.atlas, &self.view, &self.batch);
    }

    fn lines(&mut self, text: &str, width: f32, style: Type) -> Rc<[Line]> {
        let size = style.size * self.unit;
        self.letters.typesetter.lines(text, style.face, size, style.tracking * size, width * self.unit)
    }

    /// Returns the line's width.
    fn set(&mut self, line: &Line, at: Vec2, style: Type) -> f32 {
        let start = at * self.unit - vec2(line.width * style.anchor, 0.0);
        let paint = Paint { colour: pack::colour(style.colour), opacity: style.opacity, is_edged: style.edged };
        self.letters.set(&mut self.art.atlas, line, start, paint, |sprite, _| self.sprites.push(sprite));
        line.width / self.unit
    }

    /// How wide `text` would be.
    pub fn width(&mut self, text: &str, style: Type) -> f32 {
        self.lines(text, f32::INFINITY, style)[0].width / self.unit
    }

    /// Sets one line with its baseline at `at`, and returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: Type) -> f32 {
        let lines = self.lines(text, f32::INFINITY, style);
        self.set(&lines[0], at, style)
    }

    /// As [`Overlay::text`], in smaller type if that is needed to stay within `width`.
    pub fn fitted(&mut self, text: &str, at: Vec2, width: f32, style: Type) -> f32 {
        let shrink = (width / self.width(text, style)).clamp((12.0 / style.size).min(0.5), 1.0);
        let style = style.scaled(shrink);
        let mut text = text.to_owned();
        let excess = self.width(&text, style) / width;
        if excess > 1.01 {
            let room = (text.chars().count() as f32 / excess) as usize;
            text = text.chars().take(room.saturating_sub(2)).chain(['…']).collect();
        }
        self.text(&text, at, style)
    }

    /// How many lines `text` takes within `width`.
    pub fn line_count(&mut self, text: &str, width: f32, style: Type) -> usize {
        self.lines(text, width, style).len()
    }

    /// Sets at most `lines` of `text`, the first with its baseline at `at`.
    pub fn prose(&mut self, text: &str, at: Vec2, width: f32, lines: usize, style: Type) {
        for (index, line) in self.lines(text, width, style).iter().take(lines).enumerate() {
            self.set(line, at + vec2(0.0, style.leading() * index as f32), style);
        }
    }

    /// Sets as much of `text` as fits in `area`, wrapped and monospaced.
    pub fn paragraph(&mut self, text: &str, area: Rect, size: f32, colour: Ink) {
        let (text, style) = (format!("{text:.2000}").replace('\t', "  "), Type::new(Face::Mono, size, colour));
        let lines = (area.size.y / style.leading()) as usize;
        self.prose(&text, area.origin + vec2(0.0, size), area.size.x, lines, style);
    }

    /// Stretches the game's `picture` over `area`.
    pub fn stretch(&mut self, picture: &str, area: Rect, colour: Ink, opacity: f32) {
        let image = self.art.image(picture);
        self.cover(image, area, colour, opacity);
    }

    /// Fills `area`.
    pub fn fill(&mut self, area: Rect, colour: Ink, opacity: f32) {
        self.cover(Image::WHITE, area, colour, opacity);
    }

    /// Covers the whole pixels nearest to `area`, at least one each way.
    fn cover(&mut self, image: Image, area: Rect, colour: Ink, opacity: f32) {
        let size = (area.size * self.unit).round().max(Vec2::ONE);
        let centre = (area.origin * self.unit).round() + size / 2.0;
        self.sprites.push(Sprite::new(image, size).at(centre).tint(pack::colour(colour)).opacity(opacity));
    }

    /// Draws a line `width` wide just outside `area`.
    pub fn outline(&mut self, area: Rect, width: f32, colour: Ink, opacity: f32) {
        let snap = |units: Vec2| (units * self.unit).round().max(Vec2::ONE) / self.unit;
        let (size, line) = (snap(area.size), snap(Vec2::splat(width)).x);
        let corner = (area.origin * self.unit).round() / self.unit;
        let (across, down) = (vec2(size.x + 2.0 * line, line), vec2(line, size.y));
        let sides = [(-line, -line, across), (-line, size.y, across), (-line, 0.0, down), (size.x, 0.0, down)];
        for (x, y, size) in sides {
            self.fill(Rect { origin: corner + vec2(x, y), size }, colour, opacity);
        }
    }

    /// Shows the game's `figure`, if it has one, `size` across.
    pub fn icon(&mut self, figure: &str, centre: Vec2, size: f32, colour: Ink, opacity: f32) {
        let pose = Pose::new(centre * self.unit, size * self.unit, pack::colour(colour), self.seconds);
        self.art.draw(figure, &Pose { opacity, ..pose }, &mut self.sprites);
    }
}
