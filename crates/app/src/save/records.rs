//! `scores.toml`: the high scores, and how often each spell card has been captured.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use tamayoke_sim::Difficulty;

use super::saved::{Format, VERSION};
use crate::pack::{self, first_edition};

/// One run of the whole game, from its start or from a continue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    /// The score.
    pub points: u64,
    /// What it was played on.
    #[serde(with = "super::by_name")]
    pub difficulty: Difficulty,
    /// The ship's name.
    pub ship: String,
    /// The stage that it reached.
    pub stage: u32,
    /// Whether it saw the ending.
    pub cleared: bool,
    /// Continues used.
    pub continues: u32,
    /// The slowest game speed that it was played at, as a percentage.
    pub speed: u8,
    /// The day, from [`date`].
    pub date: String,
    /// That of the game which it was made in.
    #[serde(default = "first_edition", skip_serializing_if = "is_first")]
    pub edition: u32,
}

fn is_first(edition: &u32) -> bool {
    *edition == first_edition()
}

impl Score {
    fn is_current(&self) -> bool {
        self.edition == pack::current().manifest.edition
    }

    fn is_true_clear(&self) -> bool {
        self.cleared && self.continues == 0
    }
}

/// The history of one card on one difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    /// Times met.
    pub tries: u32,
    /// Times captured.
    pub captures: u32,
}

/// All that the player has achieved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    version: u32,
    /// Whether the game has been cleared without a continue. That score may have lost its place since.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    cleared: bool,
    /// In the order that they were entered.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    scores: Vec<Score>,
    /// By difficulty, then by title.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    cards: BTreeMap<String, BTreeMap<String, Tally>>,
}

impl Default for Records {
    fn default() -> Self {
        Self { version: VERSION, cleared: false, scores: Vec::new(), cards: BTreeMap::new() }
    }
}

impl Format for Records {
    const STEM: &str = "scores";
    const PREFACE: &str = "Tamayoke's high scores and capture history.";
}

impl Records {
    /// How many scores each difficulty keeps.
    pub const PLACES: usize = 10;

    /// The scores on `difficulty`, best first. Of two that are equal, the earlier is the better.
    pub fn table(&self, difficulty: Difficulty) -> Vec<Score> {
        self.best(|score| score.difficulty == difficulty && score.is_current())
    }

    /// The same from the game's other editions.
    pub fn earlier_table(&self, difficulty: Difficulty) -> Vec<Score> {
        self.best(|score| score.difficulty == difficulty && !score.is_current())
    }

    /// Whether the game has ever been cleared without a continue.
    pub fn is_cleared(&self) -> bool {
        self.cleared || self.scores.iter().any(Score::is_true_clear)
    }

    fn best(&self, wanted: impl Fn(&Score) -> bool) -> Vec<Score> {
        let mut table: Vec<_> = self.scores.iter().filter(|score| wanted(score)).cloned().collect();
        table.sort_by_key(|score| Reverse(score.points));
        table.truncate(Self::PLACES);
        table
    }

    /// Adds `score`, if it earns a place.
    pub fn enter(&mut self, score: Score) {
        let difficulty = score.difficulty;
        self.scores.push(score);
        self.cleared = self.is_cleared();
        let mut table = self.table(difficulty);
        self.scores.retain(|score| {
            let place = table.iter().position(|placed| placed == score);
            place.map(|place| table.remove(place)).is_some() || score.difficulty != difficulty || !score.is_current()
        });
    }

    /// Takes out the latest entry that is equal to `score`.
    pub fn withdraw(&mut self, score: &Score) {
        self.scores.iter().rposition(|other| other == score).map(|index| self.scores.remove(index));
    }

    /// The history of the card called `title`.
    pub fn tally(&self, difficulty: Difficulty, title: &str) -> Tally {
        self.cards.get(difficulty.name()).and_then(|cards| cards.get(title)).copied().unwrap_or_default()
    }

    /// Whether the card called `title` has been met on any difficulty.
    pub fn has_met(&self, title: &str) -> bool {
        self.cards.values().any(|cards| cards.get(title).is_some_and(|tally| tally.tries > 0))
    }

    /// Adds `more` to the history of the card called `title`.
    pub fn count(&mut self, difficulty: Difficulty, title: &str, more: Tally) {
        let tally = self.cards.entry(difficulty.name().into()).or_default().entry(title.into()).or_default();
        tally.tries = tally.tries.saturating_add(more.tries);
        tally.captures = tally.captures.saturating_add(more.captures);
    }
}

/// The day of `time` in UTC, as in `2031-08-15`.
pub fn date(time: SystemTime) -> String {
    jiff::Timestamp::try_from(time).unwrap_or_default().strftime("%F").to_string()
}
