//! Emitters: the unlisted bullets that run a script's top actions. They are few, and move themselves.

use std::sync::Arc;

use glam::{DVec2, Vec2};

use super::action::Action;
use super::context::{Context, Frame, Numbers, Pose, Subject};
use super::script::MARGIN;
use crate::hash::StateHash;
use crate::{Error, Random, Result};

/// The most top actions running at once, over all emitters.
const MAX_TOP_ACTIONS: usize = 1_000_000;
/// Facing down, at rest.
const STARTING_POSE: Pose = [180.0, 0.0, 0.0, 0.0];

/// Names a BulletML emitter for as long as it runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EmitterId(u64);

#[derive(Clone, Default)]
pub(crate) struct Emitters {
    /// Oldest first.
    running: Vec<Emitter>,
    actions: usize,
    last: EmitterId,
}

#[derive(Clone)]
struct Emitter {
    id: EmitterId,
    context: Arc<Context>,
    position: DVec2,
    pose: Pose,
    random: Random,
    /// Empty once it has ended.
    actions: Vec<Action>,
}

impl Emitters {
    /// Adds one that first acts in frame `start`.
    pub fn add(&mut self, context: Context, position: Vec2, start: u32, random: Random) -> Result<EmitterId> {
        let tops = &context.script.tops;
        if self.actions + tops.len() > MAX_TOP_ACTIONS {
            return Err(Error::new(format!("more than {MAX_TOP_ACTIONS} BulletML top actions would run at once")));
        }
        self.actions += tops.len();
        self.last.0 += 1;
        self.running.push(Emitter {
            id: self.last,
            actions: tops.iter().map(|&entry| Action::new(entry, start, Numbers::new())).collect(),
            context: Arc::new(context),
            position: position.as_dvec2(),
            pose: STARTING_POSE,
            random,
        });
        Ok(self.last)
    }

    pub fn is_running(&self, id: EmitterId) -> bool {
        self.index(id).is_some_and(|index| !self.running[index].actions.is_empty())
    }

    pub fn stop(&mut self, id: EmitterId) {
        if let Some(index) = self.index(id) {
            self.running[index].actions = Vec::new();
        }
    }

    /// Lets each act and move, on a field of this `size`.
    pub fn tick(&mut self, frame: &mut Frame, size: Vec2) -> Result<()> {
        self.running.iter_mut().try_for_each(|emitter| emitter.tick(frame, size))?;
        self.running.retain(|emitter| !emitter.actions.is_empty());
        self.actions = self.running.iter().map(|emitter| emitter.actions.len()).sum();
        Ok(())
    }

    pub fn hash(&self, hash: &mut StateHash) {
        hash.each(&self.running, |hash, Emitter { id, context, position, pose, random, actions }| {
            hash.words([id.0, random.clone().bits()]);
            hash.doubles([context.rank, position.x, position.y].into_iter().chain(*pose));
            hash.each(actions, |hash, action| action.hash(hash));
        });
    }

    fn index(&self, id: EmitterId) -> Option<usize> {
        self.running.binary_search_by_key(&id, |emitter| emitter.id).ok()
    }
}

impl Emitter {
    fn tick(&mut self, frame: &mut Frame, size: Vec2) -> Result<()> {
        let Self { context, position, pose, .. } = self;
        let random = self.random.fork(frame.now.into());
        let mut subject = Subject { context, position: *position, pose, random, generation: 0, vanished: false };
        for action in &mut self.actions {
            action.run(&mut subject, frame)?;
        }
        let vanished = subject.vanished;

        let [direction, speed, drift_x, drift_y] = *pose;
        let (sin, cos) = if speed == 0.0 { (0.0, 0.0) } else { libm::sincos(direction.to_radians()) };
        *position += DVec2::new(speed * sin + drift_x, drift_y - speed * cos);
        let margin = f64::from(MARGIN);
        let gone = vanished || *position != position.clamp(DVec2::splat(-margin), size.as_dvec2() + margin);
        self.actions.retain(|action| !gone && !action.is_over(frame.now));
        Ok(())
    }
}
