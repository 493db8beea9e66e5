//! What no command at all does.

use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use anyhow::Result;

use crate::platform::desktop;
use crate::screens::menu;
use crate::screens::route::Menu;
use crate::screens::window::Display;

/// Shows the title screen, and then the game that the player has chosen there, if any.
pub fn run() -> Result<ExitCode> {
    let next = {
        let display = Display::open()?;
        let (services, mut title) = (Rc::clone(display.services()), menu::open(display.services(), Menu::Title));
        display.show(&mut title)?;
        services.next_game.take()
    };
    match next {
        None => Ok(ExitCode::SUCCESS),
        Some(game) if game.as_os_str().is_empty() => desktop::run_again([""; 0]),
        Some(game) => desktop::run_again([Path::new("--game"), &std::path::absolute(game)?]),
    }
}
