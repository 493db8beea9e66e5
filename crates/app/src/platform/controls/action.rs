//! What the player can ask for.

use serde::{Deserialize, Serialize};

/// Something that the player can ask for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Move left.
    Left,
    /// Move right.
    Right,
    /// Move up.
    Up,
    /// Move down.
    Down,
    /// Move slowly and show the hitbox.
    Focus,
    /// Shoot.
    Shot,
    /// Bomb.
    Bomb,
    /// Whatever the game gives it to do.
    Special,
    /// Pause, or carry on.
    Pause,
    /// Take the choice that the screen offers.
    Confirm,
    /// Start again.
    Retry,
    /// Go back five seconds, in practice.
    Rewind,
    /// Leave the screen.
    Quit,
    /// Enter or leave full screen.
    Fullscreen,
    /// Save a picture of the window.
    Screenshot,
    /// Double the stress test's bullets.
    More,
    /// Halve the stress test's bullets.
    Fewer,
    /// Go to the stress test's next scene.
    NextScene,
}
