//! What can go wrong.

use glam::UVec2;

/// A request that the renderer refused, or that the device could not answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An image or offscreen target has no pixels, or is larger than the device allows.
    #[error("{} x {} pixels is outside this device's range of 1 to {limit} a side", size.x, size.y)]
    BadSize {
        /// The size that was asked for.
        size: UVec2,
        /// The longest side allowed.
        limit: u32,
    },
    /// An image's bytes do not match its size.
    #[error("an RGBA image of {} x {} pixels needs four bytes a pixel, but {bytes} came", size.x, size.y)]
    WrongByteCount {
        /// The size that was given.
        size: UVec2,
        /// How many bytes were given.
        bytes: usize,
    },
    /// A sprite sheet is not a whole number of cells.
    #[error("a sheet of {} x {} pixels does not divide into cells of {} x {}", size.x, size.y, cell.x, cell.y)]
    UnevenSheet {
        /// The sheet's size.
        size: UVec2,
        /// A cell's size.
        cell: UVec2,
    },
    /// The image cannot be changed or removed.
    #[error("that image is built in, has been removed, or belongs to another atlas")]
    UnknownImage,
    /// The atlas has reached the device's largest texture, or holds 65,536 images.
    #[error("the atlas is full; remove some images, or use smaller ones or a second atlas")]
    AtlasFull,
    /// A batch would not fit in the device's largest buffer.
    #[error("{count} sprites are more than the {limit} that one batch holds on this device")]
    TooManySprites {
        /// How many sprites were asked for.
        count: usize,
        /// How many fit.
        limit: usize,
    },
    /// The device cannot blend into a target of this format.
    #[error("this device cannot blend into {0:?}")]
    UnsupportedTarget(crate::TargetFormat),
    /// The GPU's memory could not be read or written, usually because the device was lost.
    #[error("could not reach the GPU's memory: {0}")]
    Transfer(String),
}

impl Error {
    pub(crate) fn transfer(cause: impl ToString) -> Self {
        Self::Transfer(cause.to_string())
    }

    pub(crate) fn check_size(size: UVec2, limit: u32) -> Result<(), Self> {
        let fits = size.min_element() > 0 && size.max_element() <= limit;
        if fits { Ok(()) } else { Err(Self::BadSize { size, limit }) }
    }
}
