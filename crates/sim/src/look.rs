//! How a bullet appears. The simulation carries these for whoever draws.

use crate::{Error, Result, unknown};

/// An sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 3]);

impl Color {
    /// White, which leaves a user's image as it was drawn.
    pub const WHITE: Self = Self([255; 3]);
    /// The colours that have names.
    pub const NAMED: [(&'static str, Self); 14] = [
        ("red", Self([255, 48, 64])),
        ("orange", Self([255, 128, 32])),
        ("gold", Self([255, 190, 48])),
        ("yellow", Self([255, 236, 56])),
        ("lime", Self([160, 245, 48])),
        ("green", Self([40, 220, 100])),
        ("teal", Self([24, 224, 190])),
        ("cyan", Self([48, 208, 255])),
        ("blue", Self([56, 112, 255])),
        ("violet", Self([150, 84, 255])),
        ("magenta", Self([236, 64, 240])),
        ("pink", Self([255, 112, 176])),
        ("white", Self::WHITE),
        ("grey", Self([150, 156, 176])),
    ];

    /// Reads a name from [`Self::NAMED`] or `#rrggbb`, in either letter case.
    pub fn parse(text: &str) -> Result<Self> {
        let text = text.trim();
        if let Some(digits) = text.strip_prefix('#') {
            let well_formed = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
            let packed = u32::from_str_radix(digits, 16).ok().filter(|_| well_formed);
            return packed
                .map(Self::from_packed)
                .ok_or_else(|| Error::new("a hex colour has six digits, as in \"#ff8800\""));
        }
        let named = Self::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        named
            .map(|(_, color)| *color)
            .ok_or_else(|| Error::new(unknown("colour", text, Self::NAMED.map(|(name, _)| name))))
    }

    /// From `0xRRGGBB`.
    pub fn from_packed(packed: u32) -> Self {
        let [_, red, green, blue] = packed.to_be_bytes();
        Self([red, green, blue])
    }

    /// As `0xRRGGBB`.
    pub fn packed(self) -> u32 {
        let [red, green, blue] = self.0;
        u32::from_be_bytes([0, red, green, blue])
    }

    /// From a hue in degrees, and saturation and value from 0 to 1.
    pub fn from_hsv(hue: f64, saturation: f64, value: f64) -> Self {
        Self([5.0, 3.0, 1.0].map(|start: f64| {
            let sector = (start + hue / 60.0).rem_euclid(6.0);
            let dip = sector.min(4.0 - sector).clamp(0.0, 1.0);
            (value * (1.0 - saturation * dip) * 255.0 + 0.5) as u8
        }))
    }
}

/// A bullet's picture: a built-in one, or an [`Image`](crate::Image) that the pattern brought.
///
/// Each fills a square whose side is the bullet's size, and points right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape(pub(crate) u16);

/// Name, default size, and the hitbox's width as a share of the size.
const BUILT_IN: [(&str, f32, f32); 16] = [
    ("orb", 16.0, 0.45),
    ("pellet", 8.0, 0.45),
    ("ring", 16.0, 0.45),
    ("bubble", 56.0, 0.5),
    ("rice", 16.0, 0.28),
    ("kunai", 18.0, 0.26),
    ("crystal", 18.0, 0.26),
    ("arrow", 18.0, 0.3),
    ("knife", 28.0, 0.2),
    ("star", 18.0, 0.36),
    ("petal", 16.0, 0.3),
    ("butterfly", 26.0, 0.28),
    ("heart", 24.0, 0.4),
    ("talisman", 16.0, 0.34),
    ("flame", 26.0, 0.3),
    ("glow", 16.0, 0.4),
];

impl Shape {
    /// The plain round bullet.
    pub const ORB: Self = Self(0);
    /// A soft round light, additive by default.
    pub const GLOW: Self = Self(15);
    /// How many shapes are built in.
    pub const BUILT_IN: usize = BUILT_IN.len();

    /// The built-in shapes, in the order of [`Self::index`].
    pub fn built_in() -> impl Iterator<Item = Self> {
        (0..Self::BUILT_IN as u16).map(Self)
    }

    /// The built-in shape called `name`, in either letter case.
    pub fn parse(name: &str) -> Result<Self> {
        Self::find(name).ok_or_else(|| Error::new(unknown("shape", name, Self::built_in().map(Self::name))))
    }

    pub(crate) fn find(name: &str) -> Option<Self> {
        Self::built_in().find(|shape| shape.name().eq_ignore_ascii_case(name.trim()))
    }

    /// The shape that shows entry `index` of [`World::images`](crate::World::images).
    pub fn image(index: u16) -> Self {
        Self(index.saturating_add(Self::BUILT_IN as u16))
    }

    /// A dense index: the built-in shapes, then the pattern's images in order.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The name that patterns use.
    pub fn name(self) -> &'static str {
        self.facts().0
    }

    /// The size when a pattern gives none.
    pub fn default_size(self) -> f32 {
        self.facts().1
    }

    /// The radius of a fair hitbox at `size`.
    pub fn hit_radius(self, size: f32) -> f32 {
        size * self.facts().2 / 2.0
    }

    fn facts(self) -> (&'static str, f32, f32) {
        BUILT_IN.get(self.index()).copied().unwrap_or(("image", 16.0, 0.4))
    }
}

/// Everything about a bullet's appearance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Its width; for a laser segment, the width of the stroke there.
    pub size: f32,
    /// Its picture. Laser segments ignore it.
    pub shape: Shape,
    /// Its body's colour.
    pub color: Color,
    /// From 0, invisible, to 255.
    pub opacity: u8,
    /// From 0, solid, to 255, purely additive.
    pub glow: u8,
}

impl Look {
    /// `shape` in `color`, at its default size.
    pub fn new(shape: Shape, color: Color) -> Self {
        let glow = if shape == Shape::GLOW { u8::MAX } else { 0 };
        Self { size: shape.default_size(), shape, color, opacity: u8::MAX, glow }
    }
}

impl Default for Look {
    fn default() -> Self {
        Self::new(Shape::ORB, Color::NAMED[0].1)
    }
}
