//! Enemies and bosses.

use glam::Vec2;

use super::{Drops, Event, Follower, Happening, Topic, World};
use crate::field::{Form, Hazard};
use crate::{Color, Ellipse, Error, Name, Result};

const MAX_ENEMIES: usize = 10_000;
/// Touching an enemy is a hit only well inside the circle that shots strike.
const BODY_SHARE: f32 = 0.5;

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
    /// Multiplies the damage that it takes.
    pub damage_rate: f32,
    /// If not, shots and bombs pass through it.
    pub shootable: bool,
    /// If not, so does the player.
    pub touchable: bool,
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
            damage_rate: 1.0,
            shootable: true,
            touchable: true,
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

    /// The part of it that hits the player, if any does.
    pub(crate) fn body(&self) -> Option<Hazard> {
        let (before, radius) = (self.previous, self.radius * BODY_SHARE);
        self.touchable.then_some(Hazard {
            before,
            position: self.position,
            half: Vec2::ZERO,
            radius,
            form: Form::Round,
        })
    }

    /// Whether shooting at it is of any use.
    pub fn is_exposed(&self) -> bool {
        self.health > 0.0 && self.shootable && self.damage_rate > 0.0
    }

    /// Moves it, and the glide that it is on.
    pub(super) fn shift(&mut self, by: Vec2) {
        self.position += by;
        self.glide.iter_mut().for_each(|glide| (glide.from, glide.to) = (glide.from + by, glide.to + by));
    }

    /// Takes `damage` times its rate from its health. Returns whether it could be hurt.
    pub fn hurt(&mut self, damage: f32) -> bool {
        let exposed = self.health > 0.0 && self.damage_rate > 0.0;
        if exposed {
            (self.health, self.unhurt) = ((self.health - damage * self.damage_rate).max(0.0), 0);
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
            self.award((max_health * self.rules.terms.defeat_score as f32) as u64);
            self.stats.enemies += 1;
            self.drop_items(position, drops);
            self.events.push(Event::EnemyDown { position, color, boss });
            self.note(Happening { enemy: Some(id), ..Happening::at(Topic::Defeat, position) });
        }
    }

    /// Hurts each shootable enemy that reaches into `area`, or else is on the field, and returns how many that was.
    pub fn damage(&mut self, area: Option<Ellipse>, amount: f32) -> usize {
        let is_reached = |enemy: &Enemy| match area {
            Some(area) => Ellipse { radii: area.radii + enemy.radius, ..area }.contains(enemy.position),
            None => self.rules.holds(enemy.position),
        };
        let reached = self.enemies.iter_mut().filter(|enemy| enemy.shootable && is_reached(enemy));
        reached.map(|enemy| usize::from(enemy.hurt(amount))).sum()
    }

    /// Defeats each ordinary enemy that is `chosen`, the newest first.
    pub(super) fn defeat_enemies(&mut self, chosen: impl Fn(&Enemy) -> bool) {
        for index in (0..self.enemies.len()).rev() {
            if !self.enemies[index].boss && chosen(&self.enemies[index]) {
                self.defeat_enemy(self.enemies[index].id);
            }
        }
    }

    pub(super) fn move_enemies(&mut self) -> Result<()> {
        self.enemies.iter_mut().for_each(Enemy::advance);
        self.carry_followers()?;
        let target = self.target();
        let rammed = self.enemies.iter().find(|enemy| {
            let Some(body) = enemy.body() else { return false };
            let reach = body.radius + target.hit_radius;
            body.gap_squared(target.from, target.to) < reach * reach
        });
        if let Some(enemy) = rammed {
            self.strike_player(None, Some(enemy.id));
        }
        Ok(())
    }

    pub(super) fn settle_enemies(&mut self) {
        for index in (0..self.enemies.len()).rev() {
            let enemy = &self.enemies[index];
            let arrived = enemy.glide.is_none() && enemy.position != enemy.previous;
            let outside = !self.rules.holds(enemy.position);
            if !enemy.boss && enemy.health == 0.0 {
                self.defeat_enemy(enemy.id);
            } else if !enemy.boss
                && arrived
                && outside
                && self.links.iter().all(|link| link.follower != Follower::Enemy(enemy.id))
            {
                self.remove_enemy(enemy.id);
            }
        }
    }

    fn enemy_index(&self, id: EnemyId) -> Option<usize> {
        self.enemies.binary_search_by_key(&id, |enemy| enemy.id).ok()
    }
}
