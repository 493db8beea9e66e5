//! Where the current game's saves are.

use crate::platform::home::Home;

/// The folder of the current game's saves.
pub fn home() -> anyhow::Result<Home> {
    let (home, game) = (Home::find()?, crate::pack::current());
    Ok(if game.is_built_in() { home } else { home.of_game(&game.manifest.name) })
}
