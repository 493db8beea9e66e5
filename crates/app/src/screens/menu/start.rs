//! The ways into a game: difficulty and ship, and practice.

use std::cell::Cell;
use std::rc::Rc;

use tamayoke_sim::{Angle, Difficulty, Rules, Ship};

use super::page::{Kind, Page};
use super::preview::Subject;
use super::row::{Row, turned};
use super::scores::{difficulty_index, standing};
use crate::pack::source::{Source, StartOptions};
use crate::pack::{self, Entry, ships};
use crate::save::Tally;
use crate::screens::route::{Menu, Route, Start};
use crate::screens::services::Services;
use crate::ui::hud::difficulty_title;

/// The frames from which a card and a stage have something to show.
const CARD_OPENING: u32 = 150;
const STAGE_OPENING: u32 = 420;
const PRACTICE_LIVES: u32 = 9;

/// `entry`, from where it is worth seeing.
pub fn subject(entry: &'static Entry, settings: StartOptions) -> Subject {
    let from = if entry.kind == pack::Kind::Stage { STAGE_OPENING } else { CARD_OPENING };
    Subject::Pattern(entry.name.as_str().into(), settings, from)
}

/// The game's first card.
pub fn first_card(settings: StartOptions) -> Subject {
    pack::current().cards().next().map(|card| subject(card, settings)).unwrap_or_default()
}

pub fn difficulties(services: &Rc<Services>) -> Page {
    let usual = difficulty_index(services.settings.get().difficulty);
    let page = Page::new(services, "Difficulty", Kind::Inner, |services| {
        let row = |difficulty: Difficulty| {
            let settings = StartOptions { difficulty: Some(difficulty), ..StartOptions::default() };
            let mut row = standing(services, difficulty, &pack::current().manifest.level(difficulty).summary);
            row.line.fireworks = difficulty as u8 + 1;
            row.showing(first_card(settings)).opens(Route::Menu(Menu::Ship(difficulty)))
        };
        pack::current().manifest.difficulties().into_iter().map(row).collect()
    });
    page.at(usual)
}

fn ship_index(name: &str) -> usize {
    ships::all().iter().position(|ship| ship.name == name).unwrap_or_default()
}

fn ship_row(ship: &Ship) -> Row {
    let (rules, bomb) = (Rules::default(), format!("{:?}", ship.bomb));
    let speeds = [rules.speed * ship.paces[0], rules.focus_speed * ship.paces[1]].map(|speed| format!("{speed:.1}"));
    let shot = if ship.guns.iter().any(|gun| gun.homing != Angle(0)) { "Homing" } else { "Straight" };
    let row = Row::new(&ship.name, &ship.summary).fact("SHOT", shot).fact("BOMB", bomb);
    row.fact("SPEED", &speeds[0]).fact("FOCUSED", &speeds[1])
}

pub fn ships(services: &Rc<Services>, difficulty: Difficulty) -> Page {
    let usual = ship_index(&services.settings.get().ship);
    let page = Page::new(services, "Ship", Kind::Inner, move |_| {
        let rows = ships::all().iter().map(|ship| {
            let settings =
                StartOptions { difficulty: Some(difficulty), ship: Some(ship.clone()), ..StartOptions::default() };
            let row = ship_row(ship).showing(Subject::Lesson("bomb", settings.clone()));
            row.chosen(move |services| {
                services.settings.change(move |saved| (saved.difficulty, saved.ship) = (difficulty, ship.name.clone()));
                Ok(Some(Route::Game(settings.clone())))
            })
        });
        rows.collect()
    });
    page.at(usual)
}

/// Rows for the difficulty and the ship that a game starts with.
pub fn loadout(services: &Services) -> [Row; 2] {
    let saved = services.settings.get();
    let difficulty = Row::new("Difficulty", pack::current().manifest.level(saved.difficulty).summary);
    let ship = Row::new("Ship", saved.ship().map(|ship| ship.summary.clone()).unwrap_or_default());
    [
        difficulty.value(difficulty_title(saved.difficulty)).setting(|saved, step| {
            let offered = pack::current().manifest.difficulties();
            saved.difficulty = offered[turned(difficulty_index(saved.difficulty), step, offered.len())];
        }),
        ship.value(&saved.ship).setting(|saved, step| {
            saved.ship = ships::all()[turned(ship_index(&saved.ship), step, ships::all().len())].name.clone();
        }),
    ]
}

pub fn practice(services: &Rc<Services>) -> Page {
    let chosen = Rc::new(Cell::new(0));
    Page::new(services, "Practice", Kind::Inner, move |services| {
        let (all, saved, chosen) =
            (&pack::current().manifest.stages, services.settings.get().clone(), Rc::clone(&chosen));
        let (stage, count, power) = (&all[chosen.get()], all.len(), saved.practice_power.get());
        let settings = StartOptions { power: Some(power.into()), lives: Some(PRACTICE_LIVES), ..saved.game() };
        let playable = |row: Row, entry: &'static Entry| {
            let settings = settings.clone();
            let row = row.showing(subject(entry, saved.game()));
            row.opens(Route::Play(Start::Practice(Source::Listed(entry), settings)))
        };
        let card = |card: &'static Entry| {
            let Tally { tries, captures } = services.records.get().tally(saved.difficulty, &card.title);
            let history = format!("On {}: captured {captures}, tried {tries}.", difficulty_title(saved.difficulty));
            playable(
                Row::new(&card.title, format!("{history} {}", card.summary)).value(format!("{captures} / {tries}")),
                card,
            )
        };

        let place = Row::new("Stage", &stage.summary).value(format!("{} · {}", chosen.get() + 1, stage.title));
        let [difficulty, ship] = loadout(services);
        let terms = [
            place.adjusted(move |_, step| chosen.set(turned(chosen.get(), step, count))),
            difficulty,
            ship,
            Row::new("Power", "The level of power to start with.")
                .value(power.to_string())
                .setting(|saved, step| saved.practice_power.add(step)),
            Row::new("Freeze on a hit", "Stops time at a hit, to show the bullet, its path and the true hitboxes.")
                .switch(services, |saved| &mut saved.freeze_on_hit),
        ];
        let scenery = subject(stage.cards.first().unwrap_or(stage), saved.game());
        let whole = playable(Row::new("The whole stage", "From its first wave to its boss, with nine lives."), stage);
        terms
            .map(|row| row.showing(scenery.clone()))
            .into_iter()
            .chain([whole])
            .chain(stage.cards.iter().map(card))
            .collect()
    })
}
