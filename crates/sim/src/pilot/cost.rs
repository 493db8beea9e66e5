//! What makes one way of surviving better than another. Costs are per tick; all but touching a bullet costs 1.

use glam::Vec2;

use crate::{Enemy, Rules, World};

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
/// A whole field away from something to pick up.
const DRAWN: f32 = 2.0;
/// A grazing ship likes this gap best, and pays this for one that is too wide to graze.
const GRAZE_GAP: f32 = 7.0;
const NOT_GRAZING: f32 = 0.12;
/// The ship lines up only under enemies that are at least this far above it.
const HEADROOM: f32 = 48.0;
/// It aims this many ticks ahead of a moving enemy.
const LEAD: f32 = 16.0;

/// Where the ship would like to be.
#[derive(Clone, Copy, Default)]
pub(crate) struct CostModel<'a> {
    pub home: Vec2,
    /// Whether being exactly in line with home matters, as it does for shooting.
    pub lined_up: bool,
    /// Whether there is something at home to pick up.
    pub is_drawn: bool,
    /// Whether it would rather be near a bullet than clear of all.
    pub grazes: bool,
    /// Gaps narrower than this are a last resort.
    pub margin: f32,
    /// Where to be after each tick; home takes over at its end.
    pub track: &'a [Vec2],
}

impl CostModel<'_> {
    /// At the start, or for one that `shoots`, level with that and under an enemy.
    pub(super) fn usual(world: &World, shoots: bool) -> Self {
        let (quarry, start) = (quarry(world).filter(|_| shoots && world.rules().armed), world.rules().start);
        let home = quarry.map_or(start, |enemy| start.with_x(enemy.previous.lerp(enemy.position, LEAD).x));
        Self { home, lined_up: quarry.is_some(), ..Self::default() }
    }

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
        let comfort = if self.grazes { self.margin + GRAZE_GAP } else { self.sight() };
        if gap > comfort {
            return NOT_GRAZING * (gap - comfort) / (self.sight() - comfort);
        }
        let closeness = 1.0 - gap / comfort;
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
        let drawn = if self.is_drawn { DRAWN * away.length() } else { 0.0 };
        FULL_SPEED * pace + AWAY * away.length_squared() + CORNERED * walled + line + drawn
    }
}

/// The enemy that is least trouble to get under.
fn quarry(world: &World) -> Option<&Enemy> {
    let (rules, player) = (world.rules(), world.player.position);
    let exposed = world
        .enemies()
        .iter()
        .filter(|enemy| enemy.is_exposed() && enemy.position.y < player.y - HEADROOM && rules.holds(enemy.position));
    let trouble = |enemy: &Enemy| (enemy.position.x - player.x).abs();
    exposed.min_by(|a, b| trouble(a).total_cmp(&trouble(b)))
}
