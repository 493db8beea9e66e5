//! Walls and paddles as revision 1 had them, for its replays alone.
//!
//! There a bullet makes its whole move, is tested against the player, and is only then put back.

use fearless_simd::Simd;
use glam::Vec2;

use super::chunk::Chunk;
use super::edges::{TOLERANCE, WALLS, count_return, cull, is_outside, reflect};
use super::{Paddle, kernel};
use crate::{Angle, Sides};

pub(super) struct Touch {
    /// Where the bullet is put.
    pub position: Vec2,
    /// Whether it was flying at the face. Otherwise the paddle overtook it, and only pushes it along.
    pub head_on: bool,
    pub outward: Angle,
    pub offset: f32,
}

pub(super) fn meet_walls(chunk: &mut Chunk, slot: usize, size: Vec2) {
    let position = chunk.position(slot);
    if chunk.wraps.get(slot) && is_outside(position, size, 0.0) {
        let laps = Vec2::from(position.cmplt(Vec2::ZERO)) - Vec2::from(position.cmpgt(size));
        chunk.place(slot, position + laps * size);
        return count_return(chunk, slot);
    }
    let velocity = chunk.velocity(slot);
    for wall in WALLS {
        let mut position = chunk.position(slot);
        let (depth, speed) = (wall.depth(position, size), velocity[wall.axis] * wall.outward);
        let crossed = depth > 0.0 && speed > 0.0 && depth - speed <= TOLERANCE;
        if crossed && Sides(chunk.bounce.get(slot)[0]).has(wall.side) {
            position[wall.axis] = wall.place(size) - depth.min(size[wall.axis]) * wall.outward;
            chunk.place(slot, position);
            reflect(chunk, slot, wall.along);
        }
    }
    cull(chunk, slot, size);
}

/// Each bullet meets the first paddle that it touches, and no other.
#[inline(always)]
pub(super) fn meet_paddles<S: Simd>(simd: S, chunk: &mut Chunk, paddles: &[Paddle]) {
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
        chunk.heading[slot] = paddle.swung(touch.outward, Some(touch.offset), Angle(chunk.heading[slot])).0;
    }
    true
}

pub(super) fn touch(chunk: &Chunk, slot: usize, paddle: &Paddle) -> Option<Touch> {
    let (position, velocity, radius) = (chunk.position(slot), chunk.velocity(slot), chunk.bodies[slot].hit_radius);
    let (start, end) = (position - velocity - paddle.previous, position - paddle.position);
    let along = paddle.angle.direction();
    let (normal, outward) = match along.perp_dot(start) < 0.0 {
        true => (-along.perp(), paddle.angle - Angle::DOWN),
        false => (along.perp(), paddle.angle + Angle::DOWN),
    };
    let face = paddle.thickness / 2.0 + radius;
    let (height_before, height) = (start.dot(normal) - face, end.dot(normal) - face);
    if height >= 0.0 || height >= height_before {
        return None;
    }
    let moment = (height_before / (height_before - height)).max(0.0);
    let offset = (start + (end - start) * moment).dot(normal.perp());
    let head_on = velocity.dot(normal) < 0.0;
    let position = position - normal * height * if head_on { 2.0 } else { 1.0 };
    (offset.abs() <= paddle.length / 2.0 + radius).then_some(Touch { position, head_on, outward, offset })
}
