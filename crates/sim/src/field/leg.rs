//! A straight part of one tick's move.

use glam::Vec2;

/// Times are shares of the tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub from: Vec2,
    pub to: Vec2,
    pub start: f32,
    pub end: f32,
}

impl Leg {
    /// A whole tick's move that ends at `to`.
    #[inline]
    pub fn whole(to: Vec2, velocity: Vec2) -> Self {
        Self { from: to - velocity, to, start: 0.0, end: 1.0 }
    }

    /// The place `share` of the way along.
    #[inline]
    pub fn place(self, share: f32) -> Vec2 {
        between([self.from, self.to], share)
    }

    /// The time `share` of the way along.
    #[inline]
    pub fn time(self, share: f32) -> f32 {
        if share == 1.0 { self.end } else { self.start + (self.end - self.start) * share }
    }

    /// Its first `share`.
    #[inline]
    pub fn until(self, share: f32) -> Self {
        Self { to: self.place(share), end: self.time(share), ..self }
    }
}

/// Exact at both ends, and where they are the same.
#[inline]
pub(super) fn between([from, to]: [Vec2; 2], share: f32) -> Vec2 {
    if share == 1.0 { to } else { from + (to - from) * share }
}
