//! Which release's rules a game is played under.

/// A revision of the rules. A new game has the current one, and a replay the one that it was played under.
///
/// A change that alters any result raises it, and keeps the old behaviour behind a comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(u32);

impl Revision {
    /// This build's.
    pub const CURRENT: Self = Self::FOURTH;

    /// Version 0.1.0's.
    pub(crate) const FIRST: Self = Self(1);
    pub(crate) const SECOND: Self = Self(2);
    /// Gives scripts `proceedTo` and `arrange`.
    #[cfg(feature = "luau")]
    pub(crate) const THIRD: Self = Self(3);
    /// Gives scripts selections, rules, events, sprites and the special button.
    pub(crate) const FOURTH: Self = Self(4);

    /// Counted from 1.
    pub fn number(self) -> u32 {
        self.0
    }

    /// The one with this number, if this build knows it.
    pub(crate) fn numbered(number: u32) -> Option<Self> {
        (Self::FIRST.0..=Self::CURRENT.0).contains(&number).then_some(Self(number))
    }
}

impl Default for Revision {
    fn default() -> Self {
        Self::CURRENT
    }
}
