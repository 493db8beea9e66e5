//! What the ship does in each frame, so that any frame can be reached again.

use std::collections::BTreeMap;

use glam::Vec2;
use tamayoke_sim::{Game, Input};

/// The buttons held in each frame, and where the ship was dragged to. Past their end it rests.
#[derive(Clone, Debug, Default)]
pub struct Track {
    inputs: Vec<Input>,
    places: BTreeMap<u32, Vec2>,
}

impl Track {
    /// The track of these buttons.
    pub fn of(inputs: Vec<Input>) -> Self {
        Self { inputs, places: BTreeMap::new() }
    }

    /// Whether the ship only rests.
    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty() && self.places.is_empty()
    }

    /// The buttons held in the tick after `frame`.
    pub(super) fn input(&self, frame: u32) -> Input {
        self.inputs.get(frame as usize).copied().unwrap_or_default()
    }

    /// Holds `input` in the tick after `frame`, and forgets all that came later.
    pub(super) fn steer(&mut self, frame: u32, input: Input) {
        self.cut(frame);
        self.inputs.resize(frame as usize, Input::default());
        self.inputs.push(input);
    }

    /// Puts the ship at `position` in `frame`, and forgets all that came later.
    pub(super) fn drag(&mut self, frame: u32, position: Vec2) {
        self.cut(frame);
        self.places.insert(frame, position);
    }

    /// Moves the ship of `game`, if it was dragged in this frame.
    pub(super) fn place(&self, game: &mut Game) {
        if let Some(&position) = self.places.get(&(game.ticks() as u32)) {
            let world = game.world_mut();
            world.player.position = world.rules().keep_inside(position);
            world.player.previous = world.player.position;
        }
    }

    fn cut(&mut self, frame: u32) {
        self.inputs.truncate(frame as usize);
        self.places.split_off(&(frame + 1));
    }
}
