//! Each boss's tinted body, and the trim that lies over it in full colour.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::view::art::brush::{Brush, pale, tint};
use crate::view::art::field::*;
use crate::view::art::figures::{BRONZE, GOLD, INK, PAPER, SHADED_PAPER, VERMILION, lantern_trim};

/// A calm face with closed eyes, `size` from its middle to a cheek.
fn face(b: &mut Brush, centre: Vec2, size: f32) {
    let p = (b.p - centre) / size;
    let p = vec2(p.x.abs(), p.y);
    b.wash(0.45 * ramp(0.3, 0.05, p.distance(vec2(0.72, 0.3))), VERMILION);
    let lid = circle(p - vec2(0.48, -0.26), 0.33).max(-circle(p - vec2(0.48, -0.42), 0.4));
    b.fill(lid * size, INK);
    b.fill(ellipse(placed(p, vec2(0.36, -0.52), -15.0), vec2(0.14, 0.075)) * size, INK.lerp(BRONZE, 0.4));
    b.fill(leaf(p - vec2(0.0, 0.56), vec2(0.2, 0.09)) * size, VERMILION * 0.8);
}

/// Three commas that chase each other within a radius of 1.
pub fn commas(p: Vec2) -> f32 {
    let comma = |turn: f32| {
        let p = placed(p, Vec2::ZERO, turn);
        let behind = (p.to_angle() / 2.6).clamp(0.0, 1.0);
        let tail = (p.length() - 0.46 - 0.42 * behind.sqrt()).abs() - 0.24 * (1.0 - behind).powi(2);
        circle(p - vec2(0.46, 0.0), 0.31).min(tail.max(-p.y).max(behind - 0.97))
    };
    comma(0.0).min(comma(120.0)).min(comma(240.0))
}

pub fn lantern_face(b: &mut Brush) {
    lantern_trim(b);
    let plaque = circle(b.p + vec2(0.0, 0.1), 0.33);
    b.fill(plaque - 0.03, INK);
    b.fill(plaque - 0.018, GOLD);
    b.fill(plaque, PAPER.lerp(GOLD, 0.15 + 0.4 * ramp(-0.2, 0.0, plaque)) * 0.9);
    face(b, vec2(0.0, -0.1), 0.29);
}

const SCREEN: (Vec2, Vec2) = (vec2(0.0, -0.2), vec2(0.33, 0.38));

/// A box lantern afloat in a lotus flower.
pub fn lotus(b: &mut Brush) {
    let p = vec2(b.p.x.abs(), b.p.y);
    b.inked(
        rounded_box(p - SCREEN.0, SCREEN.1, 0.01),
        0.02,
        pale(0.35 + 0.5 * ramp(0.5, 0.0, p.distance(SCREEN.0))) * 0.9,
    );
    for (degrees, length) in [(14.0, 0.4), (-14.0, 0.46), (-38.0, 0.41), (-62.0, 0.31), (-90.0, 0.27)] {
        let along = placed(p, vec2(0.0, 0.62), degrees) - vec2(length, 0.0);
        let petal = leaf(along, vec2(length, 0.15));
        b.inked(
            petal,
            0.016,
            pale(0.7 * ramp(length * 0.8, -length, along.x)) * (0.78 + 0.17 * ramp(0.0, -0.08, petal)),
        );
    }
}

pub fn lotus_trim(b: &mut Brush) {
    let p = vec2(b.p.x.abs(), b.p.y);
    b.fill(stroke(rounded_box(p - SCREEN.0, SCREEN.1, 0.01), 0.05).max(p.y - 0.1), BRONZE * 0.6);
    let roof = (p.y + 0.55 + 0.25 * p.x * p.x).max(-0.84 + 0.95 * p.x - 1.15 * p.x * p.x - p.y).max(p.x - 0.52);
    b.fill(roof - 0.016, GOLD);
    b.fill(roof, INK.lerp(BRONZE, 0.15 + 0.2 * (p.x * 50.0).cos().abs()));
    b.fill(leaf(vec2(p.y + 0.89, p.x), vec2(0.085, 0.045)), GOLD);
    face(b, vec2(0.0, -0.22), 0.26);
}

/// An oiled-paper parasol, seen from its point.
pub fn parasol(b: &mut Brush) {
    let (p, radius) = (around(b.p, 20, 0.0), b.p.length());
    let paper = (radius - 0.95).max(-circle(p - vec2(1.12, 0.0), 0.24));
    let pleat = if p.y > 0.0 { 0.62 } else { 0.82 };
    b.inked(paper, 0.025, tint(pleat));
    b.fill(stroke(radius - 0.62, 0.17), pale(0.85) * pleat);
    b.fill(stroke(radius - 0.78, 0.015), pale(0.6));
    b.fill(stroke(around(b.p, 20, 0.5).y, 0.014).max(radius - 0.97), tint(0.15));
}

