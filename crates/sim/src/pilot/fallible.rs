//! A pilot with a person's limits, whose misses say how hard a pattern is.
//!
//! It sees only what is on the screen, expects it to fly straight on, acts a quarter of a second after it looks,
//! and misjudges courses, its own place and its timing.

use std::collections::VecDeque;

use fearless_simd::dispatch;
use glam::Vec2;

use super::cost::CostModel;
use super::search::{MOVES, buttons};
use super::style::toward;
use crate::field::Sighting;
use crate::geometry::point_gap_squared;
use crate::{Angle, Input, Random, World};

/// Ticks from a look to the first move that answers it.
const REACTION: usize = 15;
/// Ticks from one look to the next.
const LOOK_EVERY: [f64; 2] = [4.0, 8.0];
/// It is wrong about its own place by up to this much each way,
const MISJUDGED: f64 = 1.25;
/// about the velocity of all that it sees by up to this share along and across, for each unit of speed,
const MISREAD: [f64; 2] = [0.02, 0.009];
/// and holds a key up to this many ticks too long or too short.
const MISTIMED: f64 = 1.0;
/// When it is not looking, it heads for a place up to this share of the field from the start, for this many ticks.
const STRAYING: Vec2 = Vec2::new(0.6, 0.4);
const STRAY_TICKS: usize = 60;
/// Its favourite place lies up to this share of the field to either side of the start, and above it.
const ROAMING: Vec2 = Vec2::new(0.3, 0.15);
/// It drifts from one side of that to the other and back in this many ticks.
const ROAMING_TICKS: u32 = 900;

/// Past this share of the field above or below the start, each whole field further costs this much. Without that
/// it would ride any channel between bullets right up to where they come from.
const TERRITORY: f32 = 0.2;
const TRESPASS: f32 = 3.0;
/// The cost of a whole field to one side of its favourite place, which stops a stream herding it into a corner.
const ASIDE: f32 = 0.5;

/// It thinks of holding each move for so many ticks, and then resting until [`HORIZON`].
const HOLDS: [f32; 3] = [3.0, 8.0, 20.0];
const HORIZON: f32 = 36.0;
/// A gap this wide is no worry.
const COMFORT: f32 = 12.0;
/// A threat this many ticks away worries it half as much.
const URGENCY: f32 = 8.0;
/// How much the cost of a place counts against its worries.
const PLACE_WEIGHT: f32 = 1.5;
/// A long laser segment is seen as a row of dots this far apart.
const DOT_SPACING: f32 = 6.0;
const MOST_DOTS: u32 = 64;
const LANES: usize = 16;

/// The same worlds and seed always give the same inputs.
pub(crate) struct FalliblePilot {
    shoots: bool,
    looks: bool,
    /// Where in its roaming it starts.
    phase: Angle,
    random: Random,
    /// What it has decided and not yet done, next first.
    decided: VecDeque<Input>,
    threats: Vec<Threats>,
    count: usize,
    /// How many threats it has thought about, which is most of its work.
    pub weighed: u64,
}

/// Threats side by side, as they will be when the next move begins, relative to the ship.
#[derive(Clone, Copy, Default)]
struct Threats {
    x: [f32; LANES],
    y: [f32; LANES],
    move_x: [f32; LANES],
    move_y: [f32; LANES],
    /// The distance inside which it worries; 0 in a lane that is not in use.
    reach: [f32; LANES],
}

impl FalliblePilot {
    /// The pilots numbered from 0 up are spread evenly over the places where they like to be.
    /// One that never `looks` takes the same path whatever is fired.
    pub fn new(number: u32, shoots: bool, looks: bool) -> Self {
        let (phase, random) = (Angle(number.reverse_bits()), Random::new(number.into()));
        let decided = [Input::default(); REACTION].into();
        Self { shoots, looks, phase, random, decided, threats: Vec::new(), count: 0, weighed: 0 }
    }

    /// The buttons to hold in `world`'s next tick.
    pub fn input(&mut self, world: &World) -> Input {
        if self.decided.len() == REACTION {
            if self.looks { self.decide(world) } else { self.stray(world) }
        }
        Input { shoot: self.shoots, ..self.decided.pop_front().unwrap_or_default() }
    }

    fn place_after_deciding(&self, world: &World) -> Vec2 {
        self.decided.iter().fold(world.player.position, |place, &input| world.rules().step(place, input))
    }

    fn stray(&mut self, world: &World) {
        let (rules, mut place) = (world.rules(), self.place_after_deciding(world));
        let way = Vec2::from([(); 2].map(|()| self.random.range(-1.0, 1.0) as f32));
        let goal = CostModel::usual(world, false).home + way * STRAYING * rules.size;
        for _ in 0..STRAY_TICKS {
            let input = toward(rules, goal - place);
            self.decided.push_back(input);
            place = rules.step(place, input);
        }
    }

