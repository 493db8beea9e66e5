//! One versioned file, which its owner and other copies of the game may be changing too.

use std::cell::{Ref, RefCell};
use std::io;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::notices::Notices;
use super::reading::{Mistake, Reading};
use super::{merge, reading};
use crate::platform::files;
use crate::platform::home::Home;

/// What the files' `version` is.
pub(super) const VERSION: u32 = 1;
/// Hundreds of times the size of a full table of scores.
const MAX_BYTES: u64 = 4 << 20;
const MOST_MISTAKES_TOLD: usize = 4;

/// What a file holds.
pub trait Format: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static {
    /// The file's name, before `.toml`.
    const STEM: &str;
    /// The comment that it starts with.
    const PREFACE: &str;
}

type Change<T> = Box<dyn Fn(&mut T) + Send>;

/// A file's content. No fault of the file or the folder is an error: the player is told, and plays on.
pub struct Saved<T> {
    /// None if there is no data folder.
    disk: Option<Arc<Disk<T>>>,
    value: RefCell<T>,
    notices: Rc<Notices>,
    /// The last failure to save, which is not told twice.
    complaint: RefCell<String>,
}

/// What any thread needs to bring the file up to date.
struct Disk<T> {
    home: Home,
    backlog: Mutex<Backlog<T>>,
}

struct Backlog<T> {
    /// What the file last held, in case it has gone.
    known: T,
    /// Changes that the file has yet to take.
    changes: Vec<Change<T>>,
}

struct Found<T> {
    reading: Reading<T>,
    text: String,
    name: String,
}

impl<T: Format> Saved<T> {
    /// Reads the file, and changes nothing on disk.
    pub fn open(home: Option<Home>, notices: &Rc<Notices>) -> Self {
        let found = home.as_ref().map_or(Ok(None), read::<T>).unwrap_or_else(|error| {
            notices.tell(format!("Starting without a file, which is left alone: {error:#}"));
            None
        });
        found.iter().flat_map(Found::faults).for_each(|fault| notices.tell(fault));
        let value: T = found.map(|found| found.reading.value).unwrap_or_default();
        let disk =
            home.map(|home| Disk { home, backlog: Backlog { known: value.clone(), changes: Vec::new() }.into() });
        Self {
            disk: disk.map(Arc::new),
            value: value.into(),
            notices: Rc::clone(notices),
            complaint: RefCell::default(),
        }
    }

    /// The content, with every change made so far.
    pub fn get(&self) -> Ref<'_, T> {
        self.value.borrow()
    }

    /// Makes `change` here, and again to the file as it is now, so that what another copy wrote is kept.
    pub fn change(&self, change: impl Fn(&mut T) + Send + 'static) {
        self.change_later(change);
        self.save();
    }

    /// Makes `change` here, and leaves the file to the next save.
    pub fn change_later(&self, change: impl Fn(&mut T) + Send + 'static) {
        let before = self.get().clone();
        change(&mut self.value.borrow_mut());
        if let Some(disk) = self.disk.as_ref().filter(|_| *self.get() != before) {
            disk.backlog().changes.push(Box::new(change));
        }
    }

    /// Writes the changes that the file has yet to take.
    pub fn save(&self) {
        match self.disk.as_ref().map_or(Ok(None), |disk| disk.save()) {
            Ok(merged) => {
                merged.map(|merged| self.value.replace(merged));
                self.complaint.take();
            }
            Err(error) => {
                let complaint = format!("Your {} were not saved: {error:#}", T::STEM);
                if self.complaint.replace(complaint.clone()) != complaint {
                    self.notices.tell(complaint);
                }
            }
        }
    }

    /// [`Saved::save`] for another thread. What it fails to write is left to the next save, which tells why.
    pub fn saver(&self) -> impl FnOnce() + Send + use<T> {
        let disk = self.disk.clone();
        move || _ = disk.map(|disk| disk.save())
    }
}

impl<T: Format> Disk<T> {
    /// It is never held while the disk works, so adding a change never waits.
    fn backlog(&self) -> MutexGuard<'_, Backlog<T>> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns what the file now holds, if there was anything to write.
    fn save(&self) -> Result<Option<T>> {
        if self.backlog().changes.is_empty() {
            return Ok(None);
        }
        self.home.locked(|| {
            let found = read::<T>(&self.home)?;
            let backlog = self.backlog();
            let mut merged = found.as_ref().map_or(&backlog.known, |found| &found.reading.value).clone();
            let taken = backlog.changes.iter().map(|change| change(&mut merged)).count();
            drop(backlog);
            let after = toml::to_string(&merged)?;
            let text = found.map_or_else(|| Ok(format!("# {}\n{after}", T::PREFACE)), |found| found.rewrite(&after))?;
            self.home.write(&file_name::<T>(), text.as_bytes())?;
            let mut backlog = self.backlog();
            backlog.changes.drain(..taken);
            backlog.known = merged.clone();
            Ok(Some(merged))
        })
    }
}

impl<T: Format> Found<T> {
    fn describe(&self, mistake: &Mistake) -> String {
        let line = self.text.bytes().take(mistake.offset).filter(|&byte| byte == b'\n').count() + 1;
        format!("{}:{line}: {}", self.name, mistake.message)
    }

    fn faults(&self) -> Vec<String> {
        if let Some(mistake) = &self.reading.break_down {
            return vec![format!("Nothing is saved to this file until it is mended: {}", self.describe(mistake))];
        }
        let (told, rest) = self.reading.mistakes.split_at(self.reading.mistakes.len().min(MOST_MISTAKES_TOLD));
        let told = told.iter().map(|mistake| format!("Skipping an entry: {}", self.describe(mistake)));
        told.chain((!rest.is_empty()).then(|| format!("Skipping {} more in {}", rest.len(), self.name))).collect()
    }

    fn rewrite(&self, after: &str) -> Result<String> {
        if let Some(mistake) = &self.reading.break_down {
            bail!("{}", self.describe(mistake));
        }
        merge::rewrite(&self.text, &self.reading.mistakes, &toml::to_string(&self.reading.value)?, after)
    }
}

fn file_name<T: Format>() -> String {
    format!("{}.toml", T::STEM)
}

/// Fails for a file that may be sound, and so must not be touched.
fn read<T: Format>(home: &Home) -> Result<Option<Found<T>>> {
    #[derive(Default, Deserialize)]
    struct Header {
        version: Option<u32>,
    }

    let path = home.path(&file_name::<T>());
    let bytes = match files::read(&path, MAX_BYTES) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        read => read.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let (text, name) = (String::from_utf8_lossy(&bytes).into_owned(), path.display().to_string());
    if reading::read::<Header>(&text).value.version > Some(VERSION) {
        bail!("{name} is from a newer Tamayoke");
    }
    let mut reading = reading::read(&text);
    if let Err(error) = str::from_utf8(&bytes) {
        let message = "this line is not UTF-8; save the file in that encoding".into();
        reading.break_down = Some(Mistake { path: Vec::new(), offset: error.valid_up_to(), message });
    }
    Ok(Some(Found { reading, text, name }))
}
