//! One try at a pattern, and what it leaves behind: a replay, a score and capture history.

use std::{path::PathBuf, sync::Arc, time::SystemTime};

use anyhow::Result;
use tamayoke_sim::{Difficulty, Game, Input, Outcome, Replay, TICKS_PER_SECOND};

use crate::{
    draw::Show,
    hub::Hub,
    reel::{Reel, SLICE, frame_of},
    replay::Recorder,
    ships,
    source::{Settings, Source},
    store::{Score, Tally, date},
};

const REWIND_TICKS: u32 = 5 * TICKS_PER_SECOND;

pub struct Run {
    reel: Reel,
    name: String,
    /// The table that its score is for. Only the whole game on the usual terms has one.
    pub table: Option<Difficulty>,
    /// The history that its cards are counted in.
    history: Option<Difficulty>,
    /// How many of its cards have been counted as tried, and how many of those had ended.
    counted: [usize; 2],
    /// The slowest game speed so far, as a percentage.
    pub speed: u8,
    /// The inputs up to the latest rewind, if there has been one.
    rewound: Option<Vec<Input>>,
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
    pub fn start(source: &Source, settings: &Settings) -> Result<Self> {
        let game = source.start(settings.attended())?.recorded();
        let options = game.options();
        let built_in = if let Source::BuiltIn(built_in) = source { Some(built_in.name) } else { None };
        let usual_ship =
            ships::all().iter().any(|ship| options.ship.as_ref().is_some_and(|own| Arc::ptr_eq(own, ship)));
        let history = Difficulty::of(options.rank).filter(|_| built_in.is_some() && usual_ship);
        let usual_terms = options.params.is_empty() && options.power.or(options.lives).or(options.bombs).is_none();
        Ok(Self {
            table: history.filter(|_| built_in == Some(tamayoke_assets::game().name) && usual_terms),
            history,
            reel: Reel::new(Show::new(game, &source.name())),
            name: source.name(),
            speed: 100,
            rewound: None,
            unsaved: false,
            unscored: false,
            counted: [0; 2],
            entered: None,
            place: None,
            recorder: Recorder::default(),
            replay: None,
        })
    }

    pub fn show(&self) -> &Show {
        self.reel.show()
    }

    pub fn game(&self) -> &Game {
        self.show().game()
    }

    /// Runs one tick, which the player saw at `speed` percent.
    pub fn tick(&mut self, input: Input, speed: u8) -> tamayoke_sim::Result<()> {
        if self.game().outcome() == Outcome::Playing {
            (self.unsaved, self.unscored, self.place, self.speed) = (true, true, None, self.speed.min(speed));
        }
        let ticked = self.reel.show_mut().tick(input);
        self.reel.seek(self.reel.frame());
        ticked
    }

    /// Has the next tick take a continue.
    pub fn carry_on(&mut self) {
        self.reel.show_mut().carry_on();
        self.entered = None;
    }

    /// The buttons held in each tick so far.
    pub fn inputs(&self) -> Result<Vec<Input>> {
        Ok(Replay::of(self.game(), &self.name)?.inputs().into())
    }

    /// Starts on the way back to five seconds ago, or five seconds further. What happens from there counts for nothing.
    pub fn rewind(&mut self, hub: &Hub) -> Result<()> {
        self.count_cards(hub);
        self.history = None;
        let inputs = self.inputs()?;
        // A cleared game ticks on under its fireworks, and those ticks are no part of the five seconds.
        let ended = if self.game().outcome() == Outcome::Cleared { self.show().finale() } else { 0 };
        let from = if self.is_winding() { self.reel.goal() } else { self.reel.frame().saturating_sub(ended) };
        self.reel.seek(from.saturating_sub(REWIND_TICKS).min(inputs.len() as u32));
        self.rewound = Some(inputs);
        Ok(())
    }

    pub fn is_winding(&self) -> bool {
        self.reel.winding().is_some()
    }

    /// Does a share of the rewinding.
    pub fn wind(&mut self) -> tamayoke_sim::Result<()> {
        let inputs = self.rewound.as_deref().unwrap_or_default();
        self.reel.wind(SLICE, |show| show.follow(inputs[frame_of(show) as usize]))
    }

    /// Every few seconds, saves the run as it stands without holding up a frame.
    pub fn save_as_it_goes(&mut self, hub: &Hub) {
        if self.recorder.is_due(hub) {
            self.note_score(hub);
            self.count_cards(hub);
            self.recorder.save_behind(hub, self.reel.show().game(), &self.name, self.rewound.is_some());
        }
    }

    /// Enters the score as it stands. A continue starts another.
    pub fn enter_score(&mut self, hub: &Hub) {
        self.note_score(hub);
        self.count_cards(hub);
        hub.records.save();
        let Some(score) = &self.entered else { return };
        let table = hub.records.get().table(score.difficulty);
        self.place = table.iter().rposition(|other| other == score).map(|index| index + 1);
    }

    /// Saves whatever is not saved yet.
    pub fn save(&mut self, hub: &Hub) {
        self.enter_score(hub);
        if std::mem::take(&mut self.unsaved) {
            self.replay = self.recorder.finish(hub, self.reel.show().game(), &self.name, self.rewound.is_some());
        }
    }

    /// Puts the score in its table, in place of what the run had entered there before.
    fn note_score(&mut self, hub: &Hub) {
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
        };
        let before = self.entered.replace(score.clone());
        hub.records.change_later(move |records| {
            before.iter().for_each(|before| records.withdraw(before));
            records.enter(score.clone());
        });
    }

    /// Counts a try at each card that has begun, and a capture for each that has been captured, once each.
    fn count_cards(&mut self, hub: &Hub) {
        let (Some(difficulty), world) = (self.history, self.reel.show().game().world()) else { return };
        let ended = world.stats.cards.iter().map(|card| (&*card.name, card.captured));
        let begun = world.phase.iter().filter(|phase| !phase.name.is_empty()).map(|phase| (&*phase.name, false));
        let [tried, finished] = self.counted;
        for (index, (title, captured)) in ended.chain(begun).enumerate().skip(finished) {
            let (title, more) = (title.to_owned(), Tally { tries: (index >= tried).into(), captures: captured.into() });
            hub.records.change_later(move |records| records.count(difficulty, &title, more));
            self.counted = [index + 1, world.stats.cards.len()];
        }
    }
}
