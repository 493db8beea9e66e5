//! Flights of the fallible pilot, on as many threads as there are.

use std::ops::{ControlFlow, Range};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use super::trial::{Course, Halt};
use super::{Status, Task};
use crate::pilot::{FalliblePilot, Radar};
use crate::{Outcome, TICKS_PER_SECOND};

/// The mean size of a slip of the hand. A near pass counts as the chance that one would have closed the gap,
/// which takes far fewer tries than waiting for it to happen.
const SLIP: f32 = 2.0;
const WIDEST_SLIP: f32 = 5.0 * SLIP;
/// Lapses of attention are too rare to wait for, so one try in this many is flown without looking.
const TRIES_PER_LAPSE: u32 = 7;

/// How one flight went.
#[derive(Default)]
pub(super) struct Try {
    pub looks: bool,
    /// For each second of the pattern, from 0 to 1.
    pub misses: Vec<f32>,
    pub bullets_moved: u64,
    pub threats_weighed: u64,
}

/// Flies the tries with these `numbers`, out of `total`. The result does not depend on the threads.
pub(super) fn fly(course: &mut Course, shoots: bool, numbers: Range<u32>, total: u32) -> Result<Vec<Try>, Halt> {
    let flown = Vec::from_iter(numbers.clone().map(|_| OnceLock::new()));
    let (next, cancelled) = (AtomicU32::new(numbers.start), AtomicBool::new(false));
    let take_turns = |course: &mut Course| {
        while let number = next.fetch_add(1, Ordering::Relaxed)
            && let Some(slot) = flown.get((number - numbers.start) as usize)
        {
            course.status = Status { task: Task::Estimate, done: number, total };
            match fly_one(course, shoots, number) {
                (flight, Ok(())) => _ = slot.set(flight),
                (_, Err(Halt::Cancelled)) => return cancelled.store(true, Ordering::Relaxed),
                (_, Err(Halt::Failed(_))) => {}
            }
        }
    };
    // A pattern cannot cross threads, so each helper loads its own from the files that this one has read.
    let (bundle, options, frames) = (course.pattern.bundle(), course.options.clone(), course.frames);
    let help = || {
        let mut watch =
            |_| if cancelled.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        if let Some(Ok(pattern)) = bundle.as_ref().map(|bundle| bundle.load()) {
            take_turns(&mut Course::new(pattern, &options, frames, &mut watch));
        }
    };
    std::thread::scope(|threads| {
        (1..rayon::current_num_threads().min(flown.len())).for_each(|_| _ = threads.spawn(help));
        take_turns(course);
    });
    if cancelled.into_inner() {
        return Err(Halt::Cancelled);
    }
    // A helper's fault may be a file that it lacked. The pattern's own just ends that try, since the verdict is
    // for the seed that was asked for.
    let again = |course: &mut Course, number| match fly_one(course, shoots, number) {
        (_, Err(Halt::Cancelled)) => Err(Halt::Cancelled),
        (flight, _) => Ok(flight),
    };
    numbers.zip(flown).map(|(number, flight)| flight.into_inner().map_or_else(|| again(course, number), Ok)).collect()
}

/// The flight as far as it got, and why it stopped short.
fn fly_one(course: &mut Course, shoots: bool, number: u32) -> (Try, Result<(), Halt>) {
    let (looks, lapses_so_far) = (number % TRIES_PER_LAPSE != 1, (number + TRIES_PER_LAPSE - 2) / TRIES_PER_LAPSE);
    let of_its_kind = if looks { number - lapses_so_far } else { lapses_so_far };
    let (mut pilot, mut flight) = (FalliblePilot::new(of_its_kind, shoots, looks), Try { looks, ..Try::default() });
    // Each try has its own seed for the pattern too, so that one lucky draw does not decide.
    let ended = course.start_with_seed(of_its_kind.into()).and_then(|mut trial| {
        let mut radar = Radar::default();
        while trial.game.outcome() == Outcome::Playing && trial.world().frame() < trial.goal {
            let (second, input) = ((trial.world().frame() / TICKS_PER_SECOND) as usize, pilot.input(trial.world()));
            course.tick(&mut trial, input)?;
            let gap = if trial.is_hit() { 0.0 } else { radar.last_gap(trial.world(), WIDEST_SLIP) };
            let chance = if gap < WIDEST_SLIP { libm::expf(-gap / SLIP) } else { 0.0 };
            flight.misses.resize(flight.misses.len().max(second + 1), 0.0);
            flight.misses[second] = flight.misses[second].max(chance);
            flight.bullets_moved += trial.world().field.len() as u64;
        }
        Ok(())
    });
    (Try { threats_weighed: pilot.weighed, ..flight }, ended)
}
