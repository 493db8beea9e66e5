//! What happens at a wall or a paddle: a bullet bounces, wraps or goes.
//!
//! The kernel moves every bullet straight on. One whose move met something makes it again here, leg by leg.

use fearless_simd::{Simd, dispatch};
use glam::Vec2;

use super::chunk::Chunk;
use super::columns::Bits;
use super::leg::Leg;
use super::paddle::Touch;
use super::{Field, Paddle, first_edges, kernel};
use crate::angle::HALF_TURN;
use crate::{Angle, Look, Revision, Sides};

/// A bullet that rounding left this far past a wall was still inside it.
pub(super) const TOLERANCE: f32 = 0.01;
/// A bullet that meets more than this without flying clear is being crushed, and goes.
const MOST_MEETINGS: u32 = 256;
/// After this many, paddles' ends give way, so that a bullet which one of them traps slips out past a face.
const MOST_MEETINGS_WITH_ENDS: u32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Wall {
    pub side: Sides,
    pub axis: usize,
    pub outward: f32,
    pub along: Angle,
}

pub(super) const WALLS: [Wall; 4] = [
    Wall { side: Sides::LEFT, axis: 0, outward: -1.0, along: Angle::DOWN },
    Wall { side: Sides::RIGHT, axis: 0, outward: 1.0, along: Angle::DOWN },
    Wall { side: Sides::TOP, axis: 1, outward: -1.0, along: Angle(0) },
    Wall { side: Sides::BOTTOM, axis: 1, outward: 1.0, along: Angle(0) },
];

impl Wall {
    #[inline]
    pub fn place(self, size: Vec2) -> f32 {
        if self.outward < 0.0 { 0.0 } else { size[self.axis] }
    }

    /// How far `point` is past it.
    #[inline]
    pub fn depth(self, point: Vec2, size: Vec2) -> f32 {
        (point[self.axis] - self.place(size)) * self.outward
    }

    /// The share of `leg` at which it leaves the field here. One that is outside already crosses nothing.
    #[inline]
    fn crossing(self, leg: Leg, size: Vec2) -> Option<f32> {
        let (before, after) = (self.depth(leg.from, size), self.depth(leg.to, size));
        (after > before.max(0.0) && before <= TOLERANCE).then(|| (before / (before - after)).max(0.0))
    }
}

/// The bullets whose last move ran into a paddle that they bounce off.
#[inline(always)]
pub(super) fn at_paddles<S: Simd>(simd: S, chunk: &Chunk, paddles: &[Paddle]) -> Bits {
    let (top_speed, mut touching) = (kernel::top_speed(chunk), Bits::default());
    for paddle in paddles {
        kernel::select_box(simd, chunk, paddle.position, paddle.sweep(chunk.reach, top_speed)).for_each(|slot| {
            if sides(chunk, slot).has(Sides::PADDLES) && straight_touch(chunk, slot, paddle).is_some() {
                touching.set(slot, true);
            }
        });
    }
    touching
}

/// Whether the bullet is past a wall that it may come back from.
#[inline]
pub(super) fn is_at_wall(chunk: &Chunk, slot: usize, size: Vec2) -> bool {
    is_outside(chunk.position(slot), size, 0.0) && (chunk.wraps.get(slot) || sides(chunk, slot) != Sides::NONE)
}

