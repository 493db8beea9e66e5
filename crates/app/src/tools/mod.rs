//! Work that needs no window.

pub mod autoplay;
pub mod check;
pub mod export;
pub mod stress;
