//! Motion programs: what a bullet does after it is fired, shared by any number of bullets.

use std::ops::BitOr;
use std::sync::Arc;

use glam::Vec2;

use crate::{Angle, Color, Error, Result, Shape, Volley};

/// Ticks that an expiring bullet takes to fade.
pub(crate) const FADE_TICKS: u32 = 12;
/// How deeply loops nest. Homing counts as one.
pub(crate) const LOOP_DEPTH: usize = 4;
/// How many generations of bullets may fire one another.
const MAX_GENERATIONS: u32 = 64;

/// What a bullet bounces off. Combine them with `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides(pub(crate) u32);

impl Sides {
    /// Nothing: it stops bouncing.
    pub const NONE: Self = Self(0);
    /// The left wall.
    pub const LEFT: Self = Self(1);
    /// The right wall.
    pub const RIGHT: Self = Self(2);
    /// The top wall.
    pub const TOP: Self = Self(4);
    /// The bottom wall.
    pub const BOTTOM: Self = Self(8);
    /// Every [`Paddle`](crate::Paddle).
    pub const PADDLES: Self = Self(16);
    /// The four walls and every paddle.
    pub const ALL: Self = Self(31);

    pub(crate) fn has(self, side: Self) -> bool {
        self.0 & side.0 != 0
    }
}

impl BitOr for Sides {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A change of look; what is `None` stays. A laser segment takes only colour and opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Restyle {
    /// A new shape. The hitbox becomes that shape's fair one.
    pub shape: Option<Shape>,
    /// A new size. The hitbox scales with it.
    pub size: Option<f32>,
    /// A new colour.
    pub color: Option<Color>,
    /// A new opacity.
    pub opacity: Option<u8>,
    /// A new mix of solid and additive.
    pub glow: Option<u8>,
    /// A hitbox to use in place of the one that follows from the rest.
    pub hit_radius: Option<f32>,
}

/// A change to what sets a bullet apart from others that look like it; what is `None` stays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Traits {
    /// A number to [select](crate::Field::select) it by, which the bullets that it fires inherit. 0 is none.
    pub tag: Option<u16>,
    /// Only an erase of the whole field takes it.
    pub sturdy: Option<bool>,
    /// It shows as any other, and neither hits nor grazes.
    pub harmless: Option<bool>,
    /// The angle of its picture; or `None`, for the way that it flies.
    pub rotation: Option<Option<Angle>>,
    /// How far its picture turns each tick.
    pub spin: Option<Angle>,
}

#[derive(Clone, Debug)]
pub(crate) enum Step {
    Mark(Traits),
    /// Makes it a segment of these lasers.
    Join(u32),
    ScaleSpeed(f32),
    Coast,
    Wait(u32),
    Speed(f32),
    Accelerate {
        rate: f32,
        goal: f32,
    },
    Ease {
        goal: f32,
        ticks: u32,
    },
    Face(Angle),
    Rotate(Angle),
    Scatter(f64),
    Aim(Angle),
    Home(Angle),
    Turn(Angle),
    Wave {
        swing: f32,
        step: Angle,
    },
    Gravity {
        pull: Vec2,
        terminal: Vec2,
    },
    Orbit {
        rate: Angle,
        cos_less_one: f32,
        sin: f32,
        centre: Option<Vec2>,
    },
    Restyle(Box<Restyle>),
    Wrap {
        times: u32,
    },
    Bounce {
        sides: Sides,
        times: u32,
    },
    Fire(Arc<Volley>),
    Fade,
    Vanish,
    /// Jumps `back` steps until it has been reached `times` times; for ever if that is 0.
    Loop {
        back: u32,
        times: u16,
        counter: u8,
    },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Program {
    pub steps: Vec<Step>,
    loop_depth: u8,
    generations: u32,
}

/// An immutable list of steps, cheap to clone. Angles are degrees, speeds units a tick, and every
/// number must be finite.
///
/// Steps take no time unless they are given ticks. Settings such as a turn rate hold until changed.
///
/// ```
/// use tamayoke_sim::Motion;
///
/// let hook = Motion::new().turn(2.0).wait(40).turn(0.0).ease(0.0, 20).aim(0.0).accelerate(0.1, 4.0);
/// assert!(!hook.is_empty());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Motion(pub(crate) Option<Arc<Program>>);

impl Motion {
    /// Flying straight on.
    pub const fn new() -> Self {
        Self(None)
    }

