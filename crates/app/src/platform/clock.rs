//! Turns wall time into 60 Hz ticks.

use std::time::{Duration, Instant};

/// Ticks a second.
pub const TICK_RATE: f64 = tamayoke_sim::TICKS_PER_SECOND as f64;
/// The most ticks one frame catches up. Below 15 frames a second the game slows down instead.
const MOST_TICKS: f64 = 4.0;
/// A sudden frame longer than this many ticks is a stall: the player saw none of it, so it counts as one.
const STALL: f64 = 8.0;

/// Says how many ticks each frame owes, and how far between two ticks to draw it.
#[derive(Debug, Default)]
pub struct Clock {
    /// The share of its ticks that it leaves out, for a slower game.
    pub slowed: f64,
    last_frame: Option<Instant>,
    /// The share of a tick that has passed since the last one.
    remainder: f64,
    /// Whether the last frame was as long as a stall. Another such is a slow machine, and no surprise.
    crawling: bool,
}

impl Clock {
    /// The number of ticks to run before the frame that starts `now`.
    pub fn advance(&mut self, now: Instant) -> u32 {
        let elapsed = self.last_frame.replace(now).map_or(Duration::ZERO, |last| now - last);
        let ticks = elapsed.as_secs_f64() * TICK_RATE;
        let stalled = !std::mem::replace(&mut self.crawling, ticks > STALL) && ticks > STALL;
        let owed = self.remainder + if stalled { 1.0 } else { ticks.min(MOST_TICKS) * (1.0 - self.slowed) };
        self.remainder = owed.fract();
        owed as u32
    }

    /// Where to draw, from the tick before (0) to the latest tick (1).
    pub fn blend(&self) -> f32 {
        self.remainder as f32
    }

    /// Stops counting until the next [`Clock::advance`].
    pub fn rest(&mut self) {
        self.last_frame = None;
    }
}

/// Frames a second, averaged over half a second so that the figure can be read.
#[derive(Debug, Default)]
pub struct FrameRate {
    since: Option<Instant>,
    frames: u32,
    latest: Option<f32>,
}

impl FrameRate {
    /// Counts a frame.
    pub fn count(&mut self, now: Instant) {
        let elapsed = (now - *self.since.get_or_insert(now)).as_secs_f32();
        if elapsed >= 0.5 {
            *self = Self { since: Some(now), frames: 0, latest: Some(self.frames as f32 / elapsed) };
        }
        self.frames += 1;
    }

    /// Leaves the time until the next frame out of the average.
    pub fn rest(&mut self) {
        *self = Self { latest: self.latest, ..Self::default() };
    }

    /// The rate, once there is one.
    pub fn per_second(&self) -> Option<f32> {
        self.latest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames(hertz: f64, seconds: f64) -> impl Iterator<Item = Instant> {
        let start = Instant::now();
        (0..=(hertz * seconds).round() as u32).map(move |n| start + Duration::from_secs_f64(f64::from(n) / hertz))
    }

    #[test]
    fn drawn_time_keeps_step_with_wall_time_at_any_refresh_rate() {
        for hertz in [30.0, 59.94, 60.0, 144.0, 240.0] {
            let (mut clock, mut ticks) = (Clock::default(), 0);
            for (frame, now) in frames(hertz, 100.0).enumerate() {
                ticks += clock.advance(now);
                let drawn = f64::from(ticks) + f64::from(clock.blend());
                assert!((drawn - frame as f64 * TICK_RATE / hertz).abs() < 1e-3, "{hertz} Hz");
            }
        }
    }

    #[test]
    fn a_stall_is_one_tick_and_a_slow_frame_at_most_four() {
        let (mut clock, start) = (Clock::default(), Instant::now());
        clock.advance(start);
        assert_eq!(clock.advance(start + Duration::from_secs(3)), 1);
        assert_eq!(clock.advance(start + Duration::from_millis(3100)), 4);
        let crawl = [3300, 3500, 3700].map(|time| clock.advance(start + Duration::from_millis(time)));
        assert_eq!(crawl, [1, 4, 4]);
    }

    #[test]
    fn a_slower_game_has_fewer_ticks() {
        let mut clock = Clock { slowed: 0.3, ..Clock::default() };
        assert_eq!(frames(144.0, 10.01).map(|now| clock.advance(now)).sum::<u32>(), 420);
    }

    #[test]
    fn time_at_rest_is_not_owed() {
        let (mut clock, start) = (Clock::default(), Instant::now());
        clock.advance(start);
        clock.rest();
        assert_eq!(clock.advance(start + Duration::from_millis(50)), 0);
    }

    #[test]
    fn the_frame_rate_is_that_of_the_frames() {
        let mut rate = FrameRate::default();
        frames(144.0, 2.0).for_each(|now| rate.count(now));
        assert_eq!(rate.per_second().map(f32::round), Some(144.0));
    }
}
