//! The built-in tracks and cues, and their scores.

use std::sync::LazyLock;

use super::score::{Phrase, Score};

/// Declares an enum whose variants each have a name in `assets/music/`.
macro_rules! catalogue {
    ($(#[$doc:meta])* $kind:ident { $($(#[$variant_doc:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind {
            $($(#[$variant_doc])* #[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl $kind {
            /// Every one, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in `assets/music/`.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

catalogue! {
    /// A piece of music, which loops.
    Track {
        Title = "title",
        Stage1 = "stage1", Stage2 = "stage2", Stage3 = "stage3", Stage4 = "stage4", Stage5 = "stage5",
        Boss = "boss", Final = "final", Ending = "ending",
    }
}

catalogue! {
    /// A sound effect: a section of `cues.score`.
    Cue {
        MenuMove = "menu-move", MenuConfirm = "menu-confirm", MenuBack = "menu-back", MenuRefuse = "menu-refuse",
        Pause = "pause", GameOver = "game-over", Clear = "clear", StageStart = "stage-start",
        Paddle = "paddle", Wall = "wall", Score = "score",
        Shot = "shot", Strike = "strike", Graze = "graze", Hit = "hit", Miss = "miss", Bomb = "bomb", Erase = "erase",
        Fire = "fire", Volley = "volley", Laser = "laser", Beam = "beam", Firework = "firework",
        EnemyDown = "enemy-down", BossDown = "boss-down",
        PhaseStart = "phase-start", PhaseEnd = "phase-end", Capture = "capture", CardFailed = "card-failed",
        Countdown = "countdown", LastSeconds = "last-seconds",
        Item = "item", Spark = "spark", Prize = "prize", PowerUp = "power-up", Extend = "extend",
    }
}

static TRACKS: LazyLock<Vec<Score>> = LazyLock::new(|| Track::ALL.iter().map(|track| read(track.name())).collect());
static CUES: LazyLock<Score> = LazyLock::new(|| read("cues"));

fn read(name: &str) -> Score {
    let file = format!("{name}.score");
    let text = tamayoke_assets::music(&file).unwrap_or_else(|| panic!("{file} is not built in"));
    Score::parse(&file, text).unwrap_or_else(|error| panic!("{error}"))
}

/// Parses every score now, so that a device never waits for that.
pub fn load() {
    LazyLock::force(&TRACKS);
    LazyLock::force(&CUES);
}

impl Track {
    pub(super) fn phrase(self) -> &'static Phrase {
        &TRACKS[self as usize].whole
    }
}

impl Cue {
    /// Its notes. It is not played again before its bars are over, though the notes may ring on.
    pub(super) fn phrase(self) -> &'static Phrase {
        CUES.section(self.name()).unwrap_or_else(|| panic!("cues.score has no section `{}`", self.name()))
    }

    /// How many semitones it may stray, as a sound that is repeated exactly soon grates.
    pub(super) fn spread(self) -> f32 {
        match self {
            Self::Shot | Self::Strike | Self::Graze | Self::Fire | Self::Volley | Self::Spark => 1.0,
            Self::Erase | Self::EnemyDown | Self::Firework => 2.5,
            _ => 0.0,
        }
    }
}
