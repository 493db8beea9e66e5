//! How to play, and the credits.

use std::rc::Rc;

use super::page::{Kind, Page};
use super::preview::Subject;
use super::row::Row;
use super::start::first_card;
use crate::pack::source::StartOptions;
use crate::platform::controls::Caps;
use crate::screens::services::Services;

/// Each one's label, usual key, scene and words.
const LESSONS: [(&str, &str, Option<&str>, &str); 8] = [
    (
        "Move",
        "Arrows",
        Some("move"),
        "Stay clear of every bullet. Watch the gaps near your ship rather than the whole sky, and make small moves. A hit costs one of your lives.",
    ),
    (
        "Focus",
        "Shift",
        Some("focus"),
        "Hold it to move slowly and to see your hitbox. Only that dot can be hit, and only by a bullet's white core, so gaps are far wider than they look.",
    ),
    (
        "Shoot",
        "Z",
        Some("shoot"),
        "Hold it down; there is no reason to stop. Focusing gathers your shots straight ahead.",
    ),
    (
        "Bomb",
        "X",
        Some("bomb"),
        "A bomb shields you and clears a way. It still saves you a fifth of a second after a hit. Each new life brings three, so spend them.",
    ),
    (
        "Special",
        "C",
        None,
        "Each game has its own use for this, and a gauge beside the field that says when it is ready. It also skips dialogue.",
    ),
    (
        "Items",
        "",
        Some("items"),
        "Red ones add power and blue ones score. Pink is a life and green a bomb. Fly near the top of the field and all of them come to you, at their full worth.",
    ),
    ("Graze", "", Some("focus"), "Every bullet that passes close to you scores."),
    (
        "Spell cards",
        "",
        None,
        "A boss's named attacks. Beat one in time, with no miss and no bomb, to capture it and win its bonus. Each can be learnt by itself under Practice.",
    ),
];

pub fn lessons(services: &Rc<Services>) -> Page {
    Page::new(services, "How to play", Kind::Inner, |services| {
        let caps = [true, false].map(|keys| Caps::new(&services.settings.get().controls, keys));
        let row = |(label, usual, scene, words): (&str, &str, Option<&'static str>, &str)| {
            let [key, button] = caps.each_ref().map(|caps| caps.name(usual).unwrap_or_default());
            let subject = scene.map(|scene| Subject::Lesson(scene, StartOptions::default()));
            let own = crate::pack::current().manifest.lessons.get(&label.to_lowercase());
            let row = Row::new(label, own.map_or(words, String::as_str))
                .showing(subject.unwrap_or_else(|| first_card(StartOptions::default())));
            if usual.is_empty() { row } else { row.value(key).fact("ON A GAMEPAD", button) }
        };
        LESSONS.map(row).into()
    })
}

pub fn credits(services: &Rc<Services>) -> Page {
    Page::new(services, "Credits", Kind::Inner, |_| {
        let row = |(job, names): &(String, String)| Row::new(job, names).value(names).showing(Subject::Demo);
        crate::pack::current().manifest.credits.iter().map(row).collect()
    })
}
