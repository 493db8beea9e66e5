//! The menus that list files: the gallery, the replays and other games.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use anyhow::Context;
use rayon::prelude::*;
use tamayoke_sim::{Difficulty, Landmark};

use super::page::{Kind, Page};
use super::preview::Subject;
use super::row::Row;
use crate::pack::source::{Source, StartOptions};
use crate::pack::{self, Pack};
use crate::platform::files::has_extension;
use crate::platform::home::Home;
use crate::save::{date, replays};
use crate::screens::route::{Route, Start};
use crate::screens::services::Services;
use crate::ui::hud::{difficulty_title, grouped};

/// The folder of the data folder that holds the player's own patterns.
const PATTERNS: &str = "patterns";
/// The folder of the data folder that holds other games.
const GAMES: &str = "games";
/// Each replay must be read to be described, so older ones show only their date.
const MOST_DESCRIBED: usize = 100;
/// Patterns start at once, and some are soon over.
const PATTERN_OPENING: u32 = 20;

/// The paths in `folder` that are `wanted`, sorted by name.
fn paths_in(folder: Option<&Path>, wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let entries = folder.and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(|path| wanted(path)).collect();
    paths.sort();
    paths
}

/// Those that are files with one of `extensions`.
fn files_in(folder: Option<&Path>, extensions: &[&str]) -> Vec<PathBuf> {
    paths_in(folder, |path| has_extension(path, extensions) && path.is_file())
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

pub fn gallery(services: &Rc<Services>) -> Page {
    Page::new(services, "Gallery", Kind::Inner, |services| {
        let settings = StartOptions { ship: services.settings.get().ship(), ..StartOptions::default() };
        let playable = |row: Row, name: PathBuf| {
            let settings = settings.clone();
            let row = row.showing(Subject::Pattern(name.clone(), settings.clone(), PATTERN_OPENING));
            row.chosen(move |_| Ok(Some(Route::Play(Start::Pattern(Source::find(&name)?, settings.clone())))))
        };
        let folder = services.path(PATTERNS);
        let own = files_in(folder.as_deref(), &["luau", "lua", "xml"]).into_iter();
        let own = own.map(|path| playable(Row::new(&stem(&path), path.display().to_string()).value("yours"), path));
        let built_in = pack::gallery().iter();
        let built_in = built_in.map(|it| playable(Row::new(&it.title, &it.summary), it.name.as_str().into()));
        let invitation = folder.clone().map(|folder| {
            let note = format!("Put .luau or BulletML files in {}, then choose this to list them.", folder.display());
            Row::new("Your own patterns", note).chosen(move |_| {
                fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
                Ok(None)
            })
        });
        own.chain(built_in).chain(invitation).collect()
    })
}

pub fn replays(services: &Rc<Services>) -> Page {
    let known = RefCell::new(HashMap::new());
    Page::new(services, "Replays", Kind::Inner, move |services| {
        let folder = services.path(replays::FOLDER);
        let written = |path: &Path| path.metadata().and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
        let files = files_in(folder.as_deref(), &[replays::EXTENSION]).into_iter();
        let mut files: Vec<_> = files.map(|path| (written(&path), path)).collect();
        files.sort_by_key(|&(time, _)| Reverse(time));
        let place = folder.map(|folder| format!(" They are kept in {}.", folder.display())).unwrap_or_default();
        let note = format!("Every run leaves a replay.{place}");
        if files.is_empty() {
            return vec![Row::new("None yet", note)];
        }
        let mut known = known.borrow_mut();
        let unread =
            Vec::from_iter(files.iter().take(MOST_DESCRIBED).filter(|file| !known.contains_key(*file)).cloned());
        known.par_extend(unread.into_par_iter().map(|file| (file.clone(), describe(&file.1))));
        let row = |file: (SystemTime, PathBuf)| {
            let (value, (time, path)) = (known.get(&file).cloned().flatten(), file);
            let row =
                Row::new(&stem(&path), format!("{}. {note}", date(time))).value(value.unwrap_or_else(|| date(time)));
            row.showing(Subject::Replay(path.clone())).opens(Route::Replay(path))
        };
        files.into_iter().map(row).collect()
    })
}

/// A replay's difficulty, ship, stage and score.
fn describe(path: &Path) -> Option<String> {
    let replay = replays::open(path).ok()?;
    let stage = replay.landmarks().iter().rev().find_map(|&(_, landmark)| match landmark {
        Landmark::Stage(number @ 1..) => Some(format!("St {number}")),
        _ => None,
    });
    let (difficulty, ship) = (Difficulty::of(replay.options.rank), replay.options.ship.as_ref());
    let parts = [
        difficulty.map(difficulty_title),
        ship.map(|ship| ship.name.clone()),
        stage,
        Some(grouped(replay.summary().score)),
    ];
    Some(Vec::from_iter(parts.into_iter().flatten()).join(" · "))
}

/// The games that can be chosen: the built-in one as an empty path, those dropped on the window, and those in the
/// data folder.
pub fn other_games(services: &Services) -> Vec<PathBuf> {
    let kept = paths_in(Home::find().ok().map(|home| home.path(GAMES)).as_deref(), pack::is_game);
    let built_in = (!pack::current().is_built_in() && pack::standalone().is_none()).then(PathBuf::new);
    services.dropped.borrow().iter().rev().cloned().chain(built_in).chain(kept).collect()
}

pub fn games(services: &Rc<Services>) -> Page {
    // Opening a game may take a while, so it is done once.
    let open =
        |path: PathBuf| (if path.as_os_str().is_empty() { Ok(Pack::built_in()) } else { Pack::open(&path) }, path);
    let games = other_games(services).into_iter().map(open).map(|(game, path)| match game {
        Ok(game) => (game.manifest.title, game.manifest.tagline, Some(path)),
        Err(error) => (stem(&path), format!("{error:#}"), None),
    });
    let games = Vec::from_iter(games);
    Page::new(services, "Other games", Kind::Inner, move |_| {
        let row = |(title, note, path): &(String, String, Option<PathBuf>)| match path.clone() {
            None => Row::new(title, note).value("cannot be opened"),
            Some(path) => Row::new(title, note).chosen(move |services| {
                services.next_game.replace(Some(path.clone()));
                Ok(Some(Route::Exit))
            }),
        };
        if games.is_empty() {
            vec![Row::new("None", "Drop a game on this window.")]
        } else {
            games.iter().map(row).collect()
        }
    })
}
