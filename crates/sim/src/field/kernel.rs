//! The vector code that runs for every bullet every tick, written once for every instruction set.
//!
//! It only steers, moves and flags. What a flag leads to is rare, and is left to scalar code.
//! Everything is inlined into the caller's `dispatch!`, which is what enables the instructions.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, u32x16};
use glam::Vec2;

use super::chunk::Chunk;
use super::columns::{BLOCK, Bits, Column};
use crate::angle::{HALF_TURN, QUARTER_TURN, half_turn_cos_sin};

/// One cache line. Where that takes several registers, their chains of arithmetic overlap.
const LANES: usize = 16;

/// Where a bullet needs a closer look.
#[derive(Clone, Copy)]
pub(crate) struct Watch {
    /// With a coordinate below `low` or above `high` it may have left the field.
    pub low: f32,
    pub high: Vec2,
    /// Within `reach`, plus its own speed, of `player` it may have touched them.
    pub player: Vec2,
    pub reach: f32,
}

#[inline(always)]
fn floats<S: Simd>(simd: S, column: &Column<f32>, at: usize) -> f32x16<S> {
    f32x16::from_slice(simd, &column[at..at + LANES])
}

#[inline(always)]
fn words<S: Simd>(simd: S, column: &Column<u32>, at: usize) -> u32x16<S> {
    u32x16::from_slice(simd, &column[at..at + LANES])
}

#[inline(always)]
fn store<S: Simd, V: SimdBase<S>>(vector: V, column: &mut Column<V::Element>, at: usize) {
    vector.store_slice(&mut column[at..at + LANES]);
}

/// The first slot of each vector in `blocks` blocks.
#[inline(always)]
fn strides(blocks: usize) -> impl Iterator<Item = usize> {
    (0..blocks * BLOCK / LANES).map(|index| index * LANES)
}

/// [`Angle::direction`](crate::Angle::direction) times `length`, bit for bit.
#[inline(always)]
fn polar<S: Simd>(heading: u32x16<S>, length: f32x16<S>) -> (f32x16<S>, f32x16<S>) {
    let (cos, sin) = half_turn_cos_sin((heading + heading).cast_signed().to_float::<f32x16<S>>());
    let length = f32x16::from_bits(length.to_bits() ^ ((heading + QUARTER_TURN) & HALF_TURN));
    (cos * length, sin * length)
}

/// Moves each value toward its goal by at most its rate. No operand is ever NaN, so every
/// processor's `min` and `max` agree, but for the sign of a zero, on which nothing depends.
#[inline(always)]
fn ramp<S: Simd>(simd: S, blocks: usize, values: &mut Column<f32>, goals: &Column<f32>, rates: &Column<f32>) {
    for at in strides(blocks) {
        let (value, rate) = (floats(simd, values, at), floats(simd, rates, at));
        store(floats(simd, goals, at).max(value - rate).min(value + rate), values, at);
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
        for at in strides(blocks) {
            let x = floats(simd, &chunk.x, at) - floats(simd, centres_x, at);
            let y = floats(simd, &chunk.y, at) - floats(simd, centres_y, at);
            let (cos_less_one, sin) = (floats(simd, cosines_less_one, at), floats(simd, sines, at));
            let free = sin.simd_eq(0.0);
            store(free.select(floats(simd, drift_x, at), x * cos_less_one - y * sin), drift_x, at);
            store(free.select(floats(simd, drift_y, at), x * sin + y * cos_less_one), drift_y, at);
        }
    }
    if let Some([phases, steps, swings, offsets]) = chunk.sway.used_mut() {
        for at in strides(blocks) {
            let phase = words(simd, phases, at) + words(simd, steps, at);
            let (_, swung) = polar(phase, f32x16::from_bits(words(simd, swings, at)));
            let offset = swung.to_int::<i32x16<S>>().cast_unsigned();
            store(words(simd, &chunk.heading, at) - words(simd, offsets, at) + offset, &mut chunk.heading, at);
            store(phase, phases, at);
            store(offset, offsets, at);
        }
    }
}

