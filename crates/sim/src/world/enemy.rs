//! Enemies, bosses, and a boss's phases.

use glam::Vec2;

use super::{CardResult, Drops, Event, Figure, World};
use crate::field::{Form, Hazard};
use crate::{Color, Error, Result, TICKS_PER_SECOND};

const MAX_ENEMIES: usize = 10_000;
/// Touching an enemy is a hit only well inside the circle that shots strike.
const BODY_SHARE: f32 = 0.5;
const KILL_SCORE_PER_HEALTH: f32 = 100.0;
const CAPTURE_BONUS: u64 = 100_000;
const CAPTURE_BONUS_PER_TICK: u64 = 100;
const COUNTDOWN_SECONDS: u32 = 10;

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
    /// A boss can be hurt only during a [`Phase`], and running out of health ends only that.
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
    pub figure: Figure,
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
    glide: Option<Glide>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Glide {
    from: Vec2,
    to: Vec2,
    ticks: u32,
    done: u32,
}

/// One attack of a boss, which ends when its health or its time runs out.
#[derive(Clone, Debug, PartialEq)]
pub struct Phase {
    /// The boss.
    pub enemy: EnemyId,
    /// A spell card's name; empty for a plain attack.
    pub name: String,
    /// Ticks since it began.
    pub age: u32,
    /// Ticks until it ends by itself.
    pub ticks_left: u32,
    /// What beating it now would add to the score; 0 after a miss or a bomb, or without a name.
    pub bonus: u64,
    /// The boss cannot be hurt, and lasting until the end is what beats it.
    pub survival: bool,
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
            figure: Figure::default(),
            drops: Drops::default(),
            health,
            max_health: health,
            age: 0,
            unhurt: u32::MAX,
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
        self.phase.take_if(|phase| phase.enemy == id);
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

    /// Begins a phase of `boss`, which with no `health` is one to survive. It fails if another is running, or the boss is gone.
    pub fn start_phase(&mut self, boss: EnemyId, name: String, health: f32, ticks: u32) -> Result<()> {
        if self.phase.is_some() {
            return Err(Error::new("a phase cannot begin while another is running"));
        }
        let enemy =
            self.enemy_mut(boss).filter(|enemy| enemy.boss).ok_or_else(|| Error::new("a phase needs a living boss"))?;
        (enemy.health, enemy.max_health) = (health, health);
        enemy.phases_left = enemy.phases_left.saturating_sub(1);
        let bonus = if name.is_empty() { 0 } else { CAPTURE_BONUS + CAPTURE_BONUS_PER_TICK * u64::from(ticks) };
        self.phase = Some(Phase { enemy: boss, name, age: 0, ticks_left: ticks, bonus, survival: health == 0.0 });
        self.events.push(Event::PhaseStart);
        Ok(())
    }

    pub(super) fn forfeit_bonus(&mut self) {
        if let Some(phase) = &mut self.phase {
            phase.bonus = 0;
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
        let Some(mut phase) = self.phase.take() else { return };
        let Some(boss) = self.enemy_mut(phase.enemy) else { return };
        (phase.age, phase.ticks_left) = (phase.age + 1, phase.ticks_left.saturating_sub(1));
        phase.bonus = phase.bonus.saturating_sub(if phase.survival { 0 } else { CAPTURE_BONUS_PER_TICK });
        if (boss.health > 0.0 || phase.survival) && phase.ticks_left > 0 {
            let seconds = phase.ticks_left / TICKS_PER_SECOND;
            if seconds <= COUNTDOWN_SECONDS && phase.ticks_left.is_multiple_of(TICKS_PER_SECOND) {
                self.events.push(Event::Countdown { seconds });
            }
            self.phase = Some(phase);
            return;
        }
        let (position, bonus) = (boss.position, if boss.health == 0.0 { phase.bonus } else { 0 });
        boss.health = 0.0;
        self.award(bonus);
        self.events.push(Event::PhaseEnd { position, bonus });
        if !phase.name.is_empty() {
            let (card, captured) = (self.stats.cards.len(), bonus > 0);
            self.stats.cards.push(CardResult { name: phase.name.into(), captured });
            self.events.push(if captured { Event::CardCaptured { card, bonus } } else { Event::CardFailed { card } });
        }
        self.erase(None);
    }

    fn enemy_index(&self, id: EnemyId) -> Option<usize> {
        self.enemies.binary_search_by_key(&id, |enemy| enemy.id).ok()
    }
}
