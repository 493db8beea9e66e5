//! Playing a route once more, to measure it.

use glam::Vec2;

use super::danger::Exposure;
use super::route::Route;
use super::trial::{Course, Halt, Trial};
use super::{Ambush, Estimate, Moment, Movement, Report, Status, StillSpots, Task};
use crate::pilot::Radar;
use crate::{Error, Handle, Source};

/// A gap this wide is no gap at all, and is not measured.
pub const WIDE_OPEN: f32 = 32.0;
/// A bullet is on top of the ship if it appears with less room than this between their hitboxes,
const AMBUSH_GAP: f32 = 16.0;
/// and is harmless for fewer ticks than this.
const AMBUSH_WARNING: u32 = 20;

/// Everything in a report but the spots to stand still in.
pub(super) fn measure(course: &mut Course, Route { inputs, ending }: Route) -> Result<Report, Halt> {
    let mut trial = course.start()?;
    let rules = trial.world().rules().clone();
    let (mut exposure, mut radar, mut ambushes) = (Exposure::new(rules.size), Radar::default(), Ambushes::default());
    let mut path = vec![trial.world().player.position];
    let (mut narrowest, mut closeness) = (None::<(f32, Moment)>, 0.0);
    ambushes.add(&trial);
    for (done, &input) in (0..).zip(&inputs) {
        course.status = Status { task: Task::Measure, done, total: inputs.len() as u32 };
        course.tick(&mut trial, input)?;
        let (world, player) = (trial.world(), &trial.world().player);
        let (from, to) = (player.previous, player.position);
        radar.scan(world, from.min(to) - WIDE_OPEN, from.max(to) + WIDE_OPEN);
        let gap = radar.gap(from, to, WIDE_OPEN).max(0.0);
        if gap < narrowest.map_or(WIDE_OPEN, |(least, _)| least) {
            narrowest = Some((gap, trial.moment()));
        }
        closeness += 1.0 - gap / WIDE_OPEN;
        path.push(to);
        exposure.add(world);
        ambushes.add(&trial);
        if trial.ending().is_some() {
            break;
        }
    }
    if trial.ending() != Some(ending) || path.len() != inputs.len() + 1 {
        return Err(Error::new("the pattern played differently on the same inputs, so it cannot be checked").into());
    }

    let (movement, danger, active) = (movement(&path), exposure.map(), exposure.active_frames().max(1) as f32);
    let travel = movement.distance / (active * rules.speed.max(f32::MIN_POSITIVE));
    let difficulty = Estimate::new(&danger, path[0], exposure.speed(), (closeness / active).min(1.0), travel.min(1.0));
    let (still, ambushes) = (StillSpots::default(), ambushes.found.into_iter().map(|(_, ambush)| ambush).collect());
    Ok(Report { ending, inputs, path, narrowest, movement, still, ambushes, danger, difficulty })
}

fn movement(path: &[Vec2]) -> Movement {
    let (mut movement, mut last) = (Movement::default(), Vec2::ZERO);
    for step in path.windows(2).map(|pair| pair[1] - pair[0]) {
        movement.distance += step.length();
        movement.frames += u32::from(step != Vec2::ZERO);
        movement.turns += u32::from(!step.abs_diff_eq(last, 0.01));
        last = step;
    }
    movement
}

#[derive(Default)]
struct Ambushes {
    found: Vec<(Source, Ambush)>,
    /// How many bullets have been looked at.
    seen: u64,
}

impl Ambushes {
    fn add(&mut self, trial: &Trial) {
        let world = trial.world();
        let new = Handle { first: self.seen, count: world.field.fired().saturating_sub(self.seen) };
        self.seen = world.field.fired();
        let sudden = world.field.find(new).filter(|bullet| {
            let reach = AMBUSH_GAP + bullet.hit_radius + world.rules().hit_radius;
            bullet.warming < AMBUSH_WARNING && bullet.position.distance(world.player.position) < reach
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
