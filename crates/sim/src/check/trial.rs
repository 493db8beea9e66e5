//! Runs of the real game. A script cannot be copied, so going back means starting again.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::{Ending, Moment, Status, Task};
use crate::{EnemyId, Error, Event, Game, Input, Options, Outcome, Pattern, TICKS_PER_SECOND, World};

/// Without a stated length, a pattern is checked for this long,
const USUAL_FRAMES: u32 = 60 * TICKS_PER_SECOND;
/// and until this long after its last new enemy or phase,
const LULL_FRAMES: u32 = 20 * TICKS_PER_SECOND;
/// but no longer than this.
const MOST_FRAMES: u32 = 15 * 60 * TICKS_PER_SECOND;

/// Why a check stopped without a report.
pub(super) enum Halt {
    Cancelled,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// The pattern under test, and whoever is waiting for the answer.
pub(super) struct Course<'a> {
    pub pattern: Rc<dyn Pattern>,
    pub options: Options,
    pub frames: Option<u32>,
    watch: &'a mut dyn FnMut(Status) -> ControlFlow<()>,
    pub status: Status,
}

/// One run from frame 0. Hits are seen but do no harm, which changes nothing before the first.
pub(super) struct Trial {
    pub game: Game,
    /// The frame to reach, as far as is known yet.
    pub goal: u32,
    newest_enemy: EnemyId,
}

impl<'a> Course<'a> {
    pub fn new(
        pattern: Rc<dyn Pattern>,
        options: &Options,
        frames: Option<u32>,
        watch: &'a mut dyn FnMut(Status) -> ControlFlow<()>,
    ) -> Self {
        let status = Status { task: Task::Search, done: 0, total: 0 };
        Self { pattern, options: Options { invincible: true, ..options.clone() }, frames, watch, status }
    }

    pub fn start(&self) -> Result<Trial, Halt> {
        self.start_with_seed(0)
    }

    /// A run whose seed is `later` than the one that was asked for.
    pub fn start_with_seed(&self, later: u64) -> Result<Trial, Halt> {
        let options = Options { seed: self.options.seed.wrapping_add(later), ..self.options.clone() };
        let game = Game::new(Rc::clone(&self.pattern), options)?;
        Ok(Trial { game, goal: self.frames.unwrap_or(USUAL_FRAMES), newest_enemy: EnemyId::default() })
    }

    /// A run that has played `inputs`.
    pub fn resume(&mut self, inputs: &[Input]) -> Result<Trial, Halt> {
        let mut trial = self.start()?;
        inputs.iter().try_for_each(|&input| self.tick(&mut trial, input))?;
        Ok(trial)
    }

    pub fn tick(&mut self, trial: &mut Trial, input: Input) -> Result<(), Halt> {
        trial.game.tick(input)?;
        let world = trial.game.world();
        let newest = world.enemies().last().map_or(trial.newest_enemy, |enemy| enemy.id);
        if self.frames.is_none() && (newest > trial.newest_enemy || world.phase.is_some()) {
            let busy = world.phase.as_ref().map_or(0, |phase| phase.ticks_left.min(MOST_FRAMES));
            trial.goal = (world.frame() + busy + LULL_FRAMES).clamp(USUAL_FRAMES, MOST_FRAMES);
            trial.newest_enemy = trial.newest_enemy.max(newest);
        }
        if (self.watch)(self.status).is_break() { Err(Halt::Cancelled) } else { Ok(()) }
    }
}

impl Trial {
    pub fn world(&self) -> &World {
        self.game.world()
    }

    pub fn moment(&self) -> Moment {
        Moment { frame: self.world().frame(), position: self.world().player.position }
    }

    pub fn is_hit(&self) -> bool {
        self.world().events.iter().any(|event| matches!(event, Event::Hit { .. }))
    }

    /// How the last tick ended the run, if it did.
    pub fn ending(&self) -> Option<Ending> {
        if self.is_hit() {
            Some(Ending::Stopped(self.moment()))
        } else if self.game.outcome() == Outcome::Cleared {
            Some(Ending::Cleared)
        } else {
            (self.world().frame() >= self.goal).then_some(Ending::Survived)
        }
    }
}
