//! How much a script may do in one frame. The verdict is kept here, where `pcall` cannot catch it.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// Loop rounds, calls and returns in one frame.
const STEPS_PER_FRAME: u64 = 30_000_000;
/// One library call can take as long as its table is big, so steps alone do not bound time.
/// No script that could be played comes near this, so the clock never decides a real game.
const TIME_PER_FRAME: Duration = Duration::from_secs(4);
/// A longer gap between two looks at the clock is more likely a suspended machine than work.
const LONGEST_GAP: Duration = Duration::from_secs(1);
const SPENDS_BETWEEN_LOOKS: u32 = 32;

#[derive(Default)]
pub(super) struct Budget {
    steps: Cell<u64>,
    spends: Cell<u32>,
    last_look: Cell<Option<Instant>>,
    time: Cell<Duration>,
}

impl Budget {
    pub fn renew(&self) {
        self.steps.set(0);
        self.spends.set(0);
        self.last_look.set(None);
        self.time.set(Duration::ZERO);
    }

    #[inline]
    pub fn spend(&self, steps: u64) -> mlua::Result<()> {
        self.steps.set(self.steps.get() + steps);
        self.spends.set(self.spends.get() + 1);
        if self.spends.get() < SPENDS_BETWEEN_LOOKS && self.steps.get() <= STEPS_PER_FRAME {
            Ok(())
        } else {
            self.look()
        }
    }

    fn look(&self) -> mlua::Result<()> {
        let now = Instant::now();
        if let Some(last) = self.last_look.replace(Some(now)) {
            self.time.set(self.time.get() + (now - last).min(LONGEST_GAP));
        }
        self.verdict()?;
        self.spends.set(0);
        Ok(())
    }

    pub fn verdict(&self) -> mlua::Result<()> {
        if self.steps.get() > STEPS_PER_FRAME || self.time.get() > TIME_PER_FRAME {
            return Err(mlua::Error::runtime("this frame never ends; does a loop here never wait()?"));
        }
        Ok(())
    }
}
