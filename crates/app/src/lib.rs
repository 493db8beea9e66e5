//! The Tamayoke game.

mod art;
pub mod check;
pub mod cli;
pub mod controls;
pub mod draw;
pub mod export;
pub mod gpu;
pub mod home;
pub mod hub;
mod interrupt;
pub mod lab;
mod list;
pub mod menu;
pub mod play;
pub mod pong;
pub mod reel;
pub mod replay;
pub mod ships;
pub mod sound;
pub mod source;
pub mod store;
pub mod stress;
mod trace;
pub mod window;
