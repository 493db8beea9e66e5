//! The menus that list files: the gallery and the replays.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use anyhow::Context;
use tamayoke_assets::built_ins;

use super::page::{Kind, Page};
use super::preview::Subject;
use super::row::Row;
use crate::pack::source::{Source, StartOptions};
use crate::save::{date, replays};
use crate::screens::route::{Route, Start};
use crate::screens::services::Services;

/// The folder of the data folder that holds the player's own patterns.
const PATTERNS: &str = "patterns";
/// Patterns start at once, and some are soon over.
const PATTERN_OPENING: u32 = 20;

/// The files in `folder` that have one of `extensions`, in either letter case, sorted by name.
fn files_in(folder: Option<&Path>, extensions: &[&str]) -> Vec<PathBuf> {
    let entries = folder.and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let wanted = |path: &PathBuf| {
        let is_it = |wanted: &&str| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted));
        extensions.iter().any(is_it) && path.is_file()
    };
    let mut files: Vec<_> = entries.map(|entry| entry.path()).filter(wanted).collect();
    files.sort();
    files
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
        let built_in = built_ins().filter(|built_in| built_in.kind == "pattern");
        let built_in = built_in.map(|it| playable(Row::new(it.title(), it.summary()), it.name.into()));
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
    Page::new(services, "Replays", Kind::Inner, |services| {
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
        let row = |(time, path): (SystemTime, PathBuf)| {
            let row = Row::new(&stem(&path), &note).value(date(time)).showing(Subject::Replay(path.clone()));
            row.opens(Route::Replay(path))
        };
        files.into_iter().map(row).collect()
    })
}
