//! The options that change how a scene is drawn.

use crate::pack::palette::Colour;
use crate::save::Preferences;

/// Okabe and Ito's palette, each colour with the greatest hue that it stands in for.
const SAFE: [(f32, Colour); 8] = [
    (14.0, [213, 94, 0]),
    (48.0, [230, 159, 0]),
    (100.0, [240, 228, 66]),
    (178.0, [0, 158, 115]),
    (208.0, [86, 180, 233]),
    (278.0, [0, 114, 178]),
    (344.0, [204, 121, 167]),
    (360.0, [213, 94, 0]),
];

/// How the player likes the picture. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PictureOptions {
    /// Shows the hitbox whether focused or not.
    pub hitbox: bool,
    /// From 0 to 1 as the backdrop goes black.
    pub dimming: f32,
    /// Draws bullets in colours that colour-blind eyes tell apart.
    pub colour_blind: bool,
    /// How much of a shake shows, from 0 to 1.
    pub shake: f32,
    /// Leaves the number of bullets off the HUD.
    pub hides_count: bool,
    /// And the frame rate.
    pub hides_rate: bool,
    /// And the legend of the keys.
    pub hides_keys: bool,
}

impl From<&Preferences> for PictureOptions {
    fn from(saved: &Preferences) -> Self {
        Self {
            hitbox: saved.always_show_hitbox,
            dimming: saved.background_dimming.share(),
            colour_blind: saved.colour_blind_palette,
            shake: saved.screen_shake.share(),
            hides_count: !saved.show_bullet_count,
            hides_rate: !saved.show_frame_rate,
            hides_keys: !saved.show_keys,
        }
    }
}

/// The safe colour nearest in hue. Greys stay as they are.
#[inline(always)]
pub(super) fn colour_blind(colour: Colour) -> Colour {
    let [red, green, blue] = [f32::from(colour[0]), f32::from(colour[1]), f32::from(colour[2])];
    let most = red.max(green).max(blue);
    let range = most - red.min(green).min(blue);
    let (start, lean) = match most {
        _ if most == red => (if green < blue { 6.0 } else { 0.0 }, green - blue),
        _ if most == green => (2.0, blue - red),
        _ => (4.0, red - green),
    };
    let hue = 60.0 * (start + lean / range);
    // A whole word, and no early exit, so that the packer's loop vectorises.
    let word = |[red, green, blue]: Colour| u32::from_le_bytes([red, green, blue, 0]);
    let mut chosen = word(colour);
    for &(end, safe) in SAFE.iter().rev() {
        chosen = if (hue <= end) & (range > most / 4.0) { word(safe) } else { chosen };
    }
    let [red, green, blue, _] = chosen.to_le_bytes();
    [red, green, blue]
}

#[cfg(test)]
mod tests {
    use tamayoke_sim::Color;

    use super::*;

    #[test]
    fn the_main_colours_stay_apart_and_white_stays_white() {
        let safe = |name| colour_blind(Color::parse(name).unwrap().0);
        let main = ["red", "gold", "yellow", "green", "cyan", "blue", "pink"].map(safe);
        assert!(main.iter().eq(SAFE[..7].iter().map(|(_, colour)| colour)), "{main:?}");
        assert_eq!(safe("white"), [255; 3]);
    }
}
