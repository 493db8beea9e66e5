//! Making the screen that a route leads to.

use std::rc::Rc;

use anyhow::Result;

use super::play::Play;
use super::pong::PongScreen;
use super::replay::Viewer;
use super::route::{Route, Start};
use super::screen::Screen;
use super::services::Services;
use super::{lab, menu, stress};
use crate::pack::source::{Source, StartOptions};
use crate::save::replays;

/// A route, once its screen has been made.
pub(super) enum Change {
    Open(Box<dyn Screen>),
    /// The same, over the first screen alone.
    Begin(Box<dyn Screen>),
    Back,
    Exit,
}

pub(super) fn follow(route: Route, services: &Rc<Services>) -> Result<Change> {
    Ok(Change::Open(match route {
        Route::Back => return Ok(Change::Back),
        Route::Exit => return Ok(Change::Exit),
        Route::Game(entry, options) => {
            let start = Start::Pattern(Source::Listed(entry), options);
            return Ok(Change::Begin(Box::new(Play::new(services, start))));
        }
        Route::Menu(which) => Box::new(menu::open(services, which)),
        Route::Play(start) => Box::new(Play::new(services, start)),
        Route::Replay(path) => Box::new(Viewer::new(services, replays::open(&path)?, 0)?),
        Route::Pong(mode) => Box::new(PongScreen::new(services, mode, fastrand::u64(..))),
        Route::Stress => Box::new(stress::StressScreen::usual(services)?),
        Route::Lab => Box::new(lab::Lab::new(services, lab::find(None)?, &StartOptions::default())),
    }))
}
