//! The frame of the playfield, and the panels beside it.

use glam::{Vec2, vec2};
use tamayoke_render::Rect;
use tamayoke_sim::{Meter, OnHit, Player, World};

use super::parts::{FIGURE, LABEL, grouped, legend, rect, row, rule};
use crate::pack::palette::Ink;
use crate::view::{Face, Layout, Overlay, PANEL, Type};

/// More than this many lives or bombs are shown as a number.
const MOST_ICONS: u32 = 6;

/// Adds the title, the key legend and the figures, if `layout` has room for them.
pub fn panels(overlay: &mut Overlay, layout: &Layout, world: &World, title: &str, frame_rate: Option<f32>) {
    let end = standing(overlay, layout, world, title, frame_rate);
    if let Some(right) = layout.right.filter(|_| !overlay.options.hides_keys) {
        keys(overlay, right + vec2(0.0, 668.0), end, world);
    }
}

/// As [`panels`], for a screen that has keys of its own. Returns how far down the figures reach.
pub fn standing(overlay: &mut Overlay, layout: &Layout, world: &World, title: &str, frame_rate: Option<f32>) -> f32 {
    let Some(right) = layout.right else { return 0.0 };
    frame(overlay, layout.field_in_units());
    if world.rules().armed {
        let field = layout.field_in_units();
        for side in [0.0, 1.0] {
            let share = vec2(side, world.rules().collection_line() / world.rules().size.y);
            let at = field.origin + field.size * share + vec2(6.0 * side - 3.0, 0.0);
            overlay.icon("diamond", at, 10.0, Ink::Player, 0.9);
        }
    }
    let title = world.stage.as_ref().map_or(title, |stage| &stage.title);
    if let Some(left) = layout.left {
        overlay.icon("panel-ornament", left + vec2(PANEL / 2.0, 140.0), PANEL, Ink::Accent, 1.0);
        masthead(overlay, left + vec2(0.0, 300.0), title);
        figures(overlay, right + vec2(0.0, 36.0), world, frame_rate)
    } else {
        masthead(overlay, right, title);
        figures(overlay, right + vec2(0.0, 146.0), world, frame_rate)
    }
}

/// Adds the gold lines around a playfield.
pub fn frame(overlay: &mut Overlay, field: Rect) {
    let outer = rect(field.origin - 5.0, field.size + 10.0);
    overlay.outline(field, 1.0, Ink::Accent, 0.75);
    overlay.outline(outer, 1.0, Ink::Accent, 0.25);
    for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
        let at = field.origin - 3.0 + (field.size + 6.0) * corner;
        overlay.icon("diamond", at, 14.0, Ink::Accent, 1.0);
    }
}

fn masthead(overlay: &mut Overlay, panel: Vec2, title: &str) {
    let middle = |y| panel + vec2(PANEL / 2.0, y);
    overlay.fitted(
        crate::pack::current().manifest.heading(),
        middle(44.0),
        PANEL,
        Type::new(Face::Italic, 50.0, Ink::Text).centred(),
    );
    rule(overlay, middle(68.0), PANEL, 1.0);
    overlay.fitted(title, middle(98.0), PANEL, Type::new(Face::Italic, 20.0, Ink::Accent).centred());
}

