//! What happened in a tick, for sound and sparks. Nothing in the simulation reads these.

use glam::Vec2;

use crate::{Color, ItemKind};

/// Something that happened in the last tick. Grazes and erasures list at most 1,024 a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line names its fields")]
pub enum Event {
    /// A bullet at `position` grazed the player.
    Graze { position: Vec2 },
    /// The player was hit at `position`: by the bullet with id `bullet`, or else by an enemy.
    Hit { position: Vec2, bullet: Option<u64> },
    /// The player lost a life at `position`.
    Miss { position: Vec2 },
    /// A hit at `position` has just started the pattern again.
    Restart { position: Vec2 },
    /// The player set off a bomb at `position`.
    Bomb { position: Vec2 },
    /// The player fired.
    Shot,
    /// A shot struck an enemy at `position`.
    Strike { position: Vec2 },
    /// A bullet of `color` was erased at `position`.
    Erased { position: Vec2, color: Color },
    /// An enemy of `color` fell at `position`; `boss` says whether it was one.
    EnemyDown { position: Vec2, color: Color, boss: bool },
    /// A boss's phase began.
    PhaseStart,
    /// A phase ended with the boss at `position`. `bonus` is 0 unless a named one was captured.
    PhaseEnd { position: Vec2, bonus: u64 },
    /// The spell card at index `card` of [`Stats::cards`](crate::Stats::cards), which names it, was captured for `bonus`.
    CardCaptured { card: usize, bonus: u64 },
    /// The spell card at index `card` of [`Stats::cards`](crate::Stats::cards) ended uncaptured.
    CardFailed { card: usize },
    /// A phase has just `seconds` left, from 10 down to 1.
    Countdown { seconds: u32 },
    /// The pattern fired `count` bullets and laser segments in all.
    Fire { count: u64 },
    /// The pattern fired a flying laser.
    Laser,
    /// The pattern set up a beam, which warns for `warn` ticks.
    Beam { warn: u32 },
    /// The player picked up an item of `kind` at `position`, for `score`.
    Item { position: Vec2, kind: ItemKind, score: u64 },
    /// The player's power reached `level`.
    PowerUp { level: u32 },
    /// The player won a life.
    Extend,
    /// The player took a continue.
    Continue,
    /// A paddle sent something back from `position`.
    Rebound { position: Vec2 },
    /// The pattern set off a harmless firework of `color` and `radius` at `position`.
    Firework { position: Vec2, color: Color, radius: f32 },
    /// Stage `number` began.
    StageStart { number: u32 },
    /// The stage was cleared for `bonus`.
    StageClear { bonus: u64 },
}

/// Keeps a bomb over a million bullets from making a million events.
pub(crate) const MOST_OF_A_KIND: usize = 1024;
