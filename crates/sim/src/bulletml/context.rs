//! What passes between actions and whoever runs them.

use std::sync::Arc;

use glam::DVec2;
use smallvec::SmallVec;

use super::action::Action;
use super::script::Script;
use crate::{Random, Source, Style};

/// Few actions need more than fits in place, so few bullets allocate.
pub(super) type Numbers = SmallVec<f64, 5>;
/// A value for each [`Channel`](super::Channel).
pub(crate) type Pose = [f64; 4];

/// One launch of a script: what an emitter shares with every bullet descended from it.
#[derive(Debug)]
pub(crate) struct Context {
    pub script: Arc<Script>,
    pub rank: f64,
    /// The value of `$rand`, if it is pinned.
    pub rand: Option<f64>,
    /// The script's number as a [`Source`].
    pub file: u32,
}

/// What actions see and produce in one frame.
pub(crate) struct Frame<'a> {
    pub now: u32,
    pub player: DVec2,
    pub shots: &'a mut Vec<Shot>,
    /// The work done so far in this frame.
    pub steps: u64,
}

/// The emitter or bullet that an action belongs to.
pub(crate) struct Subject<'a> {
    pub context: &'a Arc<Context>,
    pub position: DVec2,
    pub pose: &'a mut Pose,
    pub random: Random,
    /// The generation of what it fires.
    pub generation: u8,
    pub vanished: bool,
}

/// A bullet to be made once every action has had its turn.
#[derive(Clone)]
pub(crate) struct Shot {
    pub context: Arc<Context>,
    pub position: DVec2,
    pub direction: f64,
    pub speed: f64,
    pub generation: u8,
    pub(super) bullet: u32,
    pub(super) parameters: Numbers,
}

impl Shot {
    #[inline]
    pub fn style(&self) -> Style {
        let style = self.context.script.bullets[self.bullet as usize].styles[usize::from(self.generation)];
        Style { source: Source { file: self.context.file, ..style.source }, ..style }
    }

    /// The bullet's own actions, if it has any, to begin in frame `start`.
    #[inline]
    pub fn take_action(&mut self, start: u32) -> Option<Action> {
        let entry = self.context.script.bullets[self.bullet as usize].entry?;
        Some(Action::new(entry, start, std::mem::take(&mut self.parameters)))
    }
}
