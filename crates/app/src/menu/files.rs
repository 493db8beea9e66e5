//! The menus that list files: the gallery and the replays.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    rc::Rc,
    time::SystemTime,
};

use anyhow::Context;
use tamayoke_assets::built_ins;

use super::{
    page::{Kind, Page},
    preview::Exhibit,
    row::Row,
};
use crate::{
    hub::Hub,
    play::Play,
    replay::{self, Viewer},
    source::{Settings, Source},
    store::date,
};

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

pub fn gallery(hub: &Rc<Hub>) -> Page {
    Page::new(hub, "Gallery", Kind::Inner, |hub| {
        let settings = Settings { ship: hub.settings.get().ship(), ..Settings::default() };
        let playable = |row: Row, name: PathBuf| {
            let settings = settings.clone();
            let row = row.showing(Exhibit::Pattern(name.clone(), settings.clone(), PATTERN_OPENING));
            row.opens(move |hub| Ok(Play::new(hub, Source::find(&name)?, settings.clone(), false)))
        };
        let folder = hub.path(PATTERNS);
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

pub fn replays(hub: &Rc<Hub>) -> Page {
    Page::new(hub, "Replays", Kind::Inner, |hub| {
        let folder = hub.path(replay::FOLDER);
        let written = |path: &Path| path.metadata().and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
        let files = files_in(folder.as_deref(), &[replay::EXTENSION]).into_iter();
        let mut files: Vec<_> = files.map(|path| (written(&path), path)).collect();
        files.sort_by_key(|&(time, _)| Reverse(time));
        let place = folder.map(|folder| format!(" They are kept in {}.", folder.display())).unwrap_or_default();
        let note = format!("Every run leaves a replay.{place}");
        if files.is_empty() {
            return vec![Row::new("None yet", note)];
        }
        let row = |(time, path): (SystemTime, PathBuf)| {
            let row = Row::new(&stem(&path), &note).value(date(time)).showing(Exhibit::Replay(path.clone()));
            row.opens(move |hub| Viewer::new(replay::open(&path)?, 0, hub))
        };
        files.into_iter().map(row).collect()
    })
}
