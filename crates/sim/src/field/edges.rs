//! What happens at a wall or a paddle: a bullet bounces, wraps or goes.

use fearless_simd::{Simd, dispatch};
use glam::Vec2;

use super::chunk::Chunk;
use super::paddle::Touch;
use super::{Field, Paddle, kernel};
use crate::{Angle, Look, Sides};

/// A bullet that rounding left this far past a wall was still inside it.
const TOLERANCE: f32 = 0.01;

#[inline]
pub(crate) fn meet_walls(chunk: &mut Chunk, slot: usize, size: Vec2) {
    let position = chunk.position(slot);
    if !is_outside(position, size, 0.0) {
        return;
    }
    if chunk.wraps.get(slot) {
        let laps = Vec2::from(position.cmplt(Vec2::ZERO)) - Vec2::from(position.cmpgt(size));
        chunk.place(slot, position + laps * size);
        return count_return(chunk, slot);
    }
    if chunk.bounce.get(slot) != [0] {
        bounce_off_walls(chunk, slot, size);
    }
    if is_outside(chunk.position(slot), size, chunk.bodies[slot].margin) {
        chunk.kill(slot);
    }
}

#[inline]
fn is_outside(position: Vec2, size: Vec2, margin: f32) -> bool {
    (position.x < -margin) | (position.x > size.x + margin) | (position.y < -margin) | (position.y > size.y + margin)
}

fn bounce_off_walls(chunk: &mut Chunk, slot: usize, size: Vec2) {
    let velocity = chunk.velocity(slot);
    let walls = [
        (Sides::LEFT, 0, 0.0, -1.0, Angle::DOWN),
        (Sides::RIGHT, 0, size.x, 1.0, Angle::DOWN),
        (Sides::TOP, 1, 0.0, -1.0, Angle(0)),
        (Sides::BOTTOM, 1, size.y, 1.0, Angle(0)),
    ];
    for (side, axis, wall, outward, along) in walls {
        let mut position = chunk.position(slot);
        let (depth, speed) = ((position[axis] - wall) * outward, velocity[axis] * outward);
        // One fired from outside comes in without a bounce.
        let crossed = depth > 0.0 && speed > 0.0 && depth - speed <= TOLERANCE;
        if crossed && Sides(chunk.bounce.get(slot)[0]).has(side) {
            position[axis] = wall - depth.min(size[axis]) * outward;
            chunk.place(slot, position);
            reflect(chunk, slot, along);
        }
    }
}

/// Each bullet meets the first paddle that it touches, and no other.
#[inline(always)]
pub(crate) fn meet_paddles<S: Simd>(simd: S, chunk: &mut Chunk, paddles: &[Paddle]) {
    let (top_speed, mut free) = (kernel::top_speed(chunk), chunk.alive);
    for paddle in paddles {
        let near = kernel::select_box(simd, chunk, paddle.position, paddle.sweep(chunk.reach, top_speed));
        near.and(&free).for_each(|slot| free.set(slot, !meet_paddle(chunk, slot, paddle)));
    }
}

fn meet_paddle(chunk: &mut Chunk, slot: usize, paddle: &Paddle) -> bool {
    let bounces = Sides(chunk.bounce.get(slot)[0]).has(Sides::PADDLES);
    let Some(touch) = bounces.then(|| touch(chunk, slot, paddle)).flatten() else { return false };
    chunk.place(slot, touch.position);
    if touch.head_on {
        reflect(chunk, slot, paddle.angle);
        chunk.heading[slot] = paddle.swung(&touch, Angle(chunk.heading[slot])).0;
    }
    true
}

fn touch(chunk: &Chunk, slot: usize, paddle: &Paddle) -> Option<Touch> {
    paddle.touch(chunk.position(slot), chunk.velocity(slot), chunk.bodies[slot].hit_radius)
}

impl Field {
    /// Takes out every bullet and laser segment that met `paddle` in the last tick, whatever it
    /// bounces off, and tells `parried` from where and on which heading it would have left.
    pub fn parry(&mut self, paddle: &Paddle, mut parried: impl FnMut(Vec2, Angle, Look)) {
        for chunk in &mut self.store.chunks {
            let near = dispatch!(self.tuning.simd.0, simd => {
                kernel::select_box(simd, chunk, paddle.position, paddle.sweep(chunk.reach, kernel::top_speed(chunk)))
            });
            near.for_each(|slot| {
                let Some(touch) = touch(chunk, slot, paddle) else { return };
                let reflected = || Angle::of(chunk.velocity(slot)).reflected(paddle.angle);
                let away = if touch.head_on { reflected() } else { touch.outward };
                chunk.kill(slot);
                self.store.live -= 1;
                parried(touch.position, paddle.swung(&touch, away), chunk.skins[slot].look);
            });
        }
    }
}

fn reflect(chunk: &mut Chunk, slot: usize, wall: Angle) {
    chunk.calm = false;
    chunk.heading[slot] = Angle(chunk.heading[slot]).reflected(wall).0;
    let (drift, normal) = (Vec2::from(chunk.drift.get(slot)), wall.direction().perp());
    chunk.drift.set(slot, (drift - normal * (2.0 * drift.dot(normal))).into());
    // A wave is mirrored with the heading that it is part of.
    let [phase, step, swing, offset] = chunk.sway.get(slot);
    if swing != 0 {
        chunk.sway.set(slot, [phase, step, (-f32::from_bits(swing)).to_bits(), offset.wrapping_neg()]);
    }
    count_return(chunk, slot);
}

#[inline]
fn count_return(chunk: &mut Chunk, slot: usize) {
    let [left] = chunk.returns.get(slot);
    if left > 0 {
        chunk.returns.set(slot, [left - 1]);
    }
    if left == 1 {
        chunk.wraps.set(slot, false);
        chunk.bounce.set(slot, [0]);
    }
}