/// Makes the bullet's last move again, past every wall and paddle in turn, and tells `flown` of each leg.
#[inline]
pub(super) fn retrace(
    chunk: &mut Chunk,
    slot: usize,
    size: Vec2,
    paddles: &[Paddle],
    mut flown: impl FnMut(&mut Chunk, Leg),
) {
    let mut velocity = chunk.velocity(slot);
    let (mut leg, mut meetings) = (Leg::whole(chunk.position(slot), velocity), 0);
    while meetings <= MOST_MEETINGS {
        let (wraps, sides) = (chunk.wraps.get(slot), sides(chunk, slot));
        // A paddle can push a bullet out through a wall that it is not flying at.
        let turns_back = |wall: &Wall| wraps || sides.has(wall.side) && velocity[wall.axis] * wall.outward > 0.0;
        let wall = if is_outside(leg.to, size, 0.0) { first_crossing(leg, size, turns_back) } else { None };
        let touch = match sides.has(Sides::PADDLES) {
            true => first_touch(paddles, leg, chunk.bodies[slot].hit_radius, meetings < MOST_MEETINGS_WITH_ENDS),
            false => None,
        };
        if let Some((touch, paddle)) = touch.filter(|(touch, _)| wall.is_none_or(|(share, _)| touch.share <= share)) {
            flown(chunk, leg.until(touch.share));
            leg = meet_paddle(chunk, slot, leg, paddle, &touch);
            velocity = chunk.velocity(slot);
        } else if let Some((share, wall)) = wall {
            flown(chunk, leg.until(share));
            leg = Leg { from: leg.place(share), start: leg.time(share), ..leg };
            if wraps {
                leg = wrap(leg, wall, size);
                count_return(chunk, slot);
            } else {
                leg.to[wall.axis] = wall.place(size) - wall.depth(leg.to, size) * wall.outward;
                reflect(chunk, slot, wall.along);
                velocity = chunk.velocity(slot);
            }
        } else {
            flown(chunk, leg);
            if leg.end == 1.0 {
                // Whoever reads its last move must get the one that ended here.
                if chunk.moves.used().is_some() {
                    chunk.moves.set(slot, velocity.into());
                }
                return chunk.place(slot, leg.to + 0.0);
            }
            leg = Leg { from: leg.to, to: leg.to + velocity * (1.0 - leg.end), start: leg.end, end: 1.0 };
            // A turning paddle pushes in many short legs, which is no crush.
            meetings = 0;
            continue;
        }
        meetings += 1;
    }
    chunk.kill(slot);
}

#[inline(always)]
fn first_crossing(leg: Leg, size: Vec2, counts: impl Fn(&Wall) -> bool) -> Option<(f32, Wall)> {
    let crossing = |wall: Wall| Some((wall.crossing(leg, size).filter(|_| counts(&wall))?, wall));
    let earlier = |first: Option<(f32, Wall)>, other: Option<(f32, Wall)>| match (first, other) {
        (Some(first), Some(other)) if other.0 < first.0 => Some(other),
        _ => first.or(other),
    };
    // Written out, each wall's axis is a constant.
    let [left, right, top, bottom] = WALLS;
    earlier(earlier(crossing(left), crossing(right)), earlier(crossing(top), crossing(bottom)))
}

/// Moves a leg that starts by leaving the field to the opposite edge, or from a corner to the opposite corner.
#[inline]
fn wrap(leg: Leg, crossed: Wall, size: Vec2) -> Leg {
    let laps = |wall: Wall| {
        let is_at_corner = wall.depth(leg.from, size) >= -TOLERANCE && wall.crossing(leg, size).is_some();
        if wall.side == crossed.side || is_at_corner { wall.outward } else { 0.0 }
    };
    let [left, right, top, bottom] = WALLS;
    let shift = size * Vec2::new(laps(left) + laps(right), laps(top) + laps(bottom));
    Leg { from: leg.from - shift, to: leg.to - shift, ..leg }
}

fn first_touch(paddles: &[Paddle], leg: Leg, radius: f32, ends: bool) -> Option<(Touch, &Paddle)> {
    let touches = paddles.iter().filter_map(|paddle| Some((paddle.touch(leg, radius, ends)?, paddle)));
    touches.reduce(|first, other| if other.0.share < first.0.share { other } else { first })
}

fn straight_touch(chunk: &Chunk, slot: usize, paddle: &Paddle) -> Option<Touch> {
    paddle.touch(Leg::whole(chunk.position(slot), chunk.velocity(slot)), chunk.bodies[slot].hit_radius, true)
}

