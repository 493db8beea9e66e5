//! `settings.toml`: the options, and the choices that the menus remember.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tamayoke_sim::{Difficulty, Ship, unknown};

use super::saved::{Format, VERSION};
use crate::pack::ships;
use crate::pack::source::StartOptions;
use crate::platform::controls::Bindings;

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Bounded<const MIN: u8, const MAX: u8>(u8);

impl<const MIN: u8, const MAX: u8> Bounded<MIN, MAX> {
    /// The number.
    pub fn get(self) -> u8 {
        self.0
    }

    /// The number as a percentage of 1.
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// Adds `amount`, as far as the bounds allow.
    pub fn add(&mut self, amount: i8) {
        self.0 = self.0.saturating_add_signed(amount).clamp(MIN, MAX);
    }
}

impl<const MIN: u8, const MAX: u8> TryFrom<i64> for Bounded<MIN, MAX> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let fitting = u8::try_from(number).ok().filter(|number| (MIN..=MAX).contains(number));
        fitting.map(Self).ok_or_else(|| format!("{number} is not from {MIN} to {MAX}"))
    }
}

/// Everything that the player has chosen. What the file leaves out has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[expect(missing_docs, reason = "docs/menus.md describes each under its name in the file")]
pub struct Preferences {
    version: u32,
    pub music_volume: Bounded<0, 100>,
    pub effects_volume: Bounded<0, 100>,
    pub fullscreen: bool,
    pub vsync: bool,
    pub auto_fire: bool,
    pub always_show_hitbox: bool,
    pub background_dimming: Bounded<0, 100>,
    pub colour_blind_palette: bool,
    pub screen_shake: Bounded<0, 100>,
    pub game_speed: Bounded<50, 100>,
    pub dead_zone: Bounded<5, 90>,
    #[serde(with = "super::by_name")]
    pub difficulty: Difficulty,
    #[serde(deserialize_with = "ship_name")]
    pub ship: String,
    pub practice_power: Bounded<1, 4>,
    pub freeze_on_hit: bool,
    pub show_bullet_count: bool,
    pub show_frame_rate: bool,
    pub show_keys: bool,
    pub name_all_cards: bool,
    pub retry_on_hit: bool,
    pub endless_boss: bool,
    pub controls: Bindings,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: VERSION,
            music_volume: Bounded(80),
            effects_volume: Bounded(80),
            fullscreen: false,
            vsync: true,
            auto_fire: false,
            always_show_hitbox: false,
            background_dimming: Bounded(0),
            colour_blind_palette: false,
            screen_shake: Bounded(50),
            game_speed: Bounded(100),
            dead_zone: Bounded(30),
            difficulty: crate::pack::current().manifest.usual_difficulty(),
            ship: ships::all()[0].name.clone(),
            practice_power: Bounded(4),
            freeze_on_hit: true,
            show_bullet_count: false,
            show_frame_rate: false,
            show_keys: true,
            name_all_cards: false,
            retry_on_hit: false,
            endless_boss: false,
            controls: Bindings::default(),
        }
    }
}

impl Format for Preferences {
    const STEM: &str = "settings";
    const PREFACE: &str =
        "Tamayoke's settings. Amounts are percentages; keys are named by their place on a US keyboard.";
}

impl Preferences {
    /// The chosen ship.
    pub fn ship(&self) -> Option<Arc<Ship>> {
        ships::all().iter().find(|ship| ship.name == self.ship).cloned()
    }

    /// How to start a game with the chosen difficulty and ship.
    pub fn game(&self) -> StartOptions {
        StartOptions { difficulty: Some(self.difficulty), ship: self.ship(), ..StartOptions::default() }
    }
}

fn ship_name<'de, D: serde::Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let (text, names) = (String::deserialize(from)?, ships::all().iter().map(|ship| ship.name.as_str()));
    let found = names.clone().find(|name| name.eq_ignore_ascii_case(text.trim()));
    found.map(String::from).ok_or_else(|| serde::de::Error::custom(unknown("ship", &text, names)))
}
