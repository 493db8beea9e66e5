//! The cosmetic side of a game. It listens to events, and the simulation never reads it.

use glam::{Vec2, vec2};
use tamayoke_sim::{Event, ItemKind, Name, Phase, PlayerState, TICKS_PER_SECOND, World};

use super::sparks::{Kind, Spark, Sparks};
use crate::pack::palette::Ink;

/// In a sea of bullets, only this many grazes a tick throw sparks.
const MOST_GRAZES: usize = 3;
const FIREWORKS: [[u8; 3]; 5] = [[255, 160, 60], [255, 90, 150], [90, 230, 200], [170, 120, 255], [110, 200, 255]];
/// How far a blast throws the field, in its own units.
const QUAKE: f32 = 7.0;

/// A value that follows a goal smoothly, and can be read between ticks.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Eased {
    before: f32,
    now: f32,
}

impl Eased {
    fn follow(&mut self, goal: f32, rate: f32) {
        *self = Self { before: self.now, now: self.now + (goal - self.now) * rate };
    }

    pub fn at(self, blend: f32) -> f32 {
        self.before + (self.now - self.before) * blend
    }
}

/// Sparks, and everything else that moves only for show. The same game always gives the same ones.
#[derive(Debug, Clone, Default)]
pub struct Effects {
    pub(crate) sparks: Sparks,
    ticks: u64,
    /// From -1 to 1 as the ship leans left or right.
    pub(crate) bank: Eased,
    pub(crate) focus: Eased,
    /// From 0 to 1 as a spell card darkens the sky.
    pub(crate) spell: Eased,
    /// The share of the health bar that is filled; in a survival card, the time.
    pub(crate) health: Eased,
    /// The latest capture bonus, and the tick that it was won on.
    capture: Option<(u64, u64)>,
    /// The latest piece of good or bad news, and the tick that it came on.
    news: Option<(&'static str, u64)>,
    /// The backdrop on show, which changes to the world's while it is dark.
    pub(crate) backdrop: Option<Name>,
    /// From 0 to 1 as the backdrop fades out.
    pub(crate) dusk: Eased,
    /// How far the field is shaking, in its own units.
    quake: Eased,
}

impl Effects {
    /// Follows one tick of `world`.
    pub fn tick(&mut self, world: &World) {
        self.drift(world);
        let mut grazes = 0;
        for &event in &world.events {
            grazes += usize::from(matches!(event, Event::Graze { .. }));
            if grazes <= MOST_GRAZES || !matches!(event, Event::Graze { .. }) {
                self.answer(event, world);
            }
        }
    }

    /// Lets a tick pass in which `world` stands still.
    pub fn drift(&mut self, world: &World) {
        self.ticks += 1;
        self.sparks.tick();
        self.quake.follow(0.0, 0.12);
        let (player, phase) = (&world.player, world.phase.as_ref());
        let flying = player.state == PlayerState::Flying;
        self.bank.follow(if flying { player.input.direction().x } else { 0.0 }, 0.22);
        self.focus.follow(f32::from(player.input.focus), 0.3);
        self.spell.follow(f32::from(phase.is_some_and(|phase| !phase.name.is_empty())), 0.04);
        let leaving = *self.backdrop.get_or_insert(world.backdrop) != world.backdrop;
        self.dusk.follow(f32::from(leaving), 0.07);
        if self.dusk.now > 0.97 {
            self.backdrop = Some(world.backdrop);
        }
        let boss = phase.and_then(|phase| world.enemy(phase.enemy));
        let health = boss.map_or(0.0, |boss| boss.health / boss.max_health.max(f32::EPSILON));
        let time = |phase: &Phase| phase.ticks_left as f32 / (phase.age + phase.ticks_left).max(1) as f32;
        self.health.follow(phase.filter(|phase| phase.survival).map_or(health, time), 0.12);
    }

    /// Sends up `shells` fireworks around `centre`, one after another.
    pub fn celebrate(&mut self, centre: Vec2, spread: f32, shells: usize) {
        for shell in 0..shells {
            let at = centre + self.sparks.scatter(spread);
            let colours = [Ink::Fixed(FIREWORKS[shell % FIREWORKS.len()]), Ink::Accent];
            self.sparks.firework(at, 56.0 + 14.0 * (shell % 3) as f32, colours, 14.0 * (shell + 1) as f32);
        }
    }

    /// Leaves a short glow at `at`. One a tick makes a trail.
    pub fn glow(&mut self, at: Vec2, colour: Ink) {
        self.sparks.add(Spark::new(Kind::Flash, at, 30.0, colour, 12.0));
    }

