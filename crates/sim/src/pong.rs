//! Pong, whose balls are bullets and whose bats and rails are the field's paddles.

use glam::{Vec2, vec2};

use crate::geometry::approach;
use crate::{
    Angle, Bullet, Color, Event, Handle, Look, Motion, Paddle, PlayerState, Result, Rules, Shape, Sides, Style, Target,
    Volley, World,
};

const COURT: Vec2 = vec2(800.0, 400.0);
const PADDLE_LENGTH: f32 = 100.0;
const PADDLE_INSET: f32 = 30.0;
const BALL_SIZE: f32 = 10.0;
const BALL_SPEED: f32 = 10.0;
const GOAL: u32 = 11;
const PUSH_SPEED: f32 = 8.0;
/// Slower than a steep ball climbs, so that a good swing beats the computer.
const COMPUTER_SPEED: f32 = 5.0;
/// The furthest from its middle that the computer means to meet the ball.
const COMPUTER_AIM: f64 = 42.0;

const STORM_BALLS: usize = 3_000;
const STORM_SPEED: f32 = 2.6;
/// In a storm a point is a thousand balls.
const STORM_GOAL: u32 = GOAL * 1_000;
const STORM_RELEASE: usize = 10;
/// Sparks and sounds for more than this many balls a tick would be only noise.
const MOST_EVENTS: usize = 6;

/// How a paddle moves in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    /// Its middle goes straight to this y, as far as the court lets it.
    To(f32),
    /// From -1, up at full speed, to 1, down.
    Push(f32),
    /// It plays by itself.
    Computer,
}

/// A game of Pong. Every pair here is left, then right.
#[derive(Clone)]
pub struct Pong {
    world: World,
    scores: [u32; 2],
    storm: bool,
    /// How far from its paddle's middle the computer means to meet the ball next.
    aim: f32,
    ball: Volley,
    /// The balls that are past an end, kept for its capacity.
    lost: Vec<Bullet>,
    /// The ids of the balls that were leaving before this tick.
    leaving: Vec<u64>,
}

/// Whether a ball is flying toward the nearer end.
fn is_leaving(ball: &Bullet) -> bool {
    (ball.position.x - COURT.x / 2.0) * ball.heading.direction().x > 0.0
}

impl Pong {
    /// A court with one ball served left from the centre, or with the first of a `storm` of thousands.
    pub fn new(storm: bool, seed: u64) -> Result<Self> {
        let rules = Rules { title: "Pong".into(), lives: 0, bombs: 0, armed: false, ..Rules::with_size(COURT) };
        let mut world = World::new(rules, seed);
        world.player.state = PlayerState::Down(0);
        let bats = [PADDLE_INSET, COURT.x - PADDLE_INSET]
            .map(|x| Paddle::swinging(vec2(x, COURT.y / 2.0), Angle::DOWN, PADDLE_LENGTH));
        // The field's own walls turn a bullet at its centre, and these turn the ball at its edge.
        let rails = [0.0, COURT.y].map(|y| Paddle {
            thickness: 0.0,
            swing: 0.0,
            ..Paddle::swinging(vec2(COURT.x / 2.0, y), Angle(0), COURT.x * 1.1)
        });
        world.field.paddles.extend(bats.into_iter().chain(rails));
        let look = Look { size: BALL_SIZE * 1.25, ..Look::new(Shape::ORB, Color::NAMED[2].1) };
        let ball = Volley {
            style: Style { hit_radius: BALL_SIZE / 2.0, margin: 2.0 * BALL_SPEED, warm_up: 0, ..Style::new(look) },
            speed: if storm { STORM_SPEED } else { BALL_SPEED },
            motion: Motion::new().bounce(Sides::TOP | Sides::BOTTOM | Sides::PADDLES, None),
            ..Volley::default()
        };
        let mut pong = Self { world, scores: [0; 2], storm, aim: 0.0, ball, lost: Vec::new(), leaving: Vec::new() };
        pong.serve(0, 0.0)?;
        Ok(pong)
    }

    /// The court, to draw. Its first two paddles are the players'.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The court, for tools that reach in.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// The balls that each side has put past the other.
    pub fn scores(&self) -> [u32; 2] {
        self.scores
    }

    /// The score that wins.
    pub fn goal(&self) -> u32 {
        if self.storm { STORM_GOAL } else { GOAL }
    }

    /// The side that has won: 0 for left, 1 for right.
    pub fn winner(&self) -> Option<usize> {
        self.scores.iter().position(|&score| score == self.goal())
    }

