//! What directions, speeds and parameters come to, and the shots that they make.

use std::sync::Arc;

use super::context::{Frame, Numbers, Shot, Subject};
use super::expression::Expression;
use super::script::{Amount, Basis, Channel, Course, GENERATIONS, Link};
use crate::Result;

/// A shot counts for more, which bounds the memory that a frame's shots take.
const STEPS_A_SHOT: u64 = 16;
/// Larger speeds, times and angles act as this, so that no sum of them overflows.
const LARGEST: f64 = 1e15;
const DEFAULT_SPEED: f64 = 1.0;

/// Works out values for one action in one frame.
pub(super) struct Turn<'a, 'subject, 'frame> {
    pub subject: &'a mut Subject<'subject>,
    pub frame: &'a mut Frame<'frame>,
    pub previous: [Option<f64>; 2],
    /// Kept, since a fan asks for it with every shot.
    aim: Option<f64>,
}

impl<'a, 'subject, 'frame> Turn<'a, 'subject, 'frame> {
    pub fn new(subject: &'a mut Subject<'subject>, frame: &'a mut Frame<'frame>, previous: [Option<f64>; 2]) -> Self {
        Self { subject, frame, previous, aim: None }
    }

    fn evaluate(&mut self, expression: &Expression, parameters: &[f64]) -> Result<f64> {
        let Subject { context, random, .. } = self.subject;
        self.frame.steps += expression.steps();
        let value = expression.evaluate(context.rank, parameters, || context.rand.unwrap_or_else(|| random.unit()));
        if !value.is_finite() {
            let message = "this expression's value is not a finite number; does it divide by zero?";
            return Err(context.script.error(expression.line, message));
        }
        Ok(value)
    }

    pub fn number(&mut self, expression: &Expression, parameters: &[f64]) -> Result<f64> {
        Ok(self.evaluate(expression, parameters)?.clamp(-LARGEST, LARGEST))
    }

    pub fn arguments(&mut self, link: &Link, parameters: &[f64]) -> Result<Numbers> {
        match &link.arguments {
            Some(arguments) => arguments.iter().map(|argument| self.evaluate(argument, parameters)).collect(),
            None => Ok(Numbers::from(parameters)),
        }
    }

    fn aim(&mut self) -> f64 {
        let (player, position) = (self.frame.player, self.subject.position);
        *self.aim.get_or_insert_with(|| {
            wrap(libm::atan2(player.x - position.x, position.y - player.y) / 1.0_f64.to_radians())
        })
    }

    fn current(&self, channel: Channel) -> f64 {
        let value = self.subject.pose[channel as usize];
        if channel == Channel::Direction { wrap(value) } else { value }
    }

    fn default(&mut self, channel: Channel) -> f64 {
        if channel == Channel::Direction { self.aim() } else { DEFAULT_SPEED }
    }

    /// What `amount` comes to, or else the default. It becomes the previous value.
    fn resolve(&mut self, channel: Channel, amount: Option<&Amount>, parameters: &[f64]) -> Result<f64> {
        let mut value = match amount {
            None => self.default(channel),
            Some(Amount { basis, expression }) => {
                let number = self.number(expression, parameters)?;
                match basis {
                    Basis::Aim => number + self.aim(),
                    Basis::Absolute => number,
                    Basis::Relative => number + self.current(channel),
                    Basis::Sequence => {
                        self.previous[channel as usize].map_or_else(|| self.default(channel), |last| last + number)
                    }
                }
            }
        };
        if channel == Channel::Direction {
            value = wrap_keeping_full_turn(value);
        }
        if let Some(previous) = self.previous.get_mut(channel as usize) {
            *previous = Some(value);
        }
        Ok(value)
    }

    /// Where a change starts and ends.
    pub fn span(&mut self, channel: Channel, amount: &Amount, term: f64, parameters: &[f64]) -> Result<(f64, f64)> {
        let from = self.current(channel);
        if amount.basis == Basis::Sequence {
            return Ok((from, from + self.number(&amount.expression, parameters)? * term));
        }
        let goal = self.resolve(channel, Some(amount), parameters)?;
        if channel != Channel::Direction {
            return Ok((from, goal));
        }
        let direct = goal - from;
        let around = if direct > 0.0 { direct - 360.0 } else { direct + 360.0 };
        Ok((from, from + if direct.abs() < around.abs() { direct } else { around }))
    }

    pub fn fire(&mut self, link: &Link, parameters: &[f64]) -> Result<()> {
        let context = self.subject.context;
        let fire = &context.script.fires[link.target];
        let bullet = &context.script.bullets[fire.bullet.target];
        let outer = self.arguments(link, parameters)?;
        let inner = self.arguments(&fire.bullet, &outer)?;
        let mut settle =
            |channel, pick: fn(&Course) -> Option<&Amount>| match (pick(&fire.course), pick(&bullet.course)) {
                (first, None) => self.resolve(channel, first, &outer),
                (None, second) => self.resolve(channel, second, &inner),
                (first, second) => {
                    self.resolve(channel, first, &outer).and_then(|_| self.resolve(channel, second, &inner))
                }
            };
        let speed = settle(Channel::Speed, |course| course.speed.as_ref())?;
        let direction = settle(Channel::Direction, |course| course.direction.as_ref())?;
        self.frame.steps += STEPS_A_SHOT + inner.len() as u64;
        self.frame.shots.push(Shot {
            context: Arc::clone(context),
            position: self.subject.position,
            direction,
            speed,
            generation: self.subject.generation.min(GENERATIONS as u8 - 1),
            bullet: fire.bullet.target as u32,
            parameters: inner,
        });
        Ok(())
    }
}

/// From 0 up to 360.
fn wrap(degrees: f64) -> f64 {
    if (0.0..360.0).contains(&degrees) { degrees } else { degrees - 360.0 * libm::floor(degrees / 360.0) }
}

/// Whether a goal is 0 or 360 decides which way a half turn goes.
fn wrap_keeping_full_turn(degrees: f64) -> f64 {
    let wrapped = wrap(degrees);
    if wrapped == 0.0 && degrees > 0.0 { 360.0 } else { wrapped }
}
