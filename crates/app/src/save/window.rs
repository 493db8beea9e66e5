//! `window.toml`: the size that the player last gave the window.

use serde::{Deserialize, Serialize};

use super::saved::{Format, VERSION};

/// The window as it was last closed. It has its own file, since settings are often shared between machines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WindowSize {
    version: u32,
    /// The width and height in the desktop's own units, once the player has changed them.
    pub size: Option<[u32; 2]>,
    /// Whether it fills the desktop.
    pub maximised: bool,
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { version: VERSION, size: None, maximised: false }
    }
}

impl Format for WindowSize {
    const STEM: &str = "window";
    const PREFACE: &str = "The size of Tamayoke's window when it was last closed.";
}
