//! What every screen of a window shares.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::Result;

use crate::platform::home::Home;
use crate::platform::wake::Waker;
use crate::save::{Notices, Preferences, Records, Saved};
use crate::sound::Sound;

/// The player's saved data, the sound, and the messages on show.
pub struct Services {
    /// `settings.toml`.
    pub settings: Saved<Preferences>,
    /// `scores.toml`.
    pub records: Saved<Records>,
    /// Music and effects.
    pub sound: Sound,
    /// Messages for the player.
    pub notices: Rc<Notices>,
    /// Has the window draw, from any thread.
    pub waker: Waker,
    /// The games that have been dropped on the window.
    pub dropped: RefCell<Vec<PathBuf>>,
    /// The game to open once the window has closed. An empty path is the built-in one.
    pub next_game: RefCell<Option<PathBuf>>,
    home: Option<Home>,
}

impl Services {
    /// Reads the data folder. Whatever is wrong with it becomes a message, and the game goes on.
    pub fn new(home: Result<Home>, sound: Sound) -> Self {
        let notices = Rc::new(Notices::default());
        let home = home.inspect_err(|error| notices.tell(format!("Nothing will be saved: {error}"))).ok();
        Self {
            settings: Saved::open(home.clone(), &notices),
            records: Saved::open(home.clone(), &notices),
            sound,
            notices,
            waker: Waker::default(),
            dropped: RefCell::default(),
            next_game: RefCell::default(),
            home,
        }
    }

    /// The data folder, if there is one.
    pub fn home(&self) -> Option<&Home> {
        self.home.as_ref()
    }

    /// Where the data folder's `name` is, if there is a data folder.
    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.home.as_ref().map(|home| home.path(name))
    }
}
