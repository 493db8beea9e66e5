//! Settings, scores, capture history and the window's size, kept as TOML in the data folder.

mod merge;
mod notices;
mod preferences;
mod reading;
mod records;
mod saved;
#[cfg(test)]
mod tests;
mod window;

pub use self::{
    notices::Notices,
    preferences::{Bounded, Preferences},
    records::{Records, Score, Tally, date},
    saved::{Format, Saved},
    window::WindowSize,
};

/// Keeps a difficulty by its name.
mod by_name {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use tamayoke_sim::Difficulty;

    pub fn serialize<S: Serializer>(difficulty: &Difficulty, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(difficulty.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Difficulty, D::Error> {
        crate::source::parse_difficulty(&String::deserialize(from)?).map_err(Error::custom)
    }
}
