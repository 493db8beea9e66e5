//! The interpreter of motion programs. It runs for a bullet only when that bullet's alarm rings.

use std::sync::Arc;

use glam::Vec2;

use super::chunk::Chunk;
use super::contact::Trail;
use super::skins::{Form, Skin};
use super::traits::TAG;
use crate::geometry::bounded;
use crate::hash::StateHash;
use crate::motion::{LOOP_DEPTH, Program, Step};
use crate::{Aim, Angle, Random, Restyle, Volley};

/// One bullet's place in its program.
#[derive(Clone)]
pub(crate) struct Runner {
    pub program: Arc<Program>,
    pub cursor: Cursor,
}

#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    pub origin: Vec2,
    key: u64,
    counters: [u16; LOOP_DEPTH],
    next: u32,
    lag: u16,
}

/// What a program can see of the world.
pub(crate) struct Surroundings<'a> {
    pub now: u32,
    /// The tick of the bullet's next move: `now` before the kernel has run, and one more after.
    pub next_move: u32,
    pub trail: &'a Trail,
    pub random: &'a Random,
}

/// A volley that a bullet has fired, to be made once every chunk has had its turn.
#[derive(Clone)]
pub(crate) struct Birth {
    pub volley: Arc<Volley>,
    pub origin: Vec2,
    pub base: Angle,
    pub random: Random,
    /// The tag of the bullet that fired it.
    pub tag: u32,
}

impl Cursor {
    pub fn new(origin: Vec2, key: u64, lag: u16) -> Self {
        Self { origin, key, counters: [0; LOOP_DEPTH], next: 0, lag }
    }

    /// The start of another program, for the same bullet.
    pub fn rewound(self) -> Self {
        Self::new(self.origin, self.key, self.lag)
    }

    #[inline]
    pub fn hash(self, hash: &mut StateHash) {
        let Self { origin, key, counters, next, lag } = self;
        hash.pair(origin);
        let counters = counters.iter().fold(0, |word, &count| word << 16 | u64::from(count));
        hash.words([key, counters, u64::from(next) << 16 | u64::from(lag)]);
    }

    /// Runs `program` for a bullet up to its next wait, and returns the tick in which to go on.
    #[inline]
    pub fn run(
        &mut self,
        program: &Program,
        chunk: &mut Chunk,
        slot: usize,
        around: &Surroundings,
        births: &mut Vec<Birth>,
    ) -> Option<u32> {
        let seen = around.now.wrapping_sub(self.lag.into());
        let to_player = |chunk: &Chunk| Angle::of(around.trail.at(seen) - chunk.position(slot));
        loop {
            let step = program.steps.get(self.next as usize)?;
            self.next += 1;
            let random = || around.random.fork(self.key).fork(u64::from(seen) << 32 | u64::from(self.next));
            let heading = Angle(chunk.heading[slot]);
            match *step {
                Step::Wait(ticks) => return Some(around.next_move.saturating_add(ticks)),
                Step::Speed(speed) => {
                    chunk.speed[slot] = speed;
                    chunk.pace.set(slot, [0.0; 2]);
                }
                Step::Accelerate { rate, goal } => chunk.pace.set(slot, [goal, rate]),
                Step::Ease { goal, ticks } => {
                    chunk.pace.set(slot, [goal, (goal - chunk.speed[slot]).abs() / ticks as f32])
                }
                Step::Mark(traits) => chunk.mark(slot, around.now, traits),
                Step::Join(lasers) => chunk.chain.set(slot, [lasers, self.lag.into(), self.key as u32]),
                Step::ScaleSpeed(factor) => {
                    let [goal, rate] = chunk.pace.get(slot);
                    chunk.speed[slot] = bounded(chunk.speed[slot] * factor);
                    chunk.pace.set(slot, [goal * factor, rate * factor.abs()].map(bounded));
                }
                Step::Coast => coast(chunk, slot),
                Step::Face(angle) => chunk.heading[slot] = angle.0,
                Step::Rotate(angle) => chunk.heading[slot] = (heading + angle).0,
                Step::Scatter(arc) => {
                    chunk.heading[slot] = (heading + Angle::from_degrees(random().range(-0.5, 0.5) * arc)).0
                }
                Step::Aim(offset) => chunk.heading[slot] = (to_player(chunk) + offset).0,
                Step::Home(rate) => chunk.heading[slot] = heading.toward(to_player(chunk), rate).0,
                Step::Turn(rate) => chunk.turn.set(slot, [rate.0]),
                Step::Wave { swing, step } => {
                    let [.., offset] = chunk.sway.get(slot);
                    chunk.heading[slot] = (heading - Angle(offset)).0;
                    // Starting at full swing centres the path on the line that the bullet was fired along.
                    let start = Angle::DOWN - Angle(step.0 / 2);
                    chunk.sway.set(slot, if swing == 0.0 { [0; 4] } else { [start.0, step.0, swing.to_bits(), 0] });
                }
                Step::Gravity { pull, terminal } => {
                    stop_orbit(chunk, slot);
                    chunk.pull.set(slot, [terminal.x, pull.x, terminal.y, pull.y]);
                }
                Step::Orbit { rate, cos_less_one, sin, centre } => {
                    stop_orbit(chunk, slot);
                    if sin != 0.0 {
                        let centre = centre.unwrap_or(self.origin);
                        chunk.orbit.set(slot, [centre.x, centre.y, cos_less_one, sin]);
                        chunk.pull.set(slot, [0.0; 4]);
                        chunk.turn.set(slot, [rate.0]);
                    }
                }
                Step::Restyle(ref restyle) => apply(restyle, chunk, slot),
                Step::Wrap { times } => set_edges(chunk, slot, true, 0, times),
                Step::Bounce { sides, times } => set_edges(chunk, slot, false, sides.0, times),
                Step::Fire(ref volley) => {
                    let base = match volley.aim {
                        Aim::Fixed => Angle(0),
                        Aim::Player => to_player(chunk),
                        Aim::Parent => heading,
                    };
                    births.push(Birth {
                        volley: Arc::clone(volley),
                        origin: chunk.position(slot),
                        base,
                        random: random(),
                        tag: chunk.marks.get(slot)[0] & TAG,
                    });
                }
                Step::Fade => {
                    let skin = chunk.skins.get(slot);
                    chunk.skins.set(slot, Skin { fades_at: skin.fades_at.min(around.next_move), ..skin });
                }
                Step::Vanish => {
                    chunk.kill(slot);
                    return None;
                }
                Step::Loop { back, times, counter } => {
                    let count = &mut self.counters[usize::from(counter)];
                    *count = count.wrapping_add(1);
                    if times == 0 || *count < times {
                        self.next -= back + 1;
                    } else {
                        *count = 0;
                    }
                }
            }
        }
    }
}

