//! The pictures that patterns bring.

#[cfg(feature = "luau")]
mod decode;
#[cfg(feature = "luau")]
mod key;
#[cfg(feature = "pictures")]
mod svg;

use std::sync::Arc;

use crate::Name;

/// A picture that a pattern brought. Its longer side is drawn at the bullet's size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Rows of sRGB pixels with straight alpha, top first.
    pub rgba: Arc<[u8]>,
    /// The game's own picture that this stands for, if the script gave a name and not a file. It is then one
    /// white pixel.
    pub name: Option<Name>,
}

impl Image {
    /// `image()` scales a larger picture down to this many pixels or fewer, since a replay holds it. That is sharp
    /// for a big bullet at 4K.
    pub const MAX_SIDE: u32 = 256;
    /// The longest side of a picture's file.
    pub const MAX_FILE_SIDE: u32 = 4_096;
}