    /// How many steps it holds.
    pub fn len(&self) -> usize {
        self.steps().len()
    }

    /// Whether it holds no step.
    pub fn is_empty(&self) -> bool {
        self.steps().is_empty()
    }

    /// Lets the bullet move `ticks` times before the next step.
    pub fn wait(self, ticks: u32) -> Self {
        if ticks == 0 { self } else { self.with(Step::Wait(ticks)) }
    }

    /// Sets the speed, and ends any acceleration.
    pub fn speed(self, speed: f32) -> Self {
        self.with(Step::Speed(speed))
    }

    /// Moves the speed toward `goal` by `rate` each tick, up or down.
    pub fn accelerate(self, rate: f32, goal: f32) -> Self {
        self.with(Step::Accelerate { rate: rate.abs(), goal })
    }

    /// Changes speed evenly to `goal`, taking `ticks`. A goal of 0 brakes.
    pub fn ease(self, goal: f32, ticks: u32) -> Self {
        self.with(Step::Ease { goal, ticks: ticks.max(1) }).wait(ticks).speed(goal)
    }

    /// Multiplies the speed, and the acceleration toward a goal, by `factor`.
    pub fn scale_speed(self, factor: f32) -> Self {
        self.with(Step::ScaleSpeed(factor))
    }

    /// Flies straight on as it is truly moving now: ends gravity, orbit, turn, wave and acceleration.
    pub fn coast(self) -> Self {
        self.with(Step::Coast)
    }

    /// Changes its traits.
    pub fn mark(self, traits: Traits) -> Self {
        if traits == Traits::default() { self } else { self.with(Step::Mark(traits)) }
    }

    /// Whether any of its steps takes time.
    pub fn waits(&self) -> bool {
        self.steps().iter().any(|step| matches!(step, Step::Wait(_)))
    }

    /// The same, for the segments of the lasers with this number.
    pub(crate) fn joined(&self, lasers: u32) -> Self {
        Self::new().with(Step::Join(lasers)).then(self)
    }

    /// That number, or 0.
    pub(crate) fn lasers(&self) -> u32 {
        if let Some(&Step::Join(lasers)) = self.steps().first() { lasers } else { 0 }
    }

    /// Its first steps, as far as they leave the flight alone.
    pub(crate) fn marks(&self) -> Self {
        let marks = self.steps().iter().take_while(|step| matches!(step, Step::Mark(_) | Step::Join(_)));
        marks.cloned().fold(Self::new(), Self::with)
    }

    /// Whether it does more than those.
    pub(crate) fn steers(&self) -> bool {
        self.steps().iter().any(|step| !matches!(step, Step::Mark(_) | Step::Join(_)))
    }

    /// Sets the heading.
    pub fn face(self, degrees: f64) -> Self {
        self.with(Step::Face(Angle::from_degrees(degrees)))
    }

    /// Turns once, clockwise.
    pub fn rotate(self, degrees: f64) -> Self {
        self.with(Step::Rotate(Angle::from_degrees(degrees)))
    }

    /// Turns once, at random within `arc`.
    pub fn scatter(self, arc: f64) -> Self {
        self.with(Step::Scatter(arc))
    }

    /// Faces the player, plus `offset`.
    pub fn aim(self, offset: f64) -> Self {
        self.with(Step::Aim(Angle::from_degrees(offset)))
    }

    /// Steers toward the player by at most `rate` a tick, taking `ticks`.
    pub fn home(self, rate: f64, ticks: u16) -> Self {
        let steer = Self::new().with(Step::Home(Angle::from_degrees(rate.abs().min(180.0)))).wait(1);
        if ticks == 0 { self } else { self.looped(ticks, &steer) }
    }

    /// Keeps turning by `rate` a tick, clockwise.
    pub fn turn(self, rate: f64) -> Self {
        self.with(Step::Turn(Angle::from_degrees(rate)))
    }

    /// Keeps swinging the heading up to `swing` (below 180) to either side, once in `period` ticks.
    pub fn wave(self, swing: f64, period: f64) -> Self {
        let swing = Angle::from_degrees(swing.clamp(-179.0, 179.0)).0 as i32 as f32;
        self.with(Step::Wave { swing, step: Angle::from_degrees(360.0 / period.max(1.0)) })
    }

