//! Hits and grazes: the exact test, for the few bullets that the kernel finds near the player.
//!
//! Both are swept over the tick, so neither a fast bullet nor a fast player tunnels.

use glam::Vec2;

use super::chunk::Chunk;
use super::leg::{Leg, between};
use crate::MAX_SEGMENTS;

/// The player, as bullets see it during one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// Where it started the tick.
    pub from: Vec2,
    /// Where it ends the tick. Bullets aim here.
    pub to: Vec2,
    /// The radius of its hitbox.
    pub hit_radius: f32,
    /// The radius within which a bullet grazes.
    pub graze_radius: f32,
}

impl Target {
    /// A player of the usual size, at rest.
    pub fn at(position: Vec2) -> Self {
        Self { from: position, to: position, hit_radius: 2.0, graze_radius: 24.0 }
    }
}

/// What touched the player in one tick.
#[derive(Clone, Debug, PartialEq)]
pub struct Contact {
    /// The id of the oldest bullet that hit.
    pub hit: Option<u64>,
    /// Where each bullet is that grazed for the first time, in firing order.
    pub grazes: Vec<Vec2>,
    /// Their ids.
    pub grazed: Vec<u64>,
}

impl Default for Contact {
    /// With room for more grazes than a million bullets make, so that a steady tick allocates nothing.
    fn default() -> Self {
        Self { hit: None, grazes: Vec::with_capacity(1024), grazed: Vec::with_capacity(1024) }
    }
}

/// Where the player has been, for the segments of a laser to see what its head saw.
#[derive(Clone, Default)]
pub(crate) struct Trail(Vec<Vec2>);

impl Trail {
    const LENGTH: usize = MAX_SEGMENTS.next_power_of_two() as usize;

    pub fn record(&mut self, tick: u32, position: Vec2) {
        self.0.resize(Self::LENGTH, position);
        self.0[tick as usize % Self::LENGTH] = position;
    }

    pub fn at(&self, tick: u32) -> Vec2 {
        self.0[tick as usize % Self::LENGTH]
    }
}

/// A [`Target`] with the bounds that rule bullets out cheaply.
pub(crate) struct Probe {
    pub target: Target,
    /// A bullet further than this, plus its own reach and speed, has not hit.
    hit_reach: f32,
    /// And one further than this has not grazed either.
    pub reach: f32,
}

impl Probe {
    pub fn new(target: Target) -> Self {
        // The excess covers rounding.
        let travel = (target.to - target.from).length() + 0.125;
        Self {
            target,
            hit_reach: target.hit_radius + travel,
            reach: target.hit_radius.max(target.graze_radius) + travel,
        }
    }

    #[inline(always)]
    pub fn test(&self, chunk: &mut Chunk, slot: usize, now: u32, contact: &mut Contact) {
        // A bullet that has grazed lingers nearby; ruling it out here spares a miss on its cold data.
        let reach = if chunk.grazed.get(slot) { self.hit_reach } else { self.reach };
        let reach =
            reach + chunk.reach + chunk.speed[slot].abs() + Vec2::from(chunk.drift.get(slot)).abs().element_sum();
        if (chunk.position(slot) - self.target.to).length_squared() < reach * reach {
            self.test_exactly(chunk, slot, Leg::whole(chunk.position(slot), chunk.velocity(slot)), now, contact);
        }
    }

    /// The same for one `leg` of a move that is not straight.
    #[inline(always)]
    pub(super) fn test_leg(&self, chunk: &mut Chunk, slot: usize, leg: Leg, now: u32, contact: &mut Contact) {
        let reach = self.reach + chunk.reach + (leg.to - leg.from).abs().element_sum();
        if (leg.to - self.target.to).length_squared() < reach * reach {
            self.test_exactly(chunk, slot, leg, now, contact);
        }
    }

    #[inline(never)]
    fn test_exactly(&self, chunk: &mut Chunk, slot: usize, leg: Leg, now: u32, contact: &mut Contact) {
        let Some(hazard) = chunk.hazard(slot, now, [leg.from, leg.to]) else { return };
        let Target { from, to, hit_radius, graze_radius } = self.target;
        let gap_squared = hazard.gap_squared(between([from, to], leg.start), between([from, to], leg.end));
        let within = |radius: f32| gap_squared < (radius + hazard.radius) * (radius + hazard.radius);
        if within(hit_radius) {
            contact.hit.get_or_insert(chunk.bodies[slot].id);
        }
        if within(graze_radius) && !chunk.grazed.get(slot) {
            chunk.grazed.set(slot, true);
            contact.grazes.push(hazard.position);
            contact.grazed.push(chunk.bodies[slot].id);
        }
    }
}