fn stop_orbit(chunk: &mut Chunk, slot: usize) {
    if chunk.orbit.get(slot) != [0.0; 4] {
        chunk.orbit.set(slot, [0.0; 4]);
        chunk.drift.set(slot, [0.0; 2]);
        chunk.turn.set(slot, [0]);
    }
}

fn coast(chunk: &mut Chunk, slot: usize) {
    if chunk.drift.get(slot) != [0.0; 2] {
        let velocity = chunk.velocity(slot);
        (chunk.heading[slot], chunk.speed[slot]) = (Angle::of(velocity).0, velocity.length());
    }
    chunk.turn.set(slot, [0]);
    chunk.sway.set(slot, [0; 4]);
    [&mut chunk.pace, &mut chunk.drift].into_iter().for_each(|group| group.set(slot, [0.0; 2]));
    [&mut chunk.pull, &mut chunk.orbit].into_iter().for_each(|group| group.set(slot, [0.0; 4]));
}

fn set_edges(chunk: &mut Chunk, slot: usize, wraps: bool, sides: u32, times: u32) {
    chunk.wraps.set(slot, wraps);
    chunk.bounce.set(slot, [sides]);
    chunk.returns.set(slot, [times]);
    chunk.slack = 0.0;
}

#[inline]
pub(super) fn apply(restyle: &Restyle, chunk: &mut Chunk, slot: usize) {
    let (mut skin, body) = (chunk.skins.get(slot), &mut chunk.bodies[slot]);
    let look = &mut skin.look;
    look.color = restyle.color.unwrap_or(look.color);
    look.opacity = restyle.opacity.unwrap_or(look.opacity);
    if skin.form == Form::Round {
        let size = restyle.size.unwrap_or(look.size);
        let scaled = if size == look.size { body.hit_radius } else { body.hit_radius * (size / look.size) };
        body.hit_radius = restyle.hit_radius.or(restyle.shape.map(|shape| shape.hit_radius(size))).unwrap_or(scaled);
        body.margin += (size - look.size).max(0.0);
        (look.size, look.shape, look.glow) =
            (size, restyle.shape.unwrap_or(look.shape), restyle.glow.unwrap_or(look.glow));
        chunk.widest_margin = chunk.widest_margin.max(body.margin);
        chunk.reach = chunk.reach.max(body.hit_radius);
    }
    chunk.skins.set(slot, skin);
}
