//! Many bullets described at once: formations, nested, around one shot.

use arrayvec::ArrayVec;
use glam::Vec2;

use crate::{Angle, Look, Motion, Random, Source};

/// Ticks for which a bullet is harmless while it flashes in.
const DEFAULT_WARM_UP: u32 = 11;

/// What the bullets of a volley share apart from their motion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// How they appear.
    pub look: Look,
    /// The radius of the hitbox.
    pub hit_radius: f32,
    /// A bullet goes once its centre is this far outside the field.
    pub margin: f32,
    /// Ticks after firing for which it is harmless.
    pub warm_up: u32,
    /// The line that fired it.
    pub source: Source,
}

impl Style {
    /// `look` with its fair hitbox, its own size as margin, and the usual harmless flash.
    pub fn new(look: Look) -> Self {
        let hit_radius = look.shape.hit_radius(look.size);
        Self { look, hit_radius, margin: look.size, warm_up: DEFAULT_WARM_UP, source: Source::default() }
    }
}

/// What a volley's angle is measured from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    /// The x axis.
    #[default]
    Fixed,
    /// The line to the player.
    Player,
    /// The heading of the bullet whose [`Motion`] fires it; the x axis when no bullet does.
    Parent,
}

/// One way of turning a shot into several. Angles are in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line names its fields")]
pub enum Formation {
    /// `count` shots evenly around a turn, the first straight ahead, each starting `radius` out.
    Ring { count: u32, radius: f32 },
    /// `count` shots `gap` apart, centred ahead: an odd fan has one straight ahead, an even one none.
    Fan { count: u32, gap: f64 },
    /// `count` shots on one heading, each `step` faster than the last.
    Stack { count: u32, step: f32 },
    /// `count` shots side by side, `gap` units apart, flying in parallel.
    Line { count: u32, gap: f32 },
    /// The growing outline of a polygon, `per_side` shots a side, with a corner ahead at full speed.
    Polygon { sides: u32, per_side: u32 },
    /// A flower of `count` shots whose speed dips by the share `depth` between its `petals`.
    Rose { petals: u32, count: u32, depth: f32 },
    /// `count` shots at random within `arc`, their speeds varying by up to `jitter` either way.
    Spread { count: u32, arc: f64, jitter: f32 },
}

/// Where one bullet starts, and how it flies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ray {
    pub position: Vec2,
    pub heading: Angle,
    pub speed: f32,
}

impl Formation {
    fn count(self) -> u32 {
        match self {
            Self::Polygon { sides, per_side } => sides.saturating_mul(per_side),
            Self::Ring { count, .. }
            | Self::Fan { count, .. }
            | Self::Stack { count, .. }
            | Self::Line { count, .. }
            | Self::Rose { count, .. }
            | Self::Spread { count, .. } => count,
        }
    }

    #[inline]
    fn place(self, mut ray: Ray, index: u32, random: &mut Random) -> Ray {
        let from_middle = f64::from(index) - f64::from(self.count() - 1) / 2.0;
        match self {
            Self::Ring { count, radius } => {
                ray.heading += Angle::fraction(index, count);
                if radius != 0.0 {
                    ray.position += ray.heading.direction() * radius;
                }
            }
            Self::Fan { gap, .. } => ray.heading += Angle::from_degrees(from_middle * gap),
            Self::Stack { step, .. } => ray.speed += index as f32 * step,
            Self::Line { gap, .. } => ray.position += ray.heading.direction().perp() * (from_middle as f32 * gap),
            Self::Polygon { sides, per_side } => {
                let corner = |offset| Angle::fraction(index / per_side + offset, sides).direction();
                let point = corner(0) + (corner(1) - corner(0)) * ((index % per_side) as f32 / per_side as f32);
                ray.heading += Angle::of(point);
                ray.speed *= point.length();
            }
            Self::Rose { petals, count, depth } => {
                let around = Angle::fraction(index, count);
                let within_petal = Angle(around.0.wrapping_mul(petals) / 2);
                ray.heading += around;
                ray.speed *= 1.0 - depth * (1.0 - within_petal.direction().x.abs());
            }
            Self::Spread { arc, jitter, .. } => {
                ray.heading += Angle::from_degrees(random.range(-0.5, 0.5) * arc);
                ray.speed += random.range(-1.0, 1.0) as f32 * jitter;
            }
        }
        ray
    }
}

/// Bullets to fire in one call. With no formation it is a single shot.
#[derive(Clone, Debug)]
pub struct Volley {
    /// Each multiplies every shot of the one before: a ring of fans of stacks.
    pub formations: ArrayVec<Formation, 6>,
    /// What `angle` is measured from.
    pub aim: Aim,
    /// The heading of the middle or first shot.
    pub angle: Angle,
    /// Units a tick.
    pub speed: f32,
    /// How far along its heading each bullet starts.
    pub offset: f32,
    /// Scales every velocity along x and y, which turns a ring into an ellipse.
    pub stretch: Vec2,
    /// Look and hitbox.
    pub style: Style,
    /// What each bullet does afterwards.
    pub motion: Motion,
}

impl Default for Volley {
    fn default() -> Self {
        Self {
            formations: ArrayVec::new(),
            aim: Aim::Fixed,
            angle: Angle::DOWN,
            speed: 2.0,
            offset: 0.0,
            stretch: Vec2::ONE,
            style: Style::new(Look::default()),
            motion: Motion::new(),
        }
    }
}

impl Volley {
    /// The default volley in these formations, outermost first. More than six do not compile.
    pub fn of<const N: usize>(formations: [Formation; N]) -> Self {
        const { assert!(N <= 6, "a volley nests at most six formations") };
        Self { formations: formations.into_iter().collect(), ..Self::default() }
    }

    /// How many bullets it fires.
    pub fn count(&self) -> u64 {
        self.formations.iter().fold(1, |count, formation| count.saturating_mul(formation.count().into()))
    }

    /// Calls `emit` with each bullet's start, in firing order. `base` is the direction that `aim` names.
    #[inline]
    pub(crate) fn expand(&self, origin: Vec2, base: Angle, random: &mut Random, emit: &mut impl FnMut(Ray)) {
        let ray = Ray { position: origin, heading: base + self.angle, speed: self.speed };
        match self.formations.split_first() {
            None => emit(self.finish(ray)),
            // Outer formations could be huge around an empty one.
            Some(_) if self.count() == 0 => {}
            Some((&outer, inner)) => self.nest(outer, inner, ray, random, emit),
        }
    }

    fn nest(&self, outer: Formation, inner: &[Formation], ray: Ray, random: &mut Random, emit: &mut impl FnMut(Ray)) {
        for index in 0..outer.count() {
            let ray = outer.place(ray, index, random);
            match inner.split_first() {
                None => emit(self.finish(ray)),
                Some((&next, rest)) => self.nest(next, rest, ray, random, emit),
            }
        }
    }

    #[inline]
    fn finish(&self, mut ray: Ray) -> Ray {
        if self.offset != 0.0 {
            ray.position += ray.heading.direction() * self.stretch * self.offset;
        }
        if self.stretch != Vec2::ONE {
            let stretched = ray.heading.direction() * self.stretch;
            (ray.heading, ray.speed) = (Angle::of(stretched), ray.speed * stretched.length());
        }
        ray
    }
}
