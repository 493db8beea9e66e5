//! The tables of high scores.

use std::rc::Rc;

use glam::vec2;
use tamayoke_render::Rect;
use tamayoke_sim::Difficulty;

use super::page::{Kind, Page};
use super::row::Row;
use crate::pack::palette::Ink;
use crate::save::{Records, Score};
use crate::screens::services::Services;
use crate::ui::hud;
use crate::ui::hud::difficulty_title;
use crate::view::{Face, Overlay, Type};

const MARGIN: f32 = 36.0;

/// A row for `difficulty`, with what the player has done on it.
pub fn standing(services: &Services, difficulty: Difficulty, note: &str) -> Row {
    let records = services.records.get();
    let cards = crate::pack::current().cards();
    let captures: Vec<_> = cards.map(|card| records.tally(difficulty, &card.title).captures).collect();
    let captured = captures.iter().filter(|&&captures| captures > 0).count();
    let best = records.table(difficulty).first().map_or("None yet".into(), |best| hud::grouped(best.points));
    let row = Row::new(&difficulty_title(difficulty), note).fact("BEST SCORE", best);
    row.fact("CARDS CAPTURED", format!("{captured} of {}", captures.len()))
}

/// Its place among those that the game offers.
pub fn difficulty_index(difficulty: Difficulty) -> usize {
    crate::pack::current().manifest.difficulties().iter().position(|&offered| offered == difficulty).unwrap_or_default()
}

pub fn tables(services: &Rc<Services>) -> Page {
    let usual = difficulty_index(services.settings.get().difficulty);
    let page = Page::new(services, "High scores", Kind::Inner, |services| {
        let row = |difficulty: Difficulty| {
            let (scores, title) = (services.records.get().table(difficulty), difficulty_title(difficulty));
            let row = standing(services, difficulty, "Any run from Start counts. A continue begins a new score.");
            Row { plaque: Some(Box::new(move |overlay, field| table(overlay, field, &title, &scores))), ..row }
        };
        let earlier = |difficulty: Difficulty| {
            let scores = Some(services.records.get().earlier_table(difficulty)).filter(|scores| !scores.is_empty())?;
            let title = format!("{}, earlier edition", difficulty_title(difficulty));
            let row = Row::new(&title, "These were scored under other rules, so they are kept apart.");
            Some(Row { plaque: Some(Box::new(move |overlay, field| table(overlay, field, &title, &scores))), ..row })
        };
        let offered = crate::pack::current().manifest.difficulties();
        offered.iter().copied().map(row).chain(offered.iter().copied().filter_map(earlier)).collect()
    });
    page.at(usual)
}

fn table(overlay: &mut Overlay, field: Rect, title: &str, scores: &[Score]) {
    let (width, small) = (field.size.x - 2.0 * MARGIN, Type::new(Face::Italic, 15.0, Ink::Faint));
    let at = |x, y| field.origin + vec2(MARGIN + x, y);
    overlay.fill(field, Ink::Shade, 0.35);
    overlay.text(title, at(width / 2.0, 62.0), Type::new(Face::Italic, 36.0, Ink::Accent).centred());
    hud::rule(overlay, at(width / 2.0, 86.0), width, 1.0);
    for place in 0..Records::PLACES {
        let (y, score) = (130.0 + 55.0 * place as f32, scores.get(place));
        let number = Type::new(Face::Italic, 24.0, Ink::Accent).right().faded(if score.is_some() { 1.0 } else { 0.4 });
        overlay.text(&(place + 1).to_string(), at(26.0, y + 4.0), number);
        overlay.stretch("ribbon", hud::rect(at(0.0, y + 24.0), vec2(width, 1.0)), Ink::Accent, 0.18);
        let Some(score) = score else { continue };
        overlay.fitted(
            &hud::grouped(score.points),
            at(206.0, y + 4.0),
            166.0,
            Type::new(Face::Upright, 27.0, Ink::Text).right(),
        );
        let reach = if score.cleared { "ALL CLEAR".into() } else { format!("STAGE {}", score.stage) };
        overlay.text(&reach, at(236.0, y - 7.0), hud::LABEL);
        overlay.fitted(&score.ship, at(236.0, y + 12.0), 100.0, small);
        overlay.fitted(&score.date, at(width, y + 12.0), 110.0, small.right());
        overlay.fitted(&marks(score), at(width, y - 7.0), width - 340.0, small.coloured(Ink::Light).right());
    }
}

/// The help that a run had.
fn marks(score: &Score) -> String {
    let speed = (score.speed < 100).then(|| format!("{}% speed", score.speed));
    let plural = if score.continues == 1 { "" } else { "s" };
    let continues = (score.continues > 0).then(|| format!("{} continue{plural}", score.continues));
    speed.into_iter().chain(continues).collect::<Vec<_>>().join(", ")
}
