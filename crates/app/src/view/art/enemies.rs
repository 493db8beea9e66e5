//! Ordinary enemies and items. All are tinted.

use glam::vec2;

use super::brush::{Brush, pale, tint};
use super::effects;
use super::field::*;

/// A small lantern that has come alive, with a flame for hair.
pub fn wisp(b: &mut Brush) {
    let (p, side) = (b.p, vec2(b.p.x.abs(), b.p.y));
    let flame = leaf(vec2(p.y + 0.55, p.x - 0.07 * (p.y * 9.0).sin()), vec2(0.4, 0.19));
    b.inked(flame, 0.04, pale(0.8 * ramp(0.0, -0.16, flame)));
    b.inked(rounded_box(p - vec2(0.0, 0.25), vec2(0.34, 0.66), 0.04), 0.04, pale(0.55) * 0.7);
    let paper = ellipse(p - vec2(0.0, 0.25), vec2(0.56, 0.6)).max((p.y - 0.25).abs() - 0.5);
    b.inked(paper, 0.05, pale(0.3 * ramp(-0.1, -0.5, paper)) * (0.5 + 0.45 * ramp(0.0, 0.6, (p.y * 19.0).cos().abs())));
    b.fill(
        ellipse(side - vec2(0.24, 0.17), vec2(0.075, 0.13)).min(ellipse(p - vec2(0.0, 0.43), vec2(0.09, 0.06))),
        tint(0.05),
    );
    b.fill(circle(side - vec2(0.23, 0.12), 0.03), pale(1.0));
}

/// A moth with eyes on its wings, flying down.
pub fn moth(b: &mut Brush) {
    let p = vec2(b.p.x.abs(), -b.p.y);
    for (centre, turn, half) in [(vec2(0.34, 0.36), 52.0, vec2(0.5, 0.26)), (vec2(0.48, -0.16), -22.0, vec2(0.5, 0.3))]
    {
        let wing = placed(p, centre, turn);
        let outline = leaf(wing, half);
        b.inked(outline, 0.045, tint(0.35 + 0.5 * ramp(-0.5, 0.3, wing.x)));
        b.fill(stroke(outline + 0.06, 0.025), pale(0.6));
        b.inked(circle(wing - vec2(0.08, 0.0), 0.065), 0.04, pale(0.7));
    }
    b.fill(leaf(placed(p, vec2(0.15, -0.62), -58.0), vec2(0.22, 0.04)), pale(0.7));
    b.inked(ellipse(p, vec2(0.12, 0.46)), 0.04, pale(0.65) * (0.7 + 0.2 * (p.y * 26.0).cos()));
}

/// A six-sided kite with a crest, and two tails.
pub fn kite(b: &mut Brush) {
    let p = vec2(b.p.y + 0.2, b.p.x.abs());
    b.inked(
        ((p.y - 0.36 - 0.06 * (p.x * 14.0).sin()).abs() - 0.045).max((p.x - 0.75).abs() - 0.38),
        0.025,
        pale(0.5) * 0.8,
    );
    let sail = mirrored(p, &[[-0.74, 0.0], [-0.4, 0.64], [0.4, 0.64], [0.74, 0.0]]);
    b.inked(sail, 0.045, tint(if b.p.x > 0.0 { 0.6 } else { 0.8 }));
    b.fill(stroke(sail + 0.07, 0.03).min(stroke(p.x.abs() - 0.4, 0.025).min(stroke(p.y, 0.025)).max(sail)), pale(0.6));
    b.inked(circle(p, 0.33), 0.03, pale(0.75) * 0.85);
    b.fill(circle(around(p, 5, 0.5) - vec2(0.17, 0.0), 0.09), tint(0.5));
}

/// A goldfish seen from above, swimming right.
pub fn goldfish(b: &mut Brush) {
    let p = fold(b.p);
    for (centre, turn, half) in
        [(vec2(-0.52, 0.24), -35.0, vec2(0.48, 0.2)), (vec2(0.14, 0.42), -50.0, vec2(0.25, 0.11))]
    {
        let fin = placed(p, centre, turn);
        b.inked(leaf(fin, half), 0.04, pale(0.7 * ramp(half.x, -half.x, fin.x)) * (0.75 + 0.12 * (fin.y * 55.0).cos()));
    }
    let body = ellipse(p - vec2(0.3, 0.0), vec2(0.6, 0.22 + 0.14 * ramp(-0.3, 0.4, p.x)));
    let scales = ((p.x + 0.06 * (p.y * 22.0).cos().abs()) * 36.0).cos();
    b.inked(body, 0.045, tint(0.6 + 0.35 * ramp(0.0, -0.2, body) + 0.06 * scales * ramp(0.55, 0.45, p.x)));
    b.fill(leaf(p - vec2(0.12, 0.0), vec2(0.3, 0.05)), pale(0.6));
    b.inked(circle(p - vec2(0.62, 0.25), 0.09), 0.035, pale(0.9));
    b.fill(circle(p - vec2(0.64, 0.26), 0.05), tint(0.05));
}

/// Items are square tiles, which no bullet is.
fn tile(b: &mut Brush) {
    let outline = rounded_box(b.p, vec2(0.86, 0.86), 0.16);
    b.inked(outline, 0.1, pale(0.3) * 0.8);
    b.fill(outline + 0.14, tint(0.5));
}

pub fn power_item(b: &mut Brush) {
    tile(b);
    let arrow = mirrored(vec2(-b.p.y, b.p.x), &[[-0.52, 0.0], [-0.52, 0.17], [0.0, 0.17], [0.0, 0.48], [0.56, 0.0]]);
    b.fill(arrow, pale(0.7));
}

/// An old coin, with a square hole.
pub fn point_item(b: &mut Brush) {
    tile(b);
    b.fill(circle(b.p, 0.52).max(-rounded_box(b.p, vec2(0.19, 0.19), 0.0)), pale(0.6));
}

pub fn life_item(b: &mut Brush) {
    tile(b);
    b.shrunk(0.68, effects::life);
}

pub fn bomb_item(b: &mut Brush) {
    tile(b);
    b.shrunk(0.68, effects::bomb);
}
