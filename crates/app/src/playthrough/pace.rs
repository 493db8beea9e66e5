//! Playing faster or slower than life.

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
    use super::*;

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
