//! What is drawn over a game: what interrupts it, and the terms that it is played on.

use glam::vec2;
use tamayoke_sim::Difficulty;

use super::hit_review::clear_of_ship;
use super::run::Run;
use super::{Play, READY_TICKS, State};
use crate::pack::palette::Ink;
use crate::ui::hud::{self, difficulty_title};
use crate::view::{Face, Layout, Overlay, PANEL, Type, ramp};

const REMARK: Type = Type::new(Face::Italic, 19.0, Ink::Accent).centred();

impl Play {
    /// Adds the difficulty, the score to beat, and whatever sets this try apart.
    pub(super) fn draw_terms(&self, overlay: &mut Overlay, layout: &Layout, run: &Run) {
        let field = layout.field_in_units();
        if run.speed < 100 {
            let corner = field.origin + field.size - 10.0;
            overlay.text(&format!("{}% SPEED", run.speed), corner, hud::LABEL.right().edged());
        }
        let Some(left) = layout.left else { return };
        let difficulty = Difficulty::of(run.game().options().rank).map(difficulty_title);
        let words: Vec<_> = difficulty.into_iter().chain(self.is_practice().then(|| "Practice".into())).collect();
        overlay.text(
            &words.join(" · ").to_uppercase(),
            left + vec2(PANEL / 2.0, 436.0),
            hud::LABEL.coloured(Ink::Faint).centred(),
        );
        if let Some(best) =
            run.table.and_then(|table| self.services.records.get().table(table).first().map(|it| it.points))
        {
            hud::row(
                overlay,
                left + vec2(0.0, 668.0),
                PANEL,
                "BEST",
                &hud::grouped(best.max(run.game().world().score)),
                1.0,
            );
        } else if self.can_rewind() {
            hud::legend(overlay, left + vec2(0.0, 668.0), PANEL, &[(&["Backspace"], "rewind")], 1.0);
        }
    }

    /// Adds whatever has interrupted the game.
    pub(super) fn draw_interruption(&self, overlay: &mut Overlay, layout: &Layout, run: &Run) {
        let (field, game) = (layout.field_in_units(), run.game());
        let mut opacity = 1.0;
        let top = match &self.state {
            State::Flying | State::Failed(_) => return,
            &State::Ready(ready) => {
                let words = if run.is_seeking() { "One moment" } else { "Ready" };
                let style = Type::new(Face::Italic, 46.0, Ink::Text).centred().edged();
                overlay.text(words, field.center() + vec2(0.0, 50.0), style);
                return hud::rule(
                    overlay,
                    field.center() + vec2(0.0, 76.0),
                    340.0 * ready as f32 / READY_TICKS as f32,
                    1.0,
                );
            }
            State::Paused => return self.dialog.draw_paused(overlay, layout),
            State::Asking(_) => {
                let y = hud::heading(overlay, layout, ("End this run?", Ink::Light), 110.0, 0.8, 1.0).y;
                overlay.text("Its score so far and its replay are kept.", field.center().with_y(y), REMARK);
                y + 56.0
            }
            State::Hit(hit_review) => {
                hit_review.draw(overlay, layout, game);
                let middle = clear_of_ship(layout, game);
                let card = hud::rect(middle - vec2(230.0, 100.0), vec2(460.0, 200.0));
                overlay.fill(card, Ink::Panel, 0.9);
                overlay.outline(card, 1.0, Ink::Accent, 0.5);
                overlay.fitted(&hit_review.verdict(game, self.is_author()), middle - vec2(0.0, 66.0), 430.0, REMARK);
                middle.y - 26.0
            }
            State::Continue => {
                opacity = ramp(0.0, 40.0, run.playthrough.finale() as f32);
                let y = hud::heading(overlay, layout, ("Continue?", Ink::Light), 110.0, 0.8, opacity).y;
                let left = game.world().rules().continues - game.world().stats.continues;
                let words = format!("{left} left. Your score starts again from nothing.");
                overlay.text(&words, field.center().with_y(y), REMARK.faded(opacity));
                y + 56.0
            }
            State::Over => {
                opacity = ramp(0.0, 40.0, run.playthrough.finale() as f32);
                let y = hud::results(overlay, layout, game, run.playthrough.finale()).y;
                let Some((place, table)) = run.place.zip(run.table) else {
                    return self.dialog.draw(overlay, layout, y + 10.0, opacity);
                };
                let words = match place {
                    1 => format!("Your best score on {}", difficulty_title(table)),
                    _ => format!("Number {place} on {}", difficulty_title(table)),
                };
                overlay.text(&words, field.center().with_y(y), REMARK.edged().faded(opacity));
                y + 48.0
            }
        };
        self.dialog.draw(overlay, layout, top, opacity);
    }
}
