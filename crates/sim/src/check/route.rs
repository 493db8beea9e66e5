//! Finding the way: the pilot flies until it is hit, then goes back and plans a detour with hindsight.

use glam::Vec2;

use super::Ending;
use super::trial::{Course, Halt, Trial};
use crate::pilot::{CostModel, Effort, Future, Query, Search};
use crate::{Input, Manner, Pilot, Random, World};

/// Frames to go back, try after try. Each time round the list, the search is wider and finer.
const SETBACKS: [usize; 6] = [30, 60, 120, 240, 480, 960];
/// A detour is planned this many frames past the hit.
const BEYOND: usize = 48;
/// Getting this much further means that an obstacle is behind, and the tries count from 0 again.
const HEADWAY: usize = 30;
/// The width times the layers of a detour's search, in the first round and at most.
const FIRST_NODES: usize = 15_000;
const MOST_NODES: usize = 240_000;

/// Inputs that the real game has run, and how that ended.
pub(super) struct Route {
    pub inputs: Vec<Input>,
    pub ending: Ending,
}

impl Route {
    fn is_stopped(&self) -> bool {
        matches!(self.ending, Ending::Stopped(_))
    }

    fn beats(&self, other: &Self) -> bool {
        !self.is_stopped() || self.inputs.len() > other.inputs.len()
    }
}

/// A route to the end, or else the one that got furthest, and whether it took hindsight.
pub(super) fn find(course: &mut Course, manner: Manner, retries: u32) -> Result<(Route, bool), Halt> {
    let mut best = fly(course, &[], &[], &[], manner)?;
    let needs_hindsight = best.is_stopped();
    let (mut obstacle, mut retry) = (best.inputs.len(), 0);
    let (mut search, mut random) = (Search::default(), Random::new(0));
    while best.is_stopped() && retry < retries as usize {
        let (past, setback) = best.inputs.split_at(best.inputs.len().saturating_sub(SETBACKS[retry % SETBACKS.len()]));
        let detour =
            plan_detour(course, &mut search, past, setback, manner, effort(retry, setback.len()), &mut random)?;
        // Flown blind, a detour is exact unless bullets aim; if they do, the pilot must dodge them along it.
        let mut route = fly(course, past, &detour, &[], manner)?;
        if !route.beats(&best) {
            route = fly(course, past, &[], &detour, manner)?;
        }
        if route.beats(&best) {
            best = route;
        }
        retry += 1;
        if best.inputs.len() >= obstacle + HEADWAY {
            (obstacle, retry) = (best.inputs.len(), 0);
        }
    }
    Ok((best, needs_hindsight))
}

fn effort(retry: usize, setback: usize) -> Effort {
    let (round, horizon) = (retry / SETBACKS.len(), setback + BEYOND);
    let stride = 3_usize.saturating_sub(round).max(1) + horizon / 300;
    let nodes = (FIRST_NODES << (2 * round).min(8)).min(MOST_NODES);
    Effort { horizon, width: nodes * stride / horizon, stride }
}

/// Replays `past`, holds `blind`, and then lets the pilot fly, along `guide` at first.
fn fly(course: &mut Course, past: &[Input], blind: &[Input], guide: &[Input], manner: Manner) -> Result<Route, Halt> {
    let mut trial = course.resume(past)?;
    let mut pilot = Pilot::guided(manner, trial.world(), guide);
    let (mut inputs, mut blind) = (past.to_vec(), blind.iter());
    loop {
        if let Some(ending) = trial.ending() {
            return Ok(Route { inputs, ending });
        }
        let planned = blind.next().map(|&input| Input { shoot: manner.shoot, ..input });
        let input = planned.unwrap_or_else(|| pilot.input(trial.world()));
        course.status.done = course.status.done.max(trial.world().frame());
        course.status.total = trial.goal.max(course.status.done);
        course.tick(&mut trial, input)?;
        inputs.push(input);
    }
}

/// Searches from the end of `past`, against what really happens when `failed` follows it.
fn plan_detour(
    course: &mut Course,
    search: &mut Search,
    past: &[Input],
    failed: &[Input],
    manner: Manner,
    effort: Effort,
    random: &mut Random,
) -> Result<Vec<Input>, Halt> {
    let trial = course.resume(past)?;
    let (rules, player) = (trial.world().rules().clone(), trial.world().player.clone());
    // Each try leans toward another place, or all would make the same mistake.
    let home = rules.size * Vec2::new(random.range(0.1, 0.9) as f32, random.range(0.5, 0.95) as f32);
    let cost_model = CostModel { home, margin: manner.margin, ..CostModel::default() };
    let query =
        Query { rules: &rules, start: player.position, held: player.input, old_plan: failed, cost_model, effort };
    let mut future = Hindsight { course, trial, halt: None };
    let plan = search.run(&query, &mut future);
    future.halt.map_or(Ok(plan.inputs), Err)
}

/// The real game, script and all.
struct Hindsight<'a, 'b> {
    course: &'a mut Course<'b>,
    trial: Trial,
    halt: Option<Halt>,
}

impl Future for Hindsight<'_, '_> {
    fn next(&mut self, input: Input) -> Option<&World> {
        // The longest stride may overrun the goal, where nothing counts any more.
        if self.trial.world().frame() >= self.trial.goal + 8 {
            return None;
        }
        self.halt = self.course.tick(&mut self.trial, input).err();
        self.halt.is_none().then(|| self.trial.world())
    }
}
