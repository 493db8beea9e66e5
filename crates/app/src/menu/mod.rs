//! The title screen and the menus behind it.

mod files;
mod help;
pub(crate) mod list;
mod options;
mod page;
mod preview;
mod row;
mod scores;
mod start;

use std::rc::Rc;

use anyhow::Result;
use tamayoke_sim::Difficulty;

pub(crate) use self::options::options;
use self::{
    page::{Kind, Page},
    preview::Exhibit,
    row::Row,
};
use crate::{
    hub::Hub,
    lab::{self, Lab},
    pong::{Mode, PongScreen},
    source::Settings,
    stress,
    window::{Display, Route, Screen},
};

/// Shows the game from its title screen, until the player quits.
pub fn run() -> Result<()> {
    let display = Display::open()?;
    let mut title = title(display.hub());
    display.show(&mut title)
}

/// The title screen.
pub fn title(hub: &Rc<Hub>) -> impl Screen + use<> {
    Page::new(hub, "Title", Kind::Title, |_| {
        let page =
            |label, note: &str, make: fn(&Rc<Hub>) -> Page| Row::new(label, note).opens(move |hub| Ok(make(hub)));
        let rows = [
            page("Start", "Every stage, from dusk to the last shell.", start::difficulties),
            page("Practice", "One stage or one spell card, with rewind.", start::practice),
            page("How to play", "The keys and the rules, in a minute.", help::lessons),
            page("Gallery", "The built-in patterns, and your own.", files::gallery),
            page("Replays", "Watch any run again, and take over from it.", files::replays),
            page("High scores", "The best ten on each difficulty.", scores::tables),
            page("Pong", "On the same field, with one ball or thousands.", pong),
            Row::new("Stress test", "How many bullets can this machine hold?").opens(|_| stress::screen()),
            Row::new("Lab", "Write a pattern, and see each edit as you save it.")
                .opens(|hub| Ok(Lab::new(lab::find(None)?, &Settings::default(), &hub.waker))),
            page("Options", "Keys, gamepad, sound and picture.", options),
            Row::new("Quit", "Come again next summer.").chosen(|_| Ok(Some(Route::Back))),
        ];
        rows.map(|row| row.showing(Exhibit::Demo)).into()
    })
}

fn pong(hub: &Rc<Hub>) -> Page {
    Page::new(hub, "Pong", Kind::Inner, |_| {
        let modes = [
            (Mode::Computer, "You are on the left. The computer is slower than a steep ball."),
            (Mode::TwoPlayers, "W and S on the left; Up and Down, the mouse or a gamepad on the right."),
            (Mode::Mouse, "The mouse, or Up and Down, moves both paddles."),
            (Mode::Storm, "You against the computer, under a sweeping stream of slower balls."),
        ];
        let row = |(mode, note): (Mode, &str)| {
            let storm = mode == Mode::Storm;
            let row = Row::new(mode.title(), note).showing(Exhibit::Pong(storm));
            let row = row
                .fact("BALLS", if storm { "3,000" } else { "1" })
                .fact("FIRST TO", if storm { "11,000" } else { "11" });
            row.opens(move |hub| Ok(PongScreen::new(mode, fastrand::u64(..), hub.sound.clone())))
        };
        modes.map(row).into()
    })
}

/// What people call `difficulty`.
pub(crate) fn difficulty_title(difficulty: Difficulty) -> String {
    format!("{difficulty:?}")
}
