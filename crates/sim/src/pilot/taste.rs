//! What makes one way of surviving better than another. Costs are per tick; all but touching a bullet costs 1.

use glam::Vec2;

use crate::Rules;

/// Beyond the margin, a gap this wide is as good as any.
const COMFORT: f32 = 14.0;
const INSIDE_MARGIN: f32 = 8.0;
const FULL_SPEED: f32 = 0.02;
/// Paid once for each change of buttons, which keeps the ship from dithering.
pub(super) const CHANGE: f32 = 0.04;
/// A whole field away from home.
const AWAY: f32 = 0.4;
/// A whole field's width out of line with a target.
const OUT_OF_LINE: f32 = 1.2;
/// Against a wall there are half as many ways out.
const CORNERED: f32 = 0.06;
/// The share of the field along each wall that counts as against it.
const WALL_SHARE: f32 = 0.07;
/// Each unit off a track that is known to lead through.
const OFF_TRACK: f32 = 0.05;

/// Where the ship would like to be.
#[derive(Clone, Copy)]
pub(crate) struct Taste<'a> {
    pub home: Vec2,
    /// Whether being exactly in line with home matters, as it does for shooting.
    pub lined_up: bool,
    /// Gaps narrower than this are a last resort.
    pub margin: f32,
    /// Where to be after each tick; home takes over at its end.
    pub track: &'a [Vec2],
}

impl Taste<'_> {
    /// The widest gap that costs anything.
    pub(super) fn sight(&self) -> f32 {
        self.margin + COMFORT
    }

    #[inline]
    pub(super) fn gap(&self, gap: f32, tick: usize) -> f32 {
        // A track was chosen knowing what is to come, so only a hit is reason to leave it.
        if tick < self.track.len() {
            return 0.0;
        }
        let closeness = 1.0 - gap / self.sight();
        closeness * closeness + if gap < self.margin { INSIDE_MARGIN * (1.0 - gap / self.margin) } else { 0.0 }
    }

    /// The cost of being at `position` after tick number `tick`, flying at `pace` times full speed.
    #[inline]
    pub(super) fn place(&self, rules: &Rules, position: Vec2, pace: f32, tick: usize) -> f32 {
        if let Some(wanted) = self.track.get(tick) {
            return OFF_TRACK * position.distance(*wanted);
        }
        let share = position / rules.size;
        let away = share - self.home / rules.size;
        let walled = (1.0 - share.min(1.0 - share) / WALL_SHARE).max(Vec2::ZERO).element_sum();
        let line = if self.lined_up { OUT_OF_LINE * away.x.abs() } else { 0.0 };
        FULL_SPEED * pace + AWAY * away.length_squared() + CORNERED * walled + line
    }
}
