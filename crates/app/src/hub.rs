//! What every screen of a window shares.

use std::{path::PathBuf, rc::Rc};

use anyhow::Result;

use crate::{
    home::Home,
    sound::Sound,
    store::{Notices, Preferences, Records, Saved},
    wake::Waker,
};

/// The player's saved data, the sound, and the messages on show.
pub struct Hub {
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
    home: Option<Home>,
}

impl Hub {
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