    /// Runs a tick in which only the paddles move, as before a serve.
    pub fn wait(&mut self, steers: [Steer; 2]) {
        self.world.events.clear();
        for (side, steer) in steers.into_iter().enumerate() {
            let now = self.world.field.paddles[side].position;
            let y = match steer {
                Steer::To(y) => y,
                Steer::Push(push) => now.y + push.clamp(-1.0, 1.0) * PUSH_SPEED,
                Steer::Computer => approach(now.y, self.computer_goal(side), COMPUTER_SPEED),
            };
            let y = if y.is_nan() { now.y } else { y.clamp(PADDLE_LENGTH / 2.0, COURT.y - PADDLE_LENGTH / 2.0) };
            let paddle = &mut self.world.field.paddles[side];
            (paddle.previous, paddle.position.y) = (now, y);
        }
    }

    /// Runs one tick. Once a side has won, only the paddles move.
    pub fn tick(&mut self, steers: [Steer; 2]) -> Result<()> {
        self.wait(steers);
        if self.winner().is_some() {
            return Ok(());
        }
        self.leaving.clear();
        self.world.field.for_each(|ball| self.leaving.extend(is_leaving(&ball).then_some(ball.id)));
        let starts = [0, 1].map(|side| self.world.field.paddles[side].previous);
        self.world.field.tick(Target::at(-COURT))?;
        // The field has done with these, but drawing between ticks has not.
        self.world.field.paddles.iter_mut().zip(starts).for_each(|(paddle, start)| paddle.previous = start);
        self.watch_balls();
        let lost = std::mem::take(&mut self.lost);
        for (index, ball) in lost.iter().enumerate() {
            let scorer = usize::from(ball.position.x < 0.0);
            self.world.field.remove(Handle::single(ball.id));
            self.scores[scorer] += 1;
            if self.winner().is_some() {
                self.world.erase(None);
                self.world.items.clear();
                break;
            }
            self.serve(scorer, index as f64 / lost.len() as f64)?;
        }
        self.lost = lost;
        let unreleased = if self.storm && self.winner().is_none() { STORM_BALLS - self.world.field.len() } else { 0 };
        (0..unreleased.min(STORM_RELEASE))
            .try_for_each(|index| self.serve(index % 2, index as f64 / STORM_RELEASE as f64))
    }

    /// Serves a ball toward `side`. A storm's stream sweeps, and `share` is the ball's place across it.
    fn serve(&mut self, side: usize, share: f64) -> Result<()> {
        self.ball.angle = Angle::from_degrees(if side == 0 { 180.0 } else { 0.0 });
        if self.storm {
            let time = f64::from(self.world.frame());
            let sweep = f64::from(Angle::from_degrees(time * 1.3).direction().y);
            self.ball.angle += Angle::from_degrees(42.0 * sweep + 10.0 * (share - 0.5));
            self.ball.style.look.color = Color::from_hsv(time * 0.9 + 180.0 * side as f64, 0.8, 1.0);
        }
        self.world.field.fire(COURT / 2.0, &self.ball).map(drop)
    }

    /// Lists the balls that are past an end, and tells of those and of the ones just returned.
    fn watch_balls(&mut self) {
        let World { field, events, random, .. } = &mut self.world;
        self.lost.clear();
        field.for_each(|ball| {
            let (position, color) = (ball.position, ball.look.color);
            let event = if !(0.0..=COURT.x).contains(&position.x) {
                self.lost.push(ball);
                if self.storm {
                    Event::Erased { position, color }
                } else {
                    Event::Firework { position, color, radius: 120.0 }
                }
            } else if !is_leaving(&ball) && self.leaving.binary_search(&ball.id).is_ok() {
                self.aim = random.range(-COMPUTER_AIM, COMPUTER_AIM) as f32;
                Event::Rebound { position }
            } else {
                return;
            };
            if events.len() < MOST_EVENTS {
                events.push(event);
            }
        });
    }

    /// Level with the balls that are coming at it, the nearest counting most; otherwise the middle.
    fn computer_goal(&self, side: usize) -> f32 {
        let x = self.world.field.paddles[side].position.x;
        let (mut sum, mut weights) = (0.0, 0.0);
        self.world.field.for_each(|ball| {
            let gap = x - ball.position.x;
            if gap * ball.heading.direction().x > 0.0 && (gap > 0.0) == (side == 1) {
                let weight = 1.0 / (gap * gap + 400.0);
                (sum, weights) = (sum + weight * ball.position.y, weights + weight);
            }
        });
        if weights > 0.0 { sum / weights + self.aim } else { COURT.y / 2.0 }
    }
}
