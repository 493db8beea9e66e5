//! The viewer's part of the HUD: the timeline under the field, and its state and keys beside it.

use glam::vec2;
use tamayoke_render::Rect;
use tamayoke_sim::{Landmark, Outcome};

use super::Viewer;
use crate::pack::palette::Ink;
use crate::ui::hud;
use crate::ui::hud::{LABEL, clock, grouped, rect};
use crate::view::{Face, Layout, Overlay, PANEL, Type};

/// Where the timeline lies, in HUD units.
pub(super) fn timeline_area(layout: &Layout) -> Rect {
    let field = layout.field_in_units();
    rect(field.origin + vec2(0.0, field.size.y + 11.0), vec2(field.size.x, 3.0))
}

pub(super) fn draw(overlay: &mut Overlay, layout: &Layout, viewer: &Viewer) {
    timeline(overlay, timeline_area(layout), viewer);
    notices(overlay, layout.field_in_units(), viewer);
    if let Some(panel) = layout.right {
        let (frame, frames) = (viewer.playthrough.goal(), viewer.replay.frames());
        let kind = if viewer.replay.practice { "PRACTICE" } else { "REPLAY" };
        let state = if viewer.is_paused { "paused" } else { viewer.pace.label() };
        let time = format!("{} / {}", clock(frame), clock(frames));
        let rows = [(kind, state), ("TIME", &time), ("FRAME", &grouped(frame.into()))];
        // A narrow window has the masthead in this panel too, which leaves room for one row.
        let shown = if layout.left.is_some() { rows.len() } else { 1 };
        for (row, (label, figure)) in rows[..shown].iter().enumerate() {
            let at = panel + vec2(0.0, 488.0 - 32.0 * (shown - 1 - row) as f32);
            hud::row(overlay, at, PANEL, label, figure, 1.0);
        }
        let keys: [(&[&str], _); 6] = [
            (&["Space", "Esc"], if viewer.is_paused { "play" } else { "pause" }),
            (&["Left", "Right"], if viewer.is_paused { "step" } else { "skip" }),
            (&["Up", "Down"], "speed"),
            (&["PgUp", "PgDn"], "chapter"),
            (&["Enter"], "take over"),
            (&["Q"], "quit"),
        ];
        hud::legend(overlay, panel + vec2(0.0, 523.0), PANEL, &keys, 1.0);
    }
}

fn timeline(overlay: &mut Overlay, line: Rect, viewer: &Viewer) {
    let along = |frame: u32| line.size.x * (frame as f32 / viewer.replay.frames().max(1) as f32).min(1.0);
    let reached = viewer.playthrough.seeking().unwrap_or(viewer.playthrough.frame());
    overlay.fill(line, Ink::Faint, 0.3);
    overlay.fill(rect(line.origin, vec2(along(reached), line.size.y)), Ink::Accent, 0.9);
    for &(frame, landmark) in viewer.replay.landmarks() {
        let colour = if landmark == Landmark::Miss { Ink::Danger } else { Ink::Player };
        overlay.fill(rect(line.origin + vec2(along(frame) - 1.0, -3.0), vec2(2.0, 9.0)), colour, 1.0);
    }
    let knob = line.origin + vec2(along(viewer.playthrough.goal()), line.size.y / 2.0);
    overlay.icon("haze", knob, 34.0, Ink::Light, 0.7);
    overlay.icon("diamond", knob, 17.0, Ink::Text, 1.0);
}

fn notices(overlay: &mut Overlay, field: Rect, viewer: &Viewer) {
    if let Some(desync) = viewer.desync() {
        let band = rect(field.origin + vec2(0.0, 64.0), vec2(field.size.x, 30.0));
        overlay.fill(band, Ink::Shade, 0.85);
        let style = Type::new(Face::Mono, 14.0, Ink::Danger).centred();
        overlay.fitted(&desync.to_string(), band.center() + vec2(0.0, 5.0), band.size.x - 20.0, style);
    }
    if viewer.is_at_end() && viewer.playthrough.seeking().is_none() {
        let words = match viewer.playthrough.game().outcome() {
            Outcome::Playing => "End of the replay",
            Outcome::Cleared => "Clear",
            Outcome::GameOver => "Game Over",
        };
        let at = field.center() - vec2(0.0, 40.0);
        overlay.fill(field, Ink::Shade, 0.5);
        overlay.icon("haze", at, 460.0, Ink::Shade, 0.8);
        overlay.text(words, at, Type::new(Face::Italic, 44.0, Ink::Text).centred().edged());
        hud::rule(overlay, at + vec2(0.0, 22.0), 340.0, 1.0);
        overlay.text("R TO WATCH AGAIN", at + vec2(0.0, 52.0), LABEL.centred().edged());
    }
}
