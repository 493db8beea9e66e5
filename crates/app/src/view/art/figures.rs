//! The ships, the pinwheel, and the layers that bosses share. Those in full colour say so; the rest are tinted.

use glam::{Vec3, vec2, vec3};

use super::brush::{Brush, pale, tint};
use super::field::*;

pub const INK: Vec3 = vec3(0.05, 0.03, 0.1);
pub const GOLD: Vec3 = vec3(0.98, 0.78, 0.38);
pub const BRONZE: Vec3 = vec3(0.55, 0.33, 0.12);
pub const VERMILION: Vec3 = vec3(0.92, 0.2, 0.16);
pub const PAPER: Vec3 = vec3(0.98, 0.96, 0.92);
pub const SHADED_PAPER: Vec3 = vec3(0.6, 0.66, 0.86);

/// In full colour: a firefly with its wing cases raised and its lamp lit, flying right.
pub fn firefly(b: &mut Brush) {
    let (p, side) = (b.p, fold(b.p));
    let lamp = ellipse(p + vec2(0.42, 0.0), vec2(0.4, 0.2));
    let wing = placed(side, vec2(-0.22, 0.36), -35.0);
    let case = placed(side, vec2(0.04, 0.5), -62.0);
    let (fade, shell) = (leaf(wing, vec2(0.58, 0.19)), leaf(case, vec2(0.47, 0.16)));
    let chest = ellipse(p - vec2(0.12, 0.0), vec2(0.34, 0.18));
    let collar = ellipse(p - vec2(0.46, 0.0), vec2(0.17, 0.2));
    let head = circle(p - vec2(0.64, 0.0), 0.11);
    let feeler = stroke(circle(side - vec2(0.62, 0.33), 0.29), 0.035).max(0.68 - p.x).max(side.y - 0.36);
    let outline = lamp.min(fade).min(shell).min(chest).min(collar).min(head);
    b.halo(outline, 0.2, 0.5, vec3(0.4, 0.7, 1.0));
    b.fill(outline - 0.04, INK);
    b.fill(feeler, PAPER);
    b.fill(fade, SHADED_PAPER * (0.85 + 0.12 * (wing.y * 60.0).cos()));
    b.fill(lamp - 0.025, INK);
    b.fill(lamp, vec3(0.55, 0.95, 0.35).lerp(PAPER, ramp(0.0, -0.2, lamp)) * (0.9 + 0.1 * (p.x * 34.0).cos()));
    b.fill(chest.min(head), vec3(0.3, 0.34, 0.62));
    b.fill(shell - 0.025, INK);
    b.fill(shell, PAPER.lerp(SHADED_PAPER, ramp(0.0, 0.02, -case.y) * 0.5));
    b.fill(shell.max(case.x + 0.2), VERMILION);
    b.fill(collar - 0.02, INK);
    b.fill(collar, VERMILION);
    b.fill(circle(p, 0.13), GOLD);
    b.fill(circle(p, 0.09), VERMILION);
}

