//! The ships that can be flown.

use std::path::Path;
use std::sync::Arc;

use tamayoke_sim::{Ship, unknown};

use super::store::MOST_FILE_BYTES;
use crate::platform::files::read_input;

/// The current game's ships, the usual one first.
pub fn all() -> &'static [Arc<Ship>] {
    &super::current().ships
}

/// The game's ship called `text`, in either letter case, or else the one in the script at that path.
pub fn parse(text: &str) -> Result<Arc<Ship>, String> {
    if let Some(ship) = all().iter().find(|ship| ship.name.eq_ignore_ascii_case(text.trim())) {
        return Ok(Arc::clone(ship));
    } else if Path::new(text).extension().is_none() {
        let names = Vec::from_iter(all().iter().map(|ship| ship.name.to_lowercase()));
        return Err(unknown("ship", text, names.iter().map(String::as_str)));
    }
    let source =
        read_input(Path::new(text), MOST_FILE_BYTES).map_err(|error| format!("cannot read {text}: {error}"))?;
    let ship = Ship::from_luau(text, &source).map_err(|error| error.to_string())?;
    check_figures(&ship).map_err(|error| format!("{text}: {error}"))?;
    Ok(ship.into())
}

/// Fails if the game lacks a figure that `ship` names.
pub fn check_figures(ship: &Ship) -> anyhow::Result<()> {
    let (media, shots) = (super::current().media(), ship.guns.iter().map(|gun| gun.shape.or("shot")));
    shots.chain([ship.hull.or("ship")]).try_for_each(|name| media.require("figure", name))
}
