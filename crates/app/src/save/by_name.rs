//! Keeps a difficulty by its name.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};
use tamayoke_sim::Difficulty;

pub fn serialize<S: Serializer>(difficulty: &Difficulty, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(difficulty.name())
}

pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Difficulty, D::Error> {
    crate::pack::source::parse_difficulty(&String::deserialize(from)?).map_err(Error::custom)
}
