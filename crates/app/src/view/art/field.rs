//! Signed distances to simple outlines: negative inside, positive outside.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

pub fn circle(p: Vec2, radius: f32) -> f32 {
    p.length() - radius
}

/// Exact on the outline and close enough near it.
pub fn ellipse(p: Vec2, radii: Vec2) -> f32 {
    let scaled = (p / radii).length();
    let slope = (p / (radii * radii)).length();
    if slope > 0.0 { scaled * (scaled - 1.0) / slope } else { -radii.min_element() }
}

/// A pointed oval along x.
pub fn leaf(p: Vec2, half: Vec2) -> f32 {
    let radius = half.length_squared() / (2.0 * half.y);
    circle(vec2(p.x, p.y.abs() + radius - half.y), radius)
}

pub fn rounded_box(p: Vec2, half: Vec2, corner: f32) -> f32 {
    let q = p.abs() - half + corner;
    q.max(Vec2::ZERO).length() + q.max_element().min(0.0) - corner
}

pub fn segment(p: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = to - from;
    let share = ((p - from).dot(along) / along.length_squared()).clamp(0.0, 1.0);
    (p - from - along * share).length()
}

/// A polygon symmetric about the x axis, given as its corners from one end of the axis to the other.
pub fn mirrored(p: Vec2, corners: &[[f32; 2]]) -> f32 {
    let p = fold(p);
    let (mut nearest, mut inside) = (f32::MAX, false);
    for pair in corners.windows(2) {
        let (a, b) = (Vec2::from(pair[0]), Vec2::from(pair[1]));
        nearest = nearest.min(segment(p, a, b));
        let spans = (a.x > p.x) != (b.x > p.x);
        inside ^= spans && p.y < a.y + (b.y - a.y) * (p.x - a.x) / (b.x - a.x);
    }
    if inside { -nearest } else { nearest }
}

/// A stroke along the outline `distance`.
pub fn stroke(distance: f32, width: f32) -> f32 {
    distance.abs() - width / 2.0
}

/// Mirrors the plane about the x axis.
pub fn fold(p: Vec2) -> Vec2 {
    vec2(p.x, p.y.abs())
}

/// Repeats whatever lies on the +x axis `count` times around the centre, `offset` steps along.
pub fn around(p: Vec2, count: u32, offset: f32) -> Vec2 {
    let step = TAU / count as f32;
    let sector = (p.to_angle() / step - offset).round() + offset;
    Vec2::from_angle(-sector * step).rotate(p)
}

/// `p` as seen by a shape placed at `centre` and turned clockwise by `degrees`.
pub fn placed(p: Vec2, centre: Vec2, degrees: f32) -> Vec2 {
    Vec2::from_angle(-degrees.to_radians()).rotate(p - centre)
}

/// 0 at `from`, 1 at `to`, eased between.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
