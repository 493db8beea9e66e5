//! A ship is recorded as its script, so that it passes the same checks when it is read back.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::Ship;

pub fn serialize<S: Serializer>(ship: &Option<Arc<Ship>>, serializer: S) -> Result<S::Ok, S::Error> {
    let ship = ship.as_deref().filter(|ship| **ship != Ship::default());
    if ship.is_some_and(|ship| ship.source.is_empty()) {
        return Err(ser::Error::custom("only a ship made from a script can be recorded"));
    }
    ship.map(|ship| &ship.source).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Arc<Ship>>, D::Error> {
    match Option::<Vec<u8>>::deserialize(deserializer)? {
        None => Ok(None),
        #[cfg(feature = "luau")]
        Some(source) => Ship::from_luau("ship.luau", &source).map(|ship| Some(ship.into())).map_err(de::Error::custom),
        #[cfg(not(feature = "luau"))]
        Some(_) => Err(de::Error::custom("this build cannot run Luau")),
    }
}
