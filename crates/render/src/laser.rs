//! Glowing strokes made of overlapping sprites.
//!
//! Along its length a node is a box as long as its spacing, blurred. Such boxes tile the line, and
//! so their blurs sum to exactly one. The blur also hides the gaps that a curve opens.

use glam::{UVec2, Vec2, vec2};

use crate::atlas::Picture;
use crate::sprite::heading_of;
use crate::{Atlas, Error, Image, Sprite};

/// The length of each image's blur, in spacings. Neighbours with different blurs leave a bead, so
/// all but sparse nodes share the last one, however their stroke tapers.
const BLURS: [f32; 6] = [0.0625, 0.125, 0.25, 0.5, 1.0, 2.0];
/// The longest blur, in widths: enough to bridge a corner. It is not a round number, or rounding
/// would choose between two blurs at round widths and spacings.
const BLUR_WIDTHS: f32 = 3.1;
const IMAGE_SIZE: UVec2 = UVec2::new(128, 48);
/// The stroke's breadth with its halo, in widths.
const HALO: f32 = 1.5;
const NODES_PER_WIDTH: f32 = 3.0;
const MOST_POLYLINE_NODES: f32 = 65_536.0;

/// Makes the sprites of additive strokes that have a white core and take any tint.
#[derive(Clone, Copy, Debug)]
pub struct Laser {
    images: [Image; BLURS.len()],
}

impl Laser {
    /// Adds the images that lasers are made of to `atlas`.
    ///
    /// # Errors
    /// [`Error::AtlasFull`].
    pub fn new(atlas: &mut Atlas) -> Result<Self, Error> {
        let mut images = [Image::WHITE; BLURS.len()];
        for (image, blur) in images.iter_mut().zip(BLURS) {
            // Mip levels would blur each node more, and then they would no longer sum to one.
            *image = atlas.insert(&[node_picture(blur)], true)?;
        }
        Ok(Self { images })
    }

    /// One node of a stroke that runs along `heading` (see [`Sprite::heading`]), with neighbours
    /// `spacing` away. Set its [`tint`](Sprite::tint) and [`opacity`](Sprite::opacity) as you like.
    ///
    /// Nodes are independent: leave some out, and the stroke ends softly on both sides of the gap.
    /// Its body is `width` across, and its halo fades out at one and a half times that.
    #[inline]
    pub fn node(&self, position: Vec2, heading: u32, spacing: f32, width: f32) -> Sprite {
        let wanted = BLUR_WIDTHS * width / spacing;
        let index = BLURS[1..].iter().filter(|&&blur| blur <= wanted).count();
        let size = vec2(spacing * (1.0 + BLURS[index]), width * HALO);
        Sprite::new(self.images[index], size).at(position).heading(heading).additive(1.0)
    }

    /// Evenly spaced [nodes](Self::node) along the line through `points`, however those are spaced.
    pub fn polyline<'a>(&'a self, points: &'a [Vec2], width: f32) -> impl ExactSizeIterator<Item = Sprite> + 'a {
        let length: f32 = points.array_windows().map(|[from, to]| from.distance(*to)).sum();
        let count = (length / width * NODES_PER_WIDTH).ceil().clamp(0.0, MOST_POLYLINE_NODES);
        let spacing = length / count;
        let mut walker = Walker { at: points.first().copied().unwrap_or_default(), ahead: points };
        (0..count as usize).map(move |_| {
            let from = walker.at;
            let chord = walker.advance(spacing) - from;
            self.node(from + chord / 2.0, heading_of(chord.to_angle()), spacing, width)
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

fn node_picture(blur: f32) -> Picture {
    // The integral of a triangle that is `blur` long and has an area of one.
    let step = |x: f32| {
        let t = (2.0 * x / blur).clamp(-1.0, 1.0);
        0.5 + t - t * t.abs() / 2.0
    };
    Picture::from_fn(IMAGE_SIZE, |point| {
        let x = point.x * (1.0 + blur) / 2.0;
        let coverage = (step(x + 0.5) - step(x - 0.5)) * (1.0 - point.y.powi(2)).powi(2);
        let white = (-(point.y.abs() / 0.3).powi(3)).exp();
        [1.0 - white, white, 0.0, 1.0].map(|channel| channel * coverage)
    })
}
