//! The simulation, through its public API.

mod bad_scripts;
mod bulletml;
mod field;
mod items;
mod lasers;
mod model;
mod motions;
mod pong;
mod replays;
mod rules;
mod scripts;
mod support;
