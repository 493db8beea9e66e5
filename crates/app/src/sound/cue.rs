//! The sound effects that the engine asks for.

macro_rules! cues {
    ($($variant:ident = $name:literal,)*) => {
        /// A sound effect.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cue {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl Cue {
            /// Every one, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in a game's `sounds`.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

cues! {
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

impl Cue {
    /// How many semitones it may stray, as a sound that is repeated exactly soon grates.
    pub(super) fn spread(self) -> f32 {
        match self {
            Self::Shot | Self::Strike | Self::Graze | Self::Fire | Self::Volley | Self::Spark => 1.0,
            Self::Erase | Self::EnemyDown | Self::Firework => 2.5,
            _ => 0.0,
        }
    }
}
