//! What happens at a wall or a paddle: a bullet bounces, wraps or goes.

use glam::Vec2;

use super::chunk::Chunk;
use crate::{Angle, Sides};

/// A bullet that rounding left this far past a wall was still inside it.
const TOLERANCE: f32 = 0.01;

/// A moving bar that reflects, on both faces, bullets that bounce off [`Sides::PADDLES`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paddle {
    /// Its middle. Set this to move it.
    pub position: Vec2,
    /// Its middle when bullets last moved.
    pub previous: Vec2,
    /// The direction it lies along.
    pub angle: Angle,
    /// From end to end.
    pub length: f32,
    /// From face to face.
    pub thickness: f32,
}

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

pub(crate) fn meet_paddles(chunk: &mut Chunk, paddles: &[Paddle]) {
    if paddles.is_empty() || chunk.bounce.used().is_none() {
        return;
    }
    chunk.alive.for_each(|slot| {
        let mut velocity = None;
        for paddle in paddles {
            if !Sides(chunk.bounce.get(slot)[0]).has(Sides::PADDLES) {
                break;
            }
            let velocity = *velocity.get_or_insert_with(|| chunk.velocity(slot));
            if meet_paddle(chunk, slot, velocity, paddle) {
                break;
            }
        }
    });
}

/// Works in the paddle's own frame, so that a fast paddle catches bullets as surely as a still one.
fn meet_paddle(chunk: &mut Chunk, slot: usize, velocity: Vec2, paddle: &Paddle) -> bool {
    let position = chunk.position(slot);
    let (start, end) = (position - velocity - paddle.previous, position - paddle.position);
    let reach = (paddle.length + paddle.thickness) / 2.0 + 2.0 * chunk.reach + (end - start).abs().element_sum();
    if end.length_squared() > reach * reach {
        return false;
    }
    let (along, radius) = (paddle.angle.direction(), chunk.bodies[slot].hit_radius);
    let normal = if along.perp_dot(start) < 0.0 { -along.perp() } else { along.perp() };
    let face = paddle.thickness / 2.0 + radius;
    let (height_before, height) = (start.dot(normal) - face, end.dot(normal) - face);
    if height >= 0.0 || height >= height_before {
        return false;
    }
    let moment = (height_before / (height_before - height)).max(0.0);
    if (start + (end - start) * moment).dot(along).abs() > paddle.length / 2.0 + radius {
        return false;
    }
    // One that the paddle overtook is only pushed along.
    let approaching = velocity.dot(normal) < 0.0;
    chunk.place(slot, position - normal * height * if approaching { 2.0 } else { 1.0 });
    if approaching {
        reflect(chunk, slot, paddle.angle);
    }
    true
}

fn reflect(chunk: &mut Chunk, slot: usize, wall: Angle) {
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
