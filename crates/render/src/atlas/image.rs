//! The handles of images, and how each is drawn.

use std::sync::atomic::{AtomicU16, Ordering};

use bytemuck::{Pod, Zeroable};

/// An image in an [`Atlas`](crate::Atlas). It stays valid until it is removed. One that has been removed, or
/// that belongs to another atlas, is drawn as a magenta rectangle.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct Image(pub(crate) u16);

impl Image {
    /// A white rectangle, which every atlas has.
    pub const WHITE: Self = Self(0);
    /// A soft, round, tintable light with a white core, which every atlas has.
    pub const GLOW: Self = Self(1);

    /// Where a new atlas starts to number its images. A sprite has no room to name its atlas, so the
    /// starts are spread by the golden ratio, which keeps them as far apart as can be.
    pub(super) fn first_of_new_atlas() -> Self {
        static NEXT: AtomicU16 = AtomicU16::new(0);
        Self(NEXT.fetch_add(40_503, Ordering::Relaxed))
    }

    /// The handle that is given out `steps` after this one.
    #[inline]
    pub(crate) fn plus(self, steps: u16) -> Self {
        Self(self.0.wrapping_add(steps))
    }
}

/// How an image is drawn. The default is smooth, and multiplied by the sprite's tint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImageStyle {
    /// Its pixels stay sharp squares when it is enlarged, as pixel art wants.
    pub crisp: bool,
    /// It takes any colour and keeps its highlights. A pixel shows `red × tint + green × white` with its alpha
    /// as coverage; blue is unused. So paint the body red, the core green and the rim black.
    pub tintable: bool,
}

impl ImageStyle {
    /// Pixel art.
    pub const CRISP: Self = Self { crisp: true, tintable: false };
    /// Smooth, and in any colour.
    pub const TINTABLE: Self = Self { crisp: false, tintable: true };
}
