//! Glowing strokes made of overlapping sprites.
//!
//! Along its length a node is a box as long as its spacing, blurred. Such boxes tile the line, and so with one
//! length of blur they sum to exactly one, however they are spaced. The blur also hides the gaps that a curve opens.

use glam::{UVec2, Vec2, uvec2, vec2};

use crate::atlas::{Kind, Picture, centered};
use crate::sprite::heading_of;
use crate::{Atlas, Error, Image, ImageStyle, Sprite};

/// The length of the blur, in widths.
const BLUR_WIDTHS: f32 = 0.7;
/// Each image has its own length of blur, in spacings: from the first to the second, in eight steps a doubling.
const BLURS: [f32; 2] = [1.0 / 32.0, 8.0];
/// A float's bits above this many are its doubling and its eighth of that.
const STEP_BITS: u32 = 20;
const IMAGES: usize = ((BLURS[1].to_bits() - BLURS[0].to_bits()) >> STEP_BITS) as usize + 1;
const IMAGE_SIZE: UVec2 = uvec2(128, 48);
/// The stroke's breadth with its halo, in widths.
const HALO: f32 = 1.5;
const NODES_PER_WIDTH: f32 = 3.0;
const MOST_POLYLINE_NODES: f32 = 65_536.0;

/// Makes the sprites of additive strokes that take any tint.
/// The default belongs to no atlas, and serves only where nothing is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Laser {
    /// The rest follow it, so that choosing one needs no table and a loop of nodes vectorises.
    first_image: Image,
}

impl Laser {
    /// Adds to `atlas` the images of a laser with a white core and a soft halo.
    ///
    /// # Errors
    /// [`Error::AtlasFull`].
    pub fn new(atlas: &mut Atlas) -> Result<Self, Error> {
        // It is smooth already, and mip levels would dim its core.
        Self::make(atlas, 1, ImageStyle::TINTABLE, |across| {
            let (coverage, white) = ((1.0 - across.powi(2)).powi(2), (-(across.abs() / 0.3).powi(3)).exp());
            [1.0 - white, white, 0.0, 1.0].map(|channel| channel * coverage)
        })
    }

    /// The same for a cross-section of your own. `paint` gives the sRGB colour and the alpha, from 0 to 1, at
    /// each place from -1 to 1 across the stroke, left to right as it flies. That spans one and a half widths.
    /// The colour is used as `style` says.
    ///
    /// # Errors
    /// [`Error::AtlasFull`].
    pub fn with_cross_section(
        atlas: &mut Atlas,
        style: ImageStyle,
        paint: impl Fn(f32) -> [f32; 4],
    ) -> Result<Self, Error> {
        Self::make(atlas, IMAGE_SIZE.y, style, |across| {
            let [red, green, blue, alpha] = paint(across).map(|channel| channel.clamp(0.0, 1.0));
            [red, green, blue, 1.0].map(|channel| channel * alpha)
        })
    }

    fn make(
        atlas: &mut Atlas,
        halving_height: u32,
        style: ImageStyle,
        paint: impl Fn(f32) -> [f32; 4],
    ) -> Result<Self, Error> {
        let across = Vec::from_iter((0..IMAGE_SIZE.y).map(|row| paint(centered(uvec2(0, row), IMAGE_SIZE).y)));
        let pictures = (0..IMAGES as u32).map(|index| node_picture(blur_of(index), &across));
        // Mip levels along a node would blur it more, and then the nodes would no longer sum to one.
        let images = atlas.insert_all(uvec2(1, halving_height), pictures, IMAGES, Kind { style, is_stroke: true })?;
        Ok(Self { first_image: images[0] })
    }

    /// Takes its images out of `atlas`.
    ///
    /// # Errors
    /// [`Error::UnknownImage`] if they are not there.
    pub fn remove(self, atlas: &mut Atlas) -> Result<(), Error> {
        (0..IMAGES as u16).try_for_each(|index| atlas.remove(self.first_image.plus(index)))
    }