/// Steers and moves a chunk's bullets, and returns those that `watch` asks about, dead or alive.
/// Meanwhile it fetches the `next` chunk: a column is too short for the processor to see it coming.
#[inline(always)]
pub(crate) fn advance<S: Simd>(simd: S, chunk: &mut Chunk, next: Option<&Chunk>, watch: &Watch) -> Bits {
    if std::mem::replace(&mut chunk.calm, true) && !chunk.steers() {
        return cruise(simd, chunk, next, watch);
    }
    chunk.moves.clear();
    steer(simd, chunk);
    match (chunk.turn.used().is_some(), chunk.drift.used().is_some()) {
        (false, false) => fly::<S, false, false>(simd, chunk, next),
        (true, false) => fly::<S, true, false>(simd, chunk, next),
        (false, true) => fly::<S, false, true>(simd, chunk, next),
        (true, true) => fly::<S, true, true>(simd, chunk, next),
    }
    // A loop of its own, because together with the sine it would outgrow the registers.
    flag(
        chunk.blocks(),
        chunk.longest_move,
        watch,
        #[inline(always)]
        |at| [floats(simd, &chunk.x, at), floats(simd, &chunk.y, at)],
    )
}

#[inline(always)]
fn fly<S: Simd, const TURN: bool, const DRIFT: bool>(simd: S, chunk: &mut Chunk, next: Option<&Chunk>) {
    let blocks = chunk.blocks();
    let (turns, drifts) = (chunk.turn.used().filter(|_| TURN), chunk.drift.used().filter(|_| DRIFT));
    let ahead = next.unwrap_or(chunk).hot_columns();
    // Magnitudes sort as their bits do, and that way a NaN in one slot cannot hide the others.
    let mut longest = u32x16::splat(simd, 0);
    for at in strides(blocks) {
        ahead.iter().for_each(|column| prefetch(column.wrapping_add(at)));
        let mut heading = words(simd, &chunk.heading, at);
        if let Some([turns]) = turns {
            heading += words(simd, turns, at);
            store(heading, &mut chunk.heading, at);
        }
        let speed = floats(simd, &chunk.speed, at);
        let ((mut x, mut y), mut length) = (polar(heading, speed), speed.abs());
        if let Some([drifts_x, drifts_y]) = drifts {
            (x, y) = (x + floats(simd, drifts_x, at), y + floats(simd, drifts_y, at));
            length = x.abs() + y.abs();
        }
        longest = longest.max(length.bitcast::<u32x16<S>>());
        (x, y) = (floats(simd, &chunk.x, at) + x, floats(simd, &chunk.y, at) + y);
        store(x, &mut chunk.x, at);
        store(y, &mut chunk.y, at);
    }
    chunk.longest_move = f32::from_bits(longest.reduce_max()).min(f32::MAX);
}

/// Repeats the last move, which spares bullets that fly straight their sine.
#[inline(always)]
fn cruise<S: Simd>(simd: S, chunk: &mut Chunk, next: Option<&Chunk>, watch: &Watch) -> Bits {
    keep_moves(simd, chunk);
    let (blocks, [ahead @ .., _]) = (chunk.blocks(), next.unwrap_or(chunk).hot_columns());
    let [moves_x, moves_y] = chunk.moves.activate();
    flag(
        blocks,
        chunk.longest_move,
        watch,
        #[inline(always)]
        |at| {
            ahead.iter().for_each(|column| prefetch(column.wrapping_add(at)));
            let x = floats(simd, &chunk.x, at) + floats(simd, moves_x, at);
            let y = floats(simd, &chunk.y, at) + floats(simd, moves_y, at);
            store(x, &mut chunk.x, at);
            store(y, &mut chunk.y, at);
            [x, y]
        },
    )
}

/// Makes sure that the chunk holds its bullets' last moves.
#[inline(always)]
pub(crate) fn keep_moves<S: Simd>(simd: S, chunk: &mut Chunk) {
    if chunk.moves.used().is_none() {
        let mut moves = std::mem::take(&mut chunk.moves);
        let [moves_x, moves_y] = moves.activate();
        for at in strides(chunk.blocks()) {
            let [x, y] = velocities(simd, chunk, at);
            store(x, moves_x, at);
            store(y, moves_y, at);
        }
        chunk.moves = moves;
    }
}

/// The slots that `watch` asks about, given the x and y at which each run of them now stands.
#[inline(always)]
fn flag<S: Simd>(
    blocks: usize,
    longest_move: f32,
    watch: &Watch,
    mut place: impl FnMut(usize) -> [f32x16<S>; 2],
) -> Bits {
    let Watch { low, high, player, reach } = *watch;
    let (reach_squared, mut flagged) = ((reach + longest_move) * (reach + longest_move), Bits::default());
    for (block, bits) in flagged.0[..blocks].iter_mut().enumerate() {
        for lane in strides(1) {
            let [x, y] = place(block * BLOCK + lane);
            let (gap_x, gap_y) = (x - player.x, y - player.y);
            let near = (gap_x * gap_x + gap_y * gap_y).simd_lt(reach_squared);
            let outside = x.min(y).simd_lt(low) | x.simd_gt(high.x) | y.simd_gt(high.y);
            *bits |= (near | outside).to_bitmask() << lane;
        }
    }
    flagged
}

