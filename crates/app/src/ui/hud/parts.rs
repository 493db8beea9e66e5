//! The small parts that the HUD and the menus share.

use glam::{Vec2, vec2};
use tamayoke_render::Rect;
use tamayoke_sim::{Difficulty, TICKS_PER_SECOND};

use crate::pack::palette::Ink;
use crate::view::{Face, Overlay, Type};

/// Small spaced capitals that name a figure.
pub const LABEL: Type = Type::new(Face::Upright, 13.0, Ink::Accent).tracked(0.2);
/// A figure.
pub const FIGURE: Type = Type::new(Face::Upright, 23.0, Ink::Text);
const KEY: Type = Type::new(Face::Upright, 14.0, Ink::Text).tracked(0.03);
const MEANING: Type = Type::new(Face::Italic, 17.0, Ink::Faint);
const KEY_PADDING: f32 = 7.0;

/// `number` with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `frame` as minutes and seconds.
pub fn clock(frame: u32) -> String {
    let seconds = frame / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// What people call `difficulty`.
pub fn difficulty_title(difficulty: Difficulty) -> String {
    crate::pack::current().manifest.level(difficulty).title
}

/// The rectangle of `size` whose top left corner is `origin`.
pub fn rect(origin: Vec2, size: Vec2) -> Rect {
    Rect { origin, size }
}

/// A label and its figure at the two ends of a line `width` long.
pub fn row(overlay: &mut Overlay, at: Vec2, width: f32, label: &str, figure: &str, opacity: f32) {
    overlay.text(label, at, LABEL.faded(opacity));
    overlay.text(figure, at + vec2(width, 1.0), FIGURE.right().faded(opacity));
}

/// A line that fades at both ends, with a diamond in its middle.
pub fn rule(overlay: &mut Overlay, centre: Vec2, width: f32, opacity: f32) {
    overlay.stretch("ribbon", rect(centre - vec2(width, 1.0) / 2.0, vec2(width, 1.0)), Ink::Accent, 0.7 * opacity);
    overlay.icon("diamond", centre + vec2(0.0, 0.3), 9.0, Ink::Accent, opacity);
}

/// Draws keys as caps in a row from the baseline `at`, and returns the row's width.
fn key_caps(overlay: &mut Overlay, keys: &[&str], at: Vec2, opacity: f32) -> f32 {
    named(overlay, keys).iter().fold(0.0, |x, key| {
        let width = cap_width(overlay, key);
        let cap = rect(at + vec2(x + 1.0, -14.5), vec2(width, 20.0));
        overlay.fill(cap, Ink::Panel, 0.8 * opacity);
        overlay.outline(cap, 1.0, Ink::Accent, 0.4 * opacity);
        overlay.text(key, at + vec2(x + 1.0 + width / 2.0, 0.0), KEY.centred().faded(opacity));
        x + width + KEY_PADDING
    })
}

/// The player's own keys for these usual ones.
fn named(overlay: &Overlay, keys: &[&str]) -> Vec<String> {
    keys.iter().filter_map(|key| overlay.caps.name(key)).collect()
}

fn cap_width(overlay: &mut Overlay, key: &str) -> f32 {
    (overlay.width(key, KEY) + 2.0 * KEY_PADDING).max(24.0)
}

/// A column of keys and what they do, `width` wide, whose first baseline starts at `at`.
pub fn legend(overlay: &mut Overlay, at: Vec2, width: f32, entries: &[(&[&str], &str)], opacity: f32) {
    for (line, (keys, meaning)) in entries.iter().enumerate() {
        let at = at + vec2(0.0, 29.0 * line as f32);
        key_caps(overlay, keys, at, opacity);
        overlay.text(meaning, at + vec2(width, 0.0), MEANING.right().faded(opacity));
    }
}

/// Keys and what they do, in one line that is centred on `centre`.
pub fn hints(overlay: &mut Overlay, centre: Vec2, entries: &[(&[&str], &str)]) {
    const GAP: f32 = 22.0;
    let mut width = -GAP;
    for (keys, meaning) in entries {
        width += named(overlay, keys).iter().map(|key| cap_width(overlay, key) + KEY_PADDING).sum::<f32>();
        width += overlay.width(meaning, MEANING) + GAP;
    }
    let mut at = centre - vec2(width / 2.0, 0.0);
    for (keys, meaning) in entries {
        at.x += key_caps(overlay, keys, at, 1.0);
        at.x += overlay.text(meaning, at, MEANING) + GAP;
    }
}

/// Sets all of `text` within `room`, in smaller type if it takes that. A single line has its baseline at `at`;
/// `rise` is the share of any further height that goes above that.
pub fn block(overlay: &mut Overlay, text: &str, at: Vec2, room: Vec2, rise: f32, mut style: Type) {
    const SHRINK: f32 = 0.85;
    const LEAST_LEADING: f32 = 6.0;
    let mut lines = overlay.line_count(text, room.x, style);
    while style.leading() * lines as f32 > room.y && style.leading() > LEAST_LEADING {
        style = style.scaled(SHRINK);
        lines = overlay.line_count(text, room.x, style);
    }
    overlay.prose(text, at - vec2(0.0, rise * style.leading() * lines.saturating_sub(1) as f32), room.x, lines, style);
}

#[cfg(test)]
mod tests {
    #[test]
    fn thousands_are_grouped() {
        assert_eq!([0, 999, 1000, 12_005_060].map(super::grouped), ["0", "999", "1,000", "12,005,060"]);
    }
}
