//! Playing a route once more, to measure it.

use glam::Vec2;

use super::ambush::Ambushes;
use super::danger::Exposure;
use super::route::Route;
use super::trial::{Course, Halt};
use super::{Moment, Movement, Report, Status, Task};
use crate::Error;
use crate::pilot::Radar;

/// A gap this wide is no gap at all, and is not measured.
pub const WIDE_OPEN: f32 = 32.0;

/// Everything in a report but the spots to stand still in and the estimate.
pub(super) fn measure(course: &mut Course, route: Route, unwarned: Ambushes) -> Result<Report, Halt> {
    let Route { inputs, ending } = route;
    let mut trial = course.start()?;
    let rules = trial.world().rules().clone();
    let (mut exposure, mut radar, mut ambushes) = (Exposure::new(rules.size), Radar::default(), Ambushes::default());
    let mut path = vec![trial.world().player.position];
    let mut narrowest = None::<(f32, Moment)>;
    ambushes.add(&trial);
    for (done, &input) in (0..).zip(&inputs) {
        course.status = Status { task: Task::Measure, done, total: inputs.len() as u32 };
        course.tick(&mut trial, input)?;
        let world = trial.world();
        let gap = radar.last_gap(world, WIDE_OPEN);
        if gap < narrowest.map_or(WIDE_OPEN, |(least, _)| least) {
            narrowest = Some((gap, trial.moment()));
        }
        path.push(world.player.position);
        exposure.add(world);
        ambushes.add(&trial);
        if trial.ending().is_some() {
            break;
        }
    }
    if trial.ending() != Some(ending) || path.len() != inputs.len() + 1 {
        return Err(Error::new("the pattern played differently on the same inputs, so it cannot be checked").into());
    }

    let (movement, danger, ambushes) = (movement(&path), exposure.map(), unwarned.with(ambushes));
    let (still, difficulty) = Default::default();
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
