//! The tinted wheels that turn behind bosses.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::view::art::brush::{Brush, pale, tint};
use crate::view::art::field::*;

/// A pane of coloured glass with a bright lead around it.
fn pane(b: &mut Brush, outline: f32, strength: f32) {
    b.wash(0.85 * b.inside(outline), tint(strength));
    b.fill(stroke(outline, 0.012), pale(0.35));
}

/// Two rows of lotus petals.
pub fn lotus(b: &mut Brush) {
    let radius = b.p.length();
    for (offset, middle, half) in [(0.5, 0.62, vec2(0.35, 0.15)), (0.0, 0.48, vec2(0.33, 0.125))] {
        let p = around(b.p, 12, offset) - vec2(middle, 0.0);
        pane(b, leaf(p, half), 0.1 + 0.55 * ramp(middle - 0.2, middle + 0.4, radius));
        b.fill(stroke(leaf(p, half * vec2(0.66, 0.5)), 0.007), tint(0.9));
        b.fill(circle(p - vec2(half.x * 0.36, 0.0), 0.014), pale(0.5));
    }
}

/// Squares laid across each other, like the frames of paper screens.
pub fn lattice(b: &mut Brush) {
    let radius = b.p.length();
    for (half, turn) in [(0.67, 0.0), (0.67, 45.0), (0.5, 22.5), (0.5, 67.5)] {
        let p = placed(b.p, Vec2::ZERO, turn);
        let square = rounded_box(p, Vec2::splat(half), 0.01);
        pane(b, square, 0.06 + 0.5 * ramp(half * 0.8, half * 1.45, radius));
        let bars = stroke(((p.abs() * 10.0 + 0.5).fract() - 0.5).abs().min_element() / 10.0, 0.005);
        b.fill(bars.max(square + 0.04).min(stroke(square + 0.04, 0.006)), tint(0.75));
    }
}

/// Tongues of fox fire, swept round.
pub fn flames(b: &mut Brush) {
    let radius = b.p.length();
    for (count, sweep, middle, half) in [(14, 70.0, 0.66, vec2(0.31, 0.1)), (10, -80.0, 0.45, vec2(0.28, 0.11))] {
        let p = around(placed(b.p, Vec2::ZERO, sweep * radius * radius), count, 0.0) - vec2(middle, 0.0);
        pane(b, leaf(p, half), 0.08 + 0.55 * ramp(-0.2, 0.3, p.x));
        b.fill(leaf(p, half * vec2(0.5, 0.25)), tint(0.85));
    }
}

/// Rings of rain on water, overlapping.
pub fn ripples(b: &mut Brush) {
    for (count, offset, middle, size) in [(16, 0.0, 0.76, 0.2), (16, 0.5, 0.6, 0.17), (16, 0.0, 0.46, 0.14)] {
        let drop = circle(around(b.p, count, offset) - vec2(middle, 0.0), size);
        pane(b, drop, 0.08 + 0.4 * ramp(-size, 0.0, drop));
        b.fill(stroke(drop + size * 0.3, 0.007).min(stroke(drop + size * 0.6, 0.007)), tint(0.9));
    }
}

/// Bolts of lightning from a toothed ring.
pub fn thunder(b: &mut Brush) {
    let radius = b.p.length();
    let p = around(b.p, 8, 0.5);
    let jag = 0.11 * ((p.x * 4.4).fract() - 0.5) * ramp(1.1, 0.6, p.x);
    pane(b, ((p.y - jag).abs() - 0.16 * (0.97 - p.x)).max(0.3 - radius), 0.25 + 0.5 * radius);
    pane(b, mirrored(around(b.p, 24, 0.0), &[[0.4, 0.0], [0.5, 0.066], [0.64, 0.0]]), 0.35);
    pane(b, stroke(radius - 0.46, 0.07), 0.15);
}

/// The phases of the moon, on their orbit.
pub fn phases(b: &mut Brush) {
    let radius = b.p.length();
    pane(b, radius - 0.62, 0.05 + 0.3 * ramp(0.35, 0.62, radius));
    b.fill(stroke(radius - 0.8, 0.006).min(stroke(radius - 0.585, 0.005)), tint(0.9));
    b.fill(leaf(around(b.p, 12, 0.5) - vec2(0.8, 0.0), vec2(0.15, 0.016)), pale(0.3));
    let p = around(b.p, 12, 0.0) - vec2(0.8, 0.0);
    let phase = (b.p.to_angle() / TAU * 12.0).round() / 12.0 * TAU;
    let terminator = phase.cos() * (0.0144 - p.x * p.x).max(0.0).sqrt() - p.y * phase.signum();
    pane(b, circle(p, 0.12), 0.08);
    b.fill(circle(p, 0.12).max(terminator), pale(0.2) * 0.75);
}

/// A six-pointed star of hemp leaves, as on folding paper.
pub fn hemp(b: &mut Brush) {
    for (offset, tip, waist) in [(0.5, 0.8, vec2(0.5, 0.2)), (0.0, 0.97, vec2(0.42, 0.24))] {
        let p = around(b.p, 6, offset);
        let point = mirrored(p, &[[0.0, 0.0], waist.into(), [tip, 0.0]]);
        pane(b, point, (0.1 + 0.45 * p.x) * if p.y > 0.0 { 1.0 } else { 0.5 });
        let creases = segment(fold(p), waist, vec2(tip * 0.64, 0.0)).min(segment(p, Vec2::ZERO, vec2(tip, 0.0)));
        b.fill(creases - 0.004, tint(0.95));
    }
}

/// A chrysanthemum shell at its fullest.
pub fn shell(b: &mut Brush) {
    for (count, offset, tip) in [(36, 0.0, 0.96), (36, 0.5, 0.8), (24, 0.0, 0.62)] {
        let p = around(b.p, count, offset);
        let ray = segment(p, vec2(0.2, 0.0), vec2(tip - 0.04, 0.0)) - 0.036 * ramp(0.1, tip, p.x);
        pane(b, ray, 0.08 + 0.65 * ramp(tip - 0.35, tip, p.x));
    }
}
