//! Looks for a way through a pattern that takes no hit and uses no bomb, and says how hard it is.
//!
//! ```
//! use std::{ops::ControlFlow, rc::Rc};
//! use tamayoke_sim::{NoFiles, Options, Script, check};
//!
//! let script = Script::new("fan.luau", b"fire { fan(5, 10), aim = true, speed = 4 }", NoFiles);
//! let keep_going = |_| ControlFlow::Continue(());
//! let report = check::run(Rc::new(script), &Options::default(), &check::Settings::default(), keep_going)?;
//! assert!(report.is_some_and(|report| report.dodged()));
//! # Ok::<(), tamayoke_sim::Error>(())
//! ```

mod ambush;
mod danger;
mod estimate;
mod report;
mod route;
mod still;
mod survey;
mod trial;
mod tries;

use std::ops::ControlFlow;
use std::rc::Rc;

pub use danger::DangerMap;
pub use estimate::Estimate;
pub use report::{Ambush, Ending, Moment, Movement, Report, StillSpots};
pub use survey::WIDE_OPEN;

use self::ambush::Ambushes;
use self::trial::{Course, Halt};
use crate::{Manner, Options, Pattern, Result};

/// What to check, and how hard to try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// How many frames to survive, unless the pattern is cleared sooner. With `None` it is a minute,
    /// and then for as long as enemies and phases keep coming, up to a quarter of an hour.
    pub frames: Option<u32>,
    /// How the ship is flown. It never bombs, and going back to try again makes up for a slow reaction.
    pub manner: Manner,
    /// How many times to go back and try again at one obstacle. Later tries look harder.
    pub retries: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { frames: None, manner: Manner::default(), retries: 18 }
    }
}

/// How far a check has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    /// What it is doing.
    pub task: Task,
    /// How much of `total` is behind it.
    pub done: u32,
    /// It grows during the search, if the pattern turns out longer, and a task may end short of it.
    pub total: u32,
}

/// The parts of a check, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Looking for a way, counted in frames.
    Search,
    /// Playing the way for real and measuring it, counted in frames.
    Measure,
    /// Standing still in one place after another, counted in places.
    StandStill,
    /// Having a fallible pilot fly it, counted in tries.
    Estimate,
}

/// Checks `pattern`. The same arguments always give the same report.
///
/// `watch` is called after every tick that this thread simulates. If it breaks, the check stops and returns `None`.
/// A pattern cannot cross threads but a report can, so load the pattern on the thread that checks it.
/// It fails if the pattern does.
pub fn run(
    pattern: Rc<dyn Pattern>,
    options: &Options,
    settings: &Settings,
    mut watch: impl FnMut(Status) -> ControlFlow<()>,
) -> Result<Option<Report>> {
    let mut course = Course::new(pattern, options, settings.frames, &mut watch);
    let manner = Manner { bomb: false, ..settings.manner };
    let report = route::find(&mut course, manner, settings.retries).and_then(|(route, took_hindsight)| {
        let frames = if took_hindsight { route.inputs.len() as u32 } else { 0 };
        let unwarned = Ambushes::unwarned(&mut course, manner, frames)?;
        let mut report = survey::measure(&mut course, route, unwarned)?;
        report.still = still::find(&mut course, &report)?;
        report.difficulty = estimate::find(&mut course, settings)?;
        Ok(report)
    });
    match report {
        Ok(report) => Ok(Some(report)),
        Err(Halt::Cancelled) => Ok(None),
        Err(Halt::Failed(error)) => Err(error),
    }
}