    /// One node of a stroke that runs along `heading` (see [`Sprite::heading`]). It stands for the stretch of the
    /// stroke that is `spacing` long and has its middle at `position`, so neighbours may have any spacings. Set
    /// its [`tint`](Sprite::tint) and [`opacity`](Sprite::opacity) as you like.
    ///
    /// Nodes are independent: leave some out, and the stroke ends softly on both sides of the gap.
    /// Its body is `width` across, and its halo fades out at one and a half times that.
    #[inline]
    pub fn node(&self, position: Vec2, heading: u32, spacing: f32, width: f32) -> Sprite {
        self.blurred_node(spacing, width, BLUR_WIDTHS * width).at(position).heading(heading)
    }

    #[inline]
    fn blurred_node(&self, spacing: f32, width: f32, blur: f32) -> Sprite {
        // Magnitudes sort as their bits do, and NaN above them all.
        let wanted = (blur / spacing).abs().to_bits().clamp(BLURS[0].to_bits(), BLURS[1].to_bits());
        let index = (wanted - BLURS[0].to_bits() + (1 << (STEP_BITS - 1))) >> STEP_BITS;
        Sprite::new(self.first_image.plus(index as u16), vec2(spacing * (1.0 + blur_of(index)), width * HALO).abs())
            .additive(1.0)
    }

    /// Evenly spaced [nodes](Self::node) along the line through `points`, however those are spaced.
    pub fn polyline<'a>(&'a self, points: &'a [Vec2], width: f32) -> impl ExactSizeIterator<Item = Sprite> + 'a {
        self.tapered(points, width, |_| 1.0)
    }

    /// The same, with the share of `width` that `taper` gives for each place, from 0 at the first point to 1 at
    /// the last.
    pub fn tapered<'a>(
        &'a self,
        points: &'a [Vec2],
        width: f32,
        taper: impl Fn(f32) -> f32 + 'a,
    ) -> impl ExactSizeIterator<Item = Sprite> + 'a {
        let length: f32 = points.array_windows().map(|[from, to]| from.distance(*to)).sum();
        let count = (length / width * NODES_PER_WIDTH).ceil().clamp(0.0, MOST_POLYLINE_NODES);
        let spacing = length / count;
        let mut walker = Walker { at: points.first().copied().unwrap_or_default(), ahead: points };
        (0..count as usize).map(move |index| {
            let (from, share) = (walker.at, taper((index as f32 + 0.5) / count));
            let chord = walker.advance(spacing) - from;
            let node = self.blurred_node(spacing, width * share, BLUR_WIDTHS * width);
            node.at(from + chord / 2.0).heading(heading_of(chord.to_angle()))
        })
    }
}

struct Walker<'a> {
    at: Vec2,
    ahead: &'a [Vec2],
}

impl Walker<'_> {
    fn advance(&mut self, mut distance: f32) -> Vec2 {
        while let [next, rest @ ..] = self.ahead {
            let gap = self.at.distance(*next);
            if gap > distance {
                self.at = self.at.lerp(*next, distance / gap);
                break;
            }
            distance -= gap;
            (self.at, self.ahead) = (*next, rest);
        }
        self.at
    }
}

#[inline]
fn blur_of(index: u32) -> f32 {
    f32::from_bits(BLURS[0].to_bits() + (index << STEP_BITS))
}

fn node_picture(blur: f32, across: &[[f32; 4]]) -> Picture {
    // The integral of a triangle that is `blur` long and has an area of one.
    let step = |x: f32| {
        let t = (2.0 * x / blur).clamp(-1.0, 1.0);
        0.5 + t - t * t.abs() / 2.0
    };
    Picture::from_fn(IMAGE_SIZE, |point| {
        let (x, row) = (point.x * (1.0 + blur) / 2.0, (point.y + 1.0) / 2.0 * across.len() as f32);
        across[row as usize].map(|channel| channel * (step(x + 0.5) - step(x - 0.5)))
    })
}
