//! Looking for places where doing nothing survives.
//!
//! The danger map only suggests them: aimed bullets go elsewhere once the ship does, so each is played.

use glam::Vec2;

use super::trial::{Course, Halt};
use super::{Ending, Report, Status, StillSpots, Task};
use crate::pilot::Lattice;
use crate::{Input, Rules};

/// The field is cut into about this many blocks, and the calmest place in each is tried.
const BLOCKS: usize = 100;
/// This many spots make the point.
const MOST_SPOTS: usize = 8;
/// No new place is tried after this many bullet moves.
const BUDGET: u64 = 2_000_000_000;

pub(super) fn find(course: &mut Course, report: &Report) -> Result<StillSpots, Halt> {
    let places = candidates(course.start()?.world().rules(), report);
    let (mut found, mut spent) = (StillSpots::default(), 0);
    for &place in &places {
        if found.spots.len() == MOST_SPOTS || spent > BUDGET {
            break;
        }
        course.status = Status { task: Task::StandStill, done: found.tried, total: places.len() as u32 };
        found.tried += 1;
        let mut trial = course.start()?;
        let player = &mut trial.game.world_mut().player;
        (player.position, player.previous) = (place, place);
        while trial.ending().is_none() {
            course.tick(&mut trial, Input::default())?;
            spent += trial.world().field.len() as u64;
        }
        if !matches!(trial.ending(), Some(Ending::Stopped(_))) {
            found.spots.push(place);
        }
    }
    Ok(found)
}

/// The start, and then the calmest first. Among equals, the nearer the start the likelier a player finds it.
fn candidates(rules: &Rules, report: &Report) -> Vec<Vec2> {
    let (start, danger) = (report.path[0], &report.danger);
    let places = danger.cells().map(|(centre, _)| rules.keep_inside(centre));
    // Of the calm cells, one with calm neighbours is likelier to be safe all over.
    let around = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(|way| way * danger.cell);
    let risk = |place: Vec2| danger.at(place) + around.iter().map(|&way| danger.at(place + way)).sum::<f32>() / 64.0;
    let mut ranked: Vec<_> = places.map(|place| (risk(place), place.distance_squared(start), place)).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let blocks = Lattice::new(Vec2::ZERO, rules.size, BLOCKS, 0.0);
    let mut taken = vec![false; blocks.len()];
    let calmest = ranked.into_iter().map(|(.., place)| place);
    let calmest = calmest.filter(|&place| !std::mem::replace(&mut taken[blocks.index(place)], true));
    std::iter::once(start).chain(calmest.filter(|&place| place != start)).collect()
}
