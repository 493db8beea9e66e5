//! One tick's hazards in part of the field, sorted into cells so that the nearest is quick to find.

use glam::Vec2;

use super::lattice::Lattice;
use crate::World;
use crate::field::Hazard;

/// A hazard this many times the mean size is kept apart, or it would widen every look-up.
const BULKY: f32 = 2.0;

#[derive(Clone, Copy)]
struct Blip {
    centre: Vec2,
    extent: f32,
    hazard: Hazard,
}

/// Answers how near a move came to being hit.
#[derive(Default)]
pub(crate) struct Radar {
    blips: Vec<Blip>,
    tiers: [Tier; 2],
    hit_radius: f32,
}

#[derive(Default)]
struct Tier {
    lattice: Lattice,
    /// Row by row, so that a run of cells is one slice.
    blips: Vec<Blip>,
    /// Where each cell's blips start, and then where the last one's end.
    starts: Vec<u32>,
    extent: f32,
}

impl Radar {
    /// Takes in the tick that `world` has just run, for moves and gaps that stay between `low` and `high`.
    pub fn scan(&mut self, world: &World, low: Vec2, high: Vec2) {
        self.hit_radius = world.rules().hit_radius;
        let (low, high) = (low - self.hit_radius, high + self.hit_radius);
        self.blips.clear();
        let mut total = 0.0;
        let mut add = |hazard: Hazard| {
            let (centre, extent) = hazard.bounds();
            total += extent;
            self.blips.push(Blip { centre, extent, hazard });
        };
        world.field.hazards(low, high, &mut add);
        world.enemies().iter().filter_map(crate::Enemy::body).for_each(add);
        let bulky = BULKY * total / self.blips.len() as f32;
        for (tier, wanted) in self.tiers.iter_mut().zip([false, true]) {
            tier.fill(self.blips.iter().filter(|blip| (blip.extent > bulky) == wanted), low, high);
        }
    }

    /// [`Radar::gap`] for the move that the player has just made in `world`, and 0 for a hit.
    pub fn last_gap(&mut self, world: &World, most: f32) -> f32 {
        let (from, to) = (world.player.previous, world.player.position);
        self.scan(world, from.min(to) - most, from.max(to) + most);
        self.gap(from, to, most).max(0.0)
    }

    /// The least room between the player's hitbox and any other during a move, up to `most`. A hit is below 0.
    #[inline]
    pub fn gap(&self, from: Vec2, to: Vec2, most: f32) -> f32 {
        let mut probe = Probe {
            from,
            to,
            middle: (from + to) / 2.0,
            extent: self.hit_radius + from.distance(to) / 2.0,
            hit_radius: self.hit_radius,
            gap: most,
        };
        for tier in &self.tiers {
            if !tier.blips.is_empty() {
                tier.narrow(&mut probe);
            }
        }
        probe.gap
    }
}

struct Probe {
    from: Vec2,
    to: Vec2,
    middle: Vec2,
    extent: f32,
    hit_radius: f32,
    gap: f32,
}

impl Tier {
    fn fill<'a>(&mut self, blips: impl Iterator<Item = &'a Blip> + Clone, low: Vec2, high: Vec2) {
        self.blips.clear();
        self.blips.extend(blips.clone());
        if self.blips.is_empty() {
            return;
        }
        self.extent = self.blips.iter().fold(0.0, |extent, blip| blip.extent.max(extent));
        self.lattice = Lattice::new(low, high, self.blips.len(), self.extent);
        self.starts.clear();
        self.starts.resize(self.lattice.len() + 1, 0);
        for blip in &self.blips {
            self.starts[self.lattice.index(blip.centre)] += 1;
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        for blip in blips {
            let start = &mut self.starts[self.lattice.index(blip.centre)];
            *start -= 1;
            self.blips[*start as usize] = *blip;
        }
    }

    /// Works outward from the probe's row, looking less far as the gap closes.
    #[inline]
    fn narrow(&self, probe: &mut Probe) {
        let (lattice, y) = (&self.lattice, probe.middle.y);
        let range = |probe: &Probe| self.extent + probe.extent + probe.gap;
        let first = lattice.row(y);
        let mut row = first;
        while probe.gap >= 0.0 && row <= lattice.row(y + range(probe)) {
            self.narrow_row(row, range(probe), probe);
            row += 1;
        }
        row = first;
        while probe.gap >= 0.0 && row > lattice.row(y - range(probe)) {
            row -= 1;
            self.narrow_row(row, range(probe), probe);
        }
    }

    #[inline(always)]
    fn narrow_row(&self, row: usize, range: f32, probe: &mut Probe) {
        let (lattice, x) = (&self.lattice, probe.middle.x);
        let cells = &self.starts[row * lattice.columns..];
        let (start, end) = (cells[lattice.column(x - range)], cells[lattice.column(x + range) + 1]);
        for blip in &self.blips[start as usize..end as usize] {
            let range = blip.extent + probe.extent + probe.gap;
            if blip.centre.distance_squared(probe.middle) < range * range {
                let gap = blip.hazard.gap_squared(probe.from, probe.to).sqrt() - blip.hazard.radius - probe.hit_radius;
                probe.gap = probe.gap.min(gap);
                if gap < 0.0 {
                    return;
                }
            }
        }
    }
}
