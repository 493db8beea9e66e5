//! The Tamayoke game. `docs/architecture.md` gives the order of its layers.

// These panic on a closed pipe, which would lose a run. `console` does not.
#![cfg_attr(not(test), deny(clippy::print_stderr, clippy::print_stdout))]

pub mod cli;
pub mod pack;
pub mod platform;
pub mod playthrough;
pub mod save;
pub mod screens;
pub mod sound;
pub mod tools;
pub mod ui;
pub mod view;
