//! The colours of everything that a pattern does not colour.

/// An sRGB colour.
pub type Colour = [u8; 3];

/// Labels, rules and filigree.
pub const GOLD: Colour = [236, 192, 112];
/// Figures and headings.
pub const PAPER: Colour = [252, 244, 230];
/// Text that matters less.
pub const MIST: Colour = [172, 164, 200];
/// Lanterns, lives and danger.
pub const VERMILION: Colour = [255, 78, 60];
/// Lamplight.
pub const AMBER: Colour = [255, 160, 60];
/// All that is the player's.
pub const ICE: Colour = [110, 200, 255];
/// The lights that follow the ship, and their homing sparks.
pub const GLOW_WORM: Colour = [170, 255, 150];
/// Needles, and the paddle bomb.
pub const LILAC: Colour = [190, 160, 255];
/// Shadows and curtains.
pub const NIGHT: Colour = [7, 6, 20];
/// The colours of fireworks.
pub const FESTIVE: [Colour; 5] = [AMBER, [255, 90, 150], [90, 230, 200], [170, 120, 255], ICE];
