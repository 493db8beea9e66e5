//! The score, the lives that it earns, and the record of a run.

use std::sync::Arc;

use super::{Event, World};

/// What a run has come to, for its results. Grazes and misses are the [`Player`](super::Player)'s.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    /// Each spell card that has ended, in order.
    pub cards: Vec<CardResult>,
    /// Stages cleared.
    pub stages: u32,
    /// Bombs set off.
    pub bombs: u32,
    /// Continues used. This is also the score's last digit.
    pub continues: u32,
    /// Enemies shot down, bosses included.
    pub enemies: u64,
    /// Point items collected.
    pub points: u64,
    /// The most bullets alive at once.
    pub most_bullets: usize,
}

/// How a spell card ended.
#[derive(Clone, Debug, PartialEq)]
pub struct CardResult {
    /// Its name.
    pub name: Arc<str>,
    /// Whether it was beaten in time, with no hit and no bomb.
    pub captured: bool,
}

impl Stats {
    /// How many cards were captured.
    pub fn captures(&self) -> usize {
        self.cards.iter().filter(|card| card.captured).count()
    }
}

impl World {
    /// The most that a score comes to, which a script's numbers still hold exactly.
    pub const MAX_SCORE: u64 = 999_999_999_999_999;

    /// `score` in whole steps.
    pub(super) fn worth(&self, score: f64) -> u64 {
        let step = (self.rules.terms.score_step as u64).max(1);
        score as u64 / step * step
    }

    /// Scores whole steps, and returns how much that was.
    pub(super) fn award(&mut self, score: u64) -> u64 {
        let worth = self.worth(score as f64);
        self.score = (self.score + worth).min(Self::MAX_SCORE);
        worth
    }

    pub(super) fn keep_score(&mut self) {
        self.score = self.score.min(Self::MAX_SCORE);
        self.stats.most_bullets = self.stats.most_bullets.max(self.field.len());
        // A game that is over stays over.
        while self.player.lives > 0 && self.rules.extends.get(self.extends).is_some_and(|&goal| self.score >= goal) {
            self.extends += 1;
            self.extend();
        }
    }

    /// Adds a life.
    pub fn extend(&mut self) {
        self.player.lives += 1;
        self.events.push(Event::Extend);
    }
}
