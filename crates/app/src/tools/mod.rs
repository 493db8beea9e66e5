//! Work that needs no window.

pub mod autoplay;
pub mod check;
pub mod export;
pub(crate) mod list;
pub mod stress;
pub(crate) mod trace;