fn figures(overlay: &mut Overlay, top: Vec2, world: &World, frame_rate: Option<f32>) -> f32 {
    let player = &world.player;
    let line = |y| top + vec2(0.0, y);
    overlay.text("SCORE", line(0.0), LABEL);
    let score = Type::new(Face::Upright, 42.0, Ink::Text).right();
    overlay.fitted(&grouped(world.score), top + vec2(PANEL, 44.0), PANEL, score);
    rule(overlay, top + vec2(PANEL / 2.0, 68.0), PANEL, 0.7);
    let restarts = world.rules().on_hit == OnHit::Restart;
    if restarts {
        row(overlay, line(106.0), PANEL, "LIVES", "∞", 1.0);
    } else {
        icon_row(overlay, line(106.0), "LIVES", player.lives, "life-icon", Ink::Danger);
    }
    icon_row(overlay, line(144.0), "BOMBS", player.bombs, "bomb-icon", Ink::Player);
    let mut end = 172.0;
    if world.rules().armed {
        power(overlay, line(182.0), player);
        end += 38.0;
    }
    for Meter { label, fill, text } in &world.show.meters {
        let label = format!("{label:.12}").to_uppercase();
        row(overlay, line(end + 10.0), PANEL, &label, &format!("{text:.14}"), 1.0);
        if let &Some(fill) = fill {
            let bar = rect(line(end + 19.0), vec2(PANEL, 6.0));
            overlay.outline(bar, 1.0, Ink::Accent, 0.45);
            if fill > 0.0 {
                let ink = if fill < 1.0 { Ink::Light } else { Ink::Text };
                overlay.fill(rect(bar.origin, bar.size * vec2(fill, 1.0)), ink, 0.7 + 0.3 * fill);
            }
        }
        end += if fill.is_some() { 48.0 } else { 34.0 };
    }
    rule(overlay, top + vec2(PANEL / 2.0, end), PANEL, 0.7);

    let rows = [
        Some(("GRAZE", grouped(player.grazes))),
        (!overlay.options.hides_count).then(|| ("BULLETS", grouped(world.field.len() as u64))),
        restarts.then(|| ("MISSES", grouped(player.misses.into()))),
        frame_rate.filter(|_| !overlay.options.hides_rate).map(|rate| ("FRAME RATE", format!("{rate:.0}"))),
    ];
    for (index, (label, figure)) in rows.iter().flatten().enumerate() {
        row(overlay, line(end + 36.0 + 34.0 * index as f32), PANEL, label, figure, 1.0);
    }
    top.y + end + 34.0 * rows.iter().flatten().count() as f32
}

/// A cell for each level, filled as far as the power goes.
fn power(overlay: &mut Overlay, at: Vec2, player: &Player) {
    let power = player.power as f32 / 100.0;
    row(overlay, at, PANEL, "POWER", &format!("{power:.2}"), 1.0);
    for level in 0..Player::FULL_POWER / 100 {
        let cell = rect(at + vec2(78.0 + 24.0 * level as f32, -9.0), vec2(19.0, 7.0));
        let filled = (power - level as f32).clamp(0.0, 1.0);
        overlay.outline(cell, 1.0, Ink::Accent, 0.45);
        if filled > 0.0 {
            overlay.fill(rect(cell.origin, cell.size * vec2(filled, 1.0)), Ink::Light, 0.4 + 0.6 * filled.floor());
        }
    }
}

fn icon_row(overlay: &mut Overlay, at: Vec2, label: &str, count: u32, icon: &str, colour: Ink) {
    overlay.text(label, at, LABEL);
    let mut end = at + vec2(PANEL, 1.0);
    let shown = if count > MOST_ICONS { 1 } else { count };
    if shown != count || count == 0 {
        end.x -= overlay.text(&grouped(count.into()), end, FIGURE.right()) + 6.0;
    }
    for index in 0..shown {
        overlay.icon(icon, end - vec2(11.0 + 27.0 * index as f32, 6.0), 26.0, colour, 1.0);
    }
}

/// The keys that do something under this pattern's rules, as many as fit from `top` to the baseline `bottom`.
fn keys(overlay: &mut Overlay, bottom: Vec2, top: f32, world: &World) {
    let all: [(bool, (&[&str], &str)); 7] = [
        (true, (&["Arrows", "WASD"], "move")),
        (true, (&["Shift"], "focus")),
        (world.rules().armed, (&["Z"], "shoot")),
        (world.rules().bombs > 0, (&["X"], "bomb")),
        (world.show.has_special, (&["C"], "special")),
        (true, (&["Esc"], "pause")),
        (true, (&["R"], "retry")),
    ];
    let entries: Vec<_> = all
        .into_iter()
        .filter_map(|(works, entry)| works.then_some(entry))
        .take((((bottom.y - top) / 29.0) as usize).max(1))
        .collect();
    legend(overlay, bottom - vec2(0.0, 29.0 * (entries.len() - 1) as f32), PANEL, &entries, 1.0);
}
