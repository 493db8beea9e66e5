//! A run ahead of the one on view, which fills the plots and finds errors before they are reached.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use tamayoke_sim::{Error, Event};

use crate::playthrough::Playthrough;

const MOST_LINES: usize = 500;

/// Where a pattern's `print` goes, until whoever ticked it takes the lines.
pub type Printed = Rc<RefCell<Vec<String>>>;

/// Keeps as much of a printed `line` as could ever be shown.
pub fn hear(printed: &Printed, line: &str) {
    if printed.borrow().len() < MOST_LINES {
        printed.borrow_mut().push(format!("{line:.200}"));
    }
}

/// One frame's figures.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub bullets: usize,
    pub tick: Duration,
    /// Whether the ship would have been hit.
    pub hit: bool,
}

#[derive(Default)]
pub struct Lookahead {
    /// From frame 1 on.
    pub samples: Vec<Sample>,
    /// The first lines that the pattern printed, each with its frame.
    pub log: Vec<(u32, String)>,
    /// The frame in which the pattern stopped, and why.
    pub error: Option<(u32, Error)>,
    ahead: Option<Playthrough>,
}

impl Lookahead {
    /// Has it start over. The old figures stay until new ones replace them.
    pub fn restart(&mut self) {
        (self.ahead, self.error) = (None, None);
    }

    /// Whether it has yet to reach frame `length`.
    pub fn is_busy(&self, length: u32) -> bool {
        self.error.is_none() && self.ahead.as_ref().is_none_or(|ahead| ahead.frame() < length)
    }

    /// Runs on for at most `slice`, in a game like that of `shown`.
    pub fn run(&mut self, slice: Duration, length: u32, shown: &Playthrough, printed: &Printed) {
        let started = Instant::now();
        printed.take();
        while self.is_busy(length) && started.elapsed() < slice {
            let (frame, stepped) = match &mut self.ahead {
                Some(ahead) => {
                    let started = Instant::now();
                    let stepped = ahead.tick(Default::default());
                    note(&mut self.samples, ahead, started.elapsed());
                    (ahead.frame(), stepped)
                }
                None => {
                    self.log.clear();
                    (0, shown.again().map(|ahead| self.ahead = Some(ahead)))
                }
            };
            let room = MOST_LINES - self.log.len();
            self.log.extend(printed.take().into_iter().take(room).map(|line| (frame, line)));
            if let Err(error) = stepped {
                self.samples.truncate(frame.saturating_sub(1) as usize);
                self.error = Some((frame, error));
            }
        }
    }
}

/// Takes the sample of the frame that `shown` has just reached.
pub fn note(samples: &mut Vec<Sample>, shown: &Playthrough, tick: Duration) {
    let (world, index) = (shown.game().world(), shown.frame() as usize - 1);
    let hit = world.events.iter().any(|event| matches!(event, Event::Hit { .. }));
    let sample = Sample { bullets: world.field.len(), tick, hit };
    if index == samples.len() {
        samples.push(sample);
    } else if let Some(old) = samples.get_mut(index) {
        *old = sample;
    }
}
