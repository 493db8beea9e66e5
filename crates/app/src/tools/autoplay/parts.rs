//! Cutting a run into waves, attacks, cards and what lies between.

use serde::Serialize;
use tamayoke_sim::{Event, World};

/// A stretch of a run. Together they hold all of its frames and all of its score.
#[derive(Serialize)]
pub struct Part {
    /// 0 outside any stage.
    pub stage: u32,
    /// `waves`, `attack`, `card` or `other`.
    pub kind: &'static str,
    /// A card's own, or else its boss's or its stage's.
    pub name: String,
    pub frames: u32,
    pub score: u64,
}

/// What is going on. A part lasts for as long as this stays the same.
#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Phase,
    /// A boss is there, between phases.
    Boss,
    Open,
    StageCleared,
}

pub struct Parts {
    done: Vec<Part>,
    latest: Part,
    activity: Activity,
    /// The score when `latest` began.
    score_before: u64,
}

impl Parts {
    pub fn new(world: &World) -> Self {
        Self { done: Vec::new(), latest: begin(world), activity: activity(world), score_before: 0 }
    }

    /// Adds the tick that `world` has just run to the part that was under way, so that a card gets its own bonus.
    pub fn add(&mut self, world: &World) {
        if world.events.iter().any(|event| matches!(event, Event::Restart { .. })) {
            // The score starts again, and what was won before is lost.
            self.done.iter_mut().for_each(|part| part.score = 0);
            self.score_before = 0;
        }
        let part = &mut self.latest;
        (part.frames, part.score) = (part.frames + 1, world.score - self.score_before);
        let begins = world.events.iter().any(|event| matches!(event, Event::PhaseStart | Event::StageStart { .. }));
        if begins || activity(world) != self.activity {
            self.done.push(std::mem::replace(part, begin(world)));
            (self.activity, self.score_before) = (activity(world), world.score);
        } else if self.activity == Activity::Open && !(world.field.is_empty() && world.enemies().is_empty()) {
            part.kind = "waves";
        }
    }

    /// How long the part under way has lasted.
    pub fn latest_frames(&self) -> u32 {
        self.latest.frames
    }

    pub fn finish(mut self) -> Vec<Part> {
        self.done.extend((self.latest.frames > 0).then_some(self.latest));
        self.done
    }
}

fn activity(world: &World) -> Activity {
    if world.phase.is_some() {
        Activity::Phase
    } else if world.enemies().iter().any(|enemy| enemy.boss) {
        Activity::Boss
    } else if world.stage.as_ref().is_some_and(|stage| stage.cleared.is_some()) {
        Activity::StageCleared
    } else {
        Activity::Open
    }
}

fn begin(world: &World) -> Part {
    let (stage, phase) = (world.stage.as_ref(), world.phase.as_ref());
    let boss = world.enemies().iter().find(|enemy| phase.map_or(enemy.boss, |phase| phase.enemy == enemy.id));
    let setting = boss.map(|boss| &boss.name).or(stage.map(|stage| &stage.title)).cloned().unwrap_or_default();
    let (kind, name) = match phase {
        Some(phase) if !phase.name.is_empty() => ("card", phase.name.clone()),
        Some(_) => ("attack", setting),
        None => ("other", setting),
    };
    Part { stage: stage.map_or(0, |stage| stage.number), kind, name, frames: 0, score: 0 }
}