/// The one eye of a parasol that has come alive.
pub fn parasol_trim(b: &mut Brush) {
    let (p, radius) = (b.p, b.p.length());
    b.fill(radius - 0.43, GOLD);
    b.fill(radius - 0.41, INK);
    let eye = leaf(p, vec2(0.37, 0.2));
    b.fill(leaf(around(p, 16, 0.0) - vec2(0.3, 0.0), vec2(0.085, 0.016)).max(p.y + 0.1), GOLD);
    b.fill(eye - 0.03, VERMILION);
    b.fill(eye, PAPER.lerp(SHADED_PAPER, ramp(-0.08, 0.0, eye)) * 0.9);
    b.fill((radius - 0.17).max(eye), INK);
    b.fill((radius - 0.15).max(eye), BRONZE.lerp(GOLD, ramp(-0.1, 0.12, p.y)));
    b.fill(ellipse(p, vec2(0.05, 0.11)), INK);
    b.fill(circle(p + vec2(0.06, 0.06), 0.028), PAPER);
}

/// A festival drum's lacquered barrel, and the crest on its skin.
pub fn drum(b: &mut Brush) {
    let radius = b.p.length();
    b.inked(radius - 0.76, 0.03, tint(0.35 + 0.55 * ramp(0.78, 0.62, radius)));
    b.inked(radius - 0.56, 0.02, pale(0.75) * (0.6 + 0.25 * ramp(0.56, 0.2, radius)));
    b.inked(commas(b.p / 0.5) * 0.5, 0.016, tint(0.55));
}

pub fn drum_trim(b: &mut Brush) {
    let (p, radius) = (vec2(b.p.x.abs(), b.p.y), b.p.length());
    let horn =
        leaf(placed(p, vec2(0.46 - 0.5 * (p.y + 0.72).powi(2), -0.7), -62.0), vec2(0.27, 0.085)).max(0.74 - radius);
    b.fill(horn - 0.016, INK);
    b.fill(horn, BRONZE.lerp(GOLD, 0.6 + 0.4 * (p.y * 45.0).sin()));
    let stud = circle(around(b.p, 20, 0.0) - vec2(0.665, 0.0), 0.028);
    b.fill(stud - 0.012, INK);
    b.fill(stud.min(stroke(radius - 0.585, 0.016)), GOLD);
    let stick = segment(p, vec2(0.9, 0.42), vec2(0.42, 0.88)) - 0.04;
    b.fill(stick - 0.016, INK);
    b.fill(stick, if (0.74..0.82).contains(&p.x) { VERMILION } else { PAPER.lerp(BRONZE, 0.45) });
}

/// A round paper lantern in a crescent's arms.
pub fn moon(b: &mut Brush) {
    let p = b.p - vec2(0.08, -0.08);
    let rib = 0.85 + 0.15 * ramp(0.0, 0.4, (p.y * 30.0 / (1.3 - p.x * p.x)).sin().abs());
    b.inked(circle(p, 0.6), 0.02, tint(0.25 + 0.6 * ramp(0.7, 0.0, p.length())) * rib);
}

/// The crescent, and the rabbit who lives in the moon.
pub fn moon_trim(b: &mut Brush) {
    let p = b.p;
    let crescent = circle(p, 0.82).max(-circle(p - vec2(0.17, -0.17), 0.72));
    b.fill(crescent - 0.02, INK);
    b.fill(crescent, BRONZE.lerp(GOLD, 0.4 + 0.6 * ramp(0.0, -0.1, crescent)));
    b.fill(stroke(crescent + 0.05, 0.01), BRONZE);
    let event_sounds = |centre, turn| leaf(placed(p, centre, turn), vec2(0.19, 0.058));
    let ears = event_sounds(vec2(0.1, -0.37), 55.0).min(event_sounds(vec2(0.22, -0.4), 82.0));
    let head = ellipse(placed(p, vec2(0.27, -0.14), 22.0), vec2(0.15, 0.11));
    let body = ellipse(placed(p, vec2(0.04, 0.08), -32.0), vec2(0.26, 0.19)).min(circle(p - vec2(-0.22, 0.16), 0.065));
    let paws =
        segment(p, vec2(0.2, 0.05), vec2(0.26, 0.24)).min(segment(p, vec2(-0.08, 0.25), vec2(0.12, 0.26))) - 0.04;
    let rabbit = ears.min(head).min(body).min(paws);
    b.fill(rabbit - 0.016, INK);
    b.fill(rabbit, PAPER.lerp(SHADED_PAPER, ramp(-0.2, 0.4, p.y)) * 0.92);
    b.fill((ears + 0.032).min(circle(p - vec2(0.3, -0.16), 0.024)), VERMILION);
}