/// In full colour: a folded paper swallow, flying right.
pub fn shuttle(b: &mut Brush) {
    let (p, side) = (b.p, fold(b.p));
    let wings = mirrored(p, &[[0.42, 0.0], [0.2, 0.5], [-0.5, 0.93], [-0.16, 0.42], [-0.24, 0.0]]);
    let tail = mirrored(p, &[[0.0, 0.0], [-0.3, 0.17], [-0.93, 0.32], [-0.52, 0.0]]);
    let keel = mirrored(p, &[[0.92, 0.0], [0.5, 0.15], [0.1, 0.19], [-0.5, 0.0]]);
    let shade = if p.y > 0.0 { 0.3 } else { 0.0 };
    let outline = wings.min(tail).min(keel);
    b.halo(outline, 0.2, 0.5, vec3(0.4, 0.7, 1.0));
    b.fill(outline - 0.04, INK);
    b.fill(tail, VERMILION * (1.0 - shade * 0.6));
    b.fill(wings - 0.02, INK);
    b.fill(wings, PAPER.lerp(SHADED_PAPER, shade * 0.6));
    let trailing = (side - vec2(0.2, 0.1)).dot(vec2(0.76, 0.65));
    b.fill(wings.max(trailing), PAPER.lerp(SHADED_PAPER, 0.6 + shade));
    let tip = (vec2(-0.05, 0.6) - side).dot(vec2(-0.35, 0.94));
    b.fill(wings.max(tip), VERMILION * (1.0 - shade * 0.5));
    b.fill(wings.max(stroke(tip - 0.08, 0.04)), GOLD);
    b.fill(keel - 0.022, vec3(0.2, 0.2, 0.42));
    b.fill(keel, PAPER.lerp(SHADED_PAPER, shade * 2.0));
    b.fill(keel.max(0.62 - p.x), VERMILION);
    b.fill(circle(p, 0.13), GOLD);
    b.fill(circle(p, 0.09), VERMILION);
}

/// A pinwheel, the ordinary enemy.
pub fn pinwheel(b: &mut Brush) {
    let radius = b.p.length();
    let swept = around(placed(b.p, vec2(0.0, 0.0), radius * 42.0), 6, 0.0);
    let blade = leaf(swept - vec2(0.44, 0.0), vec2(0.48, 0.24));
    b.fill(blade - 0.05, tint(0.1));
    b.fill(blade, pale(0.55 * ramp(0.3, 0.95, radius)));
    b.fill(blade.max(swept.y), tint(0.45 + 0.3 * radius));
    b.fill(stroke(blade + 0.012, 0.024), pale(0.7));
    b.fill(radius - 0.2, tint(0.1));
    b.fill(radius - 0.15, pale(0.8));
    b.fill(stroke(radius - 0.08, 0.03), tint(0.6));
}

fn lantern_outline(b: &Brush) -> f32 {
    ellipse(b.p + vec2(0.0, 0.1), vec2(0.56, 0.62)).max((b.p.y + 0.1).abs() - 0.54)
}

/// The ribbed paper of a lantern, lit from within.
pub fn lantern_paper(b: &mut Brush) {
    let (p, outline) = (b.p + vec2(0.0, 0.1), lantern_outline(b));
    let bulge = (1.0 - (p / vec2(0.56, 0.62)).length_squared()).max(0.0);
    let rib = ((p.y * (1.0 - 0.22 * bulge.sqrt())) * 42.0).sin().abs();
    let lit = tint(0.38 + 0.62 * bulge.sqrt()).lerp(pale(1.0), 0.4 * bulge.powi(3));
    b.fill(outline - 0.025, tint(0.06));
    b.fill(outline, lit * (0.76 + 0.24 * ramp(0.0, 0.45, rib)));
}

/// In full colour: the lantern's lacquered caps, handle and tassel.
pub fn lantern_trim(b: &mut Brush) {
    let p = b.p;
    let metal = BRONZE.lerp(GOLD, ramp(0.3, 0.0, (p.x + 0.08).abs()));
    b.fill(stroke(circle(p + vec2(0.0, 0.76), 0.17), 0.035).max(p.y + 0.7), metal);
    let tassel = mirrored(vec2(p.y, p.x), &[[0.62, 0.0], [0.7, 0.05], [0.95, 0.1], [0.98, 0.0]]);
    b.fill(tassel - 0.012, INK);
    b.fill(tassel, VERMILION * (0.75 + 0.25 * (p.x / (p.y - 0.45) * 70.0).cos()));
    b.fill(circle(p - vec2(0.0, 0.64), 0.055).min(rounded_box(p - vec2(0.0, 0.57), vec2(0.012, 0.06), 0.0)), GOLD);
    let cap = rounded_box(vec2(p.x, (p.y + 0.1).abs() - 0.58), vec2(0.31, 0.06), 0.02);
    b.fill(cap - 0.012, INK);
    b.fill(cap, metal);
    b.fill(cap + 0.02, INK.lerp(BRONZE, 0.4 * ramp(0.2, 0.0, (p.x + 0.08).abs())));
}

