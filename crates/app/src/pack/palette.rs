//! The colours of everything that a pattern does not colour.

use serde::{Deserialize, Deserializer};
use tamayoke_sim::Color;

/// An sRGB colour.
pub type Colour = [u8; 3];

/// A colour by what it is for, which `game.toml` may set, or else as it is.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub enum Ink {
    /// Figures and headings.
    Text,
    /// Text that matters less.
    Faint,
    /// Labels, rules and frames.
    Accent,
    /// Gauges, and the light on the cursor.
    Light,
    /// Lives, the hitbox and warnings.
    Danger,
    /// All that is the player's.
    Player,
    /// Gains.
    Good,
    /// The band behind the chosen row, and behind a card's name.
    Band,
    /// Messages and key caps.
    Panel,
    /// Shadows and fades.
    Shade,
    /// This colour in every game.
    #[serde(skip)]
    Fixed(Colour),
}

impl Ink {
    /// Its colour in a game that sets none.
    pub const fn usual(self) -> Colour {
        match self {
            Self::Text => [252, 244, 230],
            Self::Faint => [172, 164, 200],
            Self::Accent => [236, 192, 112],
            Self::Light => [255, 160, 60],
            Self::Danger => [255, 78, 60],
            Self::Player => [110, 200, 255],
            Self::Good => [170, 255, 150],
            Self::Band => [128, 26, 52],
            Self::Panel => [32, 20, 48],
            Self::Shade => [7, 6, 20],
            Self::Fixed(colour) => colour,
        }
    }
}

/// Reads a colour as scripts write it.
pub(super) fn color<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Color>, D::Error> {
    Color::parse(&String::deserialize(from)?).map(Some).map_err(serde::de::Error::custom)
}
