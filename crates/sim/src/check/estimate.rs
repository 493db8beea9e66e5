//! One number for how hard a pattern is.
//!
//! Most of it comes from the bullets, and little from the path, which small changes can send another way.

use super::DangerMap;

/// Bullets this fast make a threat count double what it would at rest.
const BRISK: f32 = 3.0;
const THREAT_WEIGHT: f32 = 0.9;
const SQUEEZE_WEIGHT: f32 = 0.3;
const TRAVEL_WEIGHT: f32 = 0.2;

/// An estimate of difficulty, and what it is made of. Time without bullets does not count.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// From 0, for an empty field, toward 10.
    pub score: f32,
    /// The danger map's mean over the half of the field that is nearest the start, from 0 to 1.
    pub threat: f32,
    /// The bullets' mean speed.
    pub speed: f32,
    /// How near the nearest bullet is on average: 0 at [`super::WIDE_OPEN`], 1 when touching.
    pub squeeze: f32,
    /// The ship's mean speed as a share of its full speed.
    pub travel: f32,
}

impl Estimate {
    pub(super) fn new(danger: &DangerMap, start: glam::Vec2, speed: f32, squeeze: f32, travel: f32) -> Self {
        let mut cells: Vec<_> = danger.cells().map(|(centre, value)| (centre.distance_squared(start), value)).collect();
        cells.sort_by(|a, b| a.0.total_cmp(&b.0));
        cells.truncate(cells.len().div_ceil(2));
        let threat = cells.iter().map(|&(_, value)| value).sum::<f32>() / cells.len() as f32;
        let load =
            THREAT_WEIGHT * threat.sqrt() * (1.0 + speed / BRISK) + SQUEEZE_WEIGHT * squeeze + TRAVEL_WEIGHT * travel;
        Self { score: 10.0 * (1.0 - libm::expf(-load)), threat, speed, squeeze, travel }
    }
}
