//! One number for how hard a pattern is: how often a pilot with a person's limits is hit.
//!
//! Only the hardest stretch counts, and its length is not the pattern's. So neither a calm ending nor
//! something far from the ship can water the rest down.

use super::Settings;
use super::trial::{Course, Halt};
use super::tries::{self, Try};
use crate::TICKS_PER_SECOND;

const STRETCH_SECONDS: u32 = 30;
/// A second has one miss at most.
const MOST_PER_MINUTE: f32 = 60.0;
/// The scale is even below about this many misses a minute, and logarithmic above.
const FEW_PER_MINUTE: f32 = 2.0;
/// The share of its time for which the pilot is not looking. It then meets all danger that is added near it,
/// which outweighs the luck of being pushed onto a safer path.
const LAPSES: f32 = 0.04;
/// The first tries show what more would cost.
const LEAST_TRIES: u32 = 3;
const MOST_TRIES: u32 = 28;
/// For each frame of the pattern, all tries together may move this many bullets and weigh this many threats.
/// Bullets are allowed far more than their cost calls for, so that adding some far from the ship leaves the
/// number of tries alone.
const BUDGET: [u64; 2] = [100_000, 600];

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

pub(super) fn find(course: &mut Course, settings: &Settings) -> Result<Estimate, Halt> {
    let mut flown = tries::fly(course, settings.manner.shoot, 0..LEAST_TRIES, MOST_TRIES)?;
    let tries = affordable(&flown);
    flown.extend(tries::fly(course, settings.manner.shoot, LEAST_TRIES..tries, tries)?);

    let mean = |second: usize, looks: bool| {
        let kind = flown.iter().filter(|flown| flown.looks == looks);
        kind.clone().filter_map(|flown| flown.misses.get(second)).fold(0.0, |sum, miss| sum + miss)
            / kind.count() as f32
    };
    let seconds = flown.iter().map(|flown| flown.misses.len()).max().unwrap_or_default();
    let misses = Vec::from_iter((0..seconds).map(|at| mean(at, true) + LAPSES * (mean(at, false) - mean(at, true))));
    let (misses, from) = hardest_stretch(&misses);
    let seconds = settings.frames.unwrap_or(u32::MAX).div_ceil(TICKS_PER_SECOND).clamp(1, STRETCH_SECONDS);
    let misses_per_minute = misses * MOST_PER_MINUTE / seconds as f32;
    let score =
        10.0 * libm::log1pf(misses_per_minute / FEW_PER_MINUTE) / libm::log1pf(MOST_PER_MINUTE / FEW_PER_MINUTE);
    Ok(Estimate { score, misses_per_minute, hardest_from: from * TICKS_PER_SECOND + 1, tries })
}

fn affordable(flown: &[Try]) -> u32 {
    let total = |part: fn(&Try) -> u64| flown.iter().filter(|flown| flown.looks).map(part).sum::<u64>().max(1);
    let frames = total(|flown| flown.misses.len() as u64) * u64::from(TICKS_PER_SECOND);
    let [bullets, threats] = [total(|flown| flown.bullets_moved), total(|flown| flown.threats_weighed)];
    (BUDGET[0] * frames / bullets).min(BUDGET[1] * frames / threats).clamp(LEAST_TRIES.into(), MOST_TRIES.into()) as u32
}

/// The most misses in any stretch, and the second in which the first such begins.
fn hardest_stretch(misses: &[f32]) -> (f32, u32) {
    let stretches = misses.windows(misses.len().clamp(1, STRETCH_SECONDS as usize)).map(|stretch| stretch.iter().sum());
    stretches.zip(0..).fold((0.0, 0), |hardest, stretch| if stretch.0 > hardest.0 { stretch } else { hardest })
}
