//! The net, the scores and the keys of Pong.

use glam::vec2;
use tamayoke_sim::Pong;

use crate::pack::palette::Ink;
use crate::screens::dialog::Dialog;
use crate::screens::route::PongMode;
use crate::ui::hud::{LABEL, frame, grouped, legend, rect, rule};
use crate::view::{Face, Layout, Overlay, Type, ramp};

const NET_MARKS: u32 = 15;
const KEYS_WIDTH: f32 = 140.0;

/// Adds all that is on and around the court, `finale` ticks after a side has won.
pub fn court(overlay: &mut Overlay, layout: &Layout, pong: &Pong, mode: PongMode, finale: u32, dialog: &Dialog) {
    let court = layout.field_in_units();
    let at = |x, y| court.origin + court.size * vec2(x, y);
    frame(overlay, court);
    for mark in 0..NET_MARKS {
        let centre = at(0.5, (mark as f32 + 0.5) / NET_MARKS as f32);
        overlay.fill(rect(centre - vec2(0.5, 7.0), vec2(1.0, 14.0)), Ink::Accent, 0.3);
    }

    let names = match mode {
        PongMode::Computer | PongMode::Storm => ["You", "The computer"],
        PongMode::Mouse | PongMode::TwoPlayers => ["Left", "Right"],
    };
    let top = |x, rise: f32| at(x, 0.0) - vec2(0.0, rise);
    overlay.text("Pong", top(0.5, 46.0), Type::new(Face::Italic, 38.0, Ink::Text).centred());
    let terms = format!("{} · first to {}", mode.title(), grouped(pong.goal().into()));
    overlay.text(&terms, top(0.5, 18.0), Type::new(Face::Italic, 17.0, Ink::Accent).centred());
    for ((x, name), score) in [0.2, 0.8].into_iter().zip(names).zip(pong.scores()) {
        overlay.text(&name.to_uppercase(), top(x, 66.0), LABEL.centred());
        overlay.text(&grouped(score.into()), top(x, 20.0), Type::new(Face::Upright, 46.0, Ink::Text).centred());
    }

    let moves: &[(&[&str], &str)] = match mode {
        PongMode::TwoPlayers => &[(&["W", "S"], "left"), (&["Up", "Down"], "right")],
        _ => &[(&["Mouse"], "move"), (&["Up", "Down"], "move")],
    };
    let columns = [moves, &[(&["Tab"], "next mode"), (&["R"], "start again")], &[(&["Esc"], "pause")]];
    for (column, entries) in columns.into_iter().enumerate() {
        let corner = at(0.17 + 0.33 * column as f32, 1.0) + vec2(-KEYS_WIDTH / 2.0, 36.0);
        legend(overlay, corner, KEYS_WIDTH, entries, 1.0);
    }

    if let Some(side) = pong.winner() {
        let opacity = ramp(0.0, 40.0, finale as f32);
        let words = format!("{} win{}", names[side], if names[side] == "You" { "" } else { "s" });
        overlay.icon("haze", court.center(), court.size.y * 1.3, Ink::Shade, 0.9 * opacity);
        overlay.text(
            &words,
            at(0.5, 0.44),
            Type::new(Face::Italic, 58.0, Ink::Accent).centred().edged().faded(opacity),
        );
        rule(overlay, at(0.5, 0.44) + vec2(0.0, 26.0), 340.0, opacity);
        dialog.draw(overlay, layout, at(0.5, 0.44).y + 76.0, opacity);
    }
}
