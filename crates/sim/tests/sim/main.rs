//! The simulation, through its public API.

mod bad_scripts;
mod bulletml;
mod check;
mod definitions;
mod docs;
mod field;
mod gallery;
mod items;
mod lasers;
mod model;
mod motions;
mod pilot;
mod pong;
mod replays;
mod rings;
mod rules;
mod scripts;
mod support;
