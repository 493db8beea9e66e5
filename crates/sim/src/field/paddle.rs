//! Paddles: when a bullet meets one, and how it leaves. Pong and the paddle bomb share this.

use glam::{Vec2, Vec2Swizzles};

use crate::Angle;

/// A swinging paddle sends nothing further than this from straight out, so nothing runs along it.
const STEEPEST_DEGREES: f64 = 70.0;

/// A moving bar that reflects, on both faces, bullets that bounce off [`Sides::PADDLES`](crate::Sides::PADDLES).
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
    /// The degrees by which a bullet is turned toward an end, for each unit that it struck off centre.
    pub swing: f32,
}

/// A bullet meeting a paddle.
pub(super) struct Touch {
    /// Where the bullet is put.
    pub position: Vec2,
    /// Whether it was flying at the face. Otherwise the paddle overtook it, and only pushes it along.
    pub head_on: bool,
    /// Straight out of the face.
    pub outward: Angle,
    /// How far off centre it struck, clockwise of `outward`.
    offset: f32,
}

impl Paddle {
    /// A paddle at rest, 10 thick, with Pong's swing of a third of a degree a unit.
    pub fn swinging(position: Vec2, angle: Angle, length: f32) -> Self {
        Self { position, previous: position, angle, length, thickness: 10.0, swing: 1.0 / 3.0 }
    }

    /// How far from its middle, in x and y, a bullet that touched it can now be, given bounds on radius and speed.
    #[inline]
    pub(super) fn sweep(&self, radius: f32, speed: f32) -> Vec2 {
        let (along, face) = (self.angle.direction().abs(), self.thickness / 2.0 + radius);
        along * (self.length / 2.0 + radius) + along.yx() * face + (self.position - self.previous).abs() + speed
    }

    /// Works in the paddle's own frame, so that a fast paddle catches bullets as surely as a still one.
    pub(super) fn touch(&self, position: Vec2, velocity: Vec2, radius: f32) -> Option<Touch> {
        let (start, end) = (position - velocity - self.previous, position - self.position);
        let along = self.angle.direction();
        let (normal, outward) = match along.perp_dot(start) < 0.0 {
            true => (-along.perp(), self.angle - Angle::DOWN),
            false => (along.perp(), self.angle + Angle::DOWN),
        };
        let face = self.thickness / 2.0 + radius;
        let (height_before, height) = (start.dot(normal) - face, end.dot(normal) - face);
        if height >= 0.0 || height >= height_before {
            return None;
        }
        let moment = (height_before / (height_before - height)).max(0.0);
        let offset = (start + (end - start) * moment).dot(normal.perp());
        let head_on = velocity.dot(normal) < 0.0;
        let position = position - normal * height * if head_on { 2.0 } else { 1.0 };
        (offset.abs() <= self.length / 2.0 + radius).then_some(Touch { position, head_on, outward, offset })
    }

    /// The heading on which a bullet leaves, given its `reflected` one.
    pub(super) fn swung(&self, touch: &Touch, reflected: Angle) -> Angle {
        if self.swing == 0.0 {
            return reflected;
        }
        let swung = reflected + Angle::from_degrees(f64::from(touch.offset * self.swing));
        touch.outward.toward(swung, Angle::from_degrees(STEEPEST_DEGREES))
    }
}
