//! A pattern being played: a world, and whatever directs it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use crate::replay::Tape;
use crate::{
    Bundle, Error, Event, Input, OnHit, PlayerState, Result, Revision, Rules, Ship, Source, Tuning, World, unknown,
};

/// Something that can be played from the start any number of times.
pub trait Pattern {
    /// Sets `world` up, at frame 0, and returns what will direct it from there.
    fn start(&self, world: &mut World, options: &Options) -> Result<Box<dyn Director>>;

    /// The files that its games have read so far, if it is made of files. A replay carries these.
    fn bundle(&self) -> Option<Bundle> {
        None
    }
}

/// One run of a [`Pattern`].
pub trait Director {
    /// Gives this frame's orders, after the world has moved.
    fn direct(&mut self, world: &mut World) -> Result<Progress>;

    /// The name of the file that a [`Source`] refers to.
    fn file_name(&self, _file: u32) -> Option<String> {
        None
    }

    /// A director that will do just as this one, if it can be copied at this moment.
    fn copy(&self) -> Option<Box<dyn Director>> {
        None
    }
}

/// Whether a [`Director`] has more to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It may give more orders.
    Running,
    /// It is done; the game is cleared once the field is empty.
    Finished,
}

/// How a pattern is to be run. A replay records every field but the tuning.
#[derive(Clone, Debug)]
pub struct Options {
    /// The seed of all randomness.
    pub seed: u64,
    /// Difficulty, from 0 to 1.
    pub rank: f64,
    /// Values, as typed, for parameters that the pattern declares. The last for a name wins.
    pub params: Vec<(String, String)>,
    /// What the player flies, unless the pattern declares a ship of its own.
    pub ship: Option<Arc<Ship>>,
    /// The level of power to start with, from 1 to 4, in place of the pattern's.
    pub power: Option<u32>,
    /// The lives to start with, from 1 to 99, in place of the pattern's.
    pub lives: Option<u32>,
    /// The bombs for each life, at most 99, in place of the pattern's.
    pub bombs: Option<u32>,
    /// Hits do no harm.
    pub invincible: bool,
    /// Pins BulletML's `$rand`, which otherwise comes from the seed.
    pub rand: Option<f64>,
    /// A BulletML pattern starts again whenever it has finished.
    pub looping: bool,
    /// How ticks use the processor.
    pub tuning: Tuning,
    /// The rules to play under. Only a replay has any but the current ones.
    pub revision: Revision,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            rank: 0.5,
            params: Vec::new(),
            ship: None,
            power: None,
            lives: None,
            bombs: None,
            invincible: false,
            rand: None,
            looping: false,
            tuning: Tuning::default(),
            revision: Revision::CURRENT,
        }
    }
}

/// A parameter that a pattern declared.
#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    /// Its name.
    pub name: String,
    /// What it may be, and is.
    pub kind: ParamKind,
}

/// The range and value of a [`Param`].
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line names its fields")]
pub enum ParamKind {
    /// A `value` from `min` to `max`, which may have to be `whole`.
    Number { value: f64, min: f64, max: f64, whole: bool },
    /// A `value` out of `choices`.
    Choice { value: String, choices: Vec<String> },
    /// A `value` that is on or off.
    Switch { value: bool },
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It goes on.
    Playing,
    /// The pattern has finished, and no bullet, enemy or item is left.
    Cleared,
    /// The last life is gone.
    GameOver,
}

/// A pattern being played. The same options and inputs always give the same game.
pub struct Game {
    pattern: Rc<dyn Pattern>,
    options: Options,
    /// Stills share it, for the names of files.
    director: Rc<RefCell<Box<dyn Director>>>,
    world: World,
    outcome: Outcome,
    failure: Option<Error>,
    ticks: u64,
    tape: Option<Tape>,
}

impl Game {
    /// Starts `pattern`. It fails if the pattern does, or `options` sets a parameter that it lacks.
    pub fn new(pattern: Rc<dyn Pattern>, options: Options) -> Result<Self> {
        let (world, director) = start(&*pattern, &options, options.seed)?;
        let declared = || world.params.iter().map(|param| param.name.as_str());
        if let Some((name, _)) =
            options.params.iter().find(|(name, _)| !declared().any(|known| known.eq_ignore_ascii_case(name)))
        {
            return Err(Error::new(unknown("parameter", name, declared())));
        }
        let director = Rc::new(director.into());
        Ok(Self { pattern, options, director, world, outcome: Outcome::Playing, failure: None, ticks: 0, tape: None })
    }

    /// Has a new game write down each tick, for [`Replay::of`](crate::Replay::of). After a tick it is too late.
    pub fn recorded(mut self) -> Self {
        if self.ticks == 0 {
            self.tape = Some(Tape::new(&self.world));
        }
        self
    }

