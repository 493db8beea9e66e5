//! What happened in a tick, for sound and sparks. Nothing in the simulation reads these.

use glam::Vec2;

use crate::Color;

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
}

/// Keeps a bomb over a million bullets from making a million events.
pub(crate) const MOST_OF_A_KIND: usize = 1024;
