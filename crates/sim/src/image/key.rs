//! Making the background of a picture that has no alpha transparent.

use glam::Vec3;

use crate::{Color, Error, Result, unknown};

/// Key colours are the pure ones of a paint program, not the bullet palette's.
const KEYS: [(&str, u32); 8] = [
    ("white", 0xFF_FF_FF),
    ("black", 0x00_00_00),
    ("magenta", 0xFF_00_FF),
    ("green", 0x00_FF_00),
    ("blue", 0x00_00_FF),
    ("red", 0xFF_00_00),
    ("cyan", 0x00_FF_FF),
    ("yellow", 0xFF_FF_00),
];
/// A colour this near the line from the key to an ink, in 8-bit levels, is a blend of the two.
const BLEND_TOLERANCE: f32 = 24.0;

/// Clears every pixel of the colour called `name`, and takes that colour out of the edges beside them.
pub(super) fn clear(pixels: &mut [[u8; 4]], width: usize, name: &str) -> Result<()> {
    let corner = color_of(pixels[0]);
    let key = match KEYS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        Some((_, packed)) => Color::from_packed(*packed),
        None if name.eq_ignore_ascii_case("corner") => corner,
        None if name.starts_with('#') => Color::parse(name)?,
        None => {
            let known = KEYS.iter().map(|(known, _)| *known).chain(["corner"]);
            return Err(Error::new(unknown("key colour", name, known)));
        }
    };
    let drawn = pixels.to_vec();
    if drawn.iter().all(|pixel| color_of(*pixel) != key) {
        let (key, corner) = (key.packed(), corner.packed());
        return Err(Error::new(format!(
            "no pixel is #{key:06x}; its top-left one, which key = \"corner\" takes, is #{corner:06x}"
        )));
    }
    let height = drawn.len() / width;
    let near = |middle: usize, end: usize| middle.saturating_sub(1)..end.min(middle + 2);
    for (index, pixel) in pixels.iter_mut().enumerate() {
        let rows = near(index / width, height).map(|row| &drawn[row * width..][near(index % width, width)]);
        let around = rows.flatten().map(|pixel| color_of(*pixel));
        if color_of(*pixel) == key {
            *pixel = [0; 4];
        } else if around.clone().any(|color| color == key) {
            *pixel = unblend(*pixel, key, around);
        }
    }
    Ok(())
}

/// A soft brush leaves a rim that is part ink and part background, which would show as a halo.
/// The ink is the neighbour least like the key.
fn unblend(pixel: [u8; 4], key: Color, around: impl Iterator<Item = Color>) -> [u8; 4] {
    let from_key = |color: Color| Vec3::from(color.0.map(f32::from)) - Vec3::from(key.0.map(f32::from));
    let own = from_key(color_of(pixel));
    let ink = around.max_by_key(|color| from_key(*color).length_squared() as u32).unwrap_or(color_of(pixel));
    let share = own.dot(from_key(ink)) / from_key(ink).length_squared();
    if own.distance(from_key(ink) * share) > BLEND_TOLERANCE {
        return pixel;
    }
    let [red, green, blue] = ink.0;
    [red, green, blue, (f32::from(pixel[3]) * share + 0.5) as u8]
}

fn color_of([red, green, blue, _]: [u8; 4]) -> Color {
    Color([red, green, blue])
}
