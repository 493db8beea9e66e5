//! One instance, exactly as the GPU reads it.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use half::f16;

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
    /// Where the image's centre lies, in world units.
    pub position: Vec2,
    // Whole words, low part first, so that writing a changed template takes a move each.
    /// Two half-precision floats.
    size: u32,
    tint_and_opacity: u32,
    rotation_and_image: u32,
    additive: f32,
}

impl Sprite {
    pub(crate) const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            0 => Float32x2, 1 => Float16x2, 2 => Unorm8x4, 3 => Uint16x2, 4 => Float32,
        ],
    };

    /// A solid, white, upright sprite at the origin, `size` world units wide and high.
    #[inline]
    pub const fn new(image: Image, size: Vec2) -> Self {
        Self { position: Vec2::ZERO, size: 0, tint_and_opacity: u32::MAX, rotation_and_image: 0, additive: 0.0 }
            .image(image)
            .size(size)
    }

    /// Moves the centre to `position`.
    #[inline]
    #[must_use]
    pub const fn at(self, position: Vec2) -> Self {
        Self { position, ..self }
    }

    /// Sets the width and height; a negative one mirrors the image. Each is kept to one part in
    /// 2,048, and to at most 65,504.
    #[inline]
    #[must_use]
    pub const fn size(self, size: Vec2) -> Self {
        const fn half(length: f32) -> u16 {
            const LONGEST: f32 = f16::MAX.to_f32_const();
            f16::from_f32_const(length.clamp(-LONGEST, LONGEST)).to_bits()
        }
        Self { size: half(size.x) as u32 | (half(size.y) as u32) << 16, ..self }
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
        let opacity = (opacity * 255.0 + 0.5) as u8;
        Self { tint_and_opacity: self.tint_and_opacity & 0xFF_FFFF | (opacity as u32) << 24, ..self }
    }

    /// Mixes from 0, which covers what lies behind, to 1, which only adds light to it.
    #[inline]
    #[must_use]
    pub const fn additive(self, additive: f32) -> Self {
        Self { additive: additive.clamp(0.0, 1.0), ..self }
    }
}

#[inline]
pub(crate) const fn heading_of(radians: f32) -> u32 {
    (radians / TAU * 4_294_967_296.0) as i64 as u32
}
