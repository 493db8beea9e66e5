//! The ways from one screen to another.

use std::path::PathBuf;
use std::rc::Rc;

use tamayoke_sim::Difficulty;

use crate::pack::Entry;
use crate::pack::source::{Source, StartOptions};
use crate::playthrough::Playthrough;

/// A change of screen. Unless it says otherwise, the new one opens over the old, and goes back to it.
#[derive(Clone)]
pub enum Route {
    /// To a menu.
    Menu(Menu),
    /// To the whole game or an extra, which goes back to the first screen.
    Game(&'static Entry, StartOptions),
    /// To any other play.
    Play(Start),
    /// To the viewer, with the replay at this path.
    Replay(PathBuf),
    /// To Pong.
    Pong(PongMode),
    /// To the stress test.
    Stress,
    /// To the lab.
    Lab,
    /// To the screen beneath, or else out of the window.
    Back,
    /// Out of the window.
    Exit,
}

/// One of the menus.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each is named as its heading is")]
pub enum Menu {
    Title,
    Difficulty,
    Ship(Difficulty, &'static Entry),
    Library,
    Tools,
    MusicRoom,
    Practice,
    HowToPlay,
    Gallery,
    Replays,
    HighScores,
    OtherGames,
    Credits,
    Pong,
    Options,
    Controls,
}

/// Where each try of a play starts.
#[derive(Clone)]
pub enum Start {
    /// At the start of a pattern.
    Pattern(Source, StartOptions),
    /// The same, in practice, where a hit may freeze the game.
    Practice(Source, StartOptions),
    /// At the frame that this replay is at, in practice.
    TakeOver(Rc<Playthrough>),
}

/// Who moves the paddles, and against how many balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PongMode {
    /// The mouse moves both paddles.
    Mouse,
    /// The player is on the left.
    Computer,
    /// W and S against the arrows.
    TwoPlayers,
    /// Against the computer, with thousands of balls.
    Storm,
}

impl PongMode {
    /// Each with its name on the command line.
    pub const NAMED: [(&str, Self); 4] =
        [("mouse", Self::Mouse), ("computer", Self::Computer), ("two", Self::TwoPlayers), ("storm", Self::Storm)];

    /// What a menu calls it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Mouse => "Both paddles",
            Self::Computer => "Against the computer",
            Self::TwoPlayers => "Two players",
            Self::Storm => "Storm",
        }
    }
}
