//! Every WGSL source, embedded so that any kind of install carries them.

/// Draws instanced sprites from an atlas.
pub const SPRITE: &str = include_str!("sprite.wgsl");

/// Finds, blurs and adds back the bright parts of a picture.
pub const BLOOM: &str = include_str!("bloom.wgsl");

/// Runs a game's shader behind and around the playfield. That shader must follow it.
pub const BACKDROP: &str = include_str!("backdrop.wgsl");
