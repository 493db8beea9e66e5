//! Short-lived light. A spark's whole flight follows from its birth, so it needs no update.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::pack::palette::Ink;

/// More than this would hide bullets and cost frames, so further sparks are not born.
const MOST: usize = 3000;
/// The ticks over which drag takes a spark to about a third of its speed, as a share of its life.
const GLIDE: f32 = 0.28;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// Drawn out along its flight.
    Streak,
    /// A star that swells and shrinks.
    Twinkle,
    /// A soft light that fades where it is.
    Flash,
    /// A ring that grows to the spark's size.
    Ring,
}

#[derive(Debug, Clone, Copy)]
pub struct Spark {
    pub kind: Kind,
    pub from: Vec2,
    /// How far drag lets it fly.
    pub reach: Vec2,
    /// How far it has fallen when it dies.
    pub fall: f32,
    pub size: f32,
    pub colour: Ink,
    /// Ticks before it shows.
    pub delay: f32,
    /// Ticks for which it shows.
    pub life: f32,
}

impl Spark {
    /// A spark that stays where it is.
    pub fn new(kind: Kind, from: Vec2, size: f32, colour: Ink, life: f32) -> Self {
        Self { kind, from, reach: Vec2::ZERO, fall: 0.0, size, colour, delay: 0.0, life }
    }

    pub fn position(&self, age: f32) -> Vec2 {
        self.from + self.reach * (1.0 - (-age / GLIDE).exp()) + vec2(0.0, self.fall * age * age)
    }
}

/// All live sparks, with a random stream that the simulation never sees.
#[derive(Debug, Clone)]
pub struct Sparks {
    live: Vec<Spark>,
    random: fastrand::Rng,
}

impl Default for Sparks {
    fn default() -> Self {
        Self { live: Vec::new(), random: fastrand::Rng::with_seed(0) }
    }
}

impl Sparks {
    pub fn tick(&mut self) {
        self.live.retain_mut(|spark| {
            spark.delay -= 1.0;
            spark.delay > -spark.life - 1.0
        });
    }

    pub fn add(&mut self, spark: Spark) {
        if self.live.len() < MOST {
            self.live.push(spark);
        }
    }

    /// A point up to `radius` from the origin, and no nearer than a third of that.
    pub fn scatter(&mut self, radius: f32) -> Vec2 {
        Vec2::from_angle(self.random.f32() * TAU) * radius * (1.0 + 2.0 * self.random.f32()) / 3.0
    }

    /// Throws `count` copies of `spark` up to `reach` in any direction.
    pub fn spray(&mut self, spark: Spark, count: u32, reach: f32) {
        for _ in 0..count {
            let (reach, life) = (self.scatter(reach), spark.life * (0.7 + 0.3 * self.random.f32()));
            self.add(Spark { reach, life, ..spark });
        }
    }

    /// A chrysanthemum shell: rings of streaks in two colours, then crackle.
    pub fn firework(&mut self, at: Vec2, radius: f32, [outer, inner]: [Ink; 2], delay: f32) {
        self.add(Spark { delay, ..Spark::new(Kind::Flash, at, radius * 2.2, outer, 24.0) });
        for (count, share, colour) in [(44, 1.0, outer), (32, 0.74, outer), (22, 0.44, inner)] {
            let turn = self.random.f32();
            for index in 0..count {
                let heading = Vec2::from_angle((index as f32 + turn) / count as f32 * TAU);
                let reach = heading * radius * share * (0.94 + 0.12 * self.random.f32());
                let life = 60.0 + 20.0 * self.random.f32();
                self.add(Spark {
                    reach,
                    fall: radius * 0.22,
                    delay,
                    ..Spark::new(Kind::Streak, at, 3.4, colour, life)
                });
            }
        }
        for _ in 0..24 {
            let at = at + self.scatter(radius) + vec2(0.0, radius * 0.15);
            let delay = delay + 30.0 + 40.0 * self.random.f32();
            self.add(Spark { delay, fall: 5.0, ..Spark::new(Kind::Twinkle, at, 11.0, inner, 20.0) });
        }
    }

    /// The sparks that show `blend` of the way through the latest tick, each with its age, from 0 to 1.
    pub fn shown(&self, blend: f32) -> impl Iterator<Item = (&Spark, f32)> {
        let aged = self.live.iter().map(move |spark| (spark, (blend - spark.delay) / spark.life));
        aged.filter(|(_, age)| (0.0..1.0).contains(age))
    }
}
