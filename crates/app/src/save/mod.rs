//! Settings, scores, capture history the window's size and replays, kept in the data folder.

mod merge;
mod notices;
mod preferences;
mod reading;
mod records;
pub mod replays;
mod saved;
#[cfg(test)]
mod tests;
mod window;

pub use self::notices::Notices;
pub use self::preferences::{Bounded, Preferences};
pub use self::records::{Records, Score, Tally, date};
pub use self::saved::{Format, Saved};
pub use self::window::WindowSize;
use crate::platform::home::Home;

/// The folder of the current game's saves.
pub fn home() -> anyhow::Result<Home> {
    let (home, game) = (Home::find()?, crate::pack::current());
    Ok(if game.is_built_in() { home } else { home.of_game(&game.manifest.name) })
}

/// Keeps a difficulty by its name.
mod by_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};
    use tamayoke_sim::Difficulty;

    pub fn serialize<S: Serializer>(difficulty: &Difficulty, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(difficulty.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Difficulty, D::Error> {
        crate::pack::source::parse_difficulty(&String::deserialize(from)?).map_err(Error::custom)
    }
}