/// In full colour: the lantern's trim, and the fox mask that a boss wears.
pub fn masked_trim(b: &mut Brush) {
    lantern_trim(b);
    // x runs down the face, so that the mirror line is the x axis.
    let p = vec2(b.p.y + 0.08, b.p.x.abs());
    let corners = [[0.35, 0.0], [0.3, 0.06], [0.1, 0.27], [-0.1, 0.29], [-0.41, 0.26], [-0.22, 0.09], [-0.23, 0.0]];
    let face = mirrored(p, &corners) - 0.025;
    b.halo(face, 0.1, 0.6, INK);
    b.fill(face - 0.014, INK);
    b.fill(face, PAPER.lerp(vec3(0.95, 0.76, 0.66), ramp(-0.1, 0.02, face)));
    b.fill(leaf(placed(p, vec2(-0.25, 0.215), -14.0), vec2(0.11, 0.04)), VERMILION);
    b.fill(leaf(p + vec2(0.11, 0.0), vec2(0.08, 0.028)), VERMILION);
    b.fill(leaf(placed(p, vec2(0.005, 0.15), 122.0), vec2(0.125, 0.046)), VERMILION);
    b.fill(leaf(placed(p, vec2(0.018, 0.14), 118.0), vec2(0.085, 0.024)), INK);
    b.fill(circle(p - vec2(0.022, 0.132), 0.014), GOLD);
    for (centre, turn) in [(vec2(0.11, 0.2), 108.0), (vec2(0.165, 0.16), 100.0)] {
        b.fill(leaf(placed(p, centre, turn), vec2(0.058, 0.012)), VERMILION);
    }
    b.fill(ellipse(p - vec2(0.305, 0.0), vec2(0.026, 0.038)), INK);
}

/// A filigree wheel: scallops, beads and rays.
pub fn wheel(b: &mut Brush) {
    let radius = b.p.length();
    let (scallop, ray) = (around(b.p, 24, 0.0), around(b.p, 24, 0.5));
    let rings = stroke(radius - 0.8, 0.01).min(stroke(radius - 0.775, 0.004)).min(stroke(radius - 0.66, 0.006));
    let arches = stroke(circle(scallop - vec2(0.79, 0.0), 0.1), 0.007).max(0.8 - radius);
    let beads = circle(scallop - vec2(0.84, 0.0), 0.014).min(leaf(ray - vec2(0.915, 0.0), vec2(0.07, 0.013)));
    let lattice = stroke((vec2(ray.x - 0.718, ray.y * 0.6)).abs().element_sum() - 0.055, 0.007);
    let lines = rings.min(arches).min(beads).min(lattice);
    b.halo(lines, 0.03, 0.25, tint(1.0));
    b.fill(lines, pale(0.2));
}

/// The turning sigil around a focused ship.
pub fn sigil(b: &mut Brush) {
    let radius = b.p.length();
    let (spoke, gap) = (around(b.p, 4, 0.0), around(b.p, 4, 0.5));
    let arcs = stroke(radius - 0.8, 0.03).max(0.18 - spoke.y.abs());
    let darts = mirrored(spoke, &[[0.62, 0.0], [0.84, 0.08], [0.97, 0.0]]);
    let ticks = stroke(radius - 0.68, 0.016).max(gap.y.abs() - 0.22);
    b.fill(arcs.min(darts).min(ticks), pale(0.3));
}

/// The player's hitbox: the white disc, half of the picture across, is its true size.
pub fn hitbox(b: &mut Brush) {
    let radius = b.p.length();
    b.fill(radius - 0.94, tint(0.08));
    b.fill(radius - 0.76, tint(1.0));
    b.fill(radius - 0.5, pale(1.0));
}