/// A diamond lantern of folded paper: the crane's breast.
pub fn crane(b: &mut Brush) {
    let p = vec2(b.p.y, b.p.x);
    for turn in [-24.0, 24.0, 0.0] {
        let plume = mirrored(placed(p, vec2(0.2, 0.0), turn), &[[0.0, 0.0], [0.55, 0.09], [0.76, 0.0]]);
        b.inked(plume, 0.016, pale(0.6 * ramp(0.9, 0.4, p.x)) * 0.7);
    }
    let facet = [[0.95, 0.7], [0.65, 0.45]][usize::from(p.x > 0.08)][usize::from(p.y > 0.0)];
    let breast = mirrored(p, &[[-0.36, 0.0], [0.08, 0.4], [0.56, 0.0]]);
    b.inked(breast, 0.022, pale(0.55 * ramp(0.4, 0.0, p.distance(vec2(0.08, 0.0)))) * facet);
    b.fill(stroke(breast + 0.07, 0.012), pale(0.7));
}

/// The crane's neck and red-crowned head.
pub fn crane_trim(b: &mut Brush) {
    let p = b.p;
    let bend = 0.09 * ((p.y + 0.2) * 8.5).sin();
    let neck = ((p.x - bend).abs() - 0.085 - 0.06 * p.y).max((p.y + 0.47).abs() - 0.33);
    let head = ellipse(placed(p, vec2(0.03, -0.81), -14.0), vec2(0.125, 0.08));
    let beak = mirrored(placed(p, vec2(-0.06, -0.785), 162.0), &[[0.0, 0.0], [0.01, 0.035], [0.3, 0.0]]);
    b.fill(neck.min(head).min(beak) - 0.016, INK);
    b.fill(beak, GOLD);
    b.fill(neck.min(head), PAPER.lerp(SHADED_PAPER, ramp(-0.02, 0.06, p.x - bend)) * 0.92);
    b.fill(neck.max((p.y + 0.6).abs() - 0.11), vec3(0.16, 0.15, 0.3));
    b.fill(head.max(circle(p - vec2(0.02, -0.92), 0.085)), VERMILION);
    b.fill(circle(p - vec2(-0.01, -0.8), 0.016), INK);
    b.fill(rounded_box(p + vec2(0.0, 0.15), vec2(0.11, 0.025), 0.02), GOLD);
}

/// A chrysanthemum of sixteen petals, twice over.
pub fn sun(b: &mut Brush) {
    for (offset, tip, strength) in [(0.5, 0.82, 0.55), (0.0, 0.7, 0.9)] {
        let p = around(b.p, 16, offset);
        let petal = segment(p, Vec2::ZERO, vec2(tip, 0.0)) - 0.175 * p.x.min(tip);
        b.inked(petal, 0.016, pale(0.45 * ramp(0.8, 0.4, p.x)) * strength * (0.7 + 0.3 * ramp(0.0, -0.08, petal)));
    }
}

/// The bronze mirror at its heart, and the face in that.
pub fn sun_trim(b: &mut Brush) {
    let radius = b.p.length();
    let rim = (radius - 0.44).min(circle(around(b.p, 8, 0.0) - vec2(0.33, 0.0), 0.17));
    b.fill(rim - 0.018, INK);
    b.fill(rim, BRONZE.lerp(GOLD, ramp(0.0, -0.05, rim)));
    b.fill(radius - 0.39, INK);
    let hair = Vec3::splat(0.06) + INK;
    b.fill(radius - 0.375, hair);
    let skin = ellipse(b.p - vec2(0.0, 0.04), vec2(0.27, 0.32)).max(-0.27 + 1.4 * b.p.x.abs().powf(1.6) - b.p.y);
    b.fill(skin, PAPER.lerp(GOLD, 0.35 * ramp(-0.12, 0.0, skin)) * 0.92);
    b.fill(leaf(vec2(b.p.y + 0.31, b.p.x), vec2(0.06, 0.03)), GOLD);
    face(b, vec2(0.0, 0.06), 0.25);
}