    /// Keeps adding `pull` to a second velocity, until that is `terminal` units a tick along it.
    pub fn gravity(self, pull: Vec2, terminal: f32) -> Self {
        self.with(Step::Gravity { pull: pull.abs(), terminal: pull.normalize_or_zero() * terminal })
    }

    /// Keeps carrying the bullet, heading and all, by `rate` a tick around `centre`, or else around
    /// where its volley was fired. It takes the place of gravity and of a turn.
    pub fn orbit(self, rate: f64, centre: Option<Vec2>) -> Self {
        let (sin, cos) = libm::sincos(rate.to_radians());
        self.with(Step::Orbit {
            rate: Angle::from_degrees(rate),
            cos_less_one: (cos - 1.0) as f32,
            sin: sin as f32,
            centre,
        })
    }

    /// Changes the look.
    pub fn restyle(self, restyle: Restyle) -> Self {
        self.with(Step::Restyle(Box::new(restyle)))
    }

    /// Comes back in at the opposite edge, `times` times or for ever. It ends bouncing.
    pub fn wrap(self, times: Option<u32>) -> Self {
        if times == Some(0) {
            self.bounce(Sides::NONE, None)
        } else {
            self.with(Step::Wrap { times: times.unwrap_or(0) })
        }
    }

    /// Reflects off `sides`, `times` times or for ever. It ends wrapping.
    pub fn bounce(self, sides: Sides, times: Option<u32>) -> Self {
        let sides = if times == Some(0) { Sides::NONE } else { sides };
        self.with(Step::Bounce { sides, times: times.unwrap_or(0) })
    }

    /// Fires `volley` from the bullet, which flies on. It fails past 64 generations.
    pub fn fire(mut self, volley: Volley) -> Result<Self> {
        let generations = volley.motion.0.as_ref().map_or(0, |program| program.generations) + 1;
        if generations > MAX_GENERATIONS {
            return Err(Error::new(format!("bullets fire one another for more than {MAX_GENERATIONS} generations")));
        }
        let program = self.program();
        program.generations = program.generations.max(generations);
        Ok(self.with(Step::Fire(Arc::new(volley))))
    }

    /// Replaces the bullet with `volley`.
    pub fn split(self, volley: Volley) -> Result<Self> {
        Ok(self.fire(volley)?.vanish())
    }

    /// Turns harmless, fades over 12 ticks and goes.
    pub fn fade(self) -> Self {
        self.with(Step::Fade).wait(FADE_TICKS).vanish()
    }

    /// Goes at once.
    pub fn vanish(self) -> Self {
        self.with(Step::Vanish)
    }

    /// Runs `next` after these steps.
    pub fn then(mut self, next: &Self) -> Self {
        if let Some(next) = &next.0 {
            let program = self.program();
            program.steps.extend_from_slice(&next.steps);
            program.loop_depth = program.loop_depth.max(next.loop_depth);
            program.generations = program.generations.max(next.generations);
        }
        self
    }

    /// Runs `body` `times` times or for ever. It fails if `body` takes no time, or nests too deeply.
    pub fn repeat(self, times: Option<u16>, body: &Self) -> Result<Self> {
        if !body.waits() {
            return Err(Error::new("this motion loop never waits; put a wait inside it"));
        }
        if usize::from(body.loop_depth()) >= LOOP_DEPTH {
            return Err(Error::new(format!("motion loops nest more than {LOOP_DEPTH} deep")));
        }
        Ok(if times == Some(0) { self } else { self.looped(times.unwrap_or(0), body) })
    }

    fn looped(self, times: u16, body: &Self) -> Self {
        let counter = body.loop_depth();
        let mut motion = self.then(body).with(Step::Loop { back: body.len() as u32, times, counter });
        let program = motion.program();
        program.loop_depth = program.loop_depth.max(counter + 1);
        motion
    }

    fn loop_depth(&self) -> u8 {
        self.0.as_ref().map_or(0, |program| program.loop_depth)
    }

    fn steps(&self) -> &[Step] {
        self.0.as_ref().map_or(&[], |program| &program.steps)
    }

    fn program(&mut self) -> &mut Program {
        Arc::make_mut(self.0.get_or_insert_default())
    }

    fn with(mut self, step: Step) -> Self {
        self.program().steps.push(step);
        self
    }
}