    /// The same game from its start, recorded if this one is.
    pub fn again(&self) -> Result<Self> {
        let game = Self::new(Rc::clone(&self.pattern), self.options.clone())?;
        Ok(if self.tape.is_some() { game.recorded() } else { game })
    }

    /// An unrecorded copy that plays on as this game does. A script's coroutines cannot be copied, so it has one
    /// only in a frame in which it calls `proceedTo`, and in a copy that has yet to tick.
    pub fn checkpoint(&self) -> Option<Self> {
        let director = self.director.borrow().copy().filter(|_| self.failure.is_none())?;
        Some(Self { director: Rc::new(director.into()), failure: None, ..self.still() })
    }

    /// A copy of this moment, only to look at: its ticks fail.
    pub fn still(&self) -> Self {
        Self {
            pattern: Rc::clone(&self.pattern),
            options: self.options.clone(),
            director: Rc::clone(&self.director),
            world: self.world.clone(),
            outcome: self.outcome,
            failure: Some(Error::new("a still of a game cannot tick")),
            ticks: self.ticks,
            tape: None,
        }
    }

    pub(crate) fn tape(&self) -> Option<&Tape> {
        self.tape.as_ref()
    }

    pub(crate) fn set_tape(&mut self, tape: Tape) {
        self.tape = Some(tape);
    }

    /// The state of play.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The state of play, for tools that reach in. A change here is in no replay.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// The options that it was started with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The pattern that it plays.
    pub fn pattern(&self) -> &Rc<dyn Pattern> {
        &self.pattern
    }

    /// How it stands. The first ending holds, unless a continue is taken, though the world can tick on.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// How many ticks have run. Unlike [`World::frame`], this counts on through a restart.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The name of the file that fired a bullet.
    pub fn file_name(&self, source: Source) -> Option<String> {
        self.director.borrow().file_name(source.file)
    }

    /// Runs one tick. After an error the game stands still, and every tick returns that error.
    pub fn tick(&mut self, input: Input) -> Result<()> {
        if self.failure.is_none()
            && let Err(mut error) = self.advance(input)
        {
            error.file = error.file.or_else(|| self.director.borrow().file_name(error.file_index?));
            self.failure = Some(error);
        }
        self.failure.clone().map_or(Ok(()), Err)?;
        if let Some(tape) = &mut self.tape {
            tape.note(input, &self.world, self.outcome);
        }
        Ok(())
    }

    fn advance(&mut self, input: Input) -> Result<()> {
        self.ticks += 1;
        let ordered = self.world.field.ordered();
        if input.carry_on && self.outcome == Outcome::GameOver && self.world.can_continue() {
            self.outcome = Outcome::Playing;
        }
        self.world.tick(input)?;
        if self.world.rules().on_hit == OnHit::Restart && matches!(self.world.player.state, PlayerState::Struck(_)) {
            return self.restart();
        }
        let progress = self.director.borrow_mut().direct(&mut self.world)?;
        let world = &mut self.world;
        world.carry_followers()?;
        if let count @ 1.. = world.field.ordered().saturating_sub(ordered) {
            world.events.push(Event::Fire { count });
        }
        if self.outcome == Outcome::Playing {
            let nothing_left = progress == Progress::Finished && world.field.is_empty() && world.enemies().is_empty();
            if nothing_left {
                world.collect_items();
            }
            self.outcome = match world.player.state {
                PlayerState::Down(_) if world.player.lives == 0 => Outcome::GameOver,
                PlayerState::Flying if nothing_left && world.items.is_empty() => Outcome::Cleared,
                _ => Outcome::Playing,
            };
        }
        Ok(())
    }

    /// The next try draws new random numbers, and the miss stays on the record.
    fn restart(&mut self) -> Result<()> {
        let (position, misses) = (self.world.player.position, self.world.player.misses + 1);
        let (world, director) = start(&*self.pattern, &self.options, self.world.random.bits())?;
        (self.world, self.director) = (world, Rc::new(director.into()));
        self.world.player.misses = misses;
        self.world.events.push(Event::Restart { position });
        Ok(())
    }
}

fn start(pattern: &dyn Pattern, options: &Options, seed: u64) -> Result<(World, Box<dyn Director>)> {
    let mut world = World::new(Rules::default(), seed);
    world.invincible = options.invincible;
    (world.field.tuning, world.field.revision) = (options.tuning, options.revision);
    world.ship = options.ship.clone().unwrap_or(world.ship);
    let director = pattern.start(&mut world, options)?;
    world.equip(options);
    Ok((world, director))
}
