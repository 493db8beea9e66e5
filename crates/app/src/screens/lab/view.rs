//! What the author has chosen to look at.

use egui::Key;

use super::ui::picker::Picker;

#[derive(Default)]
pub struct View {
    /// The id of the bullet in the inspector.
    pub selected: Option<u64>,
    pub picker: Option<Picker>,
    /// Whether the pattern sounds as it plays.
    pub is_heard: bool,
    pub hitboxes: bool,
    pub segments: bool,
    pub paths: bool,
    pub danger: bool,
    pub clip: Clip,
}

impl View {
    /// Whether anything is drawn on the bullets.
    pub fn has_overlay(&self) -> bool {
        self.hitboxes || self.segments || self.paths || self.selected.is_some()
    }

    /// Whether anything is drawn on the field.
    pub fn is_marked(&self) -> bool {
        self.has_overlay() || self.danger
    }

    /// Each overlay's key, name and switch.
    pub fn overlays(&mut self) -> [(Key, &'static str, &mut bool); 5] {
        [
            (Key::Num1, "Hitboxes", &mut self.hitboxes),
            (Key::Num2, "Laser segments", &mut self.segments),
            (Key::Num3, "Coming paths", &mut self.paths),
            (Key::Num4, "Danger map", &mut self.danger),
            (Key::M, "Sound", &mut self.is_heard),
        ]
    }
}

/// What to export.
pub struct Clip {
    pub extension: &'static str,
    pub seconds: u32,
}

impl Default for Clip {
    fn default() -> Self {
        Self { extension: "gif", seconds: 4 }
    }
}
