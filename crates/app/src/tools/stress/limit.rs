//! The search for the most bullets that a machine holds at 60 frames a second.

use std::fmt;
use std::time::Duration;

use tamayoke_sim::{MAX_BULLETS, TICKS_PER_SECOND};

use crate::ui::hud::grouped;

/// The milliseconds that a frame may take.
pub const BUDGET_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;
/// How long each count is timed for.
pub const TRIAL_LENGTH: Duration = Duration::from_secs(1);
/// The search ends once a count that held and one that did not are within this ratio.
const PRECISION: f64 = 1.05;
/// The most that one trial's count is times the last one's.
const LARGEST_STEP: f64 = 8.0;

/// What keeps a count from being higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Bottleneck {
    Simulation,
    Upload,
    Drawing,
    Field,
}

/// How one count fared.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub bullets: usize,
    pub frame_ms: f64,
    /// How long simulating, uploading and drawing each kept their processor busy.
    pub parts_ms: [f64; 3],
}

impl Trial {
    fn bottleneck(&self) -> Bottleneck {
        let parts = [Bottleneck::Simulation, Bottleneck::Upload, Bottleneck::Drawing].into_iter().zip(self.parts_ms);
        parts.max_by(|(_, first), (_, second)| first.total_cmp(second)).map_or(Bottleneck::Drawing, |(part, _)| part)
    }
}

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Limit {
    /// 0 if not even one is held.
    pub most_bullets: usize,
    pub limited_by: Bottleneck,
}

/// What follows a trial.
#[derive(Debug, PartialEq)]
pub enum Step {
    Try(usize),
    Found(Limit),
}

/// The highest count that has held, and the lowest that has not.
#[derive(Default)]
pub struct Search {
    held: Option<Trial>,
    missed: Option<Trial>,
}

impl Search {
    pub fn record(&mut self, trial: Trial) -> Step {
        *(if trial.frame_ms <= BUDGET_MS { &mut self.held } else { &mut self.missed }) = Some(trial);
        let (low, high) = (self.held.map_or(0, |held| held.bullets), self.missed.map(|missed| missed.bullets));
        let found = |limited_by| Step::Found(Limit { most_bullets: low, limited_by });
        if low == MAX_BULLETS {
            return found(Bottleneck::Field);
        } else if high.is_some_and(|high| high <= (low + 1).max((low as f64 * PRECISION) as usize)) {
            return found(self.held.unwrap_or(trial).bottleneck());
        }
        let guess = if let Some((held, missed)) = self.held.zip(self.missed) {
            // Kept from the ends, so that noise cannot stall it.
            let share = ((BUDGET_MS - held.frame_ms) / (missed.frame_ms - held.frame_ms)).clamp(0.2, 0.8);
            low as f64 + share * (missed.bullets - low) as f64
        } else {
            // It overshoots, since a frame also has a cost that does not follow the count.
            let scale = BUDGET_MS / trial.frame_ms;
            let scale = if scale >= 1.0 { scale * 1.2 } else { scale.min(0.5) };
            trial.bullets as f64 * scale.clamp(1.0 / LARGEST_STEP, LARGEST_STEP)
        };
        let step = 10_f64.powf((guess.log10().floor() - 2.0).max(0.0));
        let rounded = ((guess / step).round() * step) as usize;
        Step::Try(rounded.clamp(low + 1, high.map_or(MAX_BULLETS, |high| high - 1)))
    }
}

impl fmt::Display for Bottleneck {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Simulation => "the simulation, on the processor",
            Self::Upload => "packing and uploading, on the processor",
            Self::Drawing => "drawing",
            Self::Field => "the size of the field",
        })
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let count = grouped(self.most_bullets as u64);
        write!(formatter, "{count} bullets at {TICKS_PER_SECOND} frames a second, limited by {}", self.limited_by)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The limit on a machine whose parts take `fixed_ms`, and so many nanoseconds a bullet; and the trials taken.
    fn search(fixed_ms: f64, nanoseconds: [f64; 3], mut noise: impl FnMut() -> f64) -> (Limit, usize) {
        let (mut search, mut bullets) = (Search::default(), 100_000);
        for trials in 1..100 {
            let parts_ms = nanoseconds.map(|each| each * bullets as f64 / 1e6);
            let frame_ms = (fixed_ms + parts_ms.iter().sum::<f64>()) * noise();
            match search.record(Trial { bullets, frame_ms, parts_ms }) {
                Step::Try(next) => bullets = next,
                Step::Found(limit) => return (limit, trials),
            }
        }
        panic!("the search does not end");
    }

    #[test]
    fn it_finds_the_limit_and_its_cause_in_few_trials() {
        for (fixed_ms, parts, cause) in [
            (0.0, [1.0, 2.0, 9.0], Bottleneck::Drawing),
            (1.0, [1.0, 2.0, 1_400.0], Bottleneck::Drawing),
            (15.0, [40.0, 2.0, 9.0], Bottleneck::Simulation),
            (0.5, [1.0, 2.0, 0.0], Bottleneck::Upload),
        ] {
            let truth = (BUDGET_MS - fixed_ms) * 1e6 / parts.iter().sum::<f64>();
            let (limit, trials) = search(fixed_ms, parts, || 1.0);
            assert!((truth / PRECISION..=truth).contains(&(limit.most_bullets as f64)), "{limit} for {truth}");
            assert_eq!((limit.limited_by, trials <= 9), (cause, true), "{trials} trials");
        }
    }

    #[test]
    fn it_ends_at_either_extreme_and_under_noise() {
        assert_eq!(search(0.0, [0.1; 3], || 1.0).0, Limit { most_bullets: MAX_BULLETS, limited_by: Bottleneck::Field });
        assert_eq!(search(20.0, [1.0; 3], || 1.0).0.most_bullets, 0);
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let (limit, trials) = search(0.0, [5.0; 3], || 0.8 + 0.4 * random.f64());
            assert!((850_000..1_400_000).contains(&limit.most_bullets) && trials < 20, "{limit} in {trials}");
        }
    }
}
