//! The simulation, through its public API.

mod arranging;
mod bad_scripts;
mod bulletml;
mod check;
mod definitions;
mod docs;
mod estimate;
mod field;
mod gallery;
mod geometry;
mod items;
mod lasers;
mod model;
mod motions;
mod own_rules;
mod phases;
mod pilot;
mod pong;
mod portability;
mod proceeding;
mod replays;
mod rings;
mod rules;
mod scripts;
mod selections;
mod support;
