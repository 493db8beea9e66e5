//! Paints a square picture one pixel at a time, from distances to outlines.

use glam::{Vec2, Vec3, Vec4, vec2, vec3};
use rayon::prelude::*;

use super::field::ramp;

/// The paint of a tintable picture that takes the sprite's colour at this strength.
pub const fn tint(strength: f32) -> Vec3 {
    vec3(strength, 0.0, 0.0)
}

/// The paint of a tintable picture that lies between the sprite's colour (0) and white (1).
pub const fn pale(whiteness: f32) -> Vec3 {
    vec3(1.0 - whiteness, whiteness, 0.0)
}

/// One pixel being painted, back to front.
pub struct Brush {
    /// Where the pixel is. The picture spans -1 to 1, y down.
    pub p: Vec2,
    pixel: f32,
    premultiplied: Vec4,
}

impl Brush {
    /// Covers what is there by `opacity`.
    pub fn wash(&mut self, opacity: f32, paint: Vec3) {
        self.premultiplied = self.premultiplied.lerp(paint.extend(1.0), opacity);
    }

    /// Turns the tintable paint so far into `colour`, so that full colour can go on top.
    pub fn dye(&mut self, colour: crate::pack::palette::Colour) {
        let (paint, colour) = (self.premultiplied, Vec3::from(colour.map(f32::from)) / 255.0);
        self.premultiplied = (colour * paint.x + paint.y).extend(paint.w);
    }

    /// How much of this pixel lies inside an outline.
    pub fn inside(&self, distance: f32) -> f32 {
        (0.5 - distance / self.pixel).clamp(0.0, 1.0)
    }

    /// Fills an outline with a crisp edge.
    pub fn fill(&mut self, distance: f32, paint: Vec3) {
        self.wash(self.inside(distance), paint);
    }

    /// Fills an outline of a tintable picture, with a dark line `width` wide around it.
    pub fn inked(&mut self, distance: f32, width: f32, paint: Vec3) {
        self.fill(distance - width, tint(0.08));
        self.fill(distance, paint);
    }

    /// Paints another picture in the middle of this one, `scale` times its size.
    pub fn shrunk(&mut self, scale: f32, picture: fn(&mut Self)) {
        let (p, pixel) = (self.p, self.pixel);
        (self.p, self.pixel) = (p / scale, pixel / scale);
        picture(self);
        (self.p, self.pixel) = (p, pixel);
    }

    /// Fills an outline with an edge that fades over `blur` each way.
    pub fn airbrush(&mut self, distance: f32, blur: f32, paint: Vec3) {
        self.wash(ramp(blur, -blur, distance), paint);
    }

    /// A haze that reaches `reach` beyond an outline, and never the picture's edge.
    pub fn halo(&mut self, distance: f32, reach: f32, opacity: f32, paint: Vec3) {
        let near = (1.0 - distance / reach).clamp(0.0, 1.0);
        self.wash(near * near * opacity * ramp(1.0, 0.82, self.p.abs().max_element()), paint);
    }
}

/// Paints `side` × `side` pixels of RGBA, with straight alpha.
pub fn paint(side: u32, picture: impl Fn(&mut Brush) + Sync) -> Vec<[u8; 4]> {
    let pixel = 2.0 / side as f32;
    let shade = |index: u32| {
        let p = (vec2((index % side) as f32, (index / side) as f32) + 0.5) * pixel - 1.0;
        let mut brush = Brush { p, pixel, premultiplied: Vec4::ZERO };
        picture(&mut brush);
        let alpha = brush.premultiplied.w;
        let straight = (brush.premultiplied.truncate() / alpha.max(f32::EPSILON)).extend(alpha);
        (straight * 255.0 + 0.5).to_array().map(|channel| channel as u8)
    };
    (0..side * side).into_par_iter().map(shade).collect()
}
