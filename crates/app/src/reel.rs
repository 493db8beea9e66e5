//! Winding a game to any frame. Scripts cannot be copied, so going back means playing again from the start.

use std::time::{Duration, Instant};

use tamayoke_sim::{Result, TICKS_PER_SECOND};

use crate::draw::Show;

/// How long a window may spend winding between two of its frames.
pub const SLICE: Duration = Duration::from_millis(50);

/// A [`Show`] that is wound toward a goal, and stays on view until its replacement has caught up.
pub struct Reel {
    shown: Show,
    chaser: Option<Show>,
    goal: u32,
}

impl Reel {
    /// `show`, at rest where it is.
    pub fn new(show: Show) -> Self {
        Self { goal: frame_of(&show), shown: show, chaser: None }
    }

    /// What is on view.
    pub fn show(&self) -> &Show {
        &self.shown
    }

    /// What is on view, for tools that reach in.
    pub fn show_mut(&mut self) -> &mut Show {
        &mut self.shown
    }

    /// The frame on view.
    pub fn frame(&self) -> u32 {
        frame_of(&self.shown)
    }

    /// The frame that it is winding to.
    pub fn goal(&self) -> u32 {
        self.goal
    }

    /// The frame that winding has reached, until it is done.
    pub fn winding(&self) -> Option<u32> {
        self.chaser.as_ref().map(frame_of).or((self.frame() != self.goal).then(|| self.frame()))
    }

    /// Sets the frame for [`Reel::wind`] to reach.
    pub fn seek(&mut self, frame: u32) {
        self.goal = frame;
    }

    /// Has `show` take over, once it has been wound to the goal.
    pub fn replace(&mut self, show: Show) {
        self.chaser = Some(show);
    }

    /// Winds for at most `slice`, with `step` running each tick. After an error it rests at the frame on view.
    pub fn wind(&mut self, slice: Duration, step: impl FnMut(&mut Show) -> Result<()>) -> Result<()> {
        self.try_wind(slice, step).inspect_err(|_| (self.chaser, self.goal) = (None, self.frame()))
    }

    fn try_wind(&mut self, slice: Duration, mut step: impl FnMut(&mut Show) -> Result<()>) -> Result<()> {
        let (started, latest) = (Instant::now(), self.chaser.as_ref().unwrap_or(&self.shown));
        if frame_of(latest) > self.goal {
            self.chaser = Some(latest.again()?);
        }
        let runner = self.chaser.as_mut().unwrap_or(&mut self.shown);
        while frame_of(runner) < self.goal {
            step(runner)?;
            if frame_of(runner) < self.goal && started.elapsed() >= slice {
                return Ok(());
            }
        }
        if let Some(chaser) = self.chaser.take() {
            self.shown = chaser;
        }
        Ok(())
    }
}

/// How many ticks `show` has run.
pub fn frame_of(show: &Show) -> u32 {
    show.game().ticks() as u32
}

/// `frame` as minutes and seconds.
pub fn clock(frame: u32) -> String {
    let seconds = frame / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A playing speed, from ¼× to 16×.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    doublings: i32,
    /// The share of a frame that has passed since the last whole one.
    remainder: f32,
}

impl Pace {
    /// Doubles the speed this many times, or halves it.
    pub fn shift(&mut self, doublings: i32) {
        *self = Self { doublings: (self.doublings + doublings).clamp(-2, 4), remainder: 0.0 };
    }

    /// How many frames to play in one of the window's ticks.
    pub fn frames_due(&mut self) -> u32 {
        let owed = self.remainder + self.speed();
        self.remainder = owed.fract();
        owed as u32
    }

    /// Where to draw between two frames, when the window is `blend` of the way between two ticks.
    pub fn blend(self, blend: f32) -> f32 {
        if self.doublings > 0 { 1.0 } else { self.remainder + blend * self.speed() }
    }

    /// The speed, as in `¼×`.
    pub fn label(self) -> &'static str {
        ["¼×", "½×", "1×", "2×", "4×", "8×", "16×"][(self.doublings + 2) as usize]
    }

    fn speed(self) -> f32 {
        2_f32.powi(self.doublings)
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use tamayoke_sim::{Game, Input, NoFiles, Options, Script};

    use super::*;

    fn show(source: &str) -> Show {
        let script = Script::new("test.luau", source.as_bytes(), NoFiles);
        Show::new(Game::new(Rc::new(script), Options::default()).unwrap(), "test")
    }

    fn wind(reel: &mut Reel, frame: u32) -> Result<u64> {
        reel.seek(frame);
        while reel.winding().is_some() {
            reel.wind(Duration::ZERO, |show| show.follow(Input::default()))?;
        }
        Ok(reel.show().game().world().hash())
    }

    #[test]
    fn a_frame_is_the_same_from_either_side() {
        let mut reel = Reel::new(show("every(3, function() fire { ring(5), angle = random(0, 360) } end)"));
        let first = wind(&mut reel, 40);
        assert_ne!(wind(&mut reel, 90), first);
        assert_eq!(wind(&mut reel, 40), first);
    }

    #[test]
    fn a_replacement_that_fails_on_the_way_leaves_the_old_show() {
        let mut reel = Reel::new(show("fire { ring(5) }"));
        let good = wind(&mut reel, 20);
        reel.replace(show("wait(10) error('no')"));
        assert!(wind(&mut reel, 20).is_err());
        assert_eq!(wind(&mut reel, 20), good);
    }

    #[test]
    fn speeds_run_from_a_quarter_to_sixteen() {
        let frames_in_a_second = |doublings| {
            let mut pace = Pace::default();
            pace.shift(doublings);
            (0..60).map(|_| pace.frames_due()).sum::<u32>()
        };
        assert_eq!([-9, -1, 0, 3, 9].map(frames_in_a_second), [15, 30, 60, 480, 960]);
    }
}
