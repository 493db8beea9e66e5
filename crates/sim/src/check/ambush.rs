//! Finding the lines that fire bullets on top of the ship.

use super::trial::{Course, Halt, Trial};
use super::{Ambush, Moment, Status, Task};
use crate::{Handle, Manner, Pilot, Source};

/// A bullet is on top of the ship if it appears with less room than this between their hitboxes,
const AMBUSH_GAP: f32 = 16.0;
/// and is harmless for fewer ticks than this.
const AMBUSH_WARNING: u32 = 20;

/// Those met in one flight.
#[derive(Default)]
pub(super) struct Ambushes {
    found: Vec<(Source, Ambush)>,
    /// How many bullets have been looked at.
    seen: u64,
}

impl Ambushes {
    /// Those that the pilot meets in `frames` with no going back. A way that was found with hindsight avoids
    /// the very places where a player would be caught.
    pub fn unwarned(course: &mut Course, manner: Manner, frames: u32) -> Result<Self, Halt> {
        let (mut trial, mut pilot, mut ambushes) = (course.start()?, Pilot::new(manner), Self::default());
        ambushes.add(&trial);
        for done in 0..frames {
            course.status = Status { task: Task::Measure, done, total: frames };
            let input = pilot.input(trial.world());
            course.tick(&mut trial, input)?;
            ambushes.add(&trial);
        }
        Ok(ambushes)
    }

    /// These, and the `others` from other lines, earliest first.
    pub fn with(mut self, mut others: Self) -> Vec<Ambush> {
        others.found.retain(|(source, _)| self.found.iter().all(|(known, _)| known != source));
        self.found.append(&mut others.found);
        self.found.sort_by_key(|(_, ambush)| ambush.first.frame);
        self.found.into_iter().map(|(_, ambush)| ambush).collect()
    }

    /// Takes in the tick that `trial` has just run.
    pub fn add(&mut self, trial: &Trial) {
        let world = trial.world();
        let new = Handle { first: self.seen, count: world.field.fired().saturating_sub(self.seen) };
        self.seen = world.field.fired();
        let sudden = world.field.find(new).filter(|bullet| {
            let reach = AMBUSH_GAP + bullet.hit_radius + world.rules().hit_radius;
            !bullet.harmless
                && bullet.warming < AMBUSH_WARNING
                && bullet.position.distance(world.player.position) < reach
        });
        for bullet in sudden {
            if let Some((_, ambush)) = self.found.iter_mut().find(|(source, _)| *source == bullet.source) {
                ambush.bullets += 1;
                continue;
            }
            let first = Moment { position: bullet.position, ..trial.moment() };
            let (file, line) = (trial.game.file_name(bullet.source), bullet.source.line);
            self.found.push((bullet.source, Ambush { first, warning: bullet.warming, bullets: 1, file, line }));
        }
    }
}
