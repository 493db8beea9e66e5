//! One versioned file, which other copies of the game may be changing too.

use std::{
    cell::{Ref, RefCell},
    fs, io,
    rc::Rc,
};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Notices, merge};
use crate::{home::Home, source};

/// What the files' `version` is.
pub(super) const VERSION: u32 = 1;
/// Hundreds of times the size of a full table of scores.
const MAX_BYTES: u64 = 4 << 20;

/// What a file holds.
pub trait Format: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// The file's name, before `.toml`.
    const STEM: &str;
    /// The comment that it starts with.
    const PREFACE: &str;
}

type Change<T> = Box<dyn Fn(&mut T)>;

/// A file's content. No fault of the file or the folder is an error: the player is told, and plays on.
pub struct Saved<T> {
    home: Option<Home>,
    value: RefCell<T>,
    /// Changes that the file has yet to take.
    unsaved: RefCell<Vec<Change<T>>>,
    notices: Rc<Notices>,
    /// The last failure to save, which is not told twice.
    complaint: RefCell<String>,
}

enum Found<T> {
    /// With the text that it was read from.
    Whole(T, String),
    Nothing,
    /// Says where and how.
    Damaged(String),
}

impl<T: Format> Saved<T> {
    /// Reads the file, and changes nothing on disk.
    pub fn open(home: Option<Home>, notices: &Rc<Notices>) -> Self {
        let mut value = T::default();
        match home.as_ref().map_or(Ok(Found::Nothing), read) {
            Ok(Found::Whole(found, _)) => value = found,
            Ok(Found::Nothing) => {}
            Ok(Found::Damaged(fault)) => {
                notices.tell(format!("Starting without a damaged file, which is set aside on saving: {fault}"));
            }
            Err(error) => notices.tell(format!("Starting without a file, which is left alone: {error:#}")),
        }
        let (unsaved, complaint) = Default::default();
        Self { home, value: value.into(), unsaved, notices: Rc::clone(notices), complaint }
    }

    /// The content, with every change made so far.
    pub fn get(&self) -> Ref<'_, T> {
        self.value.borrow()
    }

    /// Makes `change` here, and again to the file as it is now, so that what another copy wrote is kept.
    pub fn change(&self, change: impl Fn(&mut T) + 'static) {
        let before = self.get().clone();
        change(&mut self.value.borrow_mut());
        let is_news = *self.get() != before || !self.unsaved.borrow().is_empty();
        let Some(home) = self.home.as_ref().filter(|_| is_news) else { return };
        self.unsaved.borrow_mut().push(Box::new(change));
        if let Err(error) = home.locked(|| self.save(home)) {
            let complaint = format!("Your {} were not saved: {error:#}", T::STEM);
            if self.complaint.replace(complaint.clone()) != complaint {
                self.notices.tell(complaint);
            }
        }
    }

    fn save(&self, home: &Home) -> Result<()> {
        let afresh =
            || anyhow::Ok((self.get().clone(), format!("# {}\n{}", T::PREFACE, toml::to_string(&*self.get())?)));
        let (merged, text) = match read::<T>(home)? {
            Found::Whole(mut found, text) => {
                let before = toml::to_string(&found)?;
                self.unsaved.borrow().iter().for_each(|change| change(&mut found));
                let text = merge::rewrite(&text, &before, &toml::to_string(&found)?)?;
                (found, text)
            }
            Found::Nothing => afresh()?,
            Found::Damaged(_) => self.set_aside(home).and_then(|()| afresh())?,
        };
        home.write(&file_name::<T>(), text.as_bytes())?;
        self.value.replace(merged);
        self.unsaved.take();
        self.complaint.take();
        Ok(())
    }

    fn set_aside(&self, home: &Home) -> Result<()> {
        let names = (1..u32::MAX).map(|number| home.path(&format!("{}-damaged-{number}.toml", T::STEM)));
        let aside = names.into_iter().find(|path| !path.exists()).context("there are too many damaged files")?;
        fs::rename(home.path(&file_name::<T>()), &aside).with_context(|| format!("cannot make {}", aside.display()))?;
        self.notices.tell(format!("The damaged {} is now {}", file_name::<T>(), aside.display()));
        Ok(())
    }
}

fn file_name<T: Format>() -> String {
    format!("{}.toml", T::STEM)
}

/// Fails for a file that may be sound, and so must not be touched.
fn read<T: Format>(home: &Home) -> Result<Found<T>> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<u32>,
    }

    let path = home.path(&file_name::<T>());
    let bytes = match source::read_at_most(&path, MAX_BYTES) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Ok(Found::Nothing);
        }
        read => read.with_context(|| format!("cannot read {}", path.display()))?,
    };
    if toml::from_slice(&bytes).is_ok_and(|header: Header| header.version > Some(VERSION)) {
        bail!("{} is from a newer Tamayoke", path.display());
    }
    Ok(toml::from_slice(&bytes).map_or_else(
        |error| {
            let line = |at| format!(":{}", bytes.iter().take(at).filter(|&&byte| byte == b'\n').count() + 1);
            let place = error.span().map(|span| line(span.start)).unwrap_or_default();
            Found::Damaged(format!("{}{place}: {}", path.display(), error.message()))
        },
        |found| Found::Whole(found, String::from_utf8_lossy(&bytes).into()),
    ))
}
