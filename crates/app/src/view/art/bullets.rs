//! The bullet shapes. Each points right and covers its round hitbox.

use glam::{Vec2, vec2};

use super::brush::{Brush, pale, tint};
use super::field::*;

const RIM: f32 = 0.16;
const WHITE: glam::Vec3 = pale(1.0);

/// What all solid bullets share: a halo, a dark rim, and a body that brightens inward.
fn body(b: &mut Brush, outline: f32, rim: f32) {
    b.halo(outline, 0.26, 0.45, tint(1.0));
    b.fill(outline, tint(RIM));
    b.fill(outline + rim, tint(0.78 + 0.22 * ramp(-rim, -rim - 0.12, outline)));
}

/// A white core that bleeds into the body.
fn core(b: &mut Brush, outline: f32, bleed: f32) {
    b.wash(0.38 * ramp(bleed, 0.0, outline), WHITE);
    b.airbrush(outline, 0.03, WHITE);
}

pub fn orb(b: &mut Brush) {
    body(b, circle(b.p, 0.82), 0.1);
    core(b, circle(b.p, 0.43), 0.2);
}

pub fn pellet(b: &mut Brush) {
    body(b, circle(b.p, 0.9), 0.18);
    core(b, circle(b.p, 0.38), 0.16);
}

pub fn ring(b: &mut Brush) {
    let band = circle(b.p, 0.58);
    b.wash(0.7 * b.inside(band), tint(0.3));
    body(b, stroke(band, 0.54), 0.08);
    core(b, stroke(band, 0.12), 0.1);
}

pub fn bubble(b: &mut Brush) {
    let (p, radius) = (b.p, b.p.length());
    b.halo(radius - 0.84, 0.16, 0.6 * ramp(0.8, 0.84, radius), tint(1.0));
    let film = ramp(0.25, 0.74, radius);
    b.wash(b.inside(radius - 0.84) * (0.55 + 0.45 * film), tint(0.35 + 0.65 * film));
    b.fill(stroke(radius - 0.83, 0.035), tint(RIM));
    core(b, stroke(radius - 0.72, 0.07), 0.1);
    b.wash(0.4 * b.inside(stroke(radius - 0.5, 0.014)), WHITE);
    let gleam = leaf(placed(p, vec2(0.38, -0.38), 45.0), vec2(0.22, 0.05));
    b.wash(0.8 * ramp(0.02, -0.02, gleam), WHITE);
    b.wash(0.7 * ramp(0.3, 0.0, radius).powi(2), WHITE);
}

pub fn rice(b: &mut Brush) {
    body(b, leaf(b.p, vec2(0.78, 0.36)) - 0.12, 0.09);
    core(b, ellipse(b.p, vec2(0.52, 0.17)), 0.13);
}

pub fn kunai(b: &mut Brush) {
    let p = b.p;
    let blade = mirrored(p, &[[0.88, 0.0], [-0.02, 0.36], [-0.36, 0.07], [-0.55, 0.05], [-0.56, 0.0]]);
    let pommel = stroke(circle(p + vec2(0.69, 0.0), 0.15), 0.08);
    body(b, blade.min(pommel) - 0.07, 0.07);
    core(b, mirrored(p, &[[0.6, 0.0], [0.02, 0.15], [-0.24, 0.0]]), 0.1);
}

pub fn crystal(b: &mut Brush) {
    let p = b.p;
    let outline = mirrored(p, &[[0.9, 0.0], [0.3, 0.34], [-0.42, 0.3], [-0.86, 0.0]]);
    body(b, outline - 0.07, 0.07);
    b.wash(b.inside(outline.max(-p.y)) * 0.3, tint(0.3));
    b.wash(b.inside(outline.max(p.y).max(0.3 - p.x)) * 0.4, WHITE);
    core(b, mirrored(p, &[[0.62, 0.0], [0.22, 0.14], [-0.32, 0.12], [-0.6, 0.0]]), 0.06);
}

pub fn arrow(b: &mut Brush) {
    let p = b.p;
    body(b, mirrored(p, &[[0.86, 0.0], [-0.72, 0.62], [-0.38, 0.0]]) - 0.08, 0.08);
    core(b, mirrored(p, &[[0.5, 0.0], [-0.34, 0.29], [-0.16, 0.0]]), 0.12);
}

