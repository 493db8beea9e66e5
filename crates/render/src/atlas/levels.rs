//! The mip levels of one image.
//!
//! Levels are packed as images of their own and chosen once a sprite, so that a fragment pays for one bilinear
//! sample and no level can bleed. Each axis is halved by itself, so a squashed sprite neither aliases one way
//! nor blurs the other.

use glam::{BVec2, UVec2};

use super::picture::{Picture, positions};

/// The texels around an image that a bilinear sample at its edge reaches.
pub(super) const GUTTER: u32 = 1;
/// Larger squashed levels would treble an image's memory.
const LARGEST_SQUASHED: u32 = 128 * 64;
/// Squashed levels are not made from a larger one than this, which would take long for little.
const LARGEST_TO_SQUASH: u32 = 1024 * 1024;
/// No larger level is small enough on screen for sprite.wgsl to draw it on a triangle.
const LARGEST_TRIANGLE: u32 = 512;

/// A level, apart from its texels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    /// How many times each side has been halved.
    pub halvings: UVec2,
    pub size: UVec2,
    /// It may be drawn on a triangle, which reaches half its size past its sides.
    pub is_round: bool,
    /// It has the image's proportions, as far as its shorter side allows.
    pub is_even: bool,
}

impl Level {
    pub fn margin(&self) -> u32 {
        GUTTER + if self.is_round { self.size.max_element().div_ceil(2) } else { 0 }
    }

    pub fn framed_size(&self) -> UVec2 {
        self.size + 2 * self.margin()
    }
}

/// The most halvings that the shader asks of an image of `size`. A bilinear sample takes in two texels.
pub(super) fn most_halvings(size: UVec2) -> UVec2 {
    size.map(|side| (side - 1).max(1).ilog2())
}

/// `picture`, and its halvings up to `most`.
pub(super) fn make(picture: Picture, most: UVec2, is_round: bool) -> Vec<(Level, Picture)> {
    let mut made: Vec<(Level, Picture)> = Vec::new();
    let level = |halvings: UVec2, size: UVec2| Level {
        halvings,
        size,
        is_round: is_round
            && halvings.x == halvings.y
            && size.min_element() >= 4
            && size.element_product() <= LARGEST_TRIANGLE,
        is_even: halvings == most.min(UVec2::splat(halvings.max_element())),
    };
    made.push((level(UVec2::ZERO, picture.size), picture));
    for halvings in positions(most + 1).skip(1) {
        let axes = BVec2::new(halvings.x >= halvings.y, halvings.y >= halvings.x);
        let Some((_, source)) = made.iter().find(|(level, _)| level.halvings == halvings - UVec2::from(axes)) else {
            continue;
        };
        let next = level(halvings, source.size_halved(axes));
        if next.is_even || source.size.element_product() <= LARGEST_TO_SQUASH {
            made.push((next, source.halved(axes)));
        }
    }
    made.retain(|(level, _)| level.is_even || level.size.element_product() <= LARGEST_SQUASHED);
    made
}
