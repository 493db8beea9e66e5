//! The vector code that runs for every bullet every tick, written once for every instruction set.
//!
//! It only steers, moves and flags. What a flag leads to is rare, and is left to scalar code.
//! Everything is inlined into the caller's `dispatch!`, which is what enables the instructions.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::chunk::Chunk;
use super::columns::{BLOCK, Bits, Column};
use crate::angle::{HALF_TURN, QUARTER_TURN, half_turn_cos_sin};

/// Where a bullet needs a closer look.
pub(crate) struct Watch {
    /// Outside these corners it may have left the field.
    pub low: Vec2,
    pub high: Vec2,
    /// Within `reach`, plus its own speed, of `player` it may have touched them.
    pub player: Vec2,
    pub reach: f32,
}

#[inline(always)]
fn load<S: Simd, V: SimdBase<S>>(simd: S, column: &Column<V::Element>, at: usize) -> V {
    V::from_slice(simd, &column[at..at + V::LEN])
}

#[inline(always)]
fn store<S: Simd, V: SimdBase<S>>(vector: V, column: &mut Column<V::Element>, at: usize) {
    vector.store_slice(&mut column[at..at + V::LEN]);
}

/// The first slot of each vector in `blocks` blocks.
#[inline(always)]
fn strides<S: Simd>(blocks: usize) -> impl Iterator<Item = usize> {
    (0..blocks * BLOCK / S::f32s::LEN).map(|index| index * S::f32s::LEN)
}

/// [`Angle::direction`](crate::Angle::direction) times `length`, bit for bit.
#[inline(always)]
fn polar<S: Simd>(heading: S::u32s, length: S::f32s) -> (S::f32s, S::f32s) {
    let (cos, sin) = half_turn_cos_sin((heading + heading).cast_signed().to_float::<S::f32s>());
    let length = S::f32s::from_bits(length.to_bits() ^ ((heading + QUARTER_TURN) & HALF_TURN));
    (cos * length, sin * length)
}

/// Moves each value toward its goal by at most its rate. No operand is ever NaN, so every
/// processor's `min` and `max` agree, but for the sign of a zero, on which nothing depends.
#[inline(always)]
fn ramp<S: Simd>(simd: S, blocks: usize, values: &mut Column<f32>, goals: &Column<f32>, rates: &Column<f32>) {
    for at in strides::<S>(blocks) {
        let (value, goal, rate): (S::f32s, S::f32s, S::f32s) =
            (load(simd, values, at), load(simd, goals, at), load(simd, rates, at));
        store(goal.max(value - rate).min(value + rate), values, at);
    }
}

#[inline(always)]
fn steer<S: Simd>(simd: S, chunk: &mut Chunk) {
    let blocks = chunk.blocks();
    if let Some([goals, rates]) = chunk.pace.used() {
        ramp(simd, blocks, &mut chunk.speed, goals, rates);
    }
    if let Some([goals_x, rates_x, goals_y, rates_y]) = chunk.pull.used() {
        let [drift_x, drift_y] = chunk.drift.activate();
        ramp(simd, blocks, drift_x, goals_x, rates_x);
        ramp(simd, blocks, drift_y, goals_y, rates_y);
    }
    if let Some([centres_x, centres_y, cosines_less_one, sines]) = chunk.orbit.used() {
        let [drift_x, drift_y] = chunk.drift.activate();
        for at in strides::<S>(blocks) {
            let x = load::<S, S::f32s>(simd, &chunk.x, at) - load::<S, S::f32s>(simd, centres_x, at);
            let y = load::<S, S::f32s>(simd, &chunk.y, at) - load::<S, S::f32s>(simd, centres_y, at);
            let (cos_less_one, sin): (S::f32s, S::f32s) = (load(simd, cosines_less_one, at), load(simd, sines, at));
            let free = sin.simd_eq(0.0);
            store(free.select(load::<S, S::f32s>(simd, drift_x, at), x * cos_less_one - y * sin), drift_x, at);
            store(free.select(load::<S, S::f32s>(simd, drift_y, at), x * sin + y * cos_less_one), drift_y, at);
        }
    }
    if let Some([phases, steps, swings, offsets]) = chunk.sway.used_mut() {
        for at in strides::<S>(blocks) {
            let phase = load::<S, S::u32s>(simd, phases, at) + load::<S, S::u32s>(simd, steps, at);
            let (_, swung) = polar::<S>(phase, S::f32s::from_bits(load(simd, swings, at)));
            let offset = swung.to_int::<S::i32s>().cast_unsigned();
            let heading = load::<S, S::u32s>(simd, &chunk.heading, at) - load::<S, S::u32s>(simd, offsets, at);
            store(heading + offset, &mut chunk.heading, at);
            store(phase, phases, at);
            store(offset, offsets, at);
        }
    }
}

