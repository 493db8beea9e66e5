//! The title screen and the menus behind it.

mod files;
mod help;
mod options;
mod page;
mod preview;
mod row;
mod scores;
mod start;

use std::rc::Rc;

use self::page::{Kind, Page};
use self::preview::Subject;
use self::row::Row;
use super::route::{Menu, PongMode, Route};
use super::screen::Screen;
use super::services::Services;

/// The screen of one menu.
pub fn open(services: &Rc<Services>, menu: Menu) -> impl Screen + use<> {
    match menu {
        Menu::Title => title(services),
        Menu::Difficulty => start::difficulties(services),
        Menu::Ship(difficulty) => start::ships(services, difficulty),
        Menu::Practice => start::practice(services),
        Menu::HowToPlay => help::lessons(services),
        Menu::Gallery => files::gallery(services),
        Menu::Replays => files::replays(services),
        Menu::HighScores => scores::tables(services),
        Menu::OtherGames => files::games(services),
        Menu::Credits => help::credits(services),
        Menu::Pong => pong(services),
        Menu::Options => options::options(services),
        Menu::Controls => options::controls(services),
    }
}

fn title(services: &Rc<Services>) -> Page {
    Page::new(services, "Title", Kind::Title, |services| {
        let page = |label, note: &str, menu| Row::new(label, note).opens(Route::Menu(menu));
        let rows = [
            page("Start", &crate::pack::current().manifest.summary, Menu::Difficulty),
            page("Practice", "One stage or one spell card, with rewind.", Menu::Practice),
            page("How to play", "The keys and the rules, in a minute.", Menu::HowToPlay),
            page("Gallery", "The built-in patterns, and your own.", Menu::Gallery),
            page("Replays", "Watch any run again, and take over from it.", Menu::Replays),
            page("High scores", "The best ten on each difficulty.", Menu::HighScores),
            page("Pong", "On the same field, with one ball or thousands.", Menu::Pong),
            Row::new("Stress test", "How many bullets can this machine hold?").opens(Route::Stress),
            Row::new("Lab", "Write a pattern, and see each edit as you save it.").opens(Route::Lab),
            page("Options", "Keys, gamepad, sound and picture.", Menu::Options),
            Row::new("Quit", "Until next time.").opens(Route::Back),
        ];
        let mut rows = Vec::from(rows);
        if !files::other_games(services).is_empty() {
            // Above Options and Quit.
            rows.insert(
                rows.len() - 2,
                page("Other games", "Those in the data folder, and any dropped on this window.", Menu::OtherGames),
            );
        }
        if !crate::pack::current().manifest.credits.is_empty() {
            rows.insert(rows.len() - 1, page("Credits", "Who made this game.", Menu::Credits));
        }
        rows.into_iter().map(|row| row.showing(Subject::Demo)).collect()
    })
}

fn pong(services: &Rc<Services>) -> Page {
    Page::new(services, "Pong", Kind::Inner, |_| {
        let modes = [
            (PongMode::Computer, "You are on the left. The computer is slower than a steep ball."),
            (PongMode::TwoPlayers, "W and S on the left; Up and Down, the mouse or a gamepad on the right."),
            (PongMode::Mouse, "The mouse, or Up and Down, moves both paddles."),
            (PongMode::Storm, "You against the computer, under a sweeping stream of slower balls."),
        ];
        let row = |(mode, note): (PongMode, &str)| {
            let storm = mode == PongMode::Storm;
            let row = Row::new(mode.title(), note).showing(Subject::Pong(storm));
            let row = row
                .fact("BALLS", if storm { "3,000" } else { "1" })
                .fact("FIRST TO", if storm { "11,000" } else { "11" });
            row.opens(Route::Pong(mode))
        };
        modes.map(row).into()
    })
}
