//! What is known of a game's frames: the inputs that lead to each, and where playing can start from.

use std::rc::Rc;

use glam::vec2;
use tamayoke_sim::{Error, Game, Options, Outcome, Pattern, Replay, Result, TICKS_PER_SECOND};

use super::moment::Moment;
use super::track::Track;

/// Checkpoints lie at least this far apart, and hold no more bullets than this, so that they stay small together.
const CHECKPOINT_GAP: u32 = 10 * TICKS_PER_SECOND;
const CHECKPOINT_BULLETS: usize = 10_000;

#[derive(Clone)]
pub(super) struct Course {
    pattern: Rc<dyn Pattern>,
    options: Options,
    pub track: Track,
    /// Whether a clear is greeted with fireworks, and a lost game stands still.
    pub has_ending: bool,
    /// The recording that the track is from.
    pub replay: Option<Rc<Replay>>,
    /// The last frame that has been compared with it.
    pub compared: u32,
    /// What was wrong with the first frame that differed.
    pub desync: Option<Error>,
    /// The frame of the latest error.
    pub failed_at: u32,
    /// Earliest first.
    checkpoints: Vec<Rc<Moment>>,
}

impl Course {
    pub fn new(game: &Game) -> Self {
        Self {
            pattern: Rc::clone(game.pattern()),
            options: game.options().clone(),
            track: Track::default(),
            has_ending: false,
            replay: None,
            compared: 0,
            desync: None,
            failed_at: 0,
            checkpoints: Vec::new(),
        }
    }

    /// Runs the next tick of `moment`, as the track has it.
    pub fn step(&mut self, moment: &mut Moment) -> Result<()> {
        let (input, before) = (self.track.input(moment.frame()), moment.game.outcome());
        // No tick leads up to frame 0.
        self.track.place(&mut moment.game);
        moment.game.tick(input).inspect_err(|_| self.failed_at = moment.frame())?;
        self.track.place(&mut moment.game);

        let (world, frame) = (moment.game.world(), moment.frame());
        moment.effects.tick(world);
        moment.finale = if [before, moment.game.outcome()].contains(&Outcome::Playing) { 0 } else { moment.finale + 1 };
        if self.has_ending && before == Outcome::Cleared && moment.finale == 1 {
            let field = world.rules().size;
            moment.effects.celebrate(field * vec2(0.5, 0.4), field.min_element() * 0.45, 12);
        }
        if let Some(replay) = self.replay.as_ref().filter(|_| frame > self.compared && self.desync.is_none()) {
            (self.compared, self.desync) = (frame, replay.compare(&moment.game).err());
        }
        let latest = self.checkpoints.last().map_or(0, |latest| latest.frame());
        if frame >= latest + CHECKPOINT_GAP && world.field.len() <= CHECKPOINT_BULLETS {
            self.checkpoints.extend(moment.checkpoint().map(Rc::new));
        }
        Ok(())
    }

    /// The latest frame, up to `frame`, that playing can start from.
    pub fn start_before(&self, frame: u32) -> u32 {
        self.checkpoint_before(frame).map_or(0, Moment::frame)
    }

    /// The game in that frame.
    pub fn open_before(&self, frame: u32) -> Result<Moment> {
        let mut moment = match self.checkpoint_before(frame).and_then(Moment::checkpoint) {
            Some(moment) => moment,
            None => Moment::new(Game::new(Rc::clone(&self.pattern), self.options.clone())?),
        };
        self.track.place(&mut moment.game);
        Ok(moment)
    }

    /// The track has changed after `frame`.
    pub fn forget_after(&mut self, frame: u32) {
        self.checkpoints.retain(|checkpoint| checkpoint.frame() <= frame);
        self.compared = u32::MAX;
    }

    fn checkpoint_before(&self, frame: u32) -> Option<&Moment> {
        self.checkpoints.iter().rfind(|checkpoint| checkpoint.frame() <= frame).map(Rc::as_ref)
    }
}
