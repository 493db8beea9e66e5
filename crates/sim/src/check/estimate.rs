//! One number for how hard a pattern is: how often a pilot with a person's limits is hit.
//!
//! Only the hardest stretch counts, and its length is not the pattern's. So neither a calm ending nor
//! something far from the ship can water the rest down.

use super::trial::{Course, Halt};
use super::{Settings, Status, Task};
use crate::pilot::{FalliblePilot, Radar};
use crate::{Outcome, TICKS_PER_SECOND};

const STRETCH_SECONDS: u32 = 30;
/// A second has one miss at most.
const MOST_PER_MINUTE: f32 = 60.0;
/// The scale is even below about this many misses a minute, and logarithmic above.
const FEW_PER_MINUTE: f32 = 2.0;
/// The mean size of a slip of the hand. A near pass counts as the chance that one would have closed the gap,
/// which takes far fewer tries than waiting for it to happen.
const SLIP: f32 = 2.0;
const WIDEST_SLIP: f32 = 5.0 * SLIP;
/// The share of its time for which the pilot is not looking. It then meets all danger that is added near it,
/// which outweighs the luck of being pushed onto a safer path.
const LAPSES: f32 = 0.04;
/// Lapses are too rare to wait for, so one try in this many is flown without looking.
const TRIES_PER_LAPSE: u32 = 7;
const LEAST_TRIES: u32 = 3;
const MOST_TRIES: u32 = 4 * TRIES_PER_LAPSE;
/// No new try starts once all so far have done this much for each frame of the pattern. Bullets are allowed far
/// more than their cost calls for, so that adding some far from the ship leaves the number of tries alone.
const BUDGET: Work = Work { bullets: 100_000, threats: 600 };

/// An estimate of difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// From 0, where the pilot is never hit, to 10, where it is hit every second.
    pub score: f32,
    /// The pilot's mean rate of misses, in the half-minute that has the most.
    pub misses_per_minute: f32,
    /// The first frame of that half-minute.
    pub hardest_from: u32,
    /// How many times the pilot flew the pattern.
    pub tries: u32,
}

/// How many bullets have been moved, and how many threats the pilot has weighed.
#[derive(Default)]
struct Work {
    bullets: u64,
    threats: u64,
}

impl Work {
    fn is_affordable(&self, seconds: usize) -> bool {
        let frames = seconds as u64 * u64::from(TICKS_PER_SECOND);
        self.bullets <= BUDGET.bullets * frames && self.threats <= BUDGET.threats * frames
    }
}

/// What the tries of one kind add up to.
#[derive(Default)]
struct Tally {
    tries: u32,
    /// In each second of the pattern.
    misses: Vec<f32>,
}

impl Tally {
    fn mean(&self, second: usize) -> f32 {
        self.misses.get(second).map_or(0.0, |misses| misses / self.tries as f32)
    }
}

pub(super) fn find(course: &mut Course, settings: &Settings) -> Result<Estimate, Halt> {
    let (mut looking, mut lapsed, mut tries, mut work) = (Tally::default(), Tally::default(), 0, Work::default());
    while tries < LEAST_TRIES || (tries < MOST_TRIES && work.is_affordable(looking.misses.len())) {
        course.status = Status { task: Task::Estimate, done: tries, total: MOST_TRIES };
        let looks = tries % TRIES_PER_LAPSE != 1;
        let tally = if looks { &mut looking } else { &mut lapsed };
        let pilot = FalliblePilot::new(tally.tries, settings.manner.shoot, looks);
        // The verdict is for the seed that was asked for, so a fault that only another meets just ends that try.
        if let Err(Halt::Cancelled) = fly(course, pilot, tally, &mut work) {
            return Err(Halt::Cancelled);
        }
        tries += 1;
    }
    let seconds = 0..looking.misses.len().max(lapsed.misses.len());
    let misses: Vec<_> = seconds.map(|at| looking.mean(at) + LAPSES * (lapsed.mean(at) - looking.mean(at))).collect();
    let (misses, from) = hardest_stretch(&misses);
    let seconds = settings.frames.unwrap_or(u32::MAX).div_ceil(TICKS_PER_SECOND).clamp(1, STRETCH_SECONDS);
    let misses_per_minute = misses * MOST_PER_MINUTE / seconds as f32;
    let score =
        10.0 * libm::log1pf(misses_per_minute / FEW_PER_MINUTE) / libm::log1pf(MOST_PER_MINUTE / FEW_PER_MINUTE);
    Ok(Estimate { score, misses_per_minute, hardest_from: from * TICKS_PER_SECOND + 1, tries })
}

/// Each try has its own seed for the pattern too, so that one lucky draw does not decide.
fn fly(course: &mut Course, mut pilot: FalliblePilot, tally: &mut Tally, work: &mut Work) -> Result<(), Halt> {
    tally.tries += 1;
    let mut trial = course.start_with_seed((tally.tries - 1).into())?;
    let mut radar = Radar::default();
    // The most of a miss that this second has had.
    let mut counted = 0.0_f32;
    while trial.game.outcome() == Outcome::Playing && trial.world().frame() < trial.goal {
        let (frame, input) = (trial.world().frame(), pilot.input(trial.world()));
        course.tick(&mut trial, input)?;
        let gap = if trial.is_hit() { 0.0 } else { radar.last_gap(trial.world(), WIDEST_SLIP) };
        let chance = if gap < WIDEST_SLIP { libm::expf(-gap / SLIP) } else { 0.0 };
        if frame.is_multiple_of(TICKS_PER_SECOND) {
            counted = 0.0;
        }
        let second = (frame / TICKS_PER_SECOND) as usize;
        tally.misses.resize(tally.misses.len().max(second + 1), 0.0);
        tally.misses[second] += (chance - counted).max(0.0);
        counted = counted.max(chance);
        work.bullets += trial.world().field.len() as u64;
    }
    work.threats += pilot.weighed;
    Ok(())
}

/// The most misses in any stretch, and the second in which the first such begins.
fn hardest_stretch(misses: &[f32]) -> (f32, u32) {
    let stretches = misses.windows(misses.len().clamp(1, STRETCH_SECONDS as usize)).map(|stretch| stretch.iter().sum());
    stretches.zip(0..).fold((0.0, 0), |hardest, stretch| if stretch.0 > hardest.0 { stretch } else { hardest })
}
