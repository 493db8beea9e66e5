//! Light, and the small ornaments of the HUD. All are tinted.

use glam::vec2;

use super::brush::{Brush, pale, tint};
use super::bullets;
use super::field::*;

/// A round bloom with a long, faint skirt.
pub fn haze(b: &mut Brush) {
    b.wash(ramp(1.0, 0.0, b.p.length()).powi(2), tint(1.0));
}

/// A four-pointed twinkle.
pub fn sparkle(b: &mut Brush) {
    let (p, radius) = (b.p.abs(), b.p.length());
    b.wash(0.5 * ramp(0.7, 0.0, radius).powi(2), tint(1.0));
    b.wash(ramp(1.0, 0.72, p.x.sqrt() + p.y.sqrt()), pale(ramp(0.5, 0.0, radius)));
}

/// A spark flying right, with a fading tail.
pub fn streak(b: &mut Brush) {
    let p = b.p;
    let along = ramp(-1.0, 0.7, p.x) * ramp(1.0, 0.75, p.x);
    let across = ramp(0.15 + 0.8 * along, 0.0, p.y.abs());
    b.wash(along * across, pale((along * across).powi(4) * 0.85));
}

/// The player's shot: a slim dart of light.
pub fn dart(b: &mut Brush) {
    let outline = mirrored(b.p, &[[0.92, 0.0], [0.45, 0.55], [-0.95, 0.0]]);
    let fade = ramp(-1.0, 0.4, b.p.x);
    b.halo(outline, 0.3, 0.5 * fade, tint(1.0));
    b.wash(b.inside(outline) * fade, pale(0.8 * ramp(0.0, -0.35, outline)));
}

/// A shock wave, sharp outside and trailing off within.
pub fn wave(b: &mut Brush) {
    let radius = b.p.length();
    let edge = ramp(0.995, 0.975, radius);
    b.wash(edge * 0.6 * ramp(0.6, 1.0, radius).powi(3), tint(1.0));
    b.wash(edge * ramp(0.945, 0.98, radius), pale(0.55));
}

/// A paddle's lacquered bar with a bright inlay, even along x so that it stretches.
pub fn bar(b: &mut Brush) {
    let across = b.p.y.abs();
    b.wash(1.0, pale(0.5));
    b.fill(across - 0.8, tint(0.25 + 0.5 * ramp(0.8, -0.8, b.p.y)));
    b.airbrush(across - 0.16, 0.1, pale(0.85));
}

/// Flat colour that fades out toward both ends.
pub fn ribbon(b: &mut Brush) {
    b.wash(ramp(1.0, 0.3, b.p.x.abs()), tint(1.0));
}

/// A diamond that ends a rule or marks a phase.
pub fn diamond(b: &mut Brush) {
    let outline = (b.p.abs().element_sum() - 0.9) * 0.7;
    b.fill(outline, tint(1.0));
    b.fill(outline + 0.36, pale(0.8));
}

/// A spare life: a small paper lantern.
pub fn life(b: &mut Brush) {
    let p = b.p;
    b.fill(rounded_box(p, vec2(0.32, 0.92), 0.08), pale(0.45) * 0.7);
    let rib = 0.8 + 0.2 * ramp(0.0, 0.6, (p.y * 11.0).cos().abs());
    b.fill(ellipse(p, vec2(0.68, 0.72)), pale(0.75 * ramp(0.65, 0.0, p.length())) * rib);
}

/// A spare bomb: a firework in bloom.
pub fn bomb(b: &mut Brush) {
    let long = leaf(around(b.p, 8, 0.0) - vec2(0.62, 0.0), vec2(0.36, 0.12));
    let short = circle(around(b.p, 8, 0.5) - vec2(0.72, 0.0), 0.075);
    b.fill(long.min(short), pale(0.5 * ramp(0.9, 0.3, b.p.length())));
    b.fill(bullets::star_outline(b.p, 0.2) - 0.04, pale(1.0));
}
