//! How much a script may do in one frame. The verdict is kept here, where `pcall` cannot catch it.
//!
//! Steps decide. But one call of Luau's library takes as long as its table or string is big, so a backstop
//! watches for processor time that the steps do not explain.

use std::cell::Cell;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// Loop rounds, calls and returns in one frame.
const STEPS_PER_FRAME: u64 = 30_000_000;
/// About twenty times what a step takes, so that a slow machine or an emulator never decides.
const TIME_PER_STEP: Duration = Duration::from_nanos(500);
const UNEXPLAINED_TIME: Duration = Duration::from_secs(4);
/// One long call, such as sorting a huge table, counts for no more than this. Only a loop of them is endless.
const LONGEST_GAP: Duration = Duration::from_secs(1);
const SPENDS_BETWEEN_LOOKS: u32 = 32;
/// Reading the processor's time is a system call, so an ordinary frame never does.
const TIME_BETWEEN_READINGS: Duration = Duration::from_millis(20);

#[derive(Default)]
pub(super) struct Budget {
    steps: Cell<u64>,
    spends: Cell<u32>,
    /// When the wait for the next reading began.
    waiting_since: Cell<Option<Instant>>,
    reading: Cell<Option<ThreadTime>>,
    time: Cell<Duration>,
}

impl Budget {
    pub fn renew(&self) {
        self.steps.set(0);
        self.spends.set(0);
        self.time.set(Duration::ZERO);
        self.excuse();
    }

    /// Leaves out the time since the last reading, which went on work that has a limit of its own.
    pub fn excuse(&self) {
        self.waiting_since.set(None);
        self.reading.set(None);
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
        match self.waiting_since.get() {
            Some(since) if now - since < TIME_BETWEEN_READINGS => {}
            Some(_) => {
                let reading = ThreadTime::now();
                if let Some(last) = self.reading.replace(Some(reading)) {
                    self.time.set(self.time.get() + reading.duration_since(last).min(LONGEST_GAP));
                }
                self.waiting_since.set(Some(now));
            }
            None => self.waiting_since.set(Some(now)),
        }
        self.verdict()?;
        self.spends.set(0);
        Ok(())
    }

    pub fn verdict(&self) -> mlua::Result<()> {
        let (steps, time) = (self.steps.get(), self.time.get());
        if steps > STEPS_PER_FRAME {
            Err(mlua::Error::runtime("this frame never ends; does a loop here never wait()?"))
        } else if time > UNEXPLAINED_TIME && time - UNEXPLAINED_TIME > TIME_PER_STEP * steps as u32 {
            let seconds = UNEXPLAINED_TIME.as_secs();
            Err(mlua::Error::runtime(format!("this frame has spent over {seconds} seconds on large tables or strings")))
        } else {
            Ok(())
        }
    }
}