    fn decide(&mut self, world: &World) {
        let rules = world.rules();
        // No draw depends on the pattern, so a change to it leaves the pilot's errors as they were.
        let errors = [MISJUDGED, MISJUDGED, MISREAD[0], MISREAD[1], MISTIMED];
        let [x, y, along, across, late] = errors.map(|most| self.random.range(-most, most) as f32);
        let ticks = self.random.range(LOOK_EVERY[0], LOOK_EVERY[1] + 1.0) as usize;
        let start = self.place_after_deciding(world);
        self.look(world, start + Vec2::new(x, y), Vec2::new(along, across));
        self.weighed += self.count as u64;

        let mut cost_model = CostModel::usual(world, self.shoots);
        if !cost_model.lined_up {
            let turn = self.phase + Angle::fraction(world.frame() % ROAMING_TICKS, ROAMING_TICKS);
            let sway = Vec2::new(turn.direction().y, -turn.direction().x.abs());
            cost_model.home = rules.keep_inside(cost_model.home + sway * ROAMING * rules.size);
        }
        let (mut least, mut input, mut hold) = (f32::INFINITY, Input::default(), 0.0);
        let moves = (1..MOVES).flat_map(|choice| HOLDS.map(|hold| (buttons(choice), hold)));
        for (buttons, ticks) in [(Input::default(), HOLDS[1])].into_iter().chain(moves) {
            let end = start + rules.velocity(buttons) * ticks;
            // Its guesses hold only for a straight move, and a wall would bend this one.
            if rules.keep_inside(end) != end {
                continue;
            }
            let effort = if buttons == Input::default() { 0.0 } else { ticks / HORIZON };
            let trespass = ((end.y - rules.start.y).abs() / rules.size.y - TERRITORY).max(0.0);
            let aside = (end.x - cost_model.home.x).abs() / rules.size.x;
            let mut cost = PLACE_WEIGHT * cost_model.place(rules, end, effort, 0) + TRESPASS * trespass + ASIDE * aside;
            if cost < least {
                cost += dispatch!(world.field.tuning.simd.0, _ => worry(&self.threats, rules.velocity(buttons), ticks));
            }
            if cost < least {
                (least, input, hold) = (cost, buttons, ticks);
            }
        }
        self.decided
            .extend((0..ticks).map(|tick| if tick as f32 + 0.5 < hold + late { input } else { Input::default() }));
    }

    /// Notes all that could come near wherever the ship can get to from `ship`. `misread` is its error in velocities.
    fn look(&mut self, world: &World, ship: Vec2, misread: Vec2) {
        self.threats.clear();
        self.count = 0;
        let rules = world.rules();
        let range = rules.top_speed() * HOLDS[2];
        let mut notice = |Sighting { position, velocity, half, radius }| {
            let velocity = velocity + misread.rotate(velocity) * velocity.length();
            let (place, reach) = (position + velocity * REACTION as f32 - ship, radius + rules.hit_radius + COMFORT);
            let length = if half == Vec2::ZERO { 0.0 } else { half.length() };
            let within = range + reach + length;
            if point_gap_squared(Vec2::ZERO, [place, place + velocity * HORIZON]) < within * within {
                let dots = ((2.0 * length / DOT_SPACING) as u32 + 1).min(MOST_DOTS);
                for along in (0..dots).map(|dot| (2 * dot + 1) as f32 / dots as f32 - 1.0) {
                    self.add(place + half * along, velocity, reach);
                }
            }
        };
        world.field.sightings(&mut notice);
        for body in world.enemies().iter().filter(|enemy| rules.holds(enemy.position)).filter_map(|enemy| enemy.body())
        {
            let (position, radius) = (body.position, body.radius);
            notice(Sighting { position, velocity: position - body.before, half: Vec2::ZERO, radius });
        }
    }

    #[inline]
    fn add(&mut self, place: Vec2, velocity: Vec2, reach: f32) {
        let (group, lane) = (self.count / LANES, self.count % LANES);
        self.threats.resize(group + 1, Threats::default());
        let threats = &mut self.threats[group];
        (threats.x[lane], threats.y[lane]) = place.into();
        (threats.move_x[lane], threats.move_y[lane]) = velocity.into();
        threats.reach[lane] = reach;
        self.count += 1;
    }
}

/// How bad it looks to fly at `velocity` for `hold` ticks and then rest. Each lane keeps its own sum, so the
/// result is the same whatever the vectors' width.
#[inline(always)]
fn worry(threats: &[Threats], velocity: Vec2, hold: f32) -> f32 {
    let mut sums = [0.0; LANES];
    for Threats { x, y, move_x, move_y, reach } in threats {
        for (lane, sum) in sums.iter_mut().enumerate() {
            let (closing_x, closing_y) = (move_x[lane] - velocity.x, move_y[lane] - velocity.y);
            let moving = nearness([x[lane], y[lane]], [closing_x, closing_y], [0.0, hold], reach[lane]);
            let stopped = [x[lane] + closing_x * hold, y[lane] + closing_y * hold];
            let resting = nearness(stopped, [move_x[lane], move_y[lane]], [hold, HORIZON], reach[lane]);
            *sum += moving + resting;
        }
    }
    sums.iter().sum()
}

/// The worry from one threat between the ticks `from` and `to`, by how near it comes and how soon.
#[inline(always)]
fn nearness([x, y]: [f32; 2], [move_x, move_y]: [f32; 2], [from, to]: [f32; 2], reach: f32) -> f32 {
    let time = (-(x * move_x + y * move_y) / (move_x * move_x + move_y * move_y + 1e-6)).max(0.0).min(to - from);
    let (x, y) = (x + move_x * time, y + move_y * time);
    let closeness = ((reach - (x * x + y * y).sqrt()) * (1.0 / COMFORT)).max(0.0);
    closeness * closeness * closeness * URGENCY / (URGENCY + from + time)
}
