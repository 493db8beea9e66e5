//! The ways into a game: difficulty and ship.

use std::rc::Rc;

use tamayoke_sim::{Angle, Difficulty, Rules, Ship};

use super::page::{Kind, Page};
use super::preview::Subject;
use super::row::{Row, turned};
use super::scores::{difficulty_index, standing};
use crate::pack::source::StartOptions;
use crate::pack::{self, Entry, ships};
use crate::screens::route::{Menu, Route};
use crate::screens::services::Services;
use crate::ui::hud::difficulty_title;

/// The frames from which a card and a stage have something to show.
const CARD_OPENING: u32 = 150;
const STAGE_OPENING: u32 = 420;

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
            row.showing(first_card(settings)).opens(Route::Menu(Menu::Ship(difficulty, &pack::current().whole)))
        };
        let manifest = &pack::current().manifest;
        let extra = |extra: &'static Entry| match services.records.get().is_cleared() {
            false => Row::new("Extra", "Clear the game without a continue to open it.").value("Closed"),
            true => {
                let row = Row::new("Extra", &extra.summary)
                    .value(&extra.title)
                    .showing(subject(extra, StartOptions::default()));
                row.opens(Route::Menu(Menu::Ship(manifest.usual_difficulty(), extra)))
            }
        };
        manifest
            .difficulties()
            .into_iter()
            .map(row)
            .chain(manifest.extras.iter().filter(|it| it.earned).map(extra))
            .collect()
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
    let row = Row::new(&ship.name, &ship.summary);
    // Only its summary can say what a script does.
    let row = if ship.is_scripted { row } else { row.fact("SHOT", shot).fact("BOMB", bomb) };
    row.fact("SPEED", &speeds[0]).fact("FOCUSED", &speeds[1])
}

pub fn ships(services: &Rc<Services>, difficulty: Difficulty, entry: &'static Entry) -> Page {
    let usual = ship_index(&services.settings.get().ship);
    let page = Page::new(services, "Ship", Kind::Inner, move |_| {
        let rows = ships::all().iter().map(|ship| {
            let settings =
                StartOptions { difficulty: Some(difficulty), ship: Some(ship.clone()), ..StartOptions::default() };
            let row = ship_row(ship).showing(Subject::Lesson("bomb", settings.clone()));
            row.chosen(move |services| {
                services.settings.change(move |saved| {
                    saved.ship.clone_from(&ship.name);
                    saved.difficulty = if entry.earned { saved.difficulty } else { difficulty };
                });
                Ok(Some(Route::Game(entry, settings.clone())))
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
