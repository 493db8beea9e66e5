//! One try by a player who has taken over from a replay.

use glam::vec2;
use tamayoke_sim::{Input, Outcome, TICKS_PER_SECOND};

use super::Recorder;
use crate::draw::{Face, Layout, Overlay, Show, Type, hud, palette::*};
use crate::hub::Hub;

/// The game waits this long for the player's hands to find the keys.
const COUNTDOWN_TICKS: u32 = 3 * BEAT;
const BEAT: u32 = TICKS_PER_SECOND / 2;

#[derive(Default)]
pub(super) struct Practice {
    pub paused: bool,
    waited: u32,
    /// Whether the player has flown frames that are in no replay yet.
    unsaved: bool,
    recorder: Recorder,
    error: Option<String>,
}

impl Practice {
    /// Whether the show has been handed to the player.
    pub fn has_begun(&self) -> bool {
        self.waited >= COUNTDOWN_TICKS
    }

    pub fn is_moving(&self, show: &Show) -> bool {
        !self.paused && self.error.is_none() && !show.is_over()
    }

    pub fn is_flying(&self, show: &Show) -> bool {
        self.is_moving(show) && show.game().outcome() == Outcome::Playing
    }

    pub fn state(&self, show: &Show) -> &'static str {
        match self.is_flying(show) {
            true if self.has_begun() => "practice",
            true => "get ready",
            false if self.paused => "practice paused",
            false => "practice over",
        }
    }

    pub fn tick(&mut self, hub: &Hub, show: &mut Show, mut input: Input, name: &str) {
        if self.paused || self.error.is_some() {
            return;
        }
        if !self.has_begun() {
            self.waited += 1;
            return;
        }
        input.shoot ^= hub.settings.get().auto_fire;
        self.unsaved |= self.is_flying(show);
        self.error = show.tick(input).err().map(|error| error.to_string());
        if !self.is_flying(show) {
            self.save(hub, show, name);
        } else if self.recorder.is_due(hub) {
            self.recorder.save_behind(hub, show.game(), name, true);
        }
    }

    pub fn save(&mut self, hub: &Hub, show: &Show, name: &str) {
        if std::mem::take(&mut self.unsaved) {
            self.recorder.finish(hub, show.game(), name, true);
        }
    }

    pub fn hud(&self, overlay: &mut Overlay, layout: &Layout, show: &Show, frame_rate: Option<f32>) {
        show.hud(overlay, layout, frame_rate);
        let field = layout.field_in_units();
        overlay.text("PRACTICE", field.origin + field.size - 10.0, hud::LABEL.right().edged());
        if let Some(message) = &self.error {
            hud::failure(overlay, layout, message);
        } else if self.paused {
            hud::pause(overlay, layout);
        } else if !self.has_begun() {
            let count = (COUNTDOWN_TICKS - self.waited).div_ceil(BEAT).to_string();
            let style = Type::new(Face::Italic, 96.0, PAPER).centred().edged();
            overlay.text(&count, field.center() - vec2(0.0, 40.0), style);
        }
    }
}
