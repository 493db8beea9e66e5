//! The Tamayoke game.

// These panic on a closed pipe, which would lose a run. `console` does not.
#![cfg_attr(not(test), deny(clippy::print_stderr, clippy::print_stdout))]

mod art;
mod autoplay;
pub mod check;
pub mod cli;
mod console;
pub mod controls;
pub mod draw;
pub mod export;
mod files;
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
pub mod wake;
pub mod window;
