//! What can hit the player in one tick, as plain geometry. The rules and the pilot test the same shapes.

use fearless_simd::dispatch;
use glam::Vec2;

use super::Form;
use super::chunk::Chunk;
use super::traits::HARMLESS;
use super::{Field, kernel};
use crate::Angle;
use crate::geometry::{point_gap_squared, segment_gap_squared};

/// A hitbox, and the move that it made in the last tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hazard {
    pub before: Vec2,
    pub position: Vec2,
    /// From the middle of a rod to its end; zero for other forms.
    pub half: Vec2,
    pub radius: f32,
    pub form: Form,
}

/// What a player can tell of a threat by looking.
#[derive(Clone, Copy)]
pub(crate) struct Sighting {
    pub position: Vec2,
    pub velocity: Vec2,
    /// From the middle of a rod to its end; zero for other forms.
    pub half: Vec2,
    pub radius: f32,
}

impl Hazard {
    /// The squared distance between its core and a point that went from `from` to `to`, at their nearest.
    #[inline]
    pub fn gap_squared(&self, from: Vec2, to: Vec2) -> f32 {
        let relative = [self.before - from, self.position - to];
        match self.form {
            Form::Round => point_gap_squared(Vec2::ZERO, relative),
            // Its neighbour takes its place, so the chain stands still while its links flow along it.
            Form::Link => segment_gap_squared([self.before, self.position], [from, to]),
            Form::Rod | Form::Beam => segment_gap_squared(relative, [-self.half, self.half]),
        }
    }

    /// The centre and radius of a circle that holds all that it touched.
    #[inline]
    pub fn bounds(&self) -> (Vec2, f32) {
        let moved = self.position - self.before;
        (self.before + moved / 2.0, self.radius + moved.length() / 2.0 + self.half.abs().element_sum())
    }
}

impl Chunk {
    /// The hitbox of the bullet in `slot` on its way from `before` to `position`, unless it is harmless in tick `now`.
    #[inline]
    pub(super) fn hazard(&self, slot: usize, now: u32, [before, position]: [Vec2; 2]) -> Option<Hazard> {
        let skin = self.skins.get(slot);
        if now <= skin.harmless_until || now >= skin.fades_at || self.has(slot, HARMLESS) {
            return None;
        }
        Some(Hazard { before, position, half: self.half(slot), radius: self.bodies[slot].hit_radius, form: skin.form })
    }

    #[inline]
    pub(super) fn half(&self, slot: usize) -> Vec2 {
        let skin = self.skins.get(slot);
        skin.form.half_length(Angle(self.heading[slot]), skin.length)
    }
}

impl Field {
    /// Visits the bullets that show on the field and are lethal or about to be.
    #[inline]
    pub(crate) fn sightings(&self, mut visit: impl FnMut(Sighting)) {
        let middle = self.size / 2.0;
        for chunk in &self.store.chunks {
            let near =
                dispatch!(self.tuning.simd.0, simd => kernel::select_box(simd, chunk, middle, middle + chunk.reach));
            near.for_each(|slot| {
                let (skin, position, radius) =
                    (chunk.skins.get(slot), chunk.position(slot), chunk.bodies[slot].hit_radius);
                let half = chunk.half(slot);
                let is_inside = (position - middle).abs().cmple(middle + radius + half.abs()).all();
                if is_inside && skin.look.opacity > 0 && self.now < skin.fades_at && !chunk.has(slot, HARMLESS) {
                    visit(Sighting { position, velocity: chunk.velocity(slot), half, radius });
                }
            });
        }
    }

    /// Visits the lethal bullets that may have touched the rectangle from `low` to `high` in the last tick.
    pub(crate) fn hazards(&self, low: Vec2, high: Vec2, mut visit: impl FnMut(Hazard)) {
        let (centre, half) = ((low + high) / 2.0, (high - low) / 2.0);
        for chunk in &self.store.chunks {
            let near = dispatch!(self.tuning.simd.0, simd => {
                kernel::select_box(simd, chunk, centre, half + chunk.reach + kernel::top_speed(chunk))
            });
            near.for_each(|slot| {
                let position = chunk.position(slot);
                chunk
                    .hazard(slot, self.now, [position - chunk.last_move(slot), position])
                    .into_iter()
                    .for_each(&mut visit);
            });
        }
    }
}
