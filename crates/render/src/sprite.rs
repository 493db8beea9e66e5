//! One instance, exactly as the GPU reads it.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::Image;

/// An image placed in the world: 24 bytes, built by chaining.
///
/// ```
/// use tamayoke_render::{Image, Sprite, vec2};
///
/// let spark = Sprite::new(Image::GLOW, vec2(24.0, 8.0)).tint([255, 120, 0]).additive(1.0);
/// let placed = spark.at(vec2(100.0, 50.0)).rotation(0.3);
/// assert_eq!(placed.position, vec2(100.0, 50.0));
/// ```
///
/// In a hot loop keep a template and call [`at`](Self::at), [`tint`](Self::tint) and
/// [`heading`](Self::heading), which only move bits. The default sprite draws nothing.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Sprite {
    /// Where the image's [pivot](Self::pivot) lies, in world units.
    pub position: Vec2,
    // Whole words, low part first, so that writing a changed template takes a move each.
    /// Two half-precision floats.
    size: u32,
    tint_and_opacity: u32,
    rotation_and_image: u32,
    /// From the lowest bit: 8 of the additive mix, 6 of the flash, and 9 of the pivot each way from the centre.
    effects: u32,
}

impl Sprite {
    /// How many [words](Self::words) it has.
    pub const WORDS: usize = size_of::<Self>() / 4;

    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            0 => Float32x2, 1 => Float16x2, 2 => Unorm8x4, 3 => Uint16x2, 4 => Uint32,
        ],
    };

    /// A solid, white, upright sprite at the origin, `size` world units wide and high.
    #[inline]
    pub const fn new(image: Image, size: Vec2) -> Self {
        Self { position: Vec2::ZERO, size: 0, tint_and_opacity: u32::MAX, rotation_and_image: 0, effects: 0 }
            .image(image)
            .size(size)
    }

    /// Moves the pivot to `position`.
    #[inline]
    #[must_use]
    pub const fn at(self, position: Vec2) -> Self {
        Self { position, ..self }
    }

    /// Sets the width and height; a negative one mirrors the image. Each is rounded up by at most
    /// one part in 1,024, so that tiles leave no gaps, and is at most 65,504.
    #[inline]
    #[must_use]
    pub const fn size(self, size: Vec2) -> Self {
        Self { size: half_rounded_up(size.x) | half_rounded_up(size.y) << 16, ..self }
    }

    /// Shows another image.
    #[inline]
    #[must_use]
    pub const fn image(self, image: Image) -> Self {
        Self { rotation_and_image: self.rotation_and_image & 0xFFFF | (image.0 as u32) << 16, ..self }
    }

    /// Turns the sprite clockwise from upright by `radians`.
    #[inline]
    #[must_use]
    pub const fn rotation(self, radians: f32) -> Self {
        self.heading(heading_of(radians))
    }

    /// Turns the sprite clockwise by a wrapping fraction of a turn: `1 << 30` is a right angle.
    #[inline]
    #[must_use]
    pub const fn heading(self, heading: u32) -> Self {
        Self { rotation_and_image: self.rotation_and_image & !0xFFFF | heading.wrapping_add(1 << 15) >> 16, ..self }
    }

    /// Sets the sRGB colour that multiplies a plain image, or fills a tintable one.
    #[inline]
    #[must_use]
    pub const fn tint(self, tint: [u8; 3]) -> Self {
        let tint = u32::from_le_bytes([tint[0], tint[1], tint[2], 0]);
        Self { tint_and_opacity: self.tint_and_opacity & !0xFF_FFFF | tint, ..self }
    }

    /// Fades the sprite, from 1 (as its image is) to 0 (invisible).
    #[inline]
    #[must_use]
    pub const fn opacity(self, opacity: f32) -> Self {
        Self { tint_and_opacity: self.tint_and_opacity & 0xFF_FFFF | byte_of(opacity) << 24, ..self }
    }

    /// Mixes from 0, which covers what lies behind, to 1, which only adds light to it.
    #[inline]
    #[must_use]
    pub const fn additive(self, additive: f32) -> Self {
        Self { effects: self.effects & !0xFF | byte_of(additive), ..self }
    }

    /// Mixes from 0, the sprite's own colours, to 1, a white silhouette, as when it is hit.
    #[inline]
    #[must_use]
    pub const fn flash(self, flash: f32) -> Self {
        Self { effects: self.effects & !(0x3F << 8) | ((flash.clamp(0.0, 1.0) * 63.0 + 0.5) as u32) << 8, ..self }
    }

    /// Sets the point of the image that lies at `position`, and about which it is turned, scaled and mirrored:
    /// (0, 0) is its top-left corner and (1, 1) its bottom-right. The default is the centre. Each part is kept
    /// to 1/256, from -0.5 to just under 1.5.
    #[inline]
    #[must_use]
    pub const fn pivot(self, pivot: Vec2) -> Self {
        const fn steps(share: f32) -> u32 {
            ((share - 0.5) * 256.0).clamp(-256.0, 255.0).round() as i32 as u32 & 0x1FF
        }
        Self { effects: self.effects & 0x3FFF | steps(pivot.x) << 14 | steps(pivot.y) << 23, ..self }
    }

    /// Its bits, for [`SpriteWriter::extend_from_columns`](crate::SpriteWriter::extend_from_columns).
    #[inline]
    pub const fn words(self) -> [u32; Self::WORDS] {
        let Self { position, size, tint_and_opacity, rotation_and_image, effects } = self;
        [position.x.to_bits(), position.y.to_bits(), size, tint_and_opacity, rotation_and_image, effects]
    }
}

/// The nearest byte to a share from 0 to 1. NaN becomes 0.
#[inline]
const fn byte_of(share: f32) -> u32 {
    // Beside 2²³ a float has no fraction, so the sum rounds. Unlike a cast, this vectorises.
    (up_to(share, 1.0) * 255.0 + 8_388_608.0).to_bits() & 0xFF
}

/// Clamps from 0 to `most`, and NaN to 0, in the two instructions that `f32::max` and `min` would exceed.
#[inline]
const fn up_to(value: f32, most: f32) -> f32 {
    let positive = if value > 0.0 { value } else { 0.0 };
    if positive < most { positive } else { most }
}

/// The bits of the nearest half-precision float that is no smaller in size. NaN becomes 0.
#[inline]
const fn half_rounded_up(length: f32) -> u32 {
    // Scaled by 2⁻¹¹², an f32 has a half's exponent, and 13 more bits of fraction.
    let scaled = up_to(length.abs(), 65_504.0) * f32::from_bits(15 << 23);
    (scaled.to_bits() + 0x1FFF) >> 13 | (length.to_bits() >> 31) << 15
}

#[inline]
pub(crate) const fn heading_of(radians: f32) -> u32 {
    (radians / TAU * 4_294_967_296.0) as i64 as u32
}
