//! What a check found.

use glam::Vec2;

use super::{DangerMap, Estimate};
use crate::Input;

/// The best way found through a pattern, and what was measured along it.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// How the way ends.
    pub ending: Ending,
    /// The buttons for each frame from 1 on. A game with the same options replays them exactly.
    pub inputs: Vec<Input>,
    /// Where the ship is in each frame from 0 on.
    pub path: Vec<Vec2>,
    /// The least room between its hitbox and another, and when; `None` if none came within [`super::WIDE_OPEN`].
    pub narrowest: Option<(f32, Moment)>,
    /// How much it moves.
    pub movement: Movement,
    /// Where it would not have to move at all.
    pub still: StillSpots,
    /// The lines that fire bullets on top of it, earliest first.
    pub ambushes: Vec<Ambush>,
    /// Where the bullets went.
    pub danger: DangerMap,
    /// How hard the pattern is, past the end of the way too.
    pub difficulty: Estimate,
}

impl Report {
    /// Whether the way takes no hit.
    pub fn dodged(&self) -> bool {
        !matches!(self.ending, Ending::Stopped(_))
    }

    /// How many frames it covers.
    pub fn frames(&self) -> u32 {
        self.inputs.len() as u32
    }
}

/// How a way ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// The pattern was over, and the field empty.
    Cleared,
    /// The frames to be checked ran out while the pattern went on.
    Survived,
    /// No way was found past this hit, which does not show that there is none.
    Stopped(Moment),
}

/// A time and a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// Counted from 1.
    pub frame: u32,
    /// In the field.
    pub position: Vec2,
}

/// How much the ship moves. It keeps a comfortable distance, so a daring player could move less.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Movement {
    /// The length of its path.
    pub distance: f32,
    /// The frames in which it moves.
    pub frames: u32,
    /// How often its direction or speed changes.
    pub turns: u32,
}

/// Places where a ship that is put there at frame 0, and never moves, is never hit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StillSpots {
    /// Each was played in the real game, with bullets aiming at it.
    pub spots: Vec<Vec2>,
    /// How many places were played. There may be more spots between them.
    pub tried: u32,
}

/// Bullets from one line that appear beside the ship and turn lethal before a person could react.
#[derive(Clone, Debug, PartialEq)]
pub struct Ambush {
    /// When and where the first appears.
    pub first: Moment,
    /// Ticks for which it is harmless.
    pub warning: u32,
    /// How many there are.
    pub bullets: u32,
    /// The file that fires them, where known.
    pub file: Option<String>,
    /// The line that fires them; 0 if unknown.
    pub line: u32,
}
