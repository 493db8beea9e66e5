//! Lines and text on a picture in memory, so that a map needs no graphics adapter.

use glam::{IVec2, UVec2, Vec2, Vec3, ivec2};
use swash::zeno::{Cap, Command, Join, Mask, PathBuilder, Placement, Stroke};

use crate::pack::palette::Colour;
use crate::view::{Face, Typesetter};

pub(super) struct Canvas {
    pub size: UVec2,
    /// Opaque RGBA, top row first.
    pub pixels: Vec<[u8; 4]>,
    typesetter: Typesetter,
}

impl Canvas {
    pub fn new(size: UVec2, [red, green, blue]: Colour) -> Self {
        let pixels = vec![[red, green, blue, 255]; size.element_product() as usize];
        Self { size, pixels, typesetter: Typesetter::new() }
    }

    /// Colours each pixel of a rectangle by where in it the pixel's centre is, from 0 to 1.
    pub fn shade(&mut self, corner: Vec2, size: Vec2, colour: impl Fn(Vec2) -> Colour) {
        for y in 0..size.y as i32 {
            for x in 0..size.x as i32 {
                self.blend(corner.as_ivec2() + ivec2(x, y), colour((ivec2(x, y).as_vec2() + 0.5) / size), 255);
            }
        }
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, colour: Colour) {
        let mut path: Vec<Command> = Vec::new();
        for point in points.into_iter().map(<[f32; 2]>::from) {
            if path.is_empty() {
                path.move_to(point)
            } else {
                path.line_to(point)
            };
        }
        self.stroke(&path, width, colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Colour) {
        let mut path: Vec<Command> = Vec::new();
        path.add_circle(centre.to_array(), radius);
        self.stroke(&path, width, colour);
    }

    /// Writes `text` with its baseline starting at `start`, made smaller if it is wider than `room`. Returns its width.
    pub fn text(&mut self, text: &str, start: Vec2, size: f32, room: f32, colour: Colour) -> f32 {
        let natural = self.typesetter.shape(text, Face::Upright, size, 0.0);
        let width = self.typesetter.shape(text, Face::Upright, size * (room / natural).clamp(0.1, 1.0), 0.0);
        for (corner, mask) in self.typesetter.masks(start) {
            self.stamp(corner, mask.placement, &mask.data, colour);
        }
        width
    }

    fn stroke(&mut self, path: &[Command], width: f32, colour: Colour) {
        let (mask, placement) = Mask::new(path).style(*Stroke::new(width).cap(Cap::Round).join(Join::Round)).render();
        self.stamp(ivec2(placement.left, placement.top), placement, &mask, colour);
    }

    fn stamp(&mut self, corner: IVec2, placement: Placement, mask: &[u8], colour: Colour) {
        let width = placement.width as i32;
        for (index, &cover) in (0..).zip(mask).filter(|(_, cover)| **cover > 0) {
            self.blend(corner + ivec2(index % width, index / width), colour, cover);
        }
    }

    fn blend(&mut self, at: IVec2, colour: Colour, cover: u8) {
        if at.cmpge(IVec2::ZERO).all() && at.as_uvec2().cmplt(self.size).all() {
            let [red, green, blue, _] = &mut self.pixels[at.y as usize * self.size.x as usize + at.x as usize];
            [*red, *green, *blue] = mix([*red, *green, *blue], colour, f32::from(cover) / 255.0);
        }
    }
}

/// The colour that is `share` of the way between two.
pub(super) fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    let [from, to] = [from, to].map(|colour| Vec3::from(colour.map(f32::from)));
    (from.lerp(to, share) + 0.5).to_array().map(|channel| channel as u8)
}