/// Steers and moves a chunk's bullets, and returns those that `watch` asks about, dead or alive.
#[inline(always)]
pub(crate) fn advance<S: Simd>(simd: S, chunk: &mut Chunk, watch: &Watch) -> Bits {
    steer(simd, chunk);
    match (chunk.turn.used().is_some(), chunk.drift.used().is_some()) {
        (false, false) => fly::<S, false, false>(simd, chunk, watch),
        (true, false) => fly::<S, true, false>(simd, chunk, watch),
        (false, true) => fly::<S, false, true>(simd, chunk, watch),
        (true, true) => fly::<S, true, true>(simd, chunk, watch),
    }
}

#[inline(always)]
fn fly<S: Simd, const TURN: bool, const DRIFT: bool>(simd: S, chunk: &mut Chunk, watch: &Watch) -> Bits {
    let blocks = chunk.blocks();
    let (turns, drifts) = (chunk.turn.used().filter(|_| TURN), chunk.drift.used().filter(|_| DRIFT));
    let Watch { low, high, player, reach } = *watch;
    let mut flagged = Bits::default();
    for block in 0..blocks {
        let mut flags = 0;
        for lane in strides::<S>(1) {
            let at = block * BLOCK + lane;
            let mut heading: S::u32s = load(simd, &chunk.heading, at);
            let (speed, x, y): (S::f32s, S::f32s, S::f32s) =
                (load(simd, &chunk.speed, at), load(simd, &chunk.x, at), load(simd, &chunk.y, at));
            if let Some([turns]) = turns {
                heading += load::<S, S::u32s>(simd, turns, at);
                store(heading, &mut chunk.heading, at);
            }
            let (mut step_x, mut step_y) = polar::<S>(heading, speed);
            let mut reach = speed.abs() + reach;
            if let Some([drifts_x, drifts_y]) = drifts {
                let (drift_x, drift_y): (S::f32s, S::f32s) = (load(simd, drifts_x, at), load(simd, drifts_y, at));
                (step_x, step_y) = (step_x + drift_x, step_y + drift_y);
                reach += drift_x.abs() + drift_y.abs();
            }
            let (x, y) = (x + step_x, y + step_y);
            store(x, &mut chunk.x, at);
            store(y, &mut chunk.y, at);

            let (gap_x, gap_y) = (x - player.x, y - player.y);
            let near = (gap_x * gap_x + gap_y * gap_y).simd_lt(reach * reach);
            let outside = x.simd_lt(low.x) | x.simd_gt(high.x) | y.simd_lt(low.y) | y.simd_gt(high.y);
            flags |= (near | outside).to_bitmask() << lane;
        }
        flagged.0[block] = flags;
    }
    flagged
}

/// The slots whose alarm rings at `now`, and the earliest later alarm.
#[inline(always)]
pub(crate) fn ringing<S: Simd>(simd: S, blocks: usize, alarms: &Column<u32>, now: u32) -> (Bits, u32) {
    let mut due = Bits::default();
    // Counted from the next tick, past and unset alarms wrap around to the far future.
    let mut soonest = S::u32s::splat(simd, u32::MAX);
    for block in 0..blocks {
        for lane in strides::<S>(1) {
            let alarm: S::u32s = load(simd, alarms, block * BLOCK + lane);
            due.0[block] |= alarm.simd_eq(now).to_bitmask() << lane;
            soonest = soonest.min(alarm - (now + 1));
        }
    }
    (due, soonest.reduce_min().saturating_add(now + 1))
}

/// Writes every slot's velocity, which after a tick is the move that it has just made.
#[inline(always)]
pub(crate) fn velocities<S: Simd>(simd: S, chunk: &Chunk, [steps_x, steps_y]: &mut [Column<f32>; 2]) {
    for at in strides::<S>(chunk.blocks()) {
        let (mut x, mut y) = polar::<S>(load(simd, &chunk.heading, at), load(simd, &chunk.speed, at));
        if let Some([drift_x, drift_y]) = chunk.drift.used() {
            (x, y) = (x + load::<S, S::f32s>(simd, drift_x, at), y + load::<S, S::f32s>(simd, drift_y, at));
        }
        store(x, steps_x, at);
        store(y, steps_y, at);
    }
}

/// The slots whose position passes `test`, which the compiler vectorises.
#[inline(always)]
pub(crate) fn select(chunk: &Chunk, test: impl Fn(Vec2) -> bool) -> Bits {
    let mut chosen = Bits::default();
    for block in 0..chunk.blocks() {
        chosen.0[block] =
            (0..BLOCK).fold(0, |word, lane| word | u64::from(test(chunk.position(block * BLOCK + lane))) << lane);
    }
    chosen.and(&chunk.alive)
}
