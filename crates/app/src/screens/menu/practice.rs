//! The menu for practising one stage, card or attack.

use std::cell::Cell;
use std::rc::Rc;

use super::page::{Kind, Page};
use super::preview::Subject;
use super::row::{Row, turned};
use super::start::{loadout, subject};
use crate::pack::source::{Source, StartOptions};
use crate::pack::{self, Entry};
use crate::save::{Preferences, Tally};
use crate::screens::route::{Route, Start};
use crate::screens::services::Services;
use crate::ui::hud::difficulty_title;

const LIVES: u32 = 9;
/// The parameter of a card whose boss can go on and on.
const ENDLESS: &str = "endless";
/// What a hit may do, with the settings `freeze-on-hit` and `retry-on-hit`.
const ON_HIT: [(&str, (bool, bool)); 3] =
    [("Freeze", (true, false)), ("Start again", (false, true)), ("Play on", (false, false))];

pub fn practice(services: &Rc<Services>) -> Page {
    let chosen = Rc::new(Cell::new(0));
    Page::new(services, "Practice", Kind::Inner, move |services| {
        let (saved, chosen, is_cleared) =
            (services.settings.get().clone(), Rc::clone(&chosen), services.records.get().is_cleared());
        let all = Vec::from_iter(pack::current().manifest.offered_stages().filter(|stage| !stage.earned || is_cleared));
        let (stage, count) = (all[chosen.get()], all.len());
        let place = Row::new("Stage", &stage.summary).value(format!("{} · {}", chosen.get() + 1, stage.title));
        let place = place.adjusted(move |_, step| chosen.set(turned(chosen.get(), step, count)));
        let terms = [place].into_iter().chain(loadout(services)).chain(terms(services, &saved));
        let whole =
            playable(Row::new("The whole stage", "From its first wave to its boss, with nine lives."), stage, &saved);
        let cards = (1..).zip(&stage.cards).map(|(number, entry)| card(services, &saved, number, entry));
        let attacks = stage.attacks.iter().map(|entry| playable(Row::new(&entry.title, &entry.summary), entry, &saved));
        terms.map(|row| row.showing(subject(stage, saved.game()))).chain([whole]).chain(cards).chain(attacks).collect()
    })
}

fn terms(services: &Services, saved: &Preferences) -> [Row; 3] {
    let now = (saved.freeze_on_hit && !saved.retry_on_hit, saved.retry_on_hit);
    let on_hit = ON_HIT.iter().position(|&(_, settings)| settings == now).unwrap_or_default();
    [
        Row::new("Power", "The level of power to start with.").value(saved.practice_power.get().to_string()).setting(
            |saved, step| {
                let before = saved.practice_power.get() as i8 - 1;
                saved.practice_power.add((before + step).rem_euclid(4) - before);
            },
        ),
        Row::new("On a hit", "A freeze shows the bullet, its path and the true hitboxes.")
            .value(ON_HIT[on_hit].0)
            .setting(move |saved, step| {
                (saved.freeze_on_hit, saved.retry_on_hit) = ON_HIT[turned(on_hit, step, ON_HIT.len())].1
            }),
        Row::new("Endless boss", "A card or an attack goes on for an hour, and its boss cannot be hurt.")
            .switch(services, |saved| &mut saved.endless_boss),
    ]
}

fn card(services: &Services, saved: &Preferences, number: u32, card: &'static Entry) -> Row {
    let records = services.records.get();
    if !saved.name_all_cards && !records.has_met(&card.title) {
        let row = Row::new(&format!("Card {number}"), "You have yet to meet this one. An option names them all.");
        return playable(row, card, saved).showing(Subject::Empty);
    }
    let Tally { tries, captures } = records.tally(saved.difficulty, &card.title);
    let history = format!("On {}: captured {captures}, tried {tries}.", difficulty_title(saved.difficulty));
    playable(
        Row::new(&card.title, format!("{history} {}", card.summary)).value(format!("{captures} / {tries}")),
        card,
        saved,
    )
}

fn playable(row: Row, entry: &'static Entry, saved: &Preferences) -> Row {
    let usual = StartOptions { power: Some(saved.practice_power.get().into()), lives: Some(LIVES), ..saved.game() };
    let is_endless = saved.endless_boss;
    row.showing(subject(entry, saved.game())).chosen(move |_| {
        let (source, mut settings) = (Source::Listed(entry), usual.clone());
        if is_endless && source.start(settings.unattended())?.world().params.iter().any(|param| param.name == ENDLESS) {
            settings.params.push((ENDLESS.into(), "true".into()));
        }
        Ok(Some(Route::Play(Start::Practice(source, settings))))
    })
}
