//! A game's scripts, ships and colours, by name.

pub mod palette;
pub mod ships;
pub mod source;
