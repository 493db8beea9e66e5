//! The Tamayoke game.

mod art;
pub mod cli;
pub mod draw;
pub mod export;
pub mod gpu;
pub mod home;
mod list;
pub mod play;
pub mod pong;
pub mod reel;
pub mod replay;
pub mod ships;
pub mod sound;
pub mod source;
pub mod stress;
mod trace;
pub mod window;
