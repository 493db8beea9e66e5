//! A player made of code. It looks ahead on a copy of the world, so it foresees all that bullets in
//! flight will do, and nothing that a script has yet to order.

mod cost;
mod fallible;
mod lattice;
mod radar;
mod search;
mod style;

use glam::Vec2;

pub(crate) use cost::CostModel;
pub(crate) use fallible::FalliblePilot;
pub(crate) use lattice::Lattice;
pub(crate) use radar::Radar;
pub(crate) use search::{Effort, Future, Query, Search};
pub use style::PilotStyle;

use crate::{Input, PlayerState, World};

/// Ticks between plans, and the efforts to try in turn until one finds a way.
type Pace = (usize, [Effort; 2]);
const USUAL: Pace = (6, [Effort { horizon: 54, width: 24, stride: 3 }, Effort { horizon: 54, width: 200, stride: 2 }]);
/// Among this many bullets, running the future costs more than searching it.
const CROWD: usize = 20_000;
const CROWDED: Pace =
    (12, [Effort { horizon: 36, width: 48, stride: 2 }, Effort { horizon: 36, width: 300, stride: 1 }]);

const PAGE_TICKS: u32 = 90;

/// How a [`Pilot`] plays. The default only dodges, as well as it can.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Manner {
    /// Shoots, and lines up under enemies.
    pub shoot: bool,
    /// Bombs in the moment after a hit.
    pub bomb: bool,
    /// Ticks before it can act on what a script has just fired. A person needs about 15.
    pub reaction: u32,
    /// The room that it keeps around its hitbox, unless there is no other way.
    pub margin: f32,
}

/// Plays a live game. The same worlds always give the same inputs.
///
/// ```
/// use std::rc::Rc;
/// use tamayoke_sim::{Game, Manner, NoFiles, Options, Pilot, Script};
///
/// let script = Script::new("aimed.luau", b"every(20, function() fire { fan(5, 10), aim = true } end)", NoFiles);
/// let mut game = Game::new(Rc::new(script), Options::default())?;
/// let mut pilot = Pilot::new(Manner::default());
/// for _ in 0..300 {
///     game.tick(pilot.input(game.world()))?;
/// }
/// assert_eq!(game.world().player.misses, 0);
/// # Ok::<(), tamayoke_sim::Error>(())
/// ```
#[derive(Default)]
pub struct Pilot {
    manner: Manner,
    style: PilotStyle,
    /// The moves to come, next first.
    plan: Vec<Input>,
    /// Where to be after each coming tick, if the checker knows better than the pilot can.
    track: Vec<Vec2>,
    /// The frame and place that the plan goes on from.
    expected: (u32, Vec2),
    /// Ticks until the next plan.
    patience: usize,
    search: Search,
    /// It flies in place of all that, in the fallible style.
    fallible: Option<FalliblePilot>,
}

impl Pilot {
    /// A pilot with no plan yet. It can join a game at any frame.
    pub fn new(manner: Manner) -> Self {
        Self { manner, ..Self::default() }
    }

    /// The same pilot, playing for something other than survival alone.
    pub fn with_style(self, style: PilotStyle) -> Self {
        Self { style, ..self }
    }

    /// A pilot that keeps to `plan` from `world` on, as closely as aimed bullets let it.
    pub(crate) fn guided(manner: Manner, world: &World, plan: &[Input]) -> Self {
        let mut position = world.player.position;
        let expected = (world.frame(), position);
        let track = plan.iter().map(|&input| {
            position = world.rules().step(position, input);
            position
        });
        Self { plan: plan.to_vec(), track: track.collect(), expected, ..Self::new(manner) }
    }

    /// The buttons to hold in `world`'s next tick. Most calls cost nothing; about every sixth plans.
    pub fn input(&mut self, world: &World) -> Input {
        let player = &world.player;
        if player.state != PlayerState::Flying {
            let bomb = self.manner.bomb && matches!(player.state, PlayerState::Struck(_)) && !player.input.bomb;
            // A person is in time for about one hit in two.
            let is_in_time = self.fallible.take().is_some_and(|_| world.frame().is_multiple_of(2));
            return Input { bomb: bomb && (is_in_time || self.style != PilotStyle::Fallible), ..Input::default() };
        }
        if self.style == PilotStyle::Fallible {
            return self
                .fallible
                .get_or_insert_with(|| FalliblePilot::new(world.frame(), self.manner.shoot, true))
                .input(world);
        }
        if self.style == PilotStyle::Reckless {
            let home = CostModel::usual(world, self.manner.shoot).home;
            return Input { shoot: self.manner.shoot, ..style::reckless(world, home) };
        }
        if self.expected != (world.frame(), player.position) {
            (self.plan, self.track, self.patience) = Default::default();
        }
        if self.patience == 0 {
            self.replan(world);
        }
        self.patience -= 1;
        let input = self.plan.drain(..self.plan.len().min(1)).next().unwrap_or_default();
        self.track.drain(..self.track.len().min(1));
        self.expected = (world.frame() + 1, world.rules().step(player.position, input));
        // A player who cannot shoot may be being talked to, and a press turns the page.
        let is_between_presses = world.rules().terms.can_shoot == 0.0 && world.frame().is_multiple_of(PAGE_TICKS);
        let special = self.style == PilotStyle::Bold && style::is_time_for_special(world);
        Input { shoot: self.manner.shoot != is_between_presses, special, ..input }
    }

    fn replan(&mut self, world: &World) {
        let (patience, efforts) = if world.field.len() < CROWD { USUAL } else { CROWDED };
        self.patience = patience;
        // What it does until it has had time to react is already settled.
        let settled = self.manner.reaction as usize;
        self.plan.resize(self.plan.len().max(settled), Input::default());
        let track = self.track.get(settled..).unwrap_or_default();
        let usual = CostModel { margin: self.manner.margin, track, ..CostModel::usual(world, self.manner.shoot) };
        let cost_model = if self.style == PilotStyle::Bold { style::bold(world, usual) } else { usual };
        for effort in efforts {
            let mut future = Forecast(world.clone());
            future.0.invincible = true;
            if !self.plan[..settled].iter().all(|&input| future.next(input).is_some()) {
                return;
            }
            let (start, held) = (future.0.player.position, future.0.player.input);
            let query =
                Query { rules: world.rules(), start, held, old_plan: &self.plan[settled..], cost_model, effort };
            let plan = self.search.run(&query, &mut future);
            let agrees = self.plan[settled..].starts_with(&plan.inputs);
            if !agrees {
                self.plan.splice(settled.., plan.inputs);
            }
            if !plan.trapped {
                return;
            }
        }
    }
}

/// The world, left to itself.
struct Forecast(World);

impl Future for Forecast {
    fn next(&mut self, input: Input) -> Option<&World> {
        // The real game will report the same fault when it gets there.
        self.0.tick(input).ok().map(|()| &self.0)
    }
}
