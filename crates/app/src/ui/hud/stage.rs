//! A stage's banner and bonus, a pattern's captions, and news of the player's luck.

use glam::vec2;
use tamayoke_sim::World;

use super::parts::{FIGURE, LABEL, block, grouped, rule};
use crate::pack::palette::Ink;
use crate::playthrough::Effects;
use crate::view::{Face, Layout, Overlay, Type, ramp};

/// Rises over the first ticks of `life`, and falls over the last. Even a short life is mostly spent in full view.
fn showing(age: f32, life: f32) -> f32 {
    let pace = (life / 120.0).min(1.0);
    ramp(0.0, 24.0 * pace, age) * ramp(life, life - 36.0 * pace, age)
}

/// Adds whatever words the stage has for this moment.
pub fn stage(overlay: &mut Overlay, layout: &Layout, world: &World, effects: &Effects) {
    let field = layout.field_in_units();
    let (width, line) = (field.size.x * 0.86, |share, y| field.origin + field.size * vec2(0.5, share) + vec2(0.0, y));
    let since = |frame: u32| world.frame().saturating_sub(frame) as f32;
    let italic = |size, colour, opacity| Type::new(Face::Italic, size, colour).centred().edged().faded(opacity);
    if let Some(stage) = &world.stage {
        let age = since(stage.cleared.map_or(stage.began, |(frame, _)| frame));
        let (opacity, rise) = (showing(age, 200.0), 10.0 * ramp(50.0, -50.0, age));
        let (label, title, note) = match (stage.cleared, stage.number) {
            (Some(_), _) => (stage.title.to_uppercase(), "Stage Clear", ""),
            (None, 0) => (String::new(), stage.title.as_str(), stage.subtitle.as_str()),
            (None, number) => (format!("STAGE {number}"), stage.title.as_str(), stage.subtitle.as_str()),
        };
        if opacity > 0.0 {
            overlay.fitted(&label, line(0.38, -52.0), width, LABEL.centred().edged().faded(opacity));
            block(overlay, title, line(0.38, rise), vec2(width, 64.0), 1.0, italic(46.0, Ink::Text, opacity));
            rule(overlay, line(0.38, 24.0), width * ramp(-30.0, 60.0, age), opacity);
            let late = opacity * ramp(24.0, 60.0, age);
            block(overlay, note, line(0.38, 56.0), vec2(width, 80.0), 0.0, italic(19.0, Ink::Accent, late));
            if let Some((_, bonus @ 1..)) = stage.cleared {
                overlay.text(&format!("+{}", grouped(bonus)), line(0.38, 60.0), FIGURE.centred().edged().faded(late));
            }
        }
    }
    if let Some(caption) = world.caption.as_ref().filter(|caption| caption.frames.contains(&world.frame())) {
        let opacity = showing(since(caption.frames.start), caption.frames.len() as f32);
        let room = vec2(width, field.size.y * 0.33);
        block(overlay, &caption.text, line(0.6, 0.0), room, 0.0, italic(25.0, Ink::Text, opacity));
    }
    if let Some((words, age)) = effects.news().filter(|(_, age)| *age < 110.0) {
        overlay.text(words, line(0.24, -0.1 * age), italic(26.0, Ink::Accent, showing(age + 14.0, 124.0)));
    }
}
