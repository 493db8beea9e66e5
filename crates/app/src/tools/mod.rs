//! Work that needs no window.

pub mod autoplay;
pub mod check;
pub mod export;
pub(crate) mod list;
pub(crate) mod new;
pub(crate) mod package;
pub mod stress;
pub(crate) mod trace;
