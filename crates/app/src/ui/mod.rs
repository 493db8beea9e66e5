//! Words, figures and lists over the picture.

pub mod hud;
pub(crate) mod list;
