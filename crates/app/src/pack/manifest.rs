//! `game.toml`: what a game is called, and what it holds.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use tamayoke_sim::{Color, Difficulty, unknown};

use super::palette::{Colour, Ink};

/// Far more than a menu can show.
const MOST_ENTRIES: usize = 1_000;
const LONGEST_NAME: usize = 40;

/// All of the file.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// Names the folder of its saves.
    pub name: String,
    /// Its name for people.
    pub title: String,
    heading: Option<String>,
    /// Shown under the heading.
    #[serde(default)]
    pub tagline: String,
    /// What the whole game is, in a line.
    #[serde(default)]
    pub summary: String,
    /// Raised when old scores can no longer be compared with new ones.
    #[serde(default = "first_edition")]
    pub edition: u32,
    /// Its own words for rows of How to play, by their labels in lower case.
    #[serde(default)]
    pub lessons: BTreeMap<String, String>,
    /// Each piece of its music room, and its title.
    #[serde(default)]
    pub music: Vec<(String, String)>,
    /// The paths of its ships' scripts, the usual one first.
    pub ships: Vec<String>,
    #[serde(default)]
    difficulties: BTreeMap<String, Level>,
    #[serde(default)]
    colors: BTreeMap<Ink, Paint>,
    /// Each job, and who did it.
    #[serde(default)]
    pub credits: Vec<(String, String)>,
    /// In the order of play.
    pub stages: Vec<Entry>,
    /// Stages outside the whole game.
    #[serde(default)]
    pub extras: Vec<Entry>,
}

/// What the menus say of one difficulty.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Level {
    /// Its name for people.
    pub title: String,
    /// What it is like, in a line or two.
    pub summary: String,
}

#[derive(Debug, Deserialize)]
struct Paint(#[serde(deserialize_with = "super::palette::color")] Option<Color>);

/// What an [`Entry`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// One of the gallery.
    #[default]
    Pattern,
    /// A stage, or the whole game.
    Stage,
    /// A spell card.
    Card,
    /// A boss's plain attack.
    Attack,
}

impl Kind {
    /// What `list` calls it.
    pub fn name(self) -> &'static str {
        ["pattern", "stage", "spell", "attack"][self as usize]
    }
}

/// One thing that can be played by name.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// What commands call it. Once read, a card's starts with its stage's, as in `river-lotus`.
    pub name: String,
    /// Its name for people.
    pub title: String,
    /// Its script. Once read, this is a path that any script could require.
    pub file: String,
    /// What it shows, in a line.
    #[serde(default)]
    pub summary: String,
    /// A stage's spell cards.
    #[serde(default)]
    pub cards: Vec<Entry>,
    /// A stage's plain attacks.
    #[serde(default)]
    pub attacks: Vec<Entry>,
    /// Which function of the table that its script returns, if that returns a table.
    pub function: Option<String>,
    /// Whether the menus offer this extra, once the game has been cleared without a continue.
    #[serde(default)]
    pub earned: bool,
    /// What it is.
    #[serde(skip)]
    pub kind: Kind,
}

impl Entry {
    /// Its cards, and then its attacks.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        self.cards.iter().chain(&self.attacks)
    }
}

/// That of a game, or a score, that names none.
pub fn first_edition() -> u32 {
    1
}

impl Manifest {
    /// Reads and checks it.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let mut manifest: Self = toml::from_slice(bytes)?;
        manifest.name = plain_name(&manifest.name)?;
        ensure!(
            !manifest.ships.is_empty() && !manifest.stages.is_empty(),
            "a game needs at least one ship and one stage"
        );
        let known = Difficulty::NAMED.iter().map(|(name, _)| *name);
        if let Some(name) = manifest.difficulties.keys().find(|name| known.clone().all(|known| known != *name)) {
            bail!("{}", unknown("difficulty", name, known));
        }
        let mut names = BTreeSet::from(["game".to_owned(), "pong".into()]);
        let mut settle = |entry: &mut Entry, stage: Option<&str>, kind| {
            entry.name = stage.map_or_default(|stage| format!("{stage}-")) + &plain_name(&entry.name)?;
            ensure!(names.insert(entry.name.clone()), "the name \"{}\" is taken", entry.name);
            ensure!(names.len() + manifest.ships.len() <= MOST_ENTRIES, "a game lists at most {MOST_ENTRIES} things");
            ensure!(
                stage.is_none() || entry.parts().next().is_none(),
                "\"{}\" is no stage, so it cannot have cards or attacks",
                entry.name
            );
            (entry.file, entry.kind) = (pack_path(&entry.file), kind);
            Ok(())
        };
        for stage in manifest.stages.iter_mut().chain(&mut manifest.extras) {
            settle(stage, None, Kind::Stage)?;
            stage.cards.iter_mut().try_for_each(|card| settle(card, Some(&stage.name), Kind::Card))?;
            stage.attacks.iter_mut().try_for_each(|attack| settle(attack, Some(&stage.name), Kind::Attack))?;
        }
        Ok(manifest)
    }

    /// The stages that its menus know: the whole game's, and then the earned extras.
    pub fn offered_stages(&self) -> impl Iterator<Item = &Entry> {
        self.stages.iter().chain(self.extras.iter().filter(|extra| extra.earned))
    }

    /// What the title screen shows in large letters.
    pub fn heading(&self) -> &str {
        self.heading.as_ref().unwrap_or(&self.title)
    }

    /// The difficulties that its menus offer, easiest first.
    pub fn difficulties(&self) -> Vec<Difficulty> {
        let is_offered = |name| self.difficulties.is_empty() || self.difficulties.contains_key(name);
        Difficulty::NAMED.iter().filter(|(name, _)| is_offered(*name)).map(|&(_, difficulty)| difficulty).collect()
    }

    /// Normal, or else the easiest that is offered.
    pub fn usual_difficulty(&self) -> Difficulty {
        self.difficulties().into_iter().min_by_key(|&offered| offered != Difficulty::Normal).unwrap_or_default()
    }

    /// What they say of `difficulty`.
    pub fn level(&self, difficulty: Difficulty) -> Level {
        let level = self.difficulties.get(difficulty.name()).cloned().unwrap_or_default();
        if level.title.is_empty() { Level { title: format!("{difficulty:?}"), ..level } } else { level }
    }

    /// Its colour for `ink`.
    pub fn colour(&self, ink: Ink) -> Colour {
        self.colors.get(&ink).and_then(|paint| paint.0).map_or(ink.usual(), |color| color.0)
    }
}

/// The path by which any script names the game's file `path`.
pub(super) fn pack_path(path: &str) -> String {
    let parts = path.trim().split(['/', '\\']).filter(|part| *part != ".");
    format!("@pack/{}", Vec::from_iter(parts).join("/"))
}

/// It goes into commands and paths, so it has nothing that either would take amiss.
fn plain_name(name: &str) -> Result<String> {
    let name = name.trim().to_lowercase();
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || letter == '-');
    let fits = (1..=LONGEST_NAME).contains(&name.chars().count());
    ensure!(is_plain && fits, "the name {name:?} must be 1 to {LONGEST_NAME} letters, digits and hyphens");
    Ok(name)
}
