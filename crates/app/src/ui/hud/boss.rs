//! A boss's health bar and timer, a spell card's banner, and the bonus for capturing it.

use glam::vec2;
use tamayoke_render::Rect;
use tamayoke_sim::{Phase, TICKS_PER_SECOND, World};

use super::parts::{FIGURE, LABEL, grouped, rect};
use crate::pack::palette::Ink;
use crate::playthrough::Effects;
use crate::view::{Face, Layout, Overlay, Type, ramp};

const INSET: f32 = 14.0;
const TIMER_WIDTH: f32 = 42.0;
/// With this many seconds left the timer turns red.
const HURRY: u32 = 10;
const MOST_PHASE_MARKS: u32 = 12;

/// Adds what there is to know of a boss, if there is one.
pub fn boss(overlay: &mut Overlay, layout: &Layout, world: &World, effects: &Effects) {
    let field = layout.field_in_units();
    if let Some((bonus, age)) = effects.capture() {
        captured(overlay, field, bonus, age);
    }
    let phase = world.phase.as_ref();
    let fighting = phase.and_then(|phase| world.enemy(phase.enemy));
    let Some(boss) = fighting.or_else(|| world.enemies().iter().find(|enemy| enemy.boss)) else { return };
    // All this gives way to a ship that flies beneath it.
    let scale = field.size / world.rules().size;
    let opacity = ramp(0.0, 40.0, boss.age as f32) * (0.3 + 0.7 * ramp(90.0, 150.0, world.player.position.y * scale.y));

    let bar = rect(field.origin + INSET, vec2((field.size.x - 2.0 * INSET - TIMER_WIDTH).max(0.0), 5.0));
    let filled = rect(bar.origin, bar.size * vec2(effects.health.at(1.0), 1.0));
    overlay.fill(bar, Ink::Shade, 0.7 * opacity);
    if filled.size.x >= 0.5 {
        overlay.fill(filled, Ink::Fixed(boss.color.0), opacity);
        overlay.fill(rect(filled.origin, filled.size.with_y(2.0)), Ink::Text, 0.6 * opacity);
    }
    overlay.outline(bar, 1.0, Ink::Accent, 0.6 * opacity);
    let name = Type::new(Face::Italic, 18.0, Ink::Text).edged().faded(opacity);
    overlay.fitted(&boss.name, bar.origin + vec2(0.0, 26.0), field.size.x * 0.38, name);
    for index in 0..boss.phases_left.min(MOST_PHASE_MARKS) {
        overlay.icon("diamond", bar.origin + vec2(5.0 + 14.0 * index as f32, 40.0), 11.0, Ink::Accent, opacity);
    }
    if layout.right.is_some() {
        // Under the field, where a player who is watching the ship can still see it.
        let below =
            field.origin + vec2((boss.position.x * scale.x).clamp(30.0, field.size.x.max(60.0) - 30.0), field.size.y);
        overlay.stretch("ribbon", rect(below + vec2(-30.0, 1.0), vec2(60.0, 4.0)), Ink::Fixed(boss.color.0), 1.0);
    }
    if let Some(phase) = phase {
        let seconds = phase.ticks_left.div_ceil(TICKS_PER_SECOND);
        let timer = Type::new(Face::Upright, 28.0, if seconds <= HURRY { Ink::Danger } else { Ink::Text });
        let at = field.origin + vec2(field.size.x - INSET, INSET + 12.0);
        overlay.text(&format!("{:02}", seconds.min(99)), at, timer.right().edged().faded(opacity));
        banner(overlay, field, phase, opacity);
    }
}

/// A card's name sweeps in large across the field, then settles under the bar.
fn banner(overlay: &mut Overlay, field: Rect, phase: &Phase, opacity: f32) {
    if phase.name.is_empty() {
        return;
    }
    let age = phase.age as f32;
    let (arriving, settled) = (ramp(0.0, 14.0, age) * ramp(84.0, 64.0, age), ramp(70.0, 95.0, age) * opacity);
    if arriving > 0.0 {
        let centre = field.origin + field.size * vec2(0.5, 0.46);
        band(overlay, rect(centre - vec2(field.size.x / 2.0, 44.0), vec2(field.size.x, 70.0)), arriving);
        let slide = vec2(30.0 * ramp(26.0, -26.0, age) - 0.1 * (age - 40.0), 0.0);
        overlay.text("SPELL CARD", centre - vec2(0.0, 24.0) - slide, LABEL.centred().edged().faded(arriving));
        let name = Type::new(Face::Italic, 30.0, Ink::Text).centred().edged().faded(arriving);
        overlay.fitted(&phase.name, centre + vec2(0.0, 10.0) + slide, field.size.x * 0.8, name);
    }
    let end = field.origin + vec2(field.size.x - INSET, INSET + 38.0);
    let name = Type::new(Face::Italic, 18.0, Ink::Text).right().edged().faded(settled);
    let shaded = overlay.width(&phase.name, name).min(field.size.x * 0.55) + 20.0;
    overlay.fill(rect(end + vec2(10.0 - shaded, -18.0), vec2(shaded, 47.0)), Ink::Shade, 0.6 * settled);
    let width = overlay.fitted(&phase.name, end, field.size.x * 0.55, name);
    overlay.fill(rect(end + vec2(-width, 6.0), vec2(width, 1.0)), Ink::Accent, 0.6 * settled);
    let bonus = if phase.bonus > 0 { format!("Bonus {}", grouped(phase.bonus)) } else { "Bonus lost".into() };
    overlay.text(
        &bonus,
        end + vec2(0.0, 23.0),
        Type::new(Face::Upright, 14.0, Ink::Accent).right().edged().faded(settled),
    );
}

/// A ribbon between two gold lines, clear enough to see bullets through.
fn band(overlay: &mut Overlay, area: Rect, opacity: f32) {
    overlay.stretch("ribbon", area, Ink::Band, 0.4 * opacity);
    for y in [0.0, area.size.y] {
        overlay.stretch("ribbon", rect(area.origin + vec2(0.0, y), area.size.with_y(1.0)), Ink::Accent, 0.8 * opacity);
    }
}

fn captured(overlay: &mut Overlay, field: Rect, bonus: u64, age: f32) {
    let opacity = ramp(0.0, 12.0, age) * ramp(130.0, 100.0, age);
    if opacity > 0.0 {
        let at = field.origin + field.size * vec2(0.5, 0.62);
        overlay.text("CARD CAPTURED", at, LABEL.centred().edged().faded(opacity));
        overlay.text(&format!("+{}", grouped(bonus)), at + vec2(0.0, 28.0), FIGURE.centred().edged().faded(opacity));
    }
}
