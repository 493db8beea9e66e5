//! What is drawn over a game: the menus that interrupt it, and the terms that it is played on.

use glam::vec2;
use tamayoke_sim::{Difficulty, TICKS_PER_SECOND};

use super::{Choice, Play, State, inquest::clear_of_ship, run::Run};
use crate::{
    art::ramp,
    draw::{Face, Layout, Overlay, PANEL, Type, hud, palette::*},
    menu::{
        difficulty_title,
        list::{Line, Place},
    },
};

const WIDTH: f32 = 270.0;
const REMARK: Type = Type::new(Face::Italic, 19.0, GOLD).centred();

impl Choice {
    fn label(self) -> &'static str {
        match self {
            Self::CarryOn => "Carry on",
            Self::Continue => "Continue",
            Self::GiveUp => "End the game",
            Self::Rewind => "Rewind five seconds",
            Self::Retry => "Start again",
            Self::Watch => "Watch the replay",
            Self::Options => "Options",
            Self::Quit | Self::Close => "Quit",
        }
    }
}

impl Play {
    /// Adds the difficulty, the score to beat, and whatever sets this try apart.
    pub(super) fn terms(&self, overlay: &mut Overlay, layout: &Layout, run: &Run) {
        let field = layout.field_in_units();
        if run.speed < 100 {
            let corner = field.origin + field.size - 10.0;
            overlay.text(&format!("{}% SPEED", run.speed), corner, hud::LABEL.right().edged());
        }
        let Some(left) = layout.left else { return };
        let difficulty = Difficulty::of(run.game().options().rank).map(difficulty_title);
        let words: Vec<_> = difficulty.into_iter().chain(self.practice.then(|| "Practice".into())).collect();
        overlay.text(
            &words.join(" · ").to_uppercase(),
            left + vec2(PANEL / 2.0, 436.0),
            hud::LABEL.coloured(MIST).centred(),
        );
        if let Some(best) = run.table.and_then(|table| self.hub.records.get().table(table).first().map(|it| it.points))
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
    pub(super) fn curtain(&self, overlay: &mut Overlay, layout: &Layout, run: &Run) {
        let (field, game) = (layout.field_in_units(), run.game());
        let mut opacity = 1.0;
        let top = match &self.state {
            State::Flying | State::Failed(_) => return,
            &State::Rewinding(ready) => {
                let words = if run.is_winding() { "Rewinding" } else { "Ready" };
                let style = Type::new(Face::Italic, 46.0, PAPER).centred().edged();
                overlay.text(words, field.center() - vec2(0.0, 40.0), style);
                return hud::rule(
                    overlay,
                    field.center() - vec2(0.0, 14.0),
                    340.0 * ready as f32 / TICKS_PER_SECOND as f32,
                    1.0,
                );
            }
            State::Paused => hud::heading(overlay, layout, ("Paused", PAPER), 110.0, 0.78, 1.0).y + 6.0,
            State::Asking(_) => {
                let y = hud::heading(overlay, layout, ("End this run?", AMBER), 110.0, 0.8, 1.0).y;
                overlay.text("Its score so far and its replay are kept.", field.center().with_y(y), REMARK);
                y + 56.0
            }
            State::Hit(inquest) => {
                inquest.draw(overlay, layout, game);
                let middle = clear_of_ship(layout, game);
                let card = hud::rect(middle - vec2(230.0, 100.0), vec2(460.0, 200.0));
                overlay.fill(card, [22, 12, 30], 0.9);
                overlay.outline(card, 1.0, GOLD, 0.5);
                overlay.fitted(&inquest.verdict(game), middle - vec2(0.0, 66.0), 430.0, REMARK);
                middle.y - 26.0
            }
            State::Continue => {
                opacity = ramp(0.0, 40.0, run.show().finale() as f32);
                let y = hud::heading(overlay, layout, ("Continue?", AMBER), 110.0, 0.8, opacity).y;
                let left = game.world().rules().continues - game.world().stats.continues;
                let words = format!("{left} left. Your score starts again from nothing.");
                overlay.text(&words, field.center().with_y(y), REMARK.faded(opacity));
                y + 56.0
            }
            State::Over => {
                opacity = ramp(0.0, 40.0, run.show().finale() as f32);
                let y = hud::results(overlay, layout, game, run.show().finale()).y;
                let Some((place, table)) = run.place.zip(run.table) else {
                    return self.menu(overlay, layout, y + 10.0, opacity);
                };
                let words = match place {
                    1 => format!("Your best score on {}", difficulty_title(table)),
                    _ => format!("Number {place} on {}", difficulty_title(table)),
                };
                overlay.text(&words, field.center().with_y(y), REMARK.edged().faded(opacity));
                y + 48.0
            }
        };
        self.menu(overlay, layout, top, opacity);
    }

    fn menu(&self, overlay: &mut Overlay, layout: &Layout, top: f32, opacity: f32) {
        let lines: Vec<Line> = self.choices().into_iter().map(|choice| choice.label().into()).collect();
        let at = vec2(layout.field_in_units().center().x - WIDTH / 2.0, top);
        let place = Place { at, width: WIDTH, pitch: 35.0, most_rows: lines.len() };
        place.draw(overlay, lines.iter(), self.cursor.index, opacity);
    }
}