    /// Seconds since the start, `blend` of the way through the latest tick.
    pub(crate) fn seconds(&self, blend: f32) -> f32 {
        // Starting over every few hours keeps enough precision for smooth motion.
        ((self.ticks % (1 << 20)) as f32 + blend) / TICKS_PER_SECOND as f32
    }

    /// How far the field is out of place.
    pub(crate) fn shake(&self, blend: f32) -> Vec2 {
        let seconds = self.seconds(blend);
        vec2((seconds * 53.0).sin(), (seconds * 67.0).cos()) * self.quake.at(blend)
    }

    /// The latest capture bonus, and its age in ticks.
    pub(crate) fn capture(&self) -> Option<(u64, f32)> {
        self.capture.map(|(bonus, won)| (bonus, (self.ticks - won) as f32))
    }

    /// The latest news, and its age in ticks.
    pub(crate) fn news(&self) -> Option<(&'static str, f32)> {
        self.news.map(|(words, came)| (words, (self.ticks - came) as f32))
    }

    fn answer(&mut self, event: Event, world: &World) {
        if let Event::Miss { .. } | Event::Bomb { .. } | Event::EnemyDown { boss: true, .. } = event {
            self.quake.now = QUAKE;
        }
        let sparks = &mut self.sparks;
        match event {
            Event::Graze { position } => {
                let at = position.lerp(world.player.position, 0.6);
                sparks.spray(Spark::new(Kind::Streak, at, 1.8, Ink::Text, 18.0), 2, 30.0);
            }
            Event::Strike { position } => {
                sparks.spray(Spark::new(Kind::Streak, position, 1.6, Ink::Player, 12.0), 1, 22.0)
            }
            Event::Erased { position, color } => {
                let spark = Spark::new(Kind::Twinkle, position, 17.0, Ink::Fixed(color.0), 34.0);
                sparks.spray(Spark { fall: -14.0, ..spark }, 1, 8.0);
            }
            Event::Hit { position, .. } if !world.invincible => {
                sparks.add(Spark::new(Kind::Flash, position, 110.0, Ink::Danger, 20.0));
            }
            Event::Miss { position } | Event::Restart { position } => self.burst(position, 120.0, Ink::Danger),
            Event::Bomb { position } => sparks.firework(position, 150.0, [Ink::Player, Ink::Text], 0.0),
            Event::EnemyDown { position, color, boss: false } => self.burst(position, 36.0, Ink::Fixed(color.0)),
            Event::EnemyDown { position, color, boss: true } => {
                sparks.firework(position, 150.0, [Ink::Fixed(color.0), Ink::Accent], 0.0);
                self.burst(position, 240.0, Ink::Accent);
                self.celebrate(position + vec2(0.0, 50.0), 150.0, 9);
            }
            Event::PhaseEnd { position, bonus } => {
                sparks.firework(position, 110.0, [Ink::Light, Ink::Text], 0.0);
                self.capture = (bonus > 0).then_some((bonus, self.ticks));
            }
            Event::Firework { position, color, radius } => {
                sparks.firework(position, radius, [Ink::Fixed(color.0), Ink::Accent], 0.0)
            }
            Event::Rebound { position } => {
                sparks.spray(Spark::new(Kind::Streak, position, 2.0, Ink::Player, 16.0), 3, 26.0)
            }
            Event::Item { position, kind, .. } if kind != ItemKind::Spark => {
                sparks.add(Spark { fall: -10.0, ..Spark::new(Kind::Twinkle, position, 14.0, Ink::Accent, 16.0) });
            }
            Event::PowerUp { level } => {
                sparks.add(Spark::new(Kind::Ring, world.player.position, 90.0, Ink::Good, 28.0));
                self.news = Some((if level == 4 { "Full power" } else { "Power up" }, self.ticks));
            }
            Event::Extend => {
                sparks.add(Spark::new(Kind::Ring, world.player.position, 150.0, Ink::Fixed(FIREWORKS[1]), 40.0));
                self.news = Some(("Extra life", self.ticks));
            }
            _ => {}
        }
    }

    fn burst(&mut self, at: Vec2, radius: f32, colour: Ink) {
        let life = 20.0 + radius / 6.0;
        self.sparks.add(Spark::new(Kind::Ring, at, radius * 2.0, colour, life));
        self.sparks.add(Spark::new(Kind::Flash, at, radius * 2.0, colour, life * 0.6));
        self.sparks.spray(Spark::new(Kind::Streak, at, 2.6, colour, life * 1.3), (radius / 3.0) as u32, radius);
    }
}
