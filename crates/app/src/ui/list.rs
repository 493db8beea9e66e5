//! A column of choices: its cursor, and its look.

use std::cell::Cell;

use glam::{Vec2, vec2};

use crate::pack::palette::Ink;
use crate::platform::controls::Action;
use crate::sound::{Cue, Sound};
use crate::ui::hud::rect;
use crate::view::{Face, Overlay, Type};

/// The ticks between two moves of a held direction.
const REPEAT_EVERY: u32 = 5;
const MARKER_ROOM: f32 = 40.0;
/// From a row's right end.
const BAR_START: f32 = 170.0;
const BAR_WIDTH: f32 = 96.0;

/// What a press asks of the row under the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuCommand {
    Choose,
    /// By -1 or 1.
    Adjust(i8),
    Back,
}

#[derive(Debug, Default)]
pub struct Cursor {
    pub index: usize,
    /// The latest press. A direction that was held before the list appeared does not repeat.
    pressed: Option<Action>,
    /// The first row to show while the mouse has the cursor, so that the list does not move from under it.
    pinned: Option<usize>,
    /// Where the list was last drawn, its first row, and the pixels in a unit.
    drawn: Cell<Option<(Place, usize, f32)>>,
}

impl Cursor {
    /// Moves among `count` rows, or says what else `action` asks for.
    pub fn press(&mut self, action: Action, count: usize, sound: &Sound) -> Option<MenuCommand> {
        self.pressed = Some(action);
        let step = match action {
            Action::Up => count - 1,
            Action::Down => 1,
            Action::Left => return Some(MenuCommand::Adjust(-1)),
            Action::Right => return Some(MenuCommand::Adjust(1)),
            Action::Confirm | Action::Shot => return Some(MenuCommand::Choose),
            Action::Bomb | Action::Pause => return Some(MenuCommand::Back),
            _ => return None,
        };
        (self.index, self.pinned) = ((self.index + step) % count, None);
        sound.play(Cue::MenuMove);
        None
    }

    /// Moves to the row under the mouse, which is `at` this pixel, if there is one. Returns how far that is from the
    /// middle of the row's bar.
    pub fn point(&mut self, at: Vec2, count: usize, sound: &Sound) -> Option<f32> {
        let (place, first, unit) = self.drawn.get()?;
        let within = at / unit - place.at + vec2(0.0, 0.68 * place.pitch);
        let row = (within.y / place.pitch) as usize;
        if within.min_element() < 0.0 || within.x > place.width || row >= place.most_rows || first + row >= count {
            return None;
        }
        if std::mem::replace(&mut self.index, first + row) != first + row {
            sound.play(Cue::MenuMove);
        }
        self.pinned = Some(first);
        Some(within.x - (place.width - BAR_START + BAR_WIDTH / 2.0))
    }

    /// The same for a direction that has been repeating for `ticks`.
    pub fn repeat(&mut self, action: Action, ticks: u32, count: usize, sound: &Sound) -> Option<MenuCommand> {
        (self.pressed == Some(action) && ticks.is_multiple_of(REPEAT_EVERY))
            .then(|| self.press(action, count, sound))?
    }
}

/// How a row reads.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub label: String,
    pub value: String,
    /// Left and Right change the value.
    pub adjustable: bool,
    /// How full a bar to show beside the value.
    pub level: Option<f32>,
    /// How many fireworks to show in place of a value.
    pub fireworks: u8,
}

impl From<&str> for Line {
    fn from(label: &str) -> Self {
        Self { label: label.into(), ..Self::default() }
    }
}

/// Where a list goes, in HUD units.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// The left end of the first row's baseline.
    pub at: Vec2,
    pub width: f32,
    /// From one row to the next.
    pub pitch: f32,
    /// A longer list scrolls.
    pub most_rows: usize,
}

