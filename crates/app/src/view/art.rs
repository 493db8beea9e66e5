//! The game's pictures in an atlas, and its figures as sprites.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{UVec2, Vec2, Vec3, uvec2, vec2};
use tamayoke_render::{Atlas, Error, Image, ImageStyle, Rect, Sprite};

use crate::pack;
use crate::pack::media::{Formula, Layer, Media, Picture, Sheet, Variables};
use crate::pack::palette::Colour;
use crate::platform::gpu::Gpu;

/// These end a figure that holds itself, or that is tiled with specks.
const MOST_DEPTH: u32 = 8;
const MOST_STEPS: u32 = 5_000;

/// Where and how a figure shows.
#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Vec2,
    /// The figure's unit of length.
    pub size: f32,
    /// Multiplies its width and its height.
    pub stretch: Vec2,
    /// The least that each layer glows.
    pub glow: f32,
    /// In radians.
    pub rotation: f32,
    pub opacity: f32,
    /// Multiplies every colour.
    pub shade: Vec3,
    /// How white its solid layers flash.
    pub flash: f32,
    /// What a tiled layer covers.
    pub area: Rect,
    pub variables: Variables,
}

impl Pose {
    /// Upright, in its own `colour`, at `seconds`.
    pub fn new(at: Vec2, size: f32, colour: Colour, seconds: f32) -> Self {
        let variables = Variables { t: seconds, hurt: 1e6, colour, ..Variables::default() };
        let area = Rect { origin: at - size / 2.0, size: Vec2::splat(size) };
        let (stretch, shade) = (Vec2::ONE, Vec3::ONE);
        Self { at, size, stretch, glow: 0.0, rotation: 0.0, opacity: 1.0, shade, flash: 0.0, area, variables }
    }
}

/// A picture goes into the atlas when it is first drawn.
pub struct Art {
    pub atlas: Atlas,
    pub media: Arc<Media>,
    /// Each sheet's cells and their size, by its address in `media`. None for one that cannot be drawn.
    sheets: HashMap<usize, Option<(Vec<Image>, UVec2)>>,
    /// Whether it has lasted a frame, and so may hold pictures that are no longer wanted.
    is_used: bool,
    is_full: bool,
}

impl Art {
    pub fn new(gpu: &Gpu) -> Self {
        let (atlas, media) = (Atlas::new(&gpu.device, &gpu.queue), pack::current().media());
        Self { atlas, media, sheets: HashMap::new(), is_used: false, is_full: false }
    }

    /// Whether to start afresh: the media have been read again, or a picture has found no room.
    pub fn is_spent(&self) -> bool {
        self.is_full || !Arc::ptr_eq(&self.media, &pack::current().media())
    }

    pub fn end_frame(&mut self) {
        self.is_used = true;
    }

    /// The image of the picture `name` after `seconds`, and its size in pixels.
    pub fn picture(&mut self, name: &str, seconds: f32) -> Option<(Image, UVec2)> {
        let picture = self.media.picture(name)?.clone();
        self.cell(&picture, picture.frame_at(seconds))
    }

    /// The first image of one of the pictures that every game has.
    pub fn image(&mut self, name: &str) -> Image {
        self.picture(name, 0.0).map_or(Image::GLOW, |(image, _)| image)
    }

    /// `name` if the game has such a `kind` of art, and otherwise the `usual` one.
    pub fn or_usual<'a>(&self, kind: &str, name: &'a str, usual: &'a str) -> &'a str {
        if self.media.has(kind, name) {
            return name;
        } else if !name.is_empty() {
            self.media.reports.warn("This game lacks some of the art, so stand-ins show. --game names another.".into());
        }
        usual
    }

    /// Adds the figure `name`, or else the picture, if there is one.
    pub fn draw(&mut self, name: &str, pose: &Pose, sprites: &mut Vec<Sprite>) {
        let media = Arc::clone(&self.media);
        Drawing { art: self, media: &media, sprites, steps_left: MOST_STEPS }.figure(name, pose, 0);
    }

    /// The same, but that a plain picture is as wide as the pose's size, and tiles its area.
    pub fn draw_backdrop(&mut self, name: &str, pose: &Pose, sprites: &mut Vec<Sprite>) {
        let media = Arc::clone(&self.media);
        let mut drawing = Drawing { art: self, media: &media, sprites, steps_left: MOST_STEPS };
        match media.picture(name).filter(|_| media.figure(name).is_none()) {
            Some(picture) => drawing.layer(&Layer { tile: true, ..Layer::default() }, Some(picture), pose, 0),
            None => drawing.figure(name, pose, 0),
        }
    }

    fn cell(&mut self, picture: &Picture, frame: f32) -> Option<(Image, UVec2)> {
        let address = Arc::as_ptr(&picture.sheet).addr();
        if !self.sheets.contains_key(&address) {
            let added = self.add(&picture.sheet);
            self.sheets.insert(address, added);
        }
        self.sheets[&address].as_ref().map(|(cells, size)| (cells[picture.cell(frame)], *size))
    }

