//! The title screen and the menus behind it.

mod files;
mod help;
mod options;
mod page;
mod practice;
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
        Menu::Ship(difficulty, entry) => start::ships(services, difficulty, entry),
        Menu::Library => library(services),
        Menu::Tools => tools(services),
        Menu::MusicRoom => music_room(services),
        Menu::Practice => practice::practice(services),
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

fn link(label: &str, note: &str, menu: Menu) -> Row {
    Row::new(label, note).opens(Route::Menu(menu))
}

fn over_demo(rows: impl IntoIterator<Item = Row>) -> Vec<Row> {
    rows.into_iter().map(|row| row.showing(Subject::Demo)).collect()
}

fn title(services: &Rc<Services>) -> Page {
    Page::new(services, "Title", Kind::Title, |_| {
        over_demo([
            link("Start", &crate::pack::current().manifest.summary, Menu::Difficulty),
            link("Practice", "One stage or one spell card, with rewind.", Menu::Practice),
            link("How to play", "The keys and the rules, in a minute.", Menu::HowToPlay),
            link("Library", "High scores, replays and music.", Menu::Library),
            link("Tools", "The gallery, the lab, the stress test and Pong.", Menu::Tools),
            link("Options", "Keys, gamepad, sound and picture.", Menu::Options),
            Row::new("Quit", "Until next time.").opens(Route::Back),
        ])
    })
}

fn library(services: &Rc<Services>) -> Page {
    Page::new(services, "Library", Kind::Inner, |services| {
        let (manifest, has_others) = (&crate::pack::current().manifest, !files::other_games(services).is_empty());
        let rows = [
            (true, link("High scores", "The best ten on each difficulty.", Menu::HighScores)),
            (true, link("Replays", "Watch any run again, and take over from it.", Menu::Replays)),
            (!manifest.music.is_empty(), link("Music room", "Hear any of the game's music.", Menu::MusicRoom)),
            (!manifest.credits.is_empty(), link("Credits", "Who made this game.", Menu::Credits)),
            (
                has_others,
                link("Other games", "Those in the data folder, and any dropped on this window.", Menu::OtherGames),
            ),
        ];
        over_demo(rows.into_iter().filter_map(|(is_offered, row)| is_offered.then_some(row)))
    })
}

fn tools(services: &Rc<Services>) -> Page {
    Page::new(services, "Tools", Kind::Inner, |_| {
        over_demo([
            link("Gallery", "The built-in patterns, and your own.", Menu::Gallery),
            Row::new("Lab", "Write a pattern, and see each edit as you save it.").opens(Route::Lab),
            Row::new("Stress test", "How many bullets can this machine hold?").opens(Route::Stress),
            link("Pong", "On the same field, with one ball or thousands.", Menu::Pong),
        ])
    })
}

fn music_room(services: &Rc<Services>) -> Page {
    Page::new(services, "Music room", Kind::Inner, |_| {
        over_demo(crate::pack::current().manifest.music.iter().map(|(name, title)| {
            Row::new(title, "It plays until you choose another, or leave.").chosen(|services| {
                services.sound.music(Some(name));
                Ok(None)
            })
        }))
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
