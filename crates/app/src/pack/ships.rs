//! The ships that can be flown.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use tamayoke_sim::{Ship, unknown};

/// The built-in ships, the usual one first.
pub fn all() -> &'static [Arc<Ship>] {
    static ALL: LazyLock<Vec<Arc<Ship>>> = LazyLock::new(|| {
        let ships = tamayoke_assets::ships().map(|(name, source)| Ship::from_luau(name, source));
        ships.map(|ship| ship.expect("the built-in ships are tested").into()).collect()
    });
    &ALL
}

/// The built-in ship called `text`, in either letter case, or else the one in the script at that path.
pub fn parse(text: &str) -> Result<Arc<Ship>, String> {
    if let Some(ship) = all().iter().find(|ship| ship.name.eq_ignore_ascii_case(text.trim())) {
        return Ok(Arc::clone(ship));
    } else if Path::new(text).extension().is_none() {
        return Err(unknown("ship", text, tamayoke_assets::ships().map(|(name, _)| name)));
    }
    let source = crate::pack::source::read(Path::new(text)).map_err(|error| format!("cannot read {text}: {error}"))?;
    Ship::from_luau(text, &source).map(Arc::new).map_err(|error| error.to_string())
}