    fn add(&mut self, sheet: &Sheet) -> Option<(Vec<Image>, UVec2)> {
        let (pixels, style) = (sheet.pixels()?, ImageStyle { crisp: sheet.is_crisp(), tintable: sheet.recolors() });
        let size = uvec2(pixels.width, pixels.height);
        match self.atlas.add_sheet(size, &pixels.rgba, size / sheet.grid(), style) {
            Ok(cells) => return Some((cells, size / sheet.grid())),
            Err(Error::AtlasFull) if self.is_used => self.is_full = true,
            Err(error) => sheet.report(error),
        }
        None
    }
}

struct Drawing<'a> {
    art: &'a mut Art,
    media: &'a Media,
    sprites: &'a mut Vec<Sprite>,
    steps_left: u32,
}

impl Drawing<'_> {
    fn figure(&mut self, name: &str, pose: &Pose, depth: u32) {
        let media = self.media;
        let Some(figure) = media.figure(name) else {
            return self.layer(&Layer::default(), media.picture(name), pose, depth);
        };
        for layer in &figure.layers {
            let picture = layer.picture.as_ref().and_then(|name| media.picture(name));
            for copy in 0..layer.copies.unwrap_or(1) {
                if depth == MOST_DEPTH || !self.step() {
                    return;
                }
                let variables = Variables { i: copy.into(), ..pose.variables };
                self.layer(layer, picture, &Pose { variables, ..*pose }, depth);
            }
        }
    }

    fn step(&mut self) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.steps_left > 0
    }

    fn layer(&mut self, layer: &Layer, picture: Option<&Picture>, pose: &Pose, depth: u32) {
        let value = |formula: &Option<Formula>, usual| formula.as_ref().map_or(usual, |it| it.at(&pose.variables));
        let angle = value(&layer.angle, 0.0).to_radians();
        let offset =
            vec2(value(&layer.x, 0.0), value(&layer.y, 0.0)) + Vec2::from_angle(angle) * value(&layer.distance, 0.0);
        let at = pose.at + Vec2::from_angle(pose.rotation).rotate(offset * pose.size * pose.stretch);
        let rotation = pose.rotation + angle + value(&layer.rotation, 0.0).to_radians();
        let (size, opacity) = (pose.size * value(&layer.size, 1.0), pose.opacity * value(&layer.opacity, 1.0));
        let takes_own = layer.color.is_none() && picture.is_none_or(|picture| picture.sheet.recolors());
        let [given, own] = [layer.color.map_or([255; 3], |color| color.0), pose.variables.colour].map(channels);
        let colour = given.lerp(own, value(&layer.own, takes_own.into()).clamp(0.0, 1.0));
        if let Some(figure) = &layer.figure {
            let variables = Variables { colour: bytes(colour), ..pose.variables };
            return self.figure(figure, &Pose { at, size, rotation, opacity, variables, ..*pose }, depth + 1);
        }
        let frame = |picture: &Picture| value(&layer.frame, picture.frame_at(pose.variables.t));
        let Some((image, pixels)) = picture.and_then(|picture| self.art.cell(picture, frame(picture))) else { return };
        let span = if layer.tile { pixels.x } else { pixels.max_element() };
        let stretch = pose.stretch * vec2(value(&layer.width, 1.0), value(&layer.height, 1.0));
        let (sides, glow) = (pixels.as_vec2() * size / span as f32 * stretch, value(&layer.glow, 0.0).max(pose.glow));
        let sprite = Sprite::new(image, sides).tint(bytes(colour * pose.shade)).opacity(opacity).additive(glow);
        let sprite = sprite.flash(if glow > 0.0 { 0.0 } else { pose.flash });
        if layer.tile {
            self.tile(sprite, at, sides.abs(), pose.area);
        } else {
            self.sprites.push(sprite.at(at).rotation(rotation));
        }
    }

    /// Covers `area` with a grid of copies, of which one would be at `at`.
    fn tile(&mut self, sprite: Sprite, at: Vec2, sides: Vec2, area: Rect) {
        let corner = area.origin + (at - sides / 2.0 - area.origin).rem_euclid(sides) - sides;
        let counts = ((area.origin + area.size - corner) / sides).ceil().as_uvec2().min(UVec2::splat(MOST_STEPS));
        for place in (0..counts.y).flat_map(|row| (0..counts.x).map(move |column| uvec2(column, row))) {
            if !self.step() {
                return;
            }
            self.sprites.push(sprite.at(corner + (place.as_vec2() + 0.5) * sides));
        }
    }
}

/// From 0 to 1.
pub fn channels(colour: Colour) -> Vec3 {
    Vec3::from(colour.map(f32::from)) / 255.0
}

fn bytes(colour: Vec3) -> Colour {
    (colour * 255.0 + 0.5).to_array().map(|channel| channel as u8)
}

/// 0 at `from`, 1 at `to`, eased between.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
