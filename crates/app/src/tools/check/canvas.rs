//! Lines and text on a picture in memory, so that a map needs no graphics adapter.

use glam::{IVec2, Vec2, Vec3, ivec2};
use tiny_skia::{Color, ColorU8, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use crate::pack::palette::Colour;
use crate::view::{Face, Typesetter};

pub(super) struct Canvas {
    /// It is opaque.
    pub pixmap: Pixmap,
    typesetter: Typesetter,
}

impl Canvas {
    pub fn new(size: Vec2, [red, green, blue]: Colour) -> Self {
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("a map has a border");
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        Self { pixmap, typesetter: Typesetter::new(crate::pack::current().media()) }
    }

    /// Colours each pixel of a rectangle by where in it the pixel's centre is, from 0 to 1.
    pub fn shade(&mut self, corner: Vec2, size: Vec2, colour: impl Fn(Vec2) -> Colour) {
        self.stamp(corner.as_ivec2(), size.as_ivec2(), |at| (colour((at.as_vec2() + 0.5) / size), 255));
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        for Vec2 { x, y } in points {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        self.stroke(path.finish(), width, colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Colour) {
        self.stroke(PathBuilder::from_circle(centre.x, centre.y, radius), width, colour);
    }

    /// Writes `text` with its baseline starting at `start`, made smaller if it is wider than `room`. Returns its width.
    pub fn text(&mut self, text: &str, start: Vec2, size: f32, room: f32, colour: Colour) -> f32 {
        let mut set = |size| self.typesetter.lines(text, Face::Upright, size, 0.0, f32::INFINITY);
        let natural = set(size)[0].width;
        let lines = set(size * (room / natural).clamp(0.1, 1.0));
        for (glyph, pen) in lines[0].placed(start, false) {
            if let Some((corner, size, coverage)) = self.typesetter.mask(glyph) {
                self.stamp(pen + corner, size.as_ivec2(), |at| {
                    (colour, coverage[(at.y * size.x as i32 + at.x) as usize])
                });
            }
        }
        lines[0].width
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, [red, green, blue]: Colour) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        path.inspect(|path| self.pixmap.stroke_path(path, &paint, &stroke, Transform::identity(), None));
    }

    /// Lays a rectangle over the picture, with the colour and the opacity of each of its pixels.
    fn stamp(&mut self, corner: IVec2, size: IVec2, pixel: impl Fn(IVec2) -> (Colour, u8)) {
        let Some(mut layer) = Pixmap::new(size.x as u32, size.y as u32) else { return };
        for (index, own) in (0..).zip(layer.pixels_mut()) {
            let ([red, green, blue], opacity) = pixel(ivec2(index % size.x, index / size.x));
            *own = ColorU8::from_rgba(red, green, blue, opacity).premultiply();
        }
        self.pixmap.draw_pixmap(corner.x, corner.y, layer.as_ref(), &Default::default(), Transform::identity(), None);
    }
}

/// The colour that is `share` of the way between two.
pub(super) fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    let [from, to] = [from, to].map(|colour| Vec3::from(colour.map(f32::from)));
    (from.lerp(to, share) + 0.5).to_array().map(|channel| channel as u8)
}
