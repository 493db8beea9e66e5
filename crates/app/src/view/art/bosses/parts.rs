//! The tinted pieces that are repeated around a boss. Each points right, away from it.

use glam::vec2;

use super::bodies::commas;
use crate::view::art::brush::{Brush, pale, tint};
use crate::view::art::field::*;

pub fn lantern(b: &mut Brush) {
    let p = b.p;
    b.fill(rounded_box(p, vec2(0.84, 0.3), 0.06), pale(0.3) * 0.3);
    let paper = ellipse(p, vec2(0.7, 0.56));
    b.inked(paper, 0.05, pale(0.3 * ramp(0.55, 0.0, p.length())) * (0.7 + 0.2 * (p.x * 14.0).cos().abs()));
}

pub fn petal(b: &mut Brush) {
    let outline = leaf(b.p, vec2(0.92, 0.4));
    b.inked(outline, 0.035, pale(0.6 * ramp(0.6, -0.7, b.p.x)) * 0.85);
    b.fill(stroke(leaf(b.p, vec2(0.9, 0.18)), 0.02).max(outline), tint(0.6));
}

pub fn tail(b: &mut Brush) {
    let p = b.p - vec2(0.0, 0.1 * (b.p.x * 3.4).sin());
    let fur = leaf(vec2(p.x, p.y * (1.0 - 0.45 * p.x)), vec2(0.92, 0.24));
    b.inked(fur, 0.03, pale(0.75) * (0.55 + 0.3 * ramp(0.2, -0.15, p.y)));
    b.fill(fur.max(0.32 + 0.09 * (p.y * 34.0).cos().abs() - p.x), tint(0.9));
}

pub fn streamer(b: &mut Brush) {
    let p = b.p - vec2(0.0, 0.07 * (b.p.x * 5.0).sin());
    b.fill(segment(p, vec2(-0.95, 0.0), vec2(-0.3, 0.0)) - 0.015, pale(0.6));
    let strip = rounded_box(p - vec2(0.28, 0.0), vec2(0.62, 0.14), 0.02);
    b.inked(strip, 0.03, pale(0.55 * ramp(0.7, -0.3, p.x)) * (0.75 + 0.12 * (b.p.x * 5.0).cos()));
}

pub fn drum(b: &mut Brush) {
    let radius = b.p.length();
    b.inked(radius - 0.86, 0.07, tint(0.6));
    b.inked(radius - 0.64, 0.04, pale(0.55) * 0.7);
    b.fill(commas(b.p / 0.62) * 0.62, tint(0.12));
}

pub fn cloud(b: &mut Brush) {
    let p = b.p;
    let mut outline = leaf(p - vec2(0.0, 0.2), vec2(0.94, 0.12));
    for (centre, radius) in [(vec2(-0.38, 0.08), 0.2), (vec2(-0.04, -0.05), 0.3), (vec2(0.33, 0.07), 0.21)] {
        outline = outline.min(circle(p - centre, radius));
    }
    b.inked(outline, 0.03, pale(0.5) * (0.4 + 0.4 * ramp(0.3, -0.3, p.y)));
    let eye = p - vec2(-0.04, -0.02);
    b.fill(stroke(eye.length() - 0.13 - 0.025 * eye.to_angle(), 0.028), tint(0.35));
}

pub fn feather(b: &mut Brush) {
    let outline = mirrored(b.p, &[[-0.95, 0.0], [0.45, 0.17], [0.95, 0.0]]);
    let shade = if b.p.y > 0.0 { 0.62 } else { 0.88 };
    b.inked(outline, 0.025, pale(0.85) * shade);
    b.fill(outline.max(0.42 - b.p.x + b.p.y.abs()), tint(shade));
}

pub fn ray(b: &mut Brush) {
    let p = b.p - vec2(0.0, 0.09 * (b.p.x * 6.0).sin());
    let flame = mirrored(p, &[[-0.95, 0.0], [-0.5, 0.24], [0.95, 0.0]]);
    b.inked(flame, 0.03, pale(0.55 * ramp(0.0, -0.2, flame)) * 0.9);
}