pub fn knife(b: &mut Brush) {
    let p = b.p;
    let blade = mirrored(p, &[[0.92, 0.0], [0.45, 0.17], [-0.3, 0.19], [-0.38, 0.0]]);
    let guard = rounded_box(p + vec2(0.38, 0.0), vec2(0.045, 0.3), 0.04);
    let grip = rounded_box(p + vec2(0.62, 0.0), vec2(0.24, 0.06), 0.03);
    let pommel = circle(p + vec2(0.82, 0.0), 0.1);
    body(b, blade.min(guard).min(grip).min(pommel) - 0.055, 0.055);
    core(b, mirrored(p, &[[0.74, 0.0], [0.4, 0.075], [-0.24, 0.085], [-0.26, 0.0]]), 0.07);
}

/// A five-pointed star with its tips `radius` from the centre.
pub fn star_outline(p: Vec2, radius: f32) -> f32 {
    let q = fold(around(p, 5, 0.0));
    let (tip, notch) = (vec2(radius, 0.0), Vec2::from_angle(36f32.to_radians()) * radius * 0.48);
    segment(q, tip, notch) * (q - tip).perp_dot(notch - tip).signum()
}

pub fn star(b: &mut Brush) {
    body(b, star_outline(b.p, 0.82) - 0.12, 0.09);
    core(b, star_outline(b.p, 0.42) - 0.03, 0.14);
}

pub fn petal(b: &mut Brush) {
    let p = b.p;
    let outline = leaf(vec2(p.x - 0.08, p.y / (1.0 + 0.3 * p.x)), vec2(0.95, 0.48)) - 0.06;
    let notch = mirrored(p, &[[0.6, 0.0], [1.2, 0.34], [1.3, 0.0]]);
    body(b, outline.max(-notch).max(circle(p, 0.94)), 0.09);
    core(b, leaf(p + vec2(0.08, 0.0), vec2(0.5, 0.2)), 0.18);
}

pub fn butterfly(b: &mut Brush) {
    let p = fold(b.p);
    let fore = placed(p, vec2(0.27, 0.44), 56.0);
    let hind = placed(p, vec2(-0.32, 0.33), 136.0);
    let wings = ellipse(fore, vec2(0.54, 0.33)).min(ellipse(hind, vec2(0.46, 0.27)));
    let thorax = ellipse(p, vec2(0.46, 0.15));
    let feeler = segment(p, vec2(0.4, 0.02), vec2(0.76, 0.13)) - 0.02;
    body(b, wings.min(thorax), 0.06);
    b.fill(feeler, pale(0.6));
    for (wing, length) in [(fore, 0.34), (hind, 0.26)] {
        b.wash(0.7 * ramp(0.07, -0.05, leaf(wing, vec2(length, length * 0.36))), WHITE);
    }
    core(b, ellipse(p, vec2(0.34, 0.1)), 0.16);
}

/// A heart whose point leads.
pub fn heart_outline(p: Vec2) -> f32 {
    let lobe = circle(fold(p) - vec2(-0.3, 0.36), 0.44);
    lobe.min(mirrored(p, &[[0.86, 0.0], [-0.02, 0.7], [-0.5, 0.36], [-0.5, 0.0]]))
}

pub fn heart(b: &mut Brush) {
    body(b, heart_outline(b.p) - 0.07, 0.075);
    core(b, heart_outline(b.p * 2.0) / 2.0, 0.16);
}

pub fn talisman(b: &mut Brush) {
    let p = b.p;
    body(b, rounded_box(p, vec2(0.86, 0.56), 0.08), 0.09);
    b.fill(rounded_box(p, vec2(0.6, 0.31), 0.02), WHITE);
    let seal = (p - vec2(0.3, 0.0)).abs().element_sum() * 0.7 - 0.13;
    let spine = segment(p, vec2(-0.46, 0.0), vec2(0.1, 0.0));
    let bars = segment(vec2((p.x + 0.22).abs(), p.y), vec2(0.1, -0.14), vec2(0.1, 0.14));
    b.fill(seal.min(spine.min(bars) - 0.035), tint(0.85));
}

pub fn flame(b: &mut Brush) {
    let tongue = |p: Vec2| {
        let behind = (-p.x).max(0.0);
        let p = vec2(p.x, p.y + 0.2 * behind * (p.x * 7.0).sin());
        let tail = mirrored(p, &[[0.3, 0.0], [0.02, 0.39], [-0.4, 0.2], [-0.9, 0.0]]);
        circle(p - vec2(0.14, 0.0), 0.41).min(tail)
    };
    let lick = leaf(placed(fold(b.p), vec2(-0.2, 0.34), -16.0), vec2(0.4, 0.08));
    body(b, tongue(b.p).min(lick) - 0.07, 0.06);
    core(b, tongue((b.p - vec2(0.06, 0.0)) * 1.9) / 1.9, 0.16);
}

pub fn glow(b: &mut Brush) {
    b.wash((1.0 - b.p.length()).max(0.0), tint(1.0));
}
