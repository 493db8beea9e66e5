//! Lasers: chains of short segments that live in the bullet arrays.
//!
//! A curved laser lays one segment a tick at its muzzle. Each runs the same motion program on the
//! player's position as the head saw it, so each retraces the head's path exactly and the chain has
//! no gap. No segment refers to another, which is why an erased one leaves the rest flying.

use glam::Vec2;

use crate::field::{Form, Seed};
use crate::hash::StateHash;
use crate::volley::Ray;
use crate::{Error, Motion, Result, Style, Transform, Volley};

/// The most segments in one laser.
pub const MAX_SEGMENTS: u32 = 2_000;
/// The length of a straight laser's or a beam's segments, unless their number is given.
const SEGMENT_LENGTH: f32 = 4.0;
/// An end narrows over this many widths.
const TAPER_WIDTHS: f32 = 2.5;

/// A laser that flies. The volley it is fired with gives its width, as the look's size.
///
/// With an empty motion it is straight. With any other it curves, and lays one segment a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Laser {
    /// From tip to tail, at the speed it is fired with.
    pub length: f32,
    /// How many pieces make it up. For a curved laser this sets the length too.
    pub segments: Option<u32>,
}

/// A laser that stands: a thin warning line, then a lethal beam, which then fades.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    /// From its muzzle to its tip.
    pub length: f32,
    /// Ticks as a harmless line.
    pub warn: u32,
    /// Ticks for which it is lethal.
    pub hold: u32,
    /// Degrees a tick that it turns about the volley's origin while lethal.
    pub sweep: f64,
}

/// A laser that has segments left to lay.
#[derive(Clone, Debug)]
pub(crate) struct Muzzle {
    ray: Ray,
    origin: Vec2,
    style: Style,
    pub motion: Motion,
    /// Names the random stream that all its segments share.
    key: u64,
    kind: Kind,
    segments: u32,
    spacing: f32,
    laid: u32,
    age: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Straight,
    Curved,
    Beam,
}

impl Muzzle {
    pub fn flying(laser: Laser, volley: &Volley, origin: Vec2, ray: Ray, key: u64) -> Result<Self> {
        if ray.speed <= 0.0 {
            return Err(Error::new("a flying laser needs a speed above 0; use a beam for one that stands"));
        }
        let curved = volley.motion.steers();
        let natural = (laser.length / if curved { ray.speed } else { SEGMENT_LENGTH }).ceil().max(1.0) as u32;
        let segments = laser.segments.unwrap_or(if curved { natural } else { natural.min(MAX_SEGMENTS) });
        if !(1..=MAX_SEGMENTS).contains(&segments) {
            return Err(Error::new(format!("a laser has 1 to {MAX_SEGMENTS} segments, and this one needs {segments}")));
        }
        let (kind, spacing) =
            if curved { (Kind::Curved, ray.speed) } else { (Kind::Straight, laser.length / segments as f32) };
        // A segment must stay until its far end, and the glow around that, has left the field.
        let style = Style { margin: volley.style.margin + 2.0 * spacing, ..volley.style };
        Ok(Self { ray, origin, style, motion: volley.motion.clone(), key, kind, segments, spacing, laid: 0, age: 0 })
    }

    /// `motion` must be [`Beam::motion`], which a whole volley of beams shares.
    pub fn standing(beam: Beam, style: Style, motion: Motion, origin: Vec2, ray: Ray) -> Self {
        let segments = ((beam.length / SEGMENT_LENGTH).ceil() as u32).clamp(1, MAX_SEGMENTS);
        let style = Style { margin: f32::MAX, warm_up: beam.warn, ..style };
        let (ray, spacing) = (Ray { speed: 0.0, ..ray }, beam.length / segments as f32);
        Self { ray, origin, style, motion, key: 0, kind: Kind::Beam, segments, spacing, laid: 0, age: 0 }
    }

    /// Segments yet to lay.
    pub fn pending(&self) -> u32 {
        self.segments - self.laid
    }

    /// The next segment that is due this tick, head first.
    pub fn lay(&mut self) -> Option<Seed> {
        let from_head = (self.laid as f32 + 0.5) * self.spacing;
        let (along, form) = match self.kind {
            Kind::Curved if self.laid > self.age => return None,
            Kind::Curved => (0.0, Form::Link),
            Kind::Straight => (self.age as f32 * self.ray.speed - from_head, Form::Rod),
            Kind::Beam => (from_head, Form::Beam),
        };
        if along < 0.0 || self.pending() == 0 {
            return None;
        }
        let from_end = from_head.min(self.segments as f32 * self.spacing - from_head);
        let rise = (from_end / (TAPER_WIDTHS * self.style.look.size)).min(1.0);
        let taper = (rise * (2.0 - rise)).sqrt();

        let mut style = self.style;
        style.look.size *= taper;
        style.hit_radius *= taper;
        // The whole laser turns lethal at once, or its young end would be a gap to slip through.
        style.warm_up = style.warm_up.saturating_sub(self.age);
        let ray = Ray { position: self.ray.position + self.ray.heading.direction() * along, ..self.ray };
        self.laid += 1;
        Some(Seed {
            ray,
            style,
            form,
            length: self.spacing,
            origin: self.origin,
            key: Some(self.key),
            lag: self.age as u16,
        })
    }

    pub fn hash(&self, hash: &mut StateHash) {
        let Self { ray, origin, style, motion: _, key, kind, segments, spacing, laid, age } = *self;
        [ray.position, origin].into_iter().for_each(|point| hash.pair(point));
        hash.floats([ray.speed, spacing, style.hit_radius, style.margin, style.look.size]);
        hash.words([ray.heading.0, style.warm_up, kind as u32, segments, laid, age]);
        hash.word(key);
    }

    /// Moves it as [`Field::transform`](crate::Field::transform) moves a bullet.
    pub fn transform(&mut self, transform: &Transform) {
        (self.ray.position, self.origin) = (transform.point(self.ray.position), transform.point(self.origin));
        self.ray.heading += transform.turn;
    }

    pub fn grow_older(&mut self) {
        self.age += 1;
    }
}

impl Beam {
    pub(crate) fn motion(self) -> Motion {
        Motion::new().wait(self.warn).orbit(self.sweep, None).wait(self.hold).fade()
    }
}
