//! What scripts call the things that are only seen or heard.

use std::fmt;

use arrayvec::ArrayString;

use crate::{Error, Result};

/// The name of a figure, a backdrop, a picture or a piece of music. The simulation only carries it, for whoever
/// draws and plays. The default is empty, and stands for the game's usual one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(ArrayString<{ Name::MAX_BYTES }>);

impl Name {
    /// The longest name, in bytes.
    pub const MAX_BYTES: usize = 60;

    /// `text` in lower case, without the spaces around it.
    pub fn new(text: &str) -> Result<Self> {
        let name = ArrayString::from(&text.trim().to_lowercase()).ok().map(Self);
        name.ok_or_else(|| Error::new(format!("the name \"{text:.20}…\" is longer than {} bytes", Self::MAX_BYTES)))
    }

    /// Its text.
    pub fn name(&self) -> &str {
        &self.0
    }

    /// Its text, or `usual` if that is empty.
    pub fn or<'a>(&'a self, usual: &'a str) -> &'a str {
        if self.0.is_empty() { usual } else { &self.0 }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
