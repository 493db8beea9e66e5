//! Every WGSL source, embedded so that any kind of install carries them.

/// Draws instanced sprites from an atlas.
pub const SPRITE: &str = include_str!("sprite.wgsl");

/// Finds, blurs and adds back the bright parts of a picture.
pub const BLOOM: &str = include_str!("bloom.wgsl");

/// Paints the night behind the playfield and the cloth around it.
pub const BACKDROP: &str = concat!(include_str!("backdrop.wgsl"), include_str!("places.wgsl"));
