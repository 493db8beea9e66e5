//! One try at a pattern, and what it leaves behind: a replay, a score and capture history.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::Result;
use tamayoke_sim::{Difficulty, Game, Input, Outcome, TICKS_PER_SECOND};

use super::recorder::Recorder;
use crate::pack::ships;
use crate::pack::source::Source;
use crate::playthrough::Playthrough;
use crate::save::{Score, Tally, date};
use crate::screens::route::Start;
use crate::screens::services::Services;

const REWIND_TICKS: u32 = 5 * TICKS_PER_SECOND;

pub struct Run {
    pub playthrough: Playthrough,
    /// The table that its score is for. Only the whole game on the usual terms has one.
    pub table: Option<Difficulty>,
    /// The history that its cards are counted in.
    history: Option<Difficulty>,
    /// How many of its cards have been counted as tried, and how many of those had ended.
    counted: [usize; 2],
    /// The slowest game speed so far, as a percentage.
    pub speed: u8,
    /// Whether it has been rewound or taken over.
    is_assisted: bool,
    /// Whether it has frames that are in no replay yet.
    unsaved: bool,
    /// Whether it has points that are in no table yet.
    unscored: bool,
    /// What it has in the table since its last continue.
    entered: Option<Score>,
    /// Its place in the table, from 1.
    pub place: Option<usize>,
    recorder: Recorder,
    pub replay: Option<PathBuf>,
}

impl Run {
    pub fn start(start: &Start) -> Result<Self> {
        let (playthrough, listed) = match start {
            Start::Pattern(source, options) | Start::Practice(source, options) => {
                let listed = if let Source::Listed(entry) = source { Some(&entry.name) } else { None };
                (Playthrough::new(source.start(options.attended())?, &source.name()), listed)
            }
            Start::TakeOver(replay) => (replay.branch(), None),
        };
        let options = playthrough.game().options();
        let usual_ship =
            ships::all().iter().any(|ship| options.ship.as_ref().is_some_and(|own| Arc::ptr_eq(own, ship)));
        let history = Difficulty::of(options.rank).filter(|_| listed.is_some() && usual_ship);
        let usual_terms = options.params.is_empty() && options.power.or(options.lives).or(options.bombs).is_none();
        Ok(Self {
            table: history.filter(|_| listed == Some(&crate::pack::current().whole.name) && usual_terms),
            history,
            playthrough: playthrough.played(),
            speed: 100,
            is_assisted: matches!(start, Start::TakeOver(_)),
            unsaved: false,
            unscored: false,
            counted: [0; 2],
            entered: None,
            place: None,
            recorder: Recorder::default(),
            replay: None,
        })
    }

    pub fn game(&self) -> &Game {
        self.playthrough.game()
    }

    /// Runs one tick, which the player saw at `speed` percent.
    pub fn tick(&mut self, input: Input, speed: u8) -> tamayoke_sim::Result<()> {
        if self.game().outcome() == Outcome::Playing {
            (self.unsaved, self.unscored, self.place, self.speed) = (true, true, None, self.speed.min(speed));
        }
        self.playthrough.tick(input)
    }

    pub fn take_continue(&mut self) -> tamayoke_sim::Result<()> {
        self.entered = None;
        self.tick(Input { carry_on: true, ..Input::default() }, self.speed)
    }

    /// Starts on the way back to five seconds ago, or five seconds further. What happens from there counts for nothing.
    pub fn rewind(&mut self, services: &Services) {
        self.count_cards(services);
        (self.history, self.is_assisted) = (None, true);
        // A cleared game ticks on under its fireworks, and those ticks are no part of the five seconds.
        let is_cleared = self.game().outcome() == Outcome::Cleared && !self.is_seeking();
        let ended = if is_cleared { self.playthrough.finale() } else { 0 };
        self.playthrough.seek(self.playthrough.goal().saturating_sub(ended + REWIND_TICKS));
    }

    pub fn is_seeking(&self) -> bool {
        self.playthrough.seeking().is_some()
    }

    /// Every few seconds, saves the run as it stands without holding up a frame.
    pub fn save_as_it_goes(&mut self, services: &Services) {
        if self.recorder.is_due(services) {
            self.note_score(services);
            self.count_cards(services);
            self.recorder.save_behind(services, &self.playthrough, self.is_assisted);
        }
    }

    /// Enters the score as it stands. A continue starts another.
    pub fn enter_score(&mut self, services: &Services) {
        self.note_score(services);
        self.count_cards(services);
        services.records.save();
        let Some(score) = &self.entered else { return };
        let table = services.records.get().table(score.difficulty);
        self.place = table.iter().rposition(|other| other == score).map(|index| index + 1);
    }

    /// Saves whatever is not saved yet.
    pub fn save(&mut self, services: &Services) {
        self.enter_score(services);
        if std::mem::take(&mut self.unsaved) {
            self.replay = self.recorder.finish(services, &self.playthrough, self.is_assisted);
        }
    }

    /// Puts the score in its table, in place of what the run had entered there before.
    fn note_score(&mut self, services: &Services) {
        let unscored = std::mem::take(&mut self.unscored);
        let world = self.game().world();
        let Some(difficulty) = self.table.filter(|_| unscored && world.score > world.stats.continues.into()) else {
            return;
        };
        let score = Score {
            points: world.score,
            difficulty,
            ship: world.ship.name.clone(),
            stage: world.stage.as_ref().map_or(1, |stage| stage.number),
            cleared: self.game().outcome() == Outcome::Cleared,
            continues: world.stats.continues,
            speed: self.speed,
            date: date(SystemTime::now()),
            edition: crate::pack::current().manifest.edition,
        };
        let before = self.entered.replace(score.clone());
        services.records.change_later(move |records| {
            before.iter().for_each(|before| records.withdraw(before));
            records.enter(score.clone());
        });
    }

    /// Counts a try at each card that has begun, and a capture for each that has been captured, once each.
    fn count_cards(&mut self, services: &Services) {
        let (Some(difficulty), world) = (self.history, self.playthrough.game().world()) else { return };
        let ended = world.stats.cards.iter().map(|card| (&*card.name, card.captured));
        let begun = world.phase.iter().filter(|phase| !phase.name.is_empty()).map(|phase| (&*phase.name, false));
        let [tried, finished] = self.counted;
        for (index, (title, captured)) in ended.chain(begun).enumerate().skip(finished) {
            let (title, more) = (title.to_owned(), Tally { tries: (index >= tried).into(), captures: captured.into() });
            services.records.change_later(move |records| records.count(difficulty, &title, more));
            self.counted = [index + 1, world.stats.cards.len()];
        }
    }
}
