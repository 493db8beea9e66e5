//! The Tamayoke game.

mod art;
pub mod draw;
pub mod export;
pub mod gpu;
pub mod play;
pub mod window;
