//! What the ship did in each frame, so that winding back and forth shows the same game.

use std::collections::BTreeMap;

use glam::Vec2;
use tamayoke_sim::{Input, Result};

use crate::draw::Show;
use crate::reel::frame_of;

/// The buttons held in each frame, and where the ship was dragged to. Past their end it rests.
#[derive(Clone, Debug, Default)]
pub struct Flight {
    inputs: Vec<Input>,
    places: BTreeMap<u32, Vec2>,
}

impl Flight {
    pub fn of(inputs: Vec<Input>) -> Self {
        Self { inputs, places: BTreeMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty() && self.places.is_empty()
    }

    /// Holds `input` in the tick after `frame`, and forgets all that came later.
    pub fn steer(&mut self, frame: u32, input: Input) {
        self.cut(frame);
        self.inputs.resize(frame as usize, Input::default());
        self.inputs.push(input);
    }

    /// Puts the ship of `show` at `position` now, and forgets all that came later.
    pub fn drag(&mut self, show: &mut Show, position: Vec2) {
        self.cut(frame_of(show));
        self.places.insert(frame_of(show), position);
        self.place(show);
    }

    /// Runs the next tick of `show`.
    pub fn step(&self, show: &mut Show) -> Result<()> {
        // No tick leads up to frame 0.
        self.place(show);
        show.follow(self.inputs.get(frame_of(show) as usize).copied().unwrap_or_default())?;
        self.place(show);
        Ok(())
    }

    fn cut(&mut self, frame: u32) {
        self.inputs.truncate(frame as usize);
        self.places.split_off(&(frame + 1));
    }

    fn place(&self, show: &mut Show) {
        if let Some(&position) = self.places.get(&frame_of(show)) {
            let world = show.game_mut().world_mut();
            world.player.position = world.rules().keep_inside(position);
            world.player.previous = world.player.position;
        }
    }
}