/// Starts loading the cache line at `address`.
#[inline(always)]
pub(crate) fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    #[expect(
        unsafe_code,
        reason = "a hint that reads nothing and cannot fault, on an instruction that all of x86-64 has"
    )]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(address.cast());
    }
    let _ = address;
}

/// The slots whose alarm rings at `now`, and the earliest later alarm.
#[inline(always)]
pub(crate) fn ringing<S: Simd>(simd: S, blocks: usize, alarms: &Column<u32>, now: u32) -> (Bits, u32) {
    let mut due = Bits::default();
    // Counted from the next tick, past and unset alarms wrap around to the far future.
    let mut soonest = u32x16::splat(simd, u32::MAX);
    for (block, bits) in due.0[..blocks].iter_mut().enumerate() {
        for lane in strides(1) {
            let alarm = words(simd, alarms, block * BLOCK + lane);
            *bits |= alarm.simd_eq(now).to_bitmask() << lane;
            soonest = soonest.min(alarm - (now + 1));
        }
    }
    (due, soonest.reduce_min().saturating_add(now + 1))
}

/// The velocities from slot `at` on, which after a tick are the moves just made.
#[inline(always)]
fn velocities<S: Simd>(simd: S, chunk: &Chunk, at: usize) -> [f32x16<S>; 2] {
    let (x, y) = polar(words(simd, &chunk.heading, at), floats(simd, &chunk.speed, at));
    match chunk.drift.used() {
        Some([drift_x, drift_y]) => [x + floats(simd, drift_x, at), y + floats(simd, drift_y, at)],
        None => [x, y],
    }
}

/// The x and y of a block's last moves: the chunk's own if it holds them, or else written to `worked_out`.
#[inline(always)]
pub(crate) fn last_moves<'a, S: Simd>(
    simd: S,
    chunk: &'a Chunk,
    block: usize,
    worked_out: &'a mut [[f32; BLOCK]; 2],
) -> [&'a [f32; BLOCK]; 2] {
    if let Some([x, y]) = chunk.moves.used() {
        return [x.block(block), y.block(block)];
    }
    let [moves_x, moves_y] = worked_out;
    for lane in strides(1) {
        let [x, y] = velocities(simd, chunk, block * BLOCK + lane);
        x.store_slice(&mut moves_x[lane..lane + LANES]);
        y.store_slice(&mut moves_y[lane..lane + LANES]);
    }
    [moves_x, moves_y]
}

/// The living slots for whose x and y `measure` is less than 1.
#[inline(always)]
pub(crate) fn select<S: Simd>(simd: S, chunk: &Chunk, measure: impl Fn(f32x16<S>, f32x16<S>) -> f32x16<S>) -> Bits {
    let mut chosen = Bits::default();
    for (block, bits) in chosen.0[..chunk.blocks()].iter_mut().enumerate() {
        for lane in strides(1) {
            let at = block * BLOCK + lane;
            let measured = measure(floats(simd, &chunk.x, at), floats(simd, &chunk.y, at));
            *bits |= measured.simd_lt(1.0).to_bitmask() << lane;
        }
    }
    chosen.and(&chunk.alive)
}

/// The living slots in the rectangle that reaches `half` to either side of `centre`, and perhaps a few just outside.
#[inline(always)]
pub(crate) fn select_box<S: Simd>(simd: S, chunk: &Chunk, centre: Vec2, half: Vec2) -> Bits {
    // The excess covers rounding.
    let scale = (half * 1.001 + 0.125).recip();
    select(
        simd,
        chunk,
        #[inline(always)]
        |x, y| ((x - centre.x).abs() * scale.x).max((y - centre.y).abs() * scale.y),
    )
}

/// No bullet of the chunk moves further in a tick.
#[inline(always)]
pub(crate) fn top_speed(chunk: &Chunk) -> f32 {
    // Magnitudes sort as their bits do, and an integer maximum vectorises.
    let top = |values: &[f32]| f32::from_bits(values.iter().fold(0, |top, value| value.abs().to_bits().max(top)));
    let drift = chunk.drift.used().map_or(0.0, |[x, y]| top(&x[..chunk.len()]) + top(&y[..chunk.len()]));
    top(&chunk.speed[..chunk.len()]) + drift
}
