//! A boss's phases: their clock, their bonus, and what ends with them.

use super::{CardResult, EnemyId, Event, World};
use crate::named::named;
use crate::{Error, Result, Revision, TICKS_PER_SECOND};

const COUNTDOWN_SECONDS: u32 = 10;

named! {
    /// How a phase ended: cut short by a script; by the clock; beaten; or beaten for a card's bonus.
    Ending { Stopped = "stopped", Timeout = "timeout", Beaten = "beaten", Captured = "captured" }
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
    /// What beating it now would add to the score; 0 after a hit or a bomb, or without a name.
    pub bonus: u64,
    /// The boss cannot be hurt, and lasting until the end is what beats it.
    pub survival: bool,
    /// Whether it has a name, and has had no hit and no bomb.
    pub capturable: bool,
}

impl World {
    /// Begins a phase of `boss`, which with no `health` is one to survive. It fails if another is running, or the boss is gone.
    pub fn start_phase(&mut self, boss: EnemyId, name: String, health: f32, ticks: u32) -> Result<()> {
        if self.phase.is_some() {
            return Err(Error::new("a phase cannot begin while another is running"));
        }
        let enemy =
            self.enemy_mut(boss).filter(|enemy| enemy.boss).ok_or_else(|| Error::new("a phase needs a living boss"))?;
        (enemy.health, enemy.max_health) = (health, health);
        enemy.phases_left = enemy.phases_left.saturating_sub(1);
        let (terms, is_card) = (self.rules.terms, !name.is_empty());
        let bonus = if is_card { terms.capture_score as u64 + terms.time_score as u64 * u64::from(ticks) } else { 0 };
        let survival = health == 0.0;
        self.phase = Some(Phase { enemy: boss, name, age: 0, ticks_left: ticks, bonus, survival, capturable: is_card });
        self.last_ending = Default::default();
        self.events.push(Event::PhaseStart);
        if self.player.lives == 0 && self.revision() >= Revision::SECOND {
            self.forfeit_bonus();
        }
        Ok(())
    }

    pub(super) fn forfeit_bonus(&mut self) {
        if let Some(phase) = &mut self.phase {
            (phase.bonus, phase.capturable) = (0, false);
        }
    }

    pub(super) fn run_phase(&mut self) {
        let Some(mut phase) = self.phase.take() else { return };
        let per_tick = self.rules.terms.time_score as u64;
        let Some(boss) = self.enemy_mut(phase.enemy) else { return };
        (phase.age, phase.ticks_left) = (phase.age + 1, phase.ticks_left.saturating_sub(1));
        phase.bonus = phase.bonus.saturating_sub(if phase.survival { 0 } else { per_tick });
        if (boss.health > 0.0 || phase.survival) && phase.ticks_left > 0 {
            let seconds = phase.ticks_left / TICKS_PER_SECOND;
            if seconds <= COUNTDOWN_SECONDS && phase.ticks_left.is_multiple_of(TICKS_PER_SECOND) {
                self.events.push(Event::Countdown { seconds });
            }
            self.phase = Some(phase);
            return;
        }
        let (position, is_beaten) = (boss.position, std::mem::take(&mut boss.health) == 0.0);
        let (bonus, captured) = (self.award(if is_beaten { phase.bonus } else { 0 }), is_beaten && phase.capturable);
        self.last_ending = (
            if captured {
                Ending::Captured
            } else if is_beaten {
                Ending::Beaten
            } else {
                Ending::Timeout
            },
            bonus,
        );
        self.events.push(Event::PhaseEnd { position, bonus });
        if !phase.name.is_empty() {
            let card = self.stats.cards.len();
            self.stats.cards.push(CardResult { name: phase.name.into(), captured });
            self.events.push(if captured { Event::CardCaptured { card, bonus } } else { Event::CardFailed { card } });
        }
        self.end_phase();
        self.erase(None);
    }

    /// However a phase ends, all that it made goes with it, and the terms and the view are as they were.
    pub(crate) fn end_phase(&mut self) {
        self.phase = None;
        self.restore_terms();
        self.show.end_phase(self.frame());
        self.defeat_enemies(|enemy| enemy.of_phase);
        let tags = std::mem::take(&mut self.phase_paddles);
        self.field.paddles.retain(|paddle| tags.binary_search(&paddle.tag).is_err());
    }

    /// Adds `paddle` under a new tag, which it returns. One that is `of_phase` ends with the running phase.
    #[cfg(feature = "luau")]
    pub(crate) fn add_paddle(&mut self, paddle: crate::Paddle, of_phase: bool) -> u64 {
        self.last_paddle += 1;
        self.field.paddles.push(crate::Paddle { tag: self.last_paddle, ..paddle });
        self.phase_paddles.extend(of_phase.then_some(self.last_paddle));
        self.last_paddle
    }
}