/// Returns the next leg. A bullet that flies at the paddle bounces, and one that it overtakes is pushed along.
fn meet_paddle(chunk: &mut Chunk, slot: usize, leg: Leg, paddle: &Paddle, touch: &Touch) -> Leg {
    let (start, end) = (leg.time(touch.share), leg.time(touch.steady_until));
    // A leg that another paddle pushed stays pushed, which carries a bullet out of the corner between two.
    let mut to = leg.place(touch.steady_until);
    if chunk.velocity(slot).dot(touch.outward.direction()) < 0.0 {
        reflect(chunk, slot, touch.outward + Angle::DOWN);
        let backward = Angle(if chunk.speed[slot] < 0.0 { HALF_TURN } else { 0 });
        let heading = paddle.swung(touch.outward, touch.offset, Angle(chunk.heading[slot]) + backward) + backward;
        chunk.heading[slot] = heading.0;
        to = touch.position + chunk.velocity(slot) * (end - start);
    }
    Leg { from: touch.position, to: paddle.push_out(touch, to, end, chunk.bodies[slot].hit_radius), start, end }
}

/// Removes the bullet if it is past its margin.
#[inline]
pub(super) fn cull(chunk: &mut Chunk, slot: usize, size: Vec2) {
    let position = chunk.position(slot);
    // The first test spares most a miss on their cold data.
    let is_past = |margin| is_outside(position, size, margin);
    // Its own margin is a cache miss away, and neighbours mostly share one.
    if is_past(0.0) && (is_past(chunk.widest_margin) || is_past(chunk.bodies[slot].margin)) {
        chunk.kill(slot);
    }
}

#[inline]
fn sides(chunk: &Chunk, slot: usize) -> Sides {
    Sides(chunk.bounce.get(slot)[0])
}

#[inline]
pub(super) fn is_outside(position: Vec2, size: Vec2, margin: f32) -> bool {
    (position.x < -margin) | (position.x > size.x + margin) | (position.y < -margin) | (position.y > size.y + margin)
}

impl Field {
    /// Takes out every bullet and laser segment that met `paddle` in the last tick, whatever it
    /// bounces off, and tells `parried` from where and on which heading it would have left.
    pub fn parry(&mut self, paddle: &Paddle, mut parried: impl FnMut(Vec2, Angle, Look)) {
        for chunk in &mut self.store.chunks {
            let near = dispatch!(self.tuning.simd.0, simd => {
                kernel::select_box(simd, chunk, paddle.position, paddle.sweep(chunk.reach, kernel::top_speed(chunk)))
            });
            chunk.erasable(near).for_each(|slot| {
                let velocity = chunk.velocity(slot);
                let met = if self.revision < Revision::SECOND {
                    first_edges::touch(chunk, slot, paddle)
                        .map(|it| (it.position, it.outward, Some(it.offset), it.head_on))
                } else {
                    let head_on = |outward: Angle| velocity.dot(outward.direction()) < 0.0;
                    straight_touch(chunk, slot, paddle)
                        .map(|it| (it.position, it.outward, it.offset, head_on(it.outward)))
                };
                let Some((position, outward, offset, head_on)) = met else { return };
                let away = if head_on { Angle::of(velocity).reflected(outward + Angle::DOWN) } else { outward };
                chunk.kill(slot);
                self.store.live -= 1;
                parried(position, paddle.swung(outward, offset, away), chunk.skins.get(slot).look);
            });
        }
    }
}

pub(super) fn reflect(chunk: &mut Chunk, slot: usize, wall: Angle) {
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
pub(super) fn count_return(chunk: &mut Chunk, slot: usize) {
    let [left] = chunk.returns.get(slot);
    if left > 0 {
        chunk.returns.set(slot, [left - 1]);
    }
    if left == 1 {
        chunk.wraps.set(slot, false);
        chunk.bounce.set(slot, [0]);
    }
}
