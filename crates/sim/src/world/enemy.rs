//! Enemies and bosses.

use glam::Vec2;

use super::{Drops, Event, World};
use crate::field::{Form, Hazard};
use crate::{Color, Error, Name, Result};

const MAX_ENEMIES: usize = 10_000;
/// Touching an enemy is a hit only well inside the circle that shots strike.
const BODY_SHARE: f32 = 0.5;
const KILL_SCORE_PER_HEALTH: f32 = 100.0;

/// Names an enemy for as long as it lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EnemyId(pub u64);

/// Something to shoot at.
#[derive(Clone, Debug, PartialEq)]
pub struct Enemy {
    /// Given by [`World::add_enemy`].
    pub id: EnemyId,
    /// A boss's name; empty for others.
    pub name: String,
    /// A boss can be hurt only during a [`Phase`](super::Phase), and running out of health ends only that.
    pub boss: bool,
    /// How many phases a boss has yet to begin.
    pub phases_left: u32,
    /// Its centre.
    pub position: Vec2,
    /// Its centre a tick ago.
    pub previous: Vec2,
    /// The radius that shots strike.
    pub radius: f32,
    /// Its main colour.
    pub color: Color,
    /// Its picture.
    pub figure: Name,
    /// What it leaves when shot down.
    pub drops: Drops,
    /// What is left of `max_health`. At 0 nothing more can hurt it.
    pub health: f32,
    /// Its health when it, or its phase, began.
    pub max_health: f32,
    /// Ticks since it appeared.
    pub age: u32,
    /// Ticks since it was last hurt.
    pub unhurt: u32,
    /// It falls when the running phase ends.
    pub(crate) of_phase: bool,
    pub(super) glide: Option<Glide>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Glide {
    pub from: Vec2,
    pub to: Vec2,
    pub ticks: u32,
    pub done: u32,
}

impl Enemy {
    /// An ordinary enemy at rest.
    pub fn new(position: Vec2, health: f32) -> Self {
        Self {
            id: EnemyId::default(),
            name: String::new(),
            boss: false,
            phases_left: 0,
            position,
            previous: position,
            radius: 14.0,
            color: Color::NAMED[1].1,
            figure: Name::default(),
            drops: Drops::default(),
            health,
            max_health: health,
            age: 0,
            unhurt: u32::MAX,
            of_phase: false,
            glide: None,
        }
    }

    /// Moves to `to` over `ticks`, easing in and out. An ordinary enemy that arrives outside the field leaves.
    pub fn glide(&mut self, to: Vec2, ticks: u32) {
        self.glide = Some(Glide { from: self.position, to, ticks, done: 0 });
        if ticks == 0 {
            (self.position, self.glide) = (to, None);
        }
    }

    /// The part of it that hits the player.
    pub(crate) fn body(&self) -> Hazard {
        let radius = self.radius * BODY_SHARE;
        Hazard { before: self.previous, position: self.position, half: Vec2::ZERO, radius, form: Form::Round }
    }

    /// Returns whether it could be hurt.
    pub(super) fn hurt(&mut self, damage: f32) -> bool {
        let exposed = self.health > 0.0;
        if exposed {
            (self.health, self.unhurt) = ((self.health - damage).max(0.0), 0);
        }
        exposed
    }

    fn advance(&mut self) {
        self.previous = self.position;
        (self.age, self.unhurt) = (self.age + 1, self.unhurt.saturating_add(1));
        if let Some(glide) = &mut self.glide {
            glide.done += 1;
            let time = glide.done as f32 / glide.ticks as f32;
            self.position = glide.to + (glide.from - glide.to) * (1.0 - time * time * (3.0 - 2.0 * time));
        }
        self.glide.take_if(|glide| glide.done == glide.ticks);
    }
}

impl World {
    /// Adds an enemy. It fails past 10,000 at once.
    pub fn add_enemy(&mut self, enemy: Enemy) -> Result<EnemyId> {
        if self.enemies.len() == MAX_ENEMIES {
            return Err(Error::new(format!("there are more than {MAX_ENEMIES} enemies at once")));
        }
        self.last_enemy.0 += 1;
        self.enemies.push(Enemy { id: self.last_enemy, ..enemy });
        Ok(self.last_enemy)
    }

    /// The living enemies, oldest first.
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    /// The enemy called `id`, while it lives.
    pub fn enemy(&self, id: EnemyId) -> Option<&Enemy> {
        self.enemy_index(id).map(|index| &self.enemies[index])
    }

    /// The enemy called `id`, to change.
    pub fn enemy_mut(&mut self, id: EnemyId) -> Option<&mut Enemy> {
        self.enemy_index(id).map(|index| &mut self.enemies[index])
    }

    /// Takes an enemy away quietly.
    pub fn remove_enemy(&mut self, id: EnemyId) -> Option<Enemy> {
        if self.phase.as_ref().is_some_and(|phase| phase.enemy == id) {
            self.end_phase();
        }
        self.enemy_index(id).map(|index| self.enemies.remove(index))
    }

    /// Has an enemy fall as if shot down.
    pub fn defeat_enemy(&mut self, id: EnemyId) {
        if let Some(Enemy { position, color, boss, max_health, drops, .. }) = self.remove_enemy(id) {
            self.award((max_health * KILL_SCORE_PER_HEALTH) as u64);
            self.stats.enemies += 1;
            self.drop_items(position, drops);
            self.events.push(Event::EnemyDown { position, color, boss });
        }
    }

    /// Defeats each ordinary enemy that is `chosen`, the newest first.
    pub(super) fn defeat_enemies(&mut self, chosen: impl Fn(&Enemy) -> bool) {
        for index in (0..self.enemies.len()).rev() {
            if !self.enemies[index].boss && chosen(&self.enemies[index]) {
                self.defeat_enemy(self.enemies[index].id);
            }
        }
    }

    pub(super) fn move_enemies(&mut self) {
        self.enemies.iter_mut().for_each(Enemy::advance);
        let target = self.target();
        let rammed = self.enemies.iter().any(|enemy| {
            let body = enemy.body();
            let reach = body.radius + target.hit_radius;
            body.gap_squared(target.from, target.to) < reach * reach
        });
        if rammed {
            self.strike_player(None);
        }
    }

    pub(super) fn settle_enemies(&mut self) {
        for index in (0..self.enemies.len()).rev() {
            let enemy = &self.enemies[index];
            let arrived = enemy.glide.is_none() && enemy.position != enemy.previous;
            let outside = !self.rules.holds(enemy.position);
            if !enemy.boss && enemy.health == 0.0 {
                self.defeat_enemy(enemy.id);
            } else if !enemy.boss && arrived && outside {
                self.remove_enemy(enemy.id);
            }
        }
    }

    fn enemy_index(&self, id: EnemyId) -> Option<usize> {
        self.enemies.binary_search_by_key(&id, |enemy| enemy.id).ok()
    }
}
