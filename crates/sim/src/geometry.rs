//! Distances and areas, in arithmetic that rounds alike everywhere.

use std::ops::{Add, Mul, Sub};

use glam::Vec2;

use crate::Angle;

/// An area to erase: a circle or a tilted ellipse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ellipse {
    /// The middle.
    pub centre: Vec2,
    /// Half the width along `angle`, and half the height across it.
    pub radii: Vec2,
    /// The tilt.
    pub angle: Angle,
}

impl Ellipse {
    /// A circle.
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self { centre, radii: Vec2::splat(radius), angle: Angle(0) }
    }

    /// Whether `point` is inside. An ellipse with a zero radius holds nothing.
    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        self.measure::<f32>()(point.x, point.y) < 1.0
    }

    /// A function of x and y that is below 1 inside it, for scalars and vectors alike.
    #[inline(always)]
    pub(crate) fn measure<T>(self) -> impl Fn(T, T) -> T
    where
        T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T> + Sub<f32, Output = T> + Mul<f32, Output = T>,
    {
        let (axis, scale) = (self.angle.direction(), self.radii.recip());
        #[inline(always)]
        move |x, y| {
            let (x, y) = (x - self.centre.x, y - self.centre.y);
            let (along, across) = ((x * axis.x + y * axis.y) * scale.x, (y * axis.x - x * axis.y) * scale.y);
            along * along + across * across
        }
    }
}

/// The squared distance from `point` to a line segment.
#[inline]
pub(crate) fn point_gap_squared(point: Vec2, [start, end]: [Vec2; 2]) -> f32 {
    let (span, offset) = (end - start, point - start);
    let (along, length_squared) = (offset.dot(span), span.length_squared());
    if along <= 0.0 {
        offset.length_squared()
    } else if along >= length_squared {
        (point - end).length_squared()
    } else {
        (offset - span * (along / length_squared)).length_squared()
    }
}

/// The squared distance between two line segments; 0 if they cross.
pub(crate) fn segment_gap_squared(a: [Vec2; 2], b: [Vec2; 2]) -> f32 {
    let straddles = |[start, end]: [Vec2; 2], [p, q]: [Vec2; 2]| {
        (end - start).perp_dot(p - start) * (end - start).perp_dot(q - start) < 0.0
    };
    // Rounding can make segments on one line seem to straddle each other however far apart they are.
    let span = |[start, end]: [Vec2; 2]| (end - start).length_squared();
    let nearer_end = |[p, q]: [Vec2; 2], other| point_gap_squared(p, other).min(point_gap_squared(q, other));
    let nearest_end = nearer_end(a, b).min(nearer_end(b, a));
    let crossing = straddles(a, b) && straddles(b, a) && nearest_end <= span(a).min(span(b));
    if crossing { 0.0 } else { nearest_end }
}

/// Steps `value` toward `goal` by at most `rate`, arriving exactly.
pub(crate) fn approach(value: f32, goal: f32, rate: f32) -> f32 {
    goal.clamp(value - rate, value + rate)
}

/// A turn and a scaling about a centre, and then a shift.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// What stays in place, but for the shift.
    pub centre: Vec2,
    /// Clockwise.
    pub turn: Angle,
    /// Multiplies distances from the centre.
    pub scale: f32,
    /// Added last.
    pub shift: Vec2,
}

impl Transform {
    /// A shift alone.
    pub fn shift(shift: Vec2) -> Self {
        Self { centre: Vec2::ZERO, turn: Angle(0), scale: 1.0, shift }
    }

    /// Where `point` goes.
    #[inline]
    pub fn point(&self, point: Vec2) -> Vec2 {
        (self.centre + self.turned(point - self.centre) * self.scale + self.shift).map(bounded)
    }

    #[inline]
    pub(crate) fn turned(&self, offset: Vec2) -> Vec2 {
        // The polynomial's directions are not quite of length 1, which a turn every tick would build up.
        if self.turn == Angle(0) { offset } else { self.turn.direction().normalize().rotate(offset) }
    }
}

/// Keeps a number that is multiplied again and again clear of overflow, and of slow subnormal ones.
#[inline]
pub(crate) fn bounded(value: f32) -> f32 {
    if value.abs() < 1e-9 { 0.0 } else { value.clamp(-1e6, 1e6) }
}