impl Place {
    /// Draws `lines`, with a lantern beside the one at `cursor`.
    pub fn draw<'a>(
        self,
        overlay: &mut Overlay,
        lines: impl ExactSizeIterator<Item = &'a Line>,
        cursor: &Cursor,
        opacity: f32,
    ) {
        let count = lines.len();
        let first = cursor.pinned.unwrap_or(cursor.index.saturating_sub(self.most_rows / 2));
        let first = first.min(count.saturating_sub(self.most_rows));
        cursor.drawn.set(Some((self, first, overlay.unit)));
        for (index, line) in lines.enumerate().skip(first).take(self.most_rows) {
            let at = self.at + vec2(0.0, self.pitch * (index - first) as f32);
            self.line(overlay, line, at, index == cursor.index, opacity);
        }
        if count > self.most_rows {
            let rows = |rows: usize| vec2(0.0, self.pitch * (self.most_rows * rows) as f32 / count as f32);
            let top = self.at + vec2(self.width + 10.0, -0.7 * self.pitch);
            overlay.fill(rect(top + Vec2::X, rows(count) + Vec2::X), Ink::Accent, 0.25);
            overlay.fill(rect(top + rows(first), rows(self.most_rows) + vec2(3.0, 2.0)), Ink::Accent, 0.9);
        }
    }

    fn line(self, overlay: &mut Overlay, line: &Line, at: Vec2, chosen: bool, opacity: f32) {
        let size = (self.pitch * 0.66).round().min(34.0);
        let middle = at - vec2(0.0, size * 0.28);
        if chosen {
            let band = rect(middle - vec2(50.0, self.pitch * 0.47), vec2(self.width + 100.0, self.pitch * 0.94));
            overlay.stretch("ribbon", band, Ink::Band, 0.75 * opacity);
            for y in [0.0, band.size.y] {
                overlay.stretch(
                    "ribbon",
                    rect(band.origin + vec2(0.0, y), band.size.with_y(1.0)),
                    Ink::Accent,
                    0.55 * opacity,
                );
            }
            overlay.icon("haze", middle + vec2(15.0, 0.0), size * 3.0, Ink::Light, 0.55 * opacity);
            overlay.icon("life-icon", middle + vec2(15.0, 0.0), (size * 1.1).min(30.0), Ink::Danger, opacity);
        }
        let mut end = at + vec2(self.width - 18.0, 0.0);
        let figure = Type::new(Face::Upright, (size * 0.82).round(), if chosen { Ink::Text } else { Ink::Accent })
            .faded(opacity);
        let value = overlay.fitted(&line.value, end, self.width * 0.58, figure.right());
        if chosen && line.adjustable {
            overlay.text("›", end + vec2(9.0, 0.0), figure.coloured(Ink::Accent));
        }
        end.x -= value;
        for index in 0..line.fireworks {
            let at = end.with_y(middle.y) - vec2(14.0 + 32.0 * f32::from(index), 0.0);
            overlay.icon(
                "bomb-icon",
                at,
                29.0,
                if chosen { Ink::Light } else { Ink::Faint },
                opacity * if chosen { 1.0 } else { 0.6 },
            );
        }
        if let Some(level) = line.level {
            let bar = rect(middle + vec2(self.width - BAR_START, -2.0), vec2(BAR_WIDTH, 5.0));
            overlay.outline(bar, 1.0, Ink::Accent, 0.45 * opacity);
            if level > 0.0 {
                overlay.fill(rect(bar.origin, bar.size * vec2(level, 1.0)), Ink::Light, opacity);
            }
            end.x = bar.origin.x;
        }
        if chosen && line.adjustable {
            overlay.text("‹", end - vec2(9.0, 0.0), figure.coloured(Ink::Accent).right());
        }
        let label = Type::new(Face::Italic, size, if chosen { Ink::Text } else { Ink::Faint }).faded(opacity);
        overlay.fitted(&line.label, at + vec2(MARKER_ROOM, 0.0), end.x - at.x - MARKER_ROOM - 20.0, label);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_wraps_and_repeats_only_what_it_saw_pressed() {
        let (mut cursor, sound) = (Cursor::default(), Sound::default());
        cursor.repeat(Action::Down, 0, 20, &sound);
        cursor.press(Action::Up, 20, &sound);
        assert_eq!(cursor.index, 19);
        (0..16).for_each(|ticks| _ = cursor.repeat(Action::Up, ticks, 20, &sound));
        assert_eq!(cursor.index, 15);
    }
}
