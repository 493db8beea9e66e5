//! Stages, difficulties and captions.

use super::{Event, World};
use crate::named::named;

named! {
    /// One of the four ranks that the game is tuned for.
    Difficulty { Easy = "easy", Normal = "normal", Hard = "hard", Lunatic = "lunatic" }
}

impl Difficulty {
    /// 0, ⅓, ⅔ or 1.
    pub fn rank(self) -> f64 {
        f64::from(self as u8) / 3.0
    }

    /// The one whose rank this is, if any.
    pub fn of(rank: f64) -> Option<Self> {
        Self::NAMED.iter().map(|&(_, difficulty)| difficulty).find(|difficulty| difficulty.rank() == rank)
    }
}

/// The stage being played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stage {
    /// Counted from 1; 0 for a stage outside any order.
    pub number: u32,
    /// Its name for people.
    pub title: String,
    /// A line to go under the title; may be empty.
    pub subtitle: String,
    /// The frame on which it began.
    pub began: u32,
    /// The frame on which it was cleared, and the bonus for that.
    pub cleared: Option<(u32, u64)>,
}

/// Words shown over the field for a while.
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    /// The words.
    pub text: String,
    /// The frames during which they show.
    pub frames: std::ops::Range<u32>,
}

impl World {
    /// Begins `stage` on this frame.
    pub fn begin_stage(&mut self, stage: Stage) {
        self.events.push(Event::StageStart { number: stage.number });
        self.stage = Some(Stage { began: self.frame(), cleared: None, ..stage });
    }

    /// Defeats every enemy but bosses, removes the paddles, and turns the bullets to score.
    pub fn clear_field(&mut self) {
        self.defeat_enemies(|_| true);
        self.field.paddles.clear();
        self.erase(None);
    }

    /// Ends the stage: bosses leave, items come in, and `bonus` is won.
    pub fn clear_stage(&mut self, bonus: u64) {
        self.end_phase();
        self.stats.stages += 1;
        self.enemies.retain(|enemy| !enemy.boss);
        self.collect_items();
        let (now, bonus) = (self.frame(), self.award(bonus));
        self.stage.get_or_insert_default().cleared = Some((now, bonus));
        self.events.push(Event::StageClear { bonus });
    }
}
