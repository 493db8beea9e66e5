//! The rules: slimes close in, and the hero's wheel of sparks wears them down.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use tamayoke_render::Vec2;

pub const HEARTS: u32 = 3;
const SPARKS: usize = 50_000;
const SPARKS_PER_TICK: usize = 100;
/// Only the youngest hurt.
const HOT_SPARKS: usize = 11_000;
const ARM_TINTS: [[u8; 3]; 2] = [[255, 120, 20], [40, 130, 255]];
const SLIME_TINTS: [[u8; 3]; 3] = [[130, 240, 130], [250, 130, 200], [250, 220, 110]];
/// Sparks are counted in a grid around the hero, so a slime need not look at each.
const CELLS: usize = 64;
const CELL: f32 = 8.0;

pub struct Spark {
    pub place: Vec2,
    velocity: Vec2,
    pub tint: [u8; 3],
}

pub struct Slime {
    pub place: Vec2,
    pub age: u32,
    pub tint: [u8; 3],
    pub flash: f32,
    speed: f32,
    health: i32,
}

#[derive(Default)]
pub struct Game {
    pub hero: Vec2,
    pub facing: f32,
    pub steps: u32,
    pub hearts: u32,
    /// Ticks for which the hero cannot be hurt.
    pub shield: u32,
    pub score: u32,
    pub ticks: u32,
    pub slimes: Vec<Slime>,
    /// Oldest first.
    pub sparks: VecDeque<Spark>,
    wheel: f32,
}

impl Game {
    pub fn new() -> Self {
        let mut game = Self { hearts: HEARTS, ..Self::default() };
        (0..SPARKS / SPARKS_PER_TICK).for_each(|_| game.move_sparks());
        game
    }

    pub fn tick(&mut self, steering: Vec2) {
        self.move_sparks();
        if self.hearts == 0 {
            return;
        }
        self.hero += steering.normalize_or_zero() * 0.9;
        self.facing = if steering.x == 0.0 { self.facing } else { steering.x };
        self.steps += u32::from(steering != Vec2::ZERO);
        (self.ticks, self.shield) = (self.ticks + 1, self.shield.saturating_sub(1));
        if fastrand::u32(..12_000) < 900 + self.ticks {
            let (place, kind) = (self.hero + Vec2::from_angle(fastrand::f32() * TAU) * 250.0, fastrand::usize(..3));
            let (speed, health) = (0.35 + 0.22 * kind as f32, 150 + self.ticks as i32 / 8);
            self.slimes.push(Slime { place, age: 0, tint: SLIME_TINTS[kind], flash: 0.0, speed, health });
        }
        self.move_slimes();
    }

    fn move_sparks(&mut self) {
        self.sparks.iter_mut().for_each(|spark| spark.place += spark.velocity);
        self.sparks.drain(..(self.sparks.len() + SPARKS_PER_TICK).saturating_sub(SPARKS));
        self.wheel = (self.wheel + 0.016) % TAU;
        self.sparks.extend((0..SPARKS_PER_TICK).map(|index| {
            let (arm, scatter) = (index % ARM_TINTS.len(), (fastrand::f32() - fastrand::f32()) * fastrand::f32());
            let way = Vec2::from_angle(self.wheel + TAU * arm as f32 / ARM_TINTS.len() as f32 + 0.45 * scatter);
            let start = self.hero - 6.0 * Vec2::Y + way * (10.0 + fastrand::f32());
            Spark { place: start, velocity: way * (0.7 + 0.08 * fastrand::f32()), tint: ARM_TINTS[arm] }
        }));
    }

    fn move_slimes(&mut self) {
        let hero = self.hero;
        let cell = |place: Vec2| {
            let at = ((place - hero) / CELL + CELLS as f32 / 2.0).floor();
            (at.min_element() >= 0.0 && at.max_element() < CELLS as f32).then(|| at.y as usize * CELLS + at.x as usize)
        };
        let mut heat = [0; CELLS * CELLS];
        self.sparks
            .iter()
            .rev()
            .take(HOT_SPARKS)
            .filter_map(|spark| cell(spark.place))
            .for_each(|cell| heat[cell] += 1);
        for slime in &mut self.slimes {
            let burn = cell(slime.place - 4.0 * Vec2::Y).map_or(0, |cell| heat[cell].min(60));
            (slime.health, slime.age) = (slime.health - burn, slime.age + 1);
            slime.flash = if burn > 12 { 1.0 } else { slime.flash - 0.12 };
            slime.place = slime.place.move_towards(hero, slime.speed);
            if slime.place.distance(hero) < 6.0 && self.shield == 0 {
                (self.hearts, self.shield, slime.health) = (self.hearts - 1, 90, 0);
            }
        }
        self.score += self.slimes.extract_if(.., |slime| slime.health <= 0).count() as u32;
    }
}
