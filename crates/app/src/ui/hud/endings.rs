//! What covers the playfield when play stops: a heading, the results, or a failed script.

use glam::{Vec2, vec2};
use tamayoke_sim::{Game, Outcome};

use super::parts::{clock, grouped, rect, row, rule};
use crate::pack::palette::Ink;
use crate::view::{Face, Layout, Overlay, Type, ramp};

const COLUMN: f32 = 220.0;

/// Dims the field and sets a heading `rise` above its middle. Returns where a column starts below.
pub fn heading(overlay: &mut Overlay, layout: &Layout, words: (&str, Ink), rise: f32, dim: f32, opacity: f32) -> Vec2 {
    let field = layout.field_in_units();
    let at = field.center() - vec2(0.0, rise);
    overlay.fill(field, Ink::Shade, dim * opacity);
    for size in [0.8, 1.05] {
        overlay.icon("haze", field.center(), field.size.min_element() * size, Ink::Shade, 0.8 * opacity);
    }
    overlay.text(words.0, at, Type::new(Face::Italic, 58.0, words.1).centred().edged().faded(opacity));
    rule(overlay, at + vec2(0.0, 26.0), 340.0, opacity);
    at + vec2(-COLUMN / 2.0, 70.0)
}

/// Adds what `game` came to, `age` ticks after it ended. Returns where a column goes on below.
pub fn results(overlay: &mut Overlay, layout: &Layout, game: &Game, age: u32) -> Vec2 {
    let (world, opacity, cleared) = (game.world(), ramp(0.0, 40.0, age as f32), game.outcome() == Outcome::Cleared);
    let (words, dim) = if cleared { (("Clear", Ink::Accent), 0.45) } else { (("Game Over", Ink::Danger), 0.8) };
    let frames = (game.ticks() as u32).saturating_sub(if cleared { age } else { 0 });
    let stats = &world.stats;
    let results = [
        Some(("SCORE", grouped(world.score))),
        (!stats.cards.is_empty()).then(|| ("CARDS", format!("{} of {}", stats.captures(), stats.cards.len()))),
        Some(("GRAZE", grouped(world.player.grazes))),
        Some(("MISSES", grouped(world.player.misses.into()))),
        (stats.bombs > 0).then(|| ("BOMBS", grouped(stats.bombs.into()))),
        (stats.continues > 0).then(|| ("CONTINUES", grouped(stats.continues.into()))),
        Some(("TIME", clock(frames))),
    ];
    let height = 32.0 * results.iter().flatten().count() as f32;
    let at = heading(overlay, layout, words, 90.0 + height / 2.0, dim, opacity);
    for (line, (label, figure)) in results.iter().flatten().enumerate() {
        row(overlay, at + vec2(0.0, 32.0 * line as f32), COLUMN, label, figure, opacity);
    }
    at + vec2(0.0, height + 20.0)
}

/// Adds the screen that says why a pattern stopped. Returns where a column goes on below.
pub fn failure(overlay: &mut Overlay, layout: &Layout, message: &str) -> Vec2 {
    let field = layout.field_in_units();
    // A narrow field would leave no room to read, so the notice has a size of its own.
    let card = rect(field.center() - vec2(270.0, 210.0), vec2(540.0, 420.0));
    overlay.fill(field, Ink::Shade, 0.6);
    overlay.fill(card, Ink::Panel, 0.96);
    overlay.outline(card, 1.0, Ink::Danger, 0.8);
    let at = card.origin + vec2(28.0, 52.0);
    overlay.text("The pattern stopped", at, Type::new(Face::Italic, 32.0, Ink::Danger));
    overlay.paragraph(message, rect(at + vec2(0.0, 22.0), vec2(484.0, 264.0)), 15.0, Ink::Text);
    at + vec2(0.0, 310.0)
}
